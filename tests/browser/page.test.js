// Opens the pages that the executable writes in a real browser. `.ci/browser` runs this.
import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

const HOSTILE = "</script><img src=x onerror=alert(1)> & done";
const GRADER = `case $(cat) in
  *'"answer":"wrong'*) echo '{"result":"failed","explanation":"Misrouted.","criteria":[{"criterion":"Goes","met":false}]}';;
  *) echo '{"result":"satisfied"}';;
esac`;
const folder = mkdtempSync(join(tmpdir(), "vetta-page-"));
let browser;

function vetta(code, ...words) {
  const done = spawnSync(process.env.BINARY, ["suite", ...words], { cwd: folder, env: { PATH: process.env.PATH } });
  assert.equal(done.status, code, String(done.stderr));
}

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
  const env = { HOME: folder, ANTHROPIC_API_KEY: "dummy", ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}` };
  const words = ["session", "stats", "--provider", "claude", "--since", "40d", "--html", "stats.html"];
  await promisify(execFile)(process.env.BINARY, words, { cwd: folder, env }).finally(() => server.close());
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
  vetta(0, "run", ...local, "--agent-cmd", "echo right", "--report", "old.json");
  vetta(20, "run", ...local, "--agent-cmd", worse, "--report", "new.json", "--html", "run.html");
  vetta(23, "compare", "old.json", "new.json", "--html", "comparison.html");
  vetta(23, "ab", ...local, "--agent-cmd", worse, "--baseline-agent-cmd", "echo right", "--max-trials", "200", "--html", "ab.html");
  vetta(20, "calibrate", ...local, "--html", "calibration.html");
  const args = ["--disable-background-networking", "--disable-component-update"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Fails if, during `use`, the page logs an error, opens a dialog or makes a request. */
async function open(name, options, use) {
  const [page, url, trouble] = [await browser.newPage(options), pathToFileURL(join(folder, `${name}.html`)).href, []];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => trouble.push(dialog.message()));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  await page.goto(url);
  await use(page);
  await page.close();
  assert.deepEqual(trouble, []);
}

const shown = (page) => page.locator(".case:not([hidden]) .name > :first-child").allTextContents();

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
    assert.equal((await shown(page))[0], "t-0");
  }));

for (const name of ["run", "comparison", "ab", "calibration"]) {
  test(`${name}: the worst case opens by keyboard, and its answer is text`, () =>
    open(name, {}, async (page) => {
      const answer = page.locator(".case").first().getByText(HOSTILE).first();
      assert.equal(await answer.isVisible(), false);
      await page.getByLabel("Filter by result").focus();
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
