// Drives the language tabs, in a small book and in the real one. Run `mdbook build book` first.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE, search, serve } from "./site.js";
import { buildSmallBook } from "./small-book.js";

const LANGUAGES = ["Rust", "Python", "C++", "Java"];
const NO_SCRIPT = { javaScriptEnabled: false };

const code = (line, count = 1) => `\`\`\`text\n${`${line}\n`.repeat(count)}\`\`\``;

/** The markup of one group, from each language's Markdown in the order of LANGUAGES. */
function group(...texts) {
  const folds = texts.map((text, position) => {
    const open = position === 0 ? " open" : "";
    return `<details${open}><summary>${LANGUAGES[position]}</summary>\n\n${text}\n\n</details>`;
  });
  return `<div class="languages">\n${folds.join("\n")}\n</div>`;
}

const WHOLE_PROGRAM = `<details><summary>The whole program</summary>

${code("BufferedReader visited")}

</details>`;

// The programs differ in length, so that a switch moves whatever is below it.
const ATTEMPT = group(
  code("VecDeque visited", 40),
  code("deque visited", 10),
  `${code("unordered_set visited", 70)}\n\n<p id="overflow">An int may overflow.</p>`,
  `${code("ArrayList visited", 30)}\n\n${WHOLE_PROGRAM}`,
);
const FIX = group(code("rust_fix", 60), code("python_fix", 2), code("cpp_fix", 50), code("java_fix deque", 20));

const tab = (page, name, position = 0) => page.getByRole("tab", { name, exact: true }).nth(position);
const selected = (page) => page.getByRole("tab", { selected: true }).allTextContents();
const shownText = (page) => page.locator("main").innerText();
const open = (page, address) => page.goto(new URL(address, page.url()).href);

describe("in a small book", () => {
  const { visit } = serve(
    buildSmallBook({
      before: "# Before",
      chapter: `# Chapter\n\n[A warning](#overflow)\n\n## Attempt\n\n${ATTEMPT}\n\n## Fix\n\n${FIX}`,
      after: `# After\n\n${group("one", "two", "three", "four")}`,
    }),
  );

  test("each tab names its panel, and only the chosen panel is offered", () =>
    visit("chapter.html", async (page) => {
      assert.deepEqual(await page.getByRole("tablist").getByRole("tab").allTextContents(), [...LANGUAGES, ...LANGUAGES]);
      await tab(page, "Python").click();
      assert.deepEqual(await selected(page), ["Python", "Python"]);
      assert.equal(await page.getByRole("tabpanel").count(), 2);
      const panel = page.getByRole("tabpanel", { name: "Python" }).last();
      assert.equal(await panel.getAttribute("id"), await tab(page, "Python", 1).getAttribute("aria-controls"));
      assert.deepEqual((await shownText(page)).match(/\w+_fix/g), ["python_fix", "python_fix"]);
    }));

  test("the arrows, Home and End move among the tabs, and do not turn the page", () =>
    visit("chapter.html", async (page) => {
      // mdBook listens on the document, and its page would turn too late for this test to see.
      await page.evaluate(() => {
        window.keysForMdBook = [];
        document.addEventListener("keydown", (event) => window.keysForMdBook.push(event.key));
      });
      await tab(page, "Rust").focus();
      for (const [key, language] of [
        ["ArrowLeft", "Java"],
        ["ArrowRight", "Rust"],
        ["End", "Java"],
        ["Home", "Rust"],
        ["ArrowRight", "Python"],
      ]) {
        await page.keyboard.press(key);
        assert.deepEqual(await selected(page), [language, language], key);
        assert.equal(await page.locator(":focus").textContent(), language, key);
      }
      assert.deepEqual(await page.evaluate(() => window.keysForMdBook), []);
      await page.keyboard.press("Tab");
      assert.match(await page.locator("[role=tabpanel]:focus").innerText(), /^deque/);
    }));

  test("a clicked tab stays where it is, even if the page becomes too short for that", async () => {
    const check = async (page) => {
      await tab(page, "Rust", 1).evaluate((it) => scrollBy(0, it.getBoundingClientRect().top - 200));
      for (const language of ["C++", "Python", "Java", "Rust"]) {
        const before = await tab(page, language, 1).boundingBox();
        await page.mouse.click(before.x + 5, before.y + 5);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        const after = await tab(page, language, 1).boundingBox();
        assert.deepEqual(await selected(page), [language, language]);
        assert.ok(Math.abs(after.y - before.y) <= 1, `${language} moved from ${before.y} to ${after.y}`);
      }
    };
    await visit("chapter.html", check);
    await visit("chapter.html", check, PHONE);
  });

  test("the choice holds on the next page, and junk in its place means Rust", () =>
    visit("chapter.html", async (page) => {
      await tab(page, "C++").click();
      await open(page, "after.html");
      assert.deepEqual(await selected(page), ["C++"]);
      for (const junk of ["", "COBOL", "constructor", '"]<img src=x>']) {
        await page.evaluate((text) => localStorage.setItem("studylog-language", text), junk);
        await page.reload();
        assert.deepEqual(await selected(page), ["Rust"], junk);
      }
    }));

  test("the tabs work when storage throws", () =>
    visit("chapter.html", async (page) => {
      await page.addInitScript(() => {
        // Only this key is refused, so that any error on the page is the tabs' own.
        for (const method of ["getItem", "setItem"]) {
          const original = Storage.prototype[method];
          Storage.prototype[method] = function (key, ...rest) {
            if (key === "studylog-language") throw new DOMException("Refused", "SecurityError");
            return original.call(this, key, ...rest);
          };
        }
      });
      await page.reload();
      await tab(page, "Java").click();
      assert.deepEqual(await selected(page), ["Java", "Java"]);
    }));

  test("a link into a hidden tab shows it, and leaves the reader's choice alone", () =>
    visit("chapter.html", async (page) => {
      const assertArrived = async () => {
        await tab(page, "C++").and(page.locator("[aria-selected=true]")).waitFor({ timeout: 5000 });
        await page.waitForFunction(() => {
          const { top } = document.querySelector("#overflow").getBoundingClientRect();
          return top >= 0 && top < innerHeight;
        });
      };
      // The second click does not change the address.
      for (const language of ["Java", "Python"]) {
        await tab(page, language).click();
        await page.getByRole("link", { name: "A warning" }).click();
        await assertArrived();
      }
      await open(page, "after.html");
      assert.deepEqual(await selected(page), ["Python"]);
      await open(page, "chapter.html#overflow");
      await assertArrived();
    }));

  test("a search result shows the tab and the fold that have its words, and else the reader's own", async () => {
    for (const [chosen, text, language, isWholeShown] of [
      // Rust has the word only inside "VecDeque", and Java has it only in another section.
      ["Rust", "deque visited", "Python", false],
      ["Java", "deque visited", "Python", false],
      ["Rust", "BufferedReader", "Java", true],
      ["Java", "visited", "Java", false],
    ]) {
      await visit("after.html", async (page) => {
        await tab(page, chosen).click();
        await search(page, text);
        await page.keyboard.press("Enter");
        await page.waitForURL(/chapter\.html.*#attempt/);
        assert.deepEqual(await selected(page), [language, language], text);
        assert.equal((await shownText(page)).includes("BufferedReader"), isWholeShown, text);
      });
    }
  });

  test("paper has the chosen language under its name, with its inner fold open and no tabs", async () => {
    for (const name of ["chapter.html", "print.html"]) {
      await visit("before.html", async (page) => {
        // print.html starts to print by itself, and a browser drops clicks while it prints.
        await page.addInitScript(() => {
          window.print = () => {};
        });
        await open(page, name);
        await tab(page, "Java").click();
        await page.emulateMedia({ media: "print" });
        const text = await shownText(page);
        assert.match(text, /Java\s+ArrayList[^]*BufferedReader[^]*Java\s+java_fix/);
        assert.doesNotMatch(text, /Rust|Python|C\+\+|VecDeque/);
        assert.equal(await page.getByRole("tab").count(), 0);
      });
    }
  });

  test("without JavaScript, paper has the open folds, or all of a group that has none open", async () => {
    const check = async (page) => {
      await page.locator("summary", { hasText: "Python" }).first().click();
      await page.locator("summary", { hasText: "Rust" }).nth(1).click();
      await page.emulateMedia({ media: "print" });
      const [attempt, fix] = await page.locator(".languages").allInnerTexts();
      assert.match(attempt, /^Rust\s+VecDeque[^]*Python\s+deque/);
      assert.doesNotMatch(attempt, /C\+\+|Java/);
      assert.match(fix, /^Rust\s+rust_fix[^]*Python\s+python_fix[^]*C\+\+\s+cpp_fix[^]*Java\s+java_fix/);
    };
    await visit("chapter.html", check, NO_SCRIPT);
    await visit("print.html", check, NO_SCRIPT);
  });
});

describe("in the real book", () => {
  const { visit } = serve(fileURLToPath(new URL("../../book/book/", import.meta.url)));

  test("a chapter has its attempt and its fix in each language, and each fits a phone", () =>
    visit(
      "problems/16928-snakes-and-ladders.html",
      async (page) => {
        assert.deepEqual(await selected(page), ["Rust", "Rust"]);
        for (const name of LANGUAGES) {
          await tab(page, name).click();
          const panels = page.getByRole("tabpanel", { name }).filter({ has: page.locator("pre:visible") });
          assert.equal(await panels.count(), 2, name);
          assert.ok((await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)) <= 1, name);
        }
      },
      PHONE,
    ));
});
