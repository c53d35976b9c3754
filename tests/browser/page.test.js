// Opens each kind of page that the executable writes in a real browser. `.ci/browser` runs this.
import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { before, test } from "node:test";
import { folder, open, shown, vetta } from "./harness.js";

const HOSTILE = "</script><img src=x onerror=alert(1)> & done";
const GRADER = `case $(cat) in
  *'"answer":"wrong'*) echo '{"result":"failed","explanation":"Misrouted.","criteria":[{"criterion":"Goes","met":false}]}';;
  *) echo '{"result":"satisfied"}';;
esac`;

/** Writes stats.html from a service whose list has ten sessions a day, and a new version every third day. */
async function realSessions() {
  const data = Array.from({ length: 300 }, (_, age) => ({
    id: `sesn_${age}`,
    agent: { id: "agent_1", version: 10 - Math.floor(age / 30) },
    status: "idle",
    created_at: new Date(Date.now() - age * 8_640_000).toISOString(),
    usage: { list_cost: { amount: "1234" } },
    outcome_evaluations: [{ result: age < 30 && age % 2 ? "max_iterations_reached" : "satisfied", explanation: `- ${HOSTILE} (not met): no` }],
  }));
  const server = createServer((_, reply) => reply.end(JSON.stringify({ data }))).listen(0, "127.0.0.1");
  await once(server, "listening");
  const env = { ANTHROPIC_API_KEY: "dummy", ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}` };
  const words = ["session", "stats", "--provider", "claude", "--since", "40d", "--html", "stats.html"];
  await vetta(0, words, env).finally(() => server.close());
}

before(async () => {
  await realSessions();
  const rows = Array.from({ length: 20 }, (_, id) => `${id},${id === 7 ? "Zebra" : "Help"} ${"x".repeat(200)},${id < 10 ? "billing" : "a <b> tag"}`);
  writeFileSync(join(folder, "t.csv"), ["id,text,team", ...rows].join("\n"));
  writeFileSync(join(folder, "hostile"), HOSTILE);
  const keys = "name = 't-{{id}}'\nmessage = '{{text}}'\nrubric = '- Goes to {{team}}'\ntags = '{{team}}'";
  writeFileSync(join(folder, "s.toml"), `[[dataset]]\nfile = 't.csv'\n${keys}\nanswer_file = 'hostile'\nexpect = 'fail'`);
  const local = ["s.toml", "--local", "--grader-cmd", GRADER];
  const worse = "case $VETTA_CASE in t-?) printf 'wrong ';; esac; cat hostile";
  await vetta(0, ["suite", "run", ...local, "--agent-cmd", "echo right", "--report", "old.json"]);
  await vetta(20, ["suite", "run", ...local, "--agent-cmd", worse, "--report", "new.json", "--html", "run.html"]);
  await vetta(23, ["suite", "compare", "old.json", "new.json", "--html", "comparison.html"]);
  await vetta(23, ["suite", "ab", ...local, "--agent-cmd", worse, "--baseline-agent-cmd", "echo right", "--max-trials", "200", "--html", "ab.html"]);
  await vetta(20, ["suite", "calibrate", ...local, "--html", "calibration.html"]);
});

test("search and filters narrow the cases together", () =>
  open("run", {}, async (page) => {
    await page.keyboard.press("/");
    await page.keyboard.type("zebra MISROUTED");
    assert.deepEqual(await shown(page), ["t-7"]);
    assert.equal(await page.locator(".case", { hasText: "t-8" }).isVisible(), false);
    assert.match(await page.getByRole("status").textContent(), /^1 of 20 cases/);
    await page.getByRole("searchbox").fill("");
    await page.getByLabel("Filter by result").selectOption("Failed");
    assert.equal((await shown(page)).length, 10);
    await page.getByLabel("Filter by tag").selectOption("a <b> tag");
    assert.deepEqual(await shown(page), []);
    await page.getByLabel("Filter by result").selectOption("");
    assert.equal((await shown(page))[0], "t-10");
    await page.getByRole("link", { name: "billing" }).click();
    await page.waitForFunction(() => document.querySelector("[name=tag]").value === "billing");
    assert.equal((await shown(page))[0], "t-0");
  }));

for (const name of ["run", "comparison", "ab", "calibration"]) {
  test(`${name}: the worst case opens by keyboard, and its answer is text`, () =>
    open(name, {}, async (page) => {
      const answer = page.locator(".case").first().getByText(HOSTILE).first();
      assert.equal(await answer.isVisible(), false);
      await page.locator("select:visible").last().focus();
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      await answer.waitFor();
      assert.equal(await page.locator("img").count(), 0);
    }));

  test(`${name}: it reads on a phone, in the dark and without scripts`, () =>
    open(name, { viewport: { width: 340, height: 700 }, colorScheme: "dark", javaScriptEnabled: false }, async (page) => {
      assert.equal(await page.locator("#filters").isVisible(), false);
      assert.equal(await page.locator(".plot svg").first().isVisible(), true);
      await page.locator(".case summary").first().press("Enter");
      assert.equal(await page.locator(".case").first().getByText(HOSTILE).first().isVisible(), true);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
      const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.ok(background.match(/\d+/g).every((part) => part < 50), background);
    }));
}

test("a comparison has old and new side by side", () =>
  open("comparison", {}, async (page) => {
    await page.locator(".case summary").first().click();
    const [old, now] = await Promise.all([0, 1].map((side) => page.locator("article").nth(side).boundingBox()));
    assert.ok(old.y === now.y && old.x + old.width <= now.x);
  }));

for (const [width, colorScheme] of [[1200, "light"], [340, "dark"]]) {
  test(`real sessions: the fall shows, and no label is cut or covered, at ${width} px`, () =>
    open("stats", { viewport: { width, height: 700 }, colorScheme }, async (page) => {
      const boxes = async (selector) => Promise.all((await page.locator(selector).all()).map((one) => one.boundingBox()));
      const dots = await boxes(".trend circle");
      assert.ok(dots.length >= 30 && dots.at(-2).y > dots[0].y + 50 && dots.at(-2).x > dots[0].x);
      const labels = await boxes(".trend:first-child text");
      assert.ok(labels.length > 2 && labels.slice(1).every((label, index) => label.x + label.width <= labels[index].x));
      assert.ok((await boxes(".trend .chart i")).every((label) => label.x >= 0));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      assert.equal(await page.getByText(HOSTILE).isVisible(), true);
    }));
}
