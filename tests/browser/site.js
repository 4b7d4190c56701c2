// Serves a built book on this machine, and opens its pages in headless Chromium.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
}

export function serve(built) {
  const pages = readdirSync(built, { recursive: true }).filter((name) => name.endsWith(".html"));
  let server, browser, origin;

  before(async () => {
    server = createServer(sirv(built)).listen(0, "127.0.0.1");
    await once(server, "listening");
    origin = `http://127.0.0.1:${server.address().port}/`;
    browser = await launch();
  });

  after(async () => {
    await browser?.close();
    server.close();
  });

  /** Opens a page, and fails on any console error or request to another host while `use` runs. */
  async function visit(name, use, { fromDisk = false, ...options } = {}) {
    const root = fromDisk ? pathToFileURL(built).href : origin;
    const page = await browser.newPage(options);
    const troubles = [];
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.message));
    await page.route(
      (url) => !url.href.startsWith(root),
      (route) => troubles.push(route.request().url()) && route.abort(),
    );
    await page.goto(root + name);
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

export const PHONE = { viewport: { width: 375, height: 667 } };

/** The search results on the page, once each has its excerpt. */
export async function searchResults(page) {
  await page.locator("#mdbook-searchresults-header").waitFor();
  await page.waitForFunction(() => !document.querySelector(".teaser[aria-busy]"));
  return page.locator("#mdbook-searchresults li").evaluateAll((items) =>
    items.map((item) => ({
      path: decodeURI(item.querySelector("a").pathname),
      label: item.querySelector("a").textContent,
      excerpt: item.querySelector(".teaser").textContent,
      marked: [...item.querySelectorAll("em")].map((it) => it.textContent),
    })),
  );
}

/** Enters the text with no key event, as the mouse and an IME do, and returns the results. */
export async function search(page, text) {
  const bar = page.locator("#mdbook-searchbar");
  if (await bar.isHidden()) await page.locator("#mdbook-search-toggle").click();
  await bar.evaluate((it) => it.select());
  await page.keyboard.insertText(text);
  await page.waitForFunction(
    (typed) => document.querySelector("#mdbook-searchresults-header").textContent.includes(`'${typed}'`),
    text.trim(),
  );
  return searchResults(page);
}

/** The Korean words in these elements that run over more than one line. */
export function brokenWords(elements) {
  return elements.evaluateAll((roots) => {
    const broken = [];
    for (const root of roots) {
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/[가-힣]+/g)) {
          const range = new Range();
          range.setStart(texts.currentNode, word.index);
          range.setEnd(texts.currentNode, word.index + word[0].length);
          const lines = new Set([...range.getClientRects()].map((box) => box.top));
          if (lines.size > 1) broken.push(word[0]);
        }
      }
    }
    return broken;
  });
}
