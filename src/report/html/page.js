// @ts-check
// Search, filters and the address that holds them. The page is complete without this.
(() => {
  const section = document.getElementById("cases");
  const filters = document.getElementById("filters");
  const count = document.getElementById("count");
  if (!section || !filters || !count) return;
  const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  const selects = [...filters.querySelectorAll("select")];
  const cases = [...section.querySelectorAll("details")];
  const all = count.textContent;
  const SEARCHED = ".name > bdi, .text, .grade, .marks bdi, .note";
  // Marks in every case of a long list would make typing slow.
  const MOST_MARKED = 200;
  /** @type {Map<Element, string>} */
  const texts = new Map();
  /** The cases that have marks, each with the reason that its line had. @type {Map<HTMLDetailsElement, string>} */
  const marked = new Map();
  /** The one opened last is last. @type {Set<HTMLDetailsElement>} */
  const opened = new Set();
  /** @type {RegExp[]} */
  let words = [];

  /** @type {(one: Element) => string} */
  const textOf = (one) => {
    // Joined by spaces, so that no word is made of the ends of two.
    if (!texts.has(one)) texts.set(one, [...one.querySelectorAll(SEARCHED)].map((part) => part.textContent).join(" "));
    return texts.get(one) ?? "";
  };

  /** @type {(one: HTMLElement) => boolean} */
  const matches = (one) =>
    selects.every(({ name, value }) => !value || new URLSearchParams(one.dataset.filters).getAll(name).includes(value)) &&
    words.every((word) => word.test(textOf(one)));

  /** @type {(one: Element) => Element} */
  const whyOf = (one) => /** @type {Element} */ (one.querySelector(".why"));

  /** @type {(one: HTMLDetailsElement) => void} */
  const unmark = (one) => {
    if (!marked.has(one)) return;
    for (const mark of one.querySelectorAll("mark")) mark.replaceWith(...mark.childNodes);
    whyOf(one).textContent = marked.get(one) ?? "";
    marked.delete(one);
  };

  /** A case's line shows where it matched, as that may be deep inside it. @type {(one: HTMLDetailsElement) => void} */
  const mark = (one) => {
    unmark(one);
    if (!words.length) return;
    const any = new RegExp(`(${words.map((word) => word.source).join("|")})`, "iu");
    const [why, at] = [whyOf(one), textOf(one).search(any)];
    marked.set(one, why.textContent ?? "");
    if (!any.test(one.querySelector(".name")?.textContent ?? "")) why.textContent = `…${textOf(one).slice(Math.max(at - 20, 0), at + 150)}`;
    for (const part of [why, ...one.querySelectorAll(one.open ? SEARCHED : ".name > bdi")]) {
      const pieces = (part.textContent ?? "").split(any);
      if (pieces.length === 1) continue;
      part.textContent = "";
      pieces.forEach((text, index) => part.append(index % 2 ? Object.assign(document.createElement("mark"), { textContent: text }) : text));
      if (part.matches(".text")) part.scrollTop = (part.querySelector("mark")?.offsetTop ?? 0) - 40;
    }
  };

  /** @type {() => void} */
  const filter = () => {
    words = search.value.split(/\s+/).filter(Boolean).map((word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "iu"));
    [...marked.keys()].forEach(unmark);
    for (const one of cases) one.hidden = !matches(one);
    const shown = cases.filter((one) => !one.hidden);
    shown.filter((one, place) => one.open || place < MOST_MARKED).forEach(mark);
    count.textContent = shown.length === cases.length ? all : `${shown.length} of ${all}`;
  };

  /** @type {() => void} */
  const writeAddress = () => {
    const fields = new URLSearchParams([search, ...selects].filter(({ value }) => value).map(({ name, value }) => [name, value]));
    const hash = [...[...opened].filter((one) => !one.hidden).map((one) => one.id), `${fields}`].filter(Boolean).join("&");
    history.replaceState(null, "", hash ? `#${hash}` : location.href.split("#")[0]);
  };

  /** @type {() => void} */
  const readAddress = () => {
    const address = new URLSearchParams(location.hash.slice(1));
    search.value = address.get(search.name) ?? "";
    for (const select of selects) {
      const value = address.get(select.name) ?? "";
      select.value = value;
      // A link can name what no case on this page has, and must then show none.
      if (select.value !== value) select.add(new Option(value, value, false, true));
      select.hidden &&= !value;
    }
    for (const one of opened) one.open = false;
    opened.clear();
    for (const name of address.getAll("case")) {
      const one = document.getElementById(`${new URLSearchParams({ case: name })}`);
      if (one instanceof HTMLDetailsElement) opened.add(Object.assign(one, { open: true }));
    }
    filter();
    if (location.hash) ([...opened].pop() ?? section).scrollIntoView();
  };

  filters.hidden = false;
  filters.addEventListener("input", () => {
    filter();
    if (section.getBoundingClientRect().top < 0) section.scrollIntoView();
    writeAddress();
  });
  for (const one of cases) {
    one.addEventListener("toggle", () => {
      if (one.open) opened.add(one);
      else opened.delete(one);
      mark(one);
      writeAddress();
    });
  }
  for (const link of document.querySelectorAll("a")) {
    // A link to the address that the page has already raises no event.
    link.addEventListener("click", () => link.hash === location.hash && readAddress());
  }
  window.addEventListener("hashchange", readAddress);
  readAddress();
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      search.focus();
    }
  });
})();
