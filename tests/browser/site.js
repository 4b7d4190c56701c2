// Serves a built book on this machine, and opens its pages in headless Chromium.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import sirv from "sirv";

export function serve(built) {
  const pages = readdirSync(built, { recursive: true }).filter((name) => name.endsWith(".html"));
  let server, browser, origin;

  before(async () => {
    server = createServer(sirv(built)).listen(0, "127.0.0.1");
    await once(server, "listening");
    origin = `http://127.0.0.1:${server.address().port}/`;
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    });
  });

  after(async () => {
    await browser?.close();
    server.close();
  });

  /** Opens a page, and fails on any console error or request to another host while `use` runs. */
  async function visit(name, use, options = {}) {
    const page = await browser.newPage(options);
    const troubles = [];
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.message));
    await page.route(
      (url) => !url.href.startsWith(origin),
      (route) => troubles.push(route.request().url()) && route.abort(),
    );
    await page.goto(origin + name);
    await use(page);
    await page.close();
    assert.deepEqual(troubles, [], name);
  }

  async function assertEveryPageFitsAPhone() {
    for (const name of pages.filter((name) => name !== "toc.html")) {
      const fits = async (page) => {
        const spill = await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth);
        assert.ok(spill <= 1, `${name} is ${spill}px too wide`);
      };
      await visit(name, fits, { viewport: { width: 375, height: 700 } });
    }
  }

  return { pages, visit, assertEveryPageFitsAPhone };
}
