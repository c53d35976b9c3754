// Prints the milliseconds from opening a page until a search has found a case and that case is open.
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [executablePath, file, name] = process.argv.slice(2) as [string, string, string];
const args: string[] = ["--disable-background-networking", "--disable-component-update"];
const browser = await chromium.launch({ executablePath, args });
const page = await browser.newPage();
const began: number = performance.now();
await page.goto(pathToFileURL(file).href);
await page.locator("#search").fill(name);
await page.locator(".case:not([hidden]) summary").click();
await page.locator(".case[open] article").first().waitFor();
console.log(performance.now() - began);
await browser.close();
