// @ts-check
// Search and filters. The page is complete without them.
(() => {
  const filters = document.getElementById("filters");
  const count = document.getElementById("count");
  if (!filters || !count) return;
  const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  const tag = /** @type {HTMLSelectElement} */ (document.getElementById("tag"));
  const result = /** @type {HTMLSelectElement} */ (document.getElementById("result"));
  const cases = [...document.querySelectorAll("details")].filter((one) => one.matches(".case"));
  const all = count.textContent;
  /** @type {Map<Element, string>} */
  const texts = new Map();

  /** @type {(one: Element) => string} */
  const textOf = (one) => {
    if (!texts.has(one)) {
      // Joined by spaces, so that no word is made of the ends of two.
      const parts = one.querySelectorAll(".name > span, .text, .grade, .marks > li, .note");
      texts.set(one, [...parts].map((part) => part.textContent).join(" ").toLowerCase());
    }
    return texts.get(one) ?? "";
  };

  /** @type {(one: HTMLElement, words: string[]) => boolean} */
  const matches = (one, words) =>
    (!result.value || (one.dataset.results ?? "").split(",").includes(result.value)) &&
    (!tag.value || [...one.querySelectorAll(".tag")].some((own) => own.textContent === tag.value)) &&
    words.every((word) => textOf(one).includes(word));

  /** @type {() => void} */
  const filter = () => {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    for (const one of cases) one.hidden = !matches(one, words);
    const shown = cases.filter((one) => !one.hidden).length;
    count.textContent = shown === cases.length ? all : `${shown} of ${all}`;
  };

  filters.hidden = false;
  filters.addEventListener("input", filter);
  // A browser may have restored the fields.
  window.addEventListener("pageshow", filter);
  for (const link of document.querySelectorAll("a")) {
    link.addEventListener("click", () => {
      tag.value = link.dataset.tag ?? "";
      filter();
    });
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      search.focus();
    }
  });
})();
