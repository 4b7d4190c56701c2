// Makes an own log with the binary that `cargo test` builds, and drives its book.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "./site.js";

const studylog = process.env.STUDYLOG ?? fileURLToPath(new URL("../../target/debug/studylog", import.meta.url));
const log = mkdtempSync(join(tmpdir(), "notebook-"));
after(() => rmSync(log, { recursive: true }));

function run(status, program, ...args) {
  const env = { ...process.env, XDG_CACHE_HOME: fileURLToPath(new URL("../../target/tmp", import.meta.url)) };
  const done = spawnSync(program, args, { cwd: log, encoding: "utf8", env });
  assert.equal(done.status, status, done.stdout + done.stderr);
  return done.stderr;
}

const HOSTILE = "<img src=x onerror=alert(1)> {{#include /etc/hostname}} **굵게**";
const RIGHT = `#include <stdio.h>
/* ${HOSTILE}
   </code></pre> */
int table[2];
int main() {
  scanf("%d %d", table, table + 1);
  printf("%d", table[0] + table[1]);
}`;
const WRONG = RIGHT.replace("+ table[1]", "+ table[table[1]]");
const ATTEMPT = "problems/class-sum/범위-실수.html";

mkdirSync(join(log, "cases"));
for (const [name, text] of [
  ["right.c", RIGHT],
  ["wrong.c", WRONG],
  ["cases/huge.in", `1 2\n${`${"0 ".repeat(200)}\n`.repeat(2000)}`],
  ["cases/huge.out", "3"],
]) {
  writeFileSync(join(log, name), text);
}
run(0, studylog, "init", ".", "--title", HOSTILE);
const texts = ["--title", HOSTILE, "--cause", HOSTILE, "--tag", HOSTILE.slice(0, 55)];
run(1, studylog, "record", "class:sum", "wrong.c", "--tests", "cases", "--name", "범위 실수", ...texts);
run(0, studylog, "record", "class:sum", "right.c", "--verdict", "AC");
run(0, studylog, "record", "cf:4A", "right.c", "--verdict", "TLE", "--date", "2020-01-01");
const complaints = run(0, "mdbook", "build", "book");
const built = join(log, "book/book/");
const { pages, visit, assertEveryPageFitsAPhone } = serve(built);

test("the book builds without complaint, and its links lead somewhere", () => {
  assert.doesNotMatch(complaints, /WARN|ERROR/);
  for (const name of pages.filter((name) => name !== "404.html")) {
    for (const [, link] of readFileSync(built + name, "utf8").matchAll(/<a href="([^":#]+\.html)/g)) {
      assert.ok(existsSync(join(built, dirname(name), decodeURI(link))), `${name} links to ${link}`);
    }
  }
});

test("every page of an own log loads cleanly and fits a phone", assertEveryPageFitsAPhone);

test("an attempt shows its source as written, with the finding's line marked", () =>
  visit(ATTEMPT, async (page) => {
    assert.equal(await page.locator("pre.source code").textContent(), WRONG);
    assert.equal(await page.locator(".source .line").count(), 8);
    assert.equal(await page.locator(".source .finding").getAttribute("data-number"), "7");
    assert.ok((await page.locator("main li").allTextContents()).includes(`Cause: ${HOSTILE}`));
    assert.equal(await page.locator("img").count(), 0);
  }));

test("the witness is folded away, and a huge one scrolls in its box", () =>
  visit(ATTEMPT, async (page) => {
    const witness = page.locator("details pre code").first();
    assert.ok(await witness.isHidden());
    await page.getByText("Predict:").click();
    const box = await witness.evaluate((it) => [it.clientHeight, it.scrollHeight]);
    assert.ok(box[0] < 500 && box[1] > 2 * box[0], `${box}`);
  }));

test("a picture shows its labels whole, with no wide margin before them", () =>
  visit("mistakes/overview.html", async (page) => {
    const margins = await page
      .locator(".tally svg")
      .evaluateAll((pictures) => pictures.map((it) => it.getBBox().x - it.viewBox.baseVal.x));
    assert.equal(margins.length, 2);
    const [tags, verdicts] = margins;
    assert.ok(tags >= 0 && verdicts >= 0 && verdicts < 30, `${margins}`);
  }));

test("the search index is fetched only for a search", async () => {
  const hasIndex = (page) =>
    page.evaluate(() => performance.getEntriesByType("resource").some((it) => it.name.includes("searchindex")));
  await visit(ATTEMPT, async (page) => {
    await page.waitForLoadState("networkidle");
    assert.equal(await hasIndex(page), false);
  });
  await visit(`index.html?search=${encodeURIComponent("실수")}`, async (page) => {
    await page.locator('#mdbook-searchresults a[href*="class-sum"]').first().waitFor({ timeout: 10000 });
    assert.equal(await hasIndex(page), true);
    assert.equal(await page.locator("img").count(), 0);
  });
});
