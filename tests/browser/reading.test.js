// Measures how readable pages are: on a phone, in each theme, on paper and without JavaScript.
// Run `mdbook build book` first.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { contrastsOf } from "./contrast.js";
import { PHONE, search, serve } from "./site.js";
import { buildSmallBook } from "./small-book.js";

const NO_SCRIPT = { javaScriptEnabled: false };

const spillOf = (element) => element.evaluate((it) => it.scrollWidth - it.clientWidth);

/** The matches of a pattern in these elements that run over more than one line. */
function brokenMatches(elements, pattern) {
  return elements.evaluateAll((roots, wanted) => {
    const broken = [];
    for (const root of roots) {
      // A match may run through several text nodes, so each character's place is noted.
      const places = [];
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      let text = "";
      while (texts.nextNode()) {
        const node = texts.currentNode;
        for (let offset = 0; offset < node.length; offset++) places.push({ node, offset });
        text += node.data;
      }
      const topOf = ({ node, offset }) => {
        const range = new Range();
        range.setStart(node, offset);
        range.setEnd(node, offset + 1);
        return range.getBoundingClientRect().top;
      };
      for (const match of text.matchAll(wanted)) {
        const first = places[match.index];
        const last = places[match.index + match[0].length - 1];
        if (topOf(first) !== topOf(last)) broken.push(match[0]);
      }
    }
    return broken;
  }, pattern);
}

// The tables have no text, lines or margins, so that only a shade can tell a row's pixels apart.
const BARE_TABLES = "<style>main table { width: 100%; } main table td { border: none; }</style>";

function blankTable(columns) {
  const row = `|${" &nbsp; |".repeat(columns)}\n`;
  return `${row}|${"---|".repeat(columns)}\n${row}${row}`;
}

const LINKS = "[plain](flags.md) and [`code`](flags.md)";
const FLAG = "`--reference`";
const COMMAND = "`studylog judge 2206 mine.cpp --reference theirs.cpp --time-limit 2 --memory-limit 256`";
// Each paragraph starts its code a little further along the line.
const shifted = (text) => Array.from({ length: 40 }, (_, count) => `${"i ".repeat(count)}${text}`).join("\n\n");

describe("in a small book", () => {
  const { visit } = serve(
    buildSmallBook({
      tables: `# Tables\n\n${BARE_TABLES}\n\n${blankTable(60)}\n${blankTable(2)}`,
      flags: `# Flags\n\n${shifted(FLAG)}\n\n| Flag | Use |\n|---|---|\n| ${FLAG} | ${"word ".repeat(60)} |`,
      commands: `# Commands\n\n${shifted(COMMAND)}\n\n\`${"--long".repeat(30)}\``,
      links: [
        "# Links",
        LINKS,
        `> ${LINKS}`,
        `| ${LINKS} |\n|---|\n| ${LINKS} |\n| ${LINKS} |`,
        `<details open><summary>Fold</summary>\n\n${LINKS}\n\n</details>`,
      ].join("\n\n"),
    }),
  );

  /** The sides of a table's frame that look different from its middle, in each row. */
  async function shadedSides(page, frame) {
    const { x, width } = await frame.boundingBox();
    const sides = [];
    for (const row of await frame.locator("tr").all()) {
      const { y } = await row.boundingBox();
      const pixelAt = (left) => page.screenshot({ clip: { x: left, y: y + 8, width: 1, height: 1 } });
      const middle = await pixelAt(x + width / 2);
      if (!middle.equals(await pixelAt(x + 4))) sides.push("left");
      if (!middle.equals(await pixelAt(x + width - 4))) sides.push("right");
    }
    return sides;
  }

  for (const javaScriptEnabled of [true, false]) {
    const mode = javaScriptEnabled ? "with JavaScript" : "without JavaScript";
    const phone = { ...PHONE, javaScriptEnabled };

    test(`${mode}, a table that hides columns says so, and is shaded on the side that has them`, () =>
      visit(
        "tables.html",
        async (page) => {
          const [wide, narrow] = await page.locator(".table-wrapper").all();
          assert.deepEqual(await shadedSides(page, wide), ["right", "right", "right"]);
          await wide.evaluate((it) => it.scrollTo(it.scrollWidth, 0));
          assert.deepEqual(await shadedSides(page, wide), ["left", "left", "left"]);
          assert.deepEqual(await shadedSides(page, narrow), []);

          const noteOf = (frame) => frame.evaluate((it) => getComputedStyle(it, "::before").content);
          assert.match(await noteOf(wide), /more columns/);
          assert.equal(await noteOf(narrow), "none");
        },
        phone,
      ));

    test(`${mode}, a flag stays on one line, and long code still fits a phone`, async () => {
      const isWhole = async (page) => assert.deepEqual(await brokenMatches(page.locator("main code"), /\S+/g), []);
      await visit("flags.html", isWhole, phone);
      await visit("commands.html", async (page) => assert.equal(await spillOf(page.locator("main")), 0), phone);
    });
  }

  test("a command that is longer than a line breaks only at its spaces, and is copied as written", () =>
    visit(
      "commands.html",
      async (page) => {
        const commands = page.locator("main code", { hasText: "studylog" });
        assert.deepEqual(await brokenMatches(commands, /\S+/g), []);
        await commands.first().selectText();
        assert.equal(await page.evaluate(() => `\`${getSelection()}\``), COMMAND);
      },
      PHONE,
    ));

  async function assertLinksStandOut(context, links) {
    const contrasts = await links.evaluateAll(contrastsOf);
    assert.ok(contrasts.length > 0);
    const worst = Math.min(...contrasts);
    context.diagnostic(`The worst of ${contrasts.length} contrasts is ${worst.toFixed(2)}.`);
    assert.ok(worst >= 4.5, `${contrasts.map((it) => it.toFixed(2))}`);
  }

  for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
    test(`in the ${theme} theme, every link has a contrast of 4.5`, (context) =>
      visit("links.html", async (page) => {
        await page.evaluate((name) => localStorage.setItem("mdbook-theme", name), theme);
        await page.reload();
        assert.ok(await page.locator(`html.${theme}`).count());
        await search(page, "reference");
        // The result that the keys have reached has a background of its own.
        await page.keyboard.press("ArrowDown");
        await assertLinksStandOut(context, page.locator("main a, main a code, #mdbook-searchresults a"));
        await assertLinksStandOut(context, page.locator(".chapter a"));
      }));
  }

  for (const colorScheme of ["light", "dark"]) {
    test(`without JavaScript, every link on a ${colorScheme} page has a contrast of 4.5`, (context) =>
      visit("links.html", (page) => assertLinksStandOut(context, page.locator("main a, main a code")), {
        ...NO_SCRIPT,
        colorScheme,
      }));
  }
});

describe("in the real book", () => {
  const { pages, visit } = serve(fileURLToPath(new URL("../../book/book/", import.meta.url)));

  test("without JavaScript, a chapter fits a phone and a picture's text wraps", async () => {
    const chapters = pages.filter((name) => name.startsWith("problems/"));
    assert.ok(chapters.length > 0);
    for (const name of chapters) {
      const check = async (page) => {
        assert.ok((await spillOf(page.locator("main"))) <= 1, name);
        for (const text of await page.locator("script.picture + pre > code").all()) {
          assert.equal(await spillOf(text), 0, name);
        }
      };
      await visit(name, check, { ...PHONE, ...NO_SCRIPT });
    }
  });

  test("on A4, each row of 2146's largest map is one whole line", async () => {
    const check = async (page) => {
      await page.emulateMedia({ media: "print" });
      const map = page.locator("pre > code", { hasText: /^54\n/ });
      assert.equal(await map.count(), 1);
      assert.equal((await brokenMatches(map, /.+/g)).length, 0);
      assert.equal(await spillOf(map), 0);
    };
    // These are the widths in pixels that margins of 10 mm and of 20 mm leave.
    for (const width of [718, 642]) {
      for (const javaScriptEnabled of [true, false]) {
        await visit("problems/2146-bridge.html", check, { viewport: { width, height: 1000 }, javaScriptEnabled });
      }
    }
  });
});
