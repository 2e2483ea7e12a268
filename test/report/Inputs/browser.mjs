// Debian's Chromium, headless, with no way out to any network.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Runs the checks on a page, and fails if it logs an error or asks for anything but files. */
export async function withPage(checks, options = {}) {
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
    page.setDefaultTimeout(120_000);
    const problems = [];
    page.on("pageerror", (error) => problems.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (sent) => /^(file|data):/.test(sent.url()) || problems.push(sent.url()));
    await checks(page);
    assert.deepEqual(problems, []);
  } finally {
    await browser.close();
  }
}

export const guimut = (...words) =>
  execFileSync("guimut", words, { maxBuffer: Infinity }).toString();

/** Waits until an element has that text. */
export const sees = (page, selector, text) =>
  page.locator(selector, { hasText: text }).first().waitFor();
