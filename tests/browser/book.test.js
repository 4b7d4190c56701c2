// Drives the built book in headless Chromium. Run `mdbook build book` first.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "./site.js";

const built = fileURLToPath(new URL("../../book/book/", import.meta.url));
const { pages, visit, assertEveryPageFitsAPhone } = serve(built);
const chapters = pages.filter(
  (name) => name.startsWith("problems/") && readFileSync(built + name, "utf8").includes('class="picture"'),
);
const WALL = "problems/2206-break-one-wall.html";

const position = (page) => page.locator(".position").first().textContent();

test("every page loads cleanly and fits a phone", assertEveryPageFitsAPhone);

test("each player steps to the answers that its snapshot states", async () => {
  assert.ok(chapters.length >= 7);
  for (const name of chapters) {
    await visit(name, async (page) => {
      const players = await page.locator(".player").all();
      assert.equal(players.length, await page.locator("script.picture").count());
      for (const player of players) {
        const stated = await player.locator("xpath=following-sibling::pre[1]").textContent();
        const [, parting, steps] = stated.match(/part at step (\d+) of (\d+)/);
        await player.getByRole("button", { name: "Where they part" }).click();
        assert.equal(await player.locator(".position").textContent(), `${parting} / ${steps}`);
        for (const caption of await player.locator(".caption").allTextContents()) {
          assert.ok(stated.includes(caption), caption);
        }
        await player.press("Home");
        for (let step = 1; step < steps; step++) await player.press("ArrowRight");
        const answers = [...stated.matchAll(/the answer (.*)\./g)].map((it) => `Answer: ${it[1]}`);
        assert.deepEqual(await player.locator(".answer").allTextContents(), answers, name);
      }
    });
  }
});

test("a player plays, pauses and scrubs", () =>
  visit(WALL, async (page) => {
    await page.clock.install();
    await page.getByRole("button", { name: "Play" }).click();
    await page.clock.runFor(2000);
    await page.getByRole("button", { name: "Pause" }).click();
    const paused = await position(page);
    await page.clock.runFor(5000);
    assert.ok(!paused.startsWith("1 /") && paused === (await position(page)));
    await page.getByRole("slider").fill("9");
    await page.getByRole("button", { name: "Back" }).click();
    assert.match(await position(page), /^9 \//);
  }));

test("tiles slide, unless motion is reduced", async () => {
  for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]]) {
    const step = async (page) => {
      const animations = await page.locator(".player").first().evaluate((player) => {
        player.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        return player.getAnimations({ subtree: true }).length;
      });
      assert.equal(animations > 0, moves);
    };
    await visit("problems/1525-puzzle.html", step, { reducedMotion });
  }
});

test("a picture is told in words without JavaScript and in print", async () => {
  const words = (page) => page.getByText("They part at step");
  await visit(WALL, async (page) => assert.ok(await words(page).isVisible()), { javaScriptEnabled: false });
  await visit(WALL, async (page) => {
    assert.ok(await words(page).isHidden());
    await page.emulateMedia({ media: "print" });
    assert.ok(await words(page).isVisible());
  });
});

test("search finds Korean and English words", async () => {
  for (const [words, found] of [
    ["퍼즐", "1525-puzzle"],
    ["시간 초과", "glossary"],
    ["벽부수고", "2206-break-one-wall"],
    ["checkerboard", "2146-bridge"],
  ]) {
    await visit(`index.html?search=${encodeURIComponent(words)}`, (page) =>
      page.locator(`#mdbook-searchresults a[href*="${found}"]`).first().waitFor({ timeout: 10000 }),
    );
  }
});
