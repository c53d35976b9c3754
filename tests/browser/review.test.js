// Uses the pages of runs on a service as a reviewer would.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { folder, open, shown, vetta } from "./harness.js";
import { serve } from "./service.js";

const PHONE = { viewport: { width: 360, height: 740 } };
const refund = (amount) => `Dear customer, we are sorry about order 4821. We have refunded ${amount} to your card, and it will arrive in five days.`;
const ODD = "id\tamount\n##[error] ##vso[task]\nהזמנה\u200F \u2067מס׳ 12\u2069 \u202Edone";
const LONG = Array.from({ length: 120 }, (_, line) => `Line ${line} of the apology`).join("\n");
const GOOD = [[refund("20.00 USD"), "satisfied"]];
const turns = {};

/** Version 2 breaks the billing cases. Some others have a part of their own. */
function rounds({ message, agent_version }) {
  const turn = (turns[message + agent_version] = (turns[message + agent_version] ?? 0) + 1);
  if (message === "halved") return turn % 2 ? GOOD : [[refund("1"), agent_version === 1 ? "failed" : "interrupted"]];
  if (agent_version === 1) return GOOD;
  if (message.startsWith("billing")) return [[LONG, "max_iterations_reached"]];
  const own = {
    "late & revised": [[refund("12.00 USD"), "needs_revision"], ...GOOD],
    odd: [[ODD, "satisfied"]],
    flaky: turn % 4 === 3 ? [[LONG, "failed"]] : GOOD,
    lost: [["", "interrupted"]],
  };
  return own[message] ?? GOOD;
}

before(async () => {
  const names = [...Array.from({ length: 50 }, (_, id) => `${id < 6 ? "billing" : "shipping"}-${id}`), "late & revised", "odd", "flaky", "halved", "lost"];
  const cases = names.map((name) => `[[case]]\nname = '${name}'\nmessage = '${name}'\ntags = ['${name.includes("-") ? name.split("-")[0] : "other"}']`);
  const top = "name = 'refunds'\nagent = 'agt_1'\nrubric = '''- Names the order\n- Amount is right'''\nrepeat = 4\nbudget_usd = '0.10'";
  writeFileSync(join(folder, "s.toml"), [top, ...cases].join("\n"));
  const server = await serve(rounds);
  const env = { NAIVE_API_KEY: "dummy", VETTA_API_BASE_URL: `http://127.0.0.1:${server.address().port}` };
  const suite = (code, line) => vetta(code, ["suite", ...line.split(" ")], env);
  try {
    await suite(20, "run s.toml --agent-version 1 --concurrency 40 --report old.json");
    await suite(20, "run s.toml --concurrency 40 --report new.json --html run.html");
    await suite(22, "run s.toml --tag shipping --max-cost-usd 0.5 --html capped.html");
    await suite(23, "ab s.toml --baseline-agent-version 1 --max-trials 900 --margin 0.05 --concurrency 40 --report ab.json --html ab.html");
    await suite(0, "ab s.toml --tag shipping --baseline old.json --max-trials 900 --html stored.html");
    await suite(23, "compare old.json new.json --html comparison.html");
    await suite(0, "show new.json --tag billing --html part.html");
    await suite(0, "show ab.json --tag billing --html ab-part.html");
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

const caseOf = (page, name) => page.locator(".case", { has: page.locator(".name > :first-child").getByText(name, { exact: true }) });
const text = async (locator) => (await locator.innerText()).replace(/\s+/g, " ");
const top = async (locator) => (await locator.boundingBox()).y;

test("a revised case has each round's answer, and what the revision changed", () =>
  open("run#case=late+%26+revised", { javaScriptEnabled: false }, async (page) => {
    const one = caseOf(page, "late & revised");
    assert.ok((await top(one)) < 720, "the link finds it without a script");
    await one.locator("summary").press("Enter");
    const trial = one.locator("article").first();
    const parts = await trial.locator("h4, .text, del, ins").allTextContents();
    assert.deepEqual(parts, ["Round 1: needs revision", refund("12.00 USD"), "Round 2: satisfied", refund("20.00 USD"), "12.00 ", "20.00 "]);
    assert.match(await text(trial), /\$0\.08 · ses_/);
  }));

test("the address opens the same view", async () => {
  let hash;
  await open("run", {}, async (page) => {
    await page.getByLabel("Filter by tag").selectOption("shipping");
    await page.getByRole("searchbox").fill("sorry about");
    await caseOf(page, "shipping-40").locator("summary").click();
    await page.waitForURL(/shipping-40/);
    hash = new URL(page.url()).hash;
  });
  await open(`run${hash}`, {}, async (page) => {
    assert.deepEqual([(await shown(page)).length, await page.getByRole("searchbox").inputValue()], [44, "sorry about"]);
    const y = await top(page.locator(".case[open] .text").first());
    assert.ok(y > 50 && y < 400, `${y}`);
    assert.equal(await page.locator(".case[open] .name > :first-child").textContent(), "shipping-40");
  });
});

for (const name of ["run", "comparison", "ab", "stored", "part"]) {
  test(`${name}: the top says which suite, agent and day`, () =>
    open(name, {}, async (page) => {
      const year = JSON.parse(readFileSync(join(folder, "new.json"))).started_at.slice(0, 4);
      const facts = await text(page.locator("header"));
      assert.match(facts, new RegExp(`Suite refunds .*Refund desk \\(agt_1\\), version 2, on model-7.*${year}-\\d\\d-\\d\\d`));
      assert.equal(facts.includes("version 1"), !["run", "part"].includes(name));
    }));
}

test("an A/B test has its margin and error bounds in words, and its cost", async () => {
  await open("ab", {}, async (page) => {
    assert.match(await text(page.locator(".terms")), /margin is 5 points.*at most 5% of the time.*1% more for all tags.*3 tags guarded/);
    assert.match(await text(page.locator(".evidence")), /cost \$\d+\.\d\d/);
    assert.match(await text(page.locator(".figures")), /Cost \$0\.\d{2,4} → \$0\.\d{2,4} for a pass/);
  });
  await open("stored", {}, async (page) => assert.match(await text(page.locator(".terms")), /stored on \d{4}-.*99 baselines in 100/));
});

test("a case that lacks verdicts on one side cannot be judged", () =>
  open("comparison", {}, async (page) => {
    await page.getByLabel("Filter by result").selectOption("Cannot be judged");
    assert.deepEqual((await shown(page)).sort(), ["halved", "lost"]);
    assert.match(await caseOf(page, "halved").locator("summary").textContent(), /^\?.*cannot be judgednew: 2 with no verdict/);
    assert.equal(await page.getByRole("link", { name: "halved" }).count(), 0);
  }));

test("a part says which figures are of the whole", async () => {
  await open("part", {}, async (page) => {
    const [whole, part] = (await text(page.locator("main"))).split("The whole run")[1].split("Only the 6 cases on this page");
    assert.match(whole, /of 220 trials.*Pass rate by tag.*Criteria unmet/);
    assert.match(part, /of 24 trials.*Cost \$0\.96.*Rounds to pass.*Never 24 · 100%/);
    await page.getByRole("link", { name: "shipping" }).click();
    await page.getByText("0 of 6 cases").waitFor();
  });
  await open("ab-part", {}, async (page) => {
    assert.match(await text(page.locator("main")), /The whole run.*How the evidence grew.*Only the \d cases on this page Pass rate 100% → 0%/);
  });
});

test("trials that never ran are not called trials with no verdict", () =>
  open("capped", {}, async (page) => {
    assert.match(await text(page.locator(".figures")), /No verdict 0 Not run 1\d\d/);
    assert.match(await page.locator(".case summary").first().textContent(), /4 not run/);
    assert.doesNotMatch(await page.locator("main").textContent(), /(with no|without a) verdict|No verdict \(/);
  }));

test("a search marks its matches, and a filter starts at the top of its list", () =>
  open("run", {}, async (page) => {
    await page.locator(".case").last().scrollIntoViewIfNeeded();
    await page.getByRole("searchbox").fill("FIVE");
    const first = page.locator(".case:visible").first();
    assert.ok((await top(first)) > 0 && (await top(first)) < 200);
    assert.equal(await first.locator("summary mark").first().textContent(), "five");
    await page.getByRole("searchbox").fill("99 [");
    assert.deepEqual(await shown(page), []);
    await page.getByRole("searchbox").fill("apology 99");
    await first.locator("summary").click();
    await first.locator(".text mark").getByText("99").first().waitFor();
    await page.getByRole("searchbox").fill("");
    assert.equal(await page.locator("mark").count(), 0);
    assert.equal(await first.locator("article .text").first().textContent(), LONG);
  }));

for (const name of ["run", "comparison"]) {
  test(`${name}: a criterion lists its cases`, () =>
    open(name, {}, async (page) => {
      await page.getByRole("link", { name: "Amount is right" }).click();
      await page.getByRole("status").getByText(/^\d of 55 cases/).waitFor();
      const cases = await shown(page);
      assert.ok(["billing-0", "flaky", "late & revised"].every((one) => cases.includes(one)) && !cases.includes("odd"), `${cases}`);
      assert.ok((await top(page.locator(".case:visible").first())) < 720);
    }));

  test(`${name}: print has all that is open, whole`, () =>
    open(`${name}#case=billing-0&case=flaky`, { viewport: { width: 700, height: 900 } }, async (page) => {
      await page.emulateMedia({ media: "print" });
      const areCut = (all) => all.filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1).length;
      assert.equal(await page.locator(".list, .why, .case[open], .case[open] .text").evaluateAll(areCut), 0);
      assert.ok((await caseOf(page, "billing-0").boundingBox()).height > 4 * 120 * 15);
      assert.equal(await page.locator(".case").last().evaluate((one) => getComputedStyle(one).contentVisibility), "visible");
    }));
}

test("an answer is as it was, and each line has its own direction", () =>
  open("run#case=odd", {}, async (page) => {
    const answer = caseOf(page, "odd").locator("article .text").first();
    assert.equal(await answer.textContent(), ODD);
    const start = (word) =>
      answer.evaluate((box, word) => {
        const [range, at] = [new Range(), box.textContent.indexOf(word)];
        range.setStart(box.firstChild, at);
        range.setEnd(box.firstChild, at + 1);
        return range.getBoundingClientRect().x;
      }, word);
    assert.ok((await start("הזמנה")) > (await start("##[")) + 300);
  }));

test("on a phone a failure comes first, and shares a screen with its old trial", () =>
  open("comparison#case=flaky", PHONE, async (page) => {
    const [old, now] = [0, 1].map((side) => caseOf(page, "flaky").locator("article").nth(side));
    const titles = `${await old.locator("h3").textContent()} ${await now.locator("h3").textContent()}`;
    assert.match(titles, /^Old · Trial (\d) ✓ passed New · Trial \1 ✗ failed$/);
    const answer = await now.locator(".text").boundingBox();
    assert.ok(answer.y + answer.height - (await top(old)) < PHONE.viewport.height);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }));
