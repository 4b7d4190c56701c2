// Drives the built book in headless Chromium. Run `mdbook build book` first.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE, serve } from "./site.js";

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
        const [, harm, steps] = stated.match(/harm shows at step (\d+) of (\d+)/);
        await player.getByRole("button", { name: "Show the harm" }).click();
        assert.equal(await player.locator(".position").textContent(), `${harm} / ${steps}`);
        for (const caption of await player.locator(".caption").allTextContents()) {
          assert.ok(stated.includes(caption), caption);
        }
        await player.press("Home");
        for (let step = 1; step < steps; step++) await player.press("ArrowRight");
        const answers = [...stated.matchAll(/the answer (.*)\./g)].map((it) => `Answer: ${it[1]}`);
        assert.deepEqual(await player.locator(".answer:visible").allTextContents(), answers, name);
      }
    });
  }
});

test("a player plays, pauses and scrubs", () =>
  visit(WALL, async (page) => {
    await page.clock.install();
    await page.getByRole("button", { name: "Play" }).click();
    await page.clock.runFor(3000);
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

test("the keys are shown, and D works in either case and on a Korean keyboard", () =>
  visit(WALL, async (page) => {
    const player = page.locator(".player");
    assert.deepEqual(await player.locator("kbd:visible").allTextContents(), ["←", "→", "Space", "D", "Home", "End"]);
    for (const key of ["d", "D", "ㅇ"]) {
      await player.press("Home");
      await player.dispatchEvent("keydown", { key });
      assert.equal(await position(page), "6 / 12", key);
    }
  }));

/** The data of each picture and each drawn sample on the page, with all the panels that it shows. */
async function figuresOf(page) {
  const figures = (await page.locator("script.picture, script.drawing").allTextContents()).map(JSON.parse);
  return figures.map((figure) => ({
    ...figure,
    panels: figure.panels ?? figure.lanes.flatMap((lane) => lane.frames).flatMap((frame) => frame.panels),
  }));
}

const cellsOf = (panel) => panel.rows.flatMap((row) => (row.includes(" ") ? row.trim().split(" ") : [...row]));

test("each legend has every look, number and arrow of its figure", async () => {
  for (const name of chapters) {
    await visit(name, async (page) => {
      for (const { legend, panels } of await figuresOf(page)) {
        const isListed = (start) => legend.some((entry) => entry.startsWith(start));
        const isListedWithText = (look) => legend.some((it) => it.startsWith(`${look}[`) && it[2] !== "→");
        // Bare cells are the headings of rows and columns.
        for (const cell of panels.flatMap(cellsOf).filter((cell) => cell[0] !== "_")) {
          assert.ok(cell.length > 1 ? isListedWithText(cell[0]) : isListed(cell), `${name}: ${cell}`);
        }
        for (const arrow of panels.flatMap((panel) => panel.arrows ?? [])) {
          assert.ok(isListed(`${arrow[0]}[→]`), `${name}: the arrow ${arrow}`);
        }
      }
    });
  }
});

test("2146's island of two cells gets two labels in the attempt and one in the fix", () =>
  visit("problems/2146-bridge.html", async (page) => {
    const player = page.locator(".player").first();
    await player.press("d");
    const letters = async (lane) => {
      const texts = await lane.getByRole("img", { name: "labels" }).locator("text").allTextContents();
      return texts.filter((text) => /[A-Z]/.test(text)).sort().join("");
    };
    assert.deepEqual(await Promise.all((await player.locator(".lane").all()).map(letters)), ["ABCD", "ABCC"]);
  }));

/** The smallest text in a figure, in pixels on the screen. */
const smallestLabel = (figure) =>
  figure.evaluate((root) => {
    const scale = (label) => (label instanceof SVGTextElement ? label.getScreenCTM().a : 1);
    const size = (label) => parseFloat(getComputedStyle(label).fontSize) * scale(label);
    return Math.min(...[...root.querySelectorAll("text, span, code, button")].map(size));
  });

test("on a phone the controls stay in view and in place, and every label can be read", async () => {
  const check = (name) => async (page) => {
    for (const drawn of await page.locator(".drawn").all()) assert.ok((await smallestLabel(drawn)) >= 11, name);
    for (const player of await page.locator(".player").all()) {
      const controls = player.locator(".controls");
      for (const lane of await player.locator(".lane").all()) {
        await lane.evaluate((it) => it.scrollIntoView({ block: "center" }));
        const { y, height } = await controls.boundingBox();
        assert.ok(y >= 0 && y + height <= PHONE.viewport.height + 1, `${name}: the controls are at ${y}`);
      }
      const heights = new Set();
      const slider = player.getByRole("slider");
      for (let step = 0; step <= Number(await slider.getAttribute("max")); step++) {
        await player.dispatchEvent("keydown", { key: step ? "ArrowRight" : "Home" });
        heights.add((await player.boundingBox()).height);
        assert.ok((await smallestLabel(player)) >= 11, `${name}, step ${step + 1}`);
      }
      assert.equal(heights.size, 1, `${name} changes its height`);
    }
  };
  for (const name of chapters) await visit(name, check(name), { ...PHONE, reducedMotion: "reduce" });
});

test("without JavaScript a chapter has its sample and its harmful step, and speaks of no picture", async () => {
  const check = async (page) => {
    const text = await page.locator("main").innerText();
    assert.match(text, /Sample input[^]*Answer[^]*The harm shows at step/);
    assert.doesNotMatch(text, /\b(picture|arrows?|the crosses|watch|the bar|is drawn)\b/i);
  };
  for (const name of chapters) await visit(name, check, { javaScriptEnabled: false });
});

/** The worst contrast of any text in `main` against white paper. It leaves out text on a dark cell. */
function worstContrast(main) {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const contrast = (colour) => {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(linear);
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
  };
  const hasText = (it) => [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const isPrinted = (it) => it.checkVisibility() && !it.closest(".solid");
  const colourOf = (it) => getComputedStyle(it)[it instanceof SVGElement ? "fill" : "color"];
  const colours = new Set([...main.querySelectorAll("*")].filter(hasText).filter(isPrinted).map(colourOf));
  return Math.min(...[...colours].map(contrast));
}

test("print shows the harmful step and both answers, dark on white in every theme", async () => {
  for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
    await visit(WALL, async (page) => {
      await page.evaluate((name) => localStorage.setItem("mdbook-theme", name), theme);
      await page.reload();
      assert.ok(await page.locator(`html.${theme}`).count());
      await page.emulateMedia({ media: "print" });
      await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
      assert.equal(await position(page), "6 / 12");
      assert.equal(await page.locator(".answer:visible").count(), 2);
      const contrast = await page.locator("main").evaluate(worstContrast);
      assert.ok(contrast >= 4.5, `${theme}: ${contrast}`);
      await page.evaluate(() => dispatchEvent(new Event("afterprint")));
      assert.equal(await position(page), "1 / 12");
    });
  }
});
