// Runs the executable in a folder of its own, and opens its pages in a real browser.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "vetta-page-"));
const args = ["--disable-background-networking", "--disable-component-update"];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export async function vetta(code, words, env = {}) {
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder, ...env }, maxBuffer: Infinity };
  const [error, stderr] = await new Promise((done) => execFile(process.env.BINARY, words, options, (error, _, stderr) => done([error, stderr])));
  assert.equal(error ? error.code : 0, code, stderr);
}

/** `name` may end in a `#` and what follows it. Fails if, during `use`, the page logs an error, opens a dialog or makes a request. */
export async function open(name, options, use) {
  const [file, hash] = name.split("#");
  const [page, url, trouble] = [await browser.newPage(options), pathToFileURL(join(folder, `${file}.html`)).href, []];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => trouble.push(dialog.message()));
  page.on("request", (request) => request.url().split("#")[0] === url || trouble.push(request.url()));
  await page.goto(hash ? `${url}#${hash}` : url);
  await use(page);
  await page.close();
  assert.deepEqual(trouble, []);
}

export const shown = (page) => page.locator(".case:not([hidden]) .name > :first-child").allTextContents();
