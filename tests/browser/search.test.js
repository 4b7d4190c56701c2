// Drives the built book's search, and the pages that it leads to. Run `mdbook build book` first.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE, brokenWords, search, searchResults, serve } from "./site.js";

const { pages, visit } = serve(fileURLToPath(new URL("../../book/book/", import.meta.url)));
const WALL = "problems/2206-break-one-wall.html";

async function assertFirst(page, text, path) {
  const [first] = await search(page, text);
  assert.ok(first?.path.endsWith(path), `${text} gave ${first?.path}`);
  return first;
}

for (const fromDisk of [false, true]) {
  const place = fromDisk ? "on disk" : "on a server";
  // A page in a folder, so that a wrong path to the book's root shows.
  const searching = (use) => visit("lessons/tuples.html", use, { fromDisk });

  test(`${place}, a term's excerpt is one sentence that holds it`, () =>
    searching(async (page) => {
      for (const [term, path] of [
        ["시간 초과", "symptoms.html"],
        ["틀렸습니다", "symptoms.html"],
        ["메모리 초과", "symptoms.html"],
        ["flood fill", "lessons/flood-fill.html"],
      ]) {
        const first = await assertFirst(page, term, path);
        const glossary = (await searchResults(page)).find((it) => it.path.endsWith("glossary.html"));
        for (const { excerpt, marked } of [first, glossary]) {
          assert.ok(excerpt.includes(term), excerpt);
          assert.match(excerpt, /^[A-Z][^.:{}]+\.$/);
          assert.deepEqual(marked, term.split(" "));
        }
      }
    }));

  test(`${place}, a match in a table is one labelled row, and a match in code is one line`, () =>
    searching(async (page) => {
      const row = await assertFirst(page, "479,001,600", "lessons/permutations.html");
      assert.equal(row.excerpt, "Items: 12 · Orders: 479,001,600");
      const line = await assertFirst(page, "std::tie", "lessons/tuples.html");
      assert.equal(line.excerpt, "In code: std::tie(layer, row, col) = spot;");
    }));

  test(`${place}, every result has an excerpt, and none is a picture's data`, () =>
    searching(async (page) => {
      const results = await search(page, "step");
      assert.ok(results.some((result) => result.path.includes("/problems/")));
      for (const { label, excerpt } of results) {
        assert.notEqual(excerpt, "", label);
        assert.doesNotMatch(excerpt, /"\w+": ?["[{]/, label);
      }
      assert.equal(await page.locator("iframe").count(), 0);
    }));
}

test("a problem is found by its number or its title, however they were copied", () =>
  visit("index.html", async (page) => {
    for (const text of [
      "2206",
      "2206번",
      "백준 2206 번",
      "２２０６번",
      "벽부수고",
      "2206번: 벽 부수고 이동하기",
      "[Gold III] 벽 부수고 이동하기 - 2206",
      "벽\u2005부수고\u00a0이동하기",
      "벽 부\u200b수고 이동하기？",
      "（벽 부수고 이동하기）.",
      "벽 부수고 이동하기".normalize("NFD"),
    ]) {
      await assertFirst(page, text, WALL);
    }
    await assertFirst(page, "퍼즐", "problems/1525-puzzle.html");
  }));

test("a judge's line finds its symptom", () =>
  visit("index.html", async (page) => {
    for (const [text, heading] of [
      ["런타임 에러 (IndexError)", "Runtime error"],
      ["런타임\u2005에러\u2005（ＮａｍｅＥｒｒｏｒ）", "Runtime error"],
      ["틀렸습니다!", "Wrong answer"],
      ["시간초과", "Time limit exceeded"],
    ]) {
      const { label } = await assertFirst(page, text, "symptoms.html");
      assert.ok(label.includes(heading), `${text} gave ${label}`);
    }
  }));

test("an English word is found by its start and in its other forms, and whole words come first", () =>
  visit("index.html", async (page) => {
    await assertFirst(page, "unpack", "lessons/tuples.html");
    await assertFirst(page, "unpacked tuple", "lessons/tuples.html");
    assert.doesNotMatch(await page.locator("#mdbook-searchresults-header").textContent(), /some words/);
    const paths = (await search(page, "Ord")).map((result) => result.path);
    const lessons = paths.filter((path) => path.startsWith("/lessons/"));
    assert.equal(lessons[0], "/lessons/board-as-node.html");
  }));

test("the header says when no section has every word, or any", () =>
  visit("index.html", async (page) => {
    const header = page.locator("#mdbook-searchresults-header");
    await assertFirst(page, "2206 없는낱말", WALL);
    assert.match(await header.textContent(), /for some words of/);
    for (const text of ["없는낱말", "(?[\\"]) {
      assert.deepEqual(await search(page, text), []);
      assert.match(await header.textContent(), /^No search results/);
    }
  }));

test("a percentage finds that percentage, and not the bare number", () =>
  visit("index.html", async (page) => {
    const results = await search(page, "58%");
    assert.ok(results.some((result) => result.path.includes("2146")));
    for (const { label, marked } of results) assert.ok(marked.includes("58%"), label);
  }));

test("the text that a player hides is neither matched nor shown, and the text after it is", () =>
  visit("problems/2146-bridge.html", async (page) => {
    // These words are from the start, the end and the middle of a picture's text.
    for (const text of ["harm shows at step", "ends with the answer", "avoids snake 58 misses"]) {
      const results = await search(page, text);
      for (const { excerpt } of results) assert.doesNotMatch(excerpt, /at step \d+ of|It ends with the answer|misses 33/);
    }

    const bodies = await page.evaluate("searchRank.sectionsOf(window.search).map((section) => section.body)");
    const searched = bodies.join("\n");
    assert.doesNotMatch(searched, /at step \d+ of \d+\.|it ends with the answer/);
    const lettersOf = (text) => text.toLowerCase().replace(/[^a-z]/g, "");
    const after = await page.locator("script.picture + pre + p").first().textContent();
    assert.ok(lettersOf(searched).includes(lettersOf(after)), after);
  }));

test("the header says when the list is cut, and only then", () =>
  visit("index.html", async (page) => {
    const header = page.locator("#mdbook-searchresults-header");
    const many = await search(page, "input");
    const [, shown, found] = (await header.textContent()).match(/^The first (\d+) of (\d+) search results/) ?? [];
    assert.equal(Number(shown), many.length);
    assert.ok(Number(found) > many.length);
    const few = await search(page, "58%");
    assert.equal(await header.textContent(), `${few.length} search results for '58%':`);
  }));

test("text that an IME commits is searched", () =>
  visit("index.html", async (page) => {
    await search(page, "없는낱말");
    await page.locator("#mdbook-searchbar").fill("");
    const browser = await page.context().newCDPSession(page);
    await browser.send("Input.imeSetComposition", { text: "퍼즈", selectionStart: 2, selectionEnd: 2 });
    await browser.send("Input.insertText", { text: "퍼즐" });
    assert.equal(await page.locator("#mdbook-searchbar").inputValue(), "퍼즐");
    assert.match((await searchResults(page))[0].path, /1525-puzzle/);
  }));

test("the same text is found when it is pasted again into the emptied bar", () =>
  visit("index.html", async (page) => {
    await search(page, "2206번");
    await page.locator("#mdbook-searchbar").fill("");
    assert.equal(await page.locator("#mdbook-searchresults li").count(), 0);
    await assertFirst(page, "2206번", WALL);
  }));

test("Enter opens the first result and marks the words, without the pasted punctuation", () =>
  visit("index.html", async (page) => {
    await search(page, "(메모리 초과)!");
    await page.keyboard.press("Enter");
    await page.waitForURL(/symptoms\.html.*#memory-limit-exceeded/);
    assert.deepEqual(await page.locator("h2 mark").allTextContents(), ["초과", "메모리", "초과"]);
  }));

test("a search survives a reload, whatever characters it has", () =>
  visit("index.html", async (page) => {
    for (const text of ["틀렸습니다 58%", "C++ & #include"]) {
      const before = await search(page, text);
      // The second reload reads the address that the first one left.
      await page.reload();
      await page.reload();
      assert.equal(await page.locator("#mdbook-searchbar").inputValue(), text);
      assert.deepEqual(await searchResults(page), before);
    }
  }));

test("a search in the address is answered even if the index loads before our script", () =>
  visit("index.html", async (page) => {
    await page.route("**/assets/search-*.js", async (route) => {
      await page.locator("#mdbook-searchresults-header").waitFor();
      await route.continue();
    });
    await page.goto(new URL("?search=2206번", page.url()).href);
    assert.ok((await searchResults(page))[0].path.endsWith(WALL));
  }));

test("a result keeps its link if its page does not load, and the next search tries again", () =>
  visit("index.html", async (page) => {
    await page.evaluate(() => {
      const { fetch } = window;
      window.fetch = () => {
        window.fetch = fetch;
        return Promise.reject(new TypeError("offline"));
      };
    });
    assert.equal((await assertFirst(page, "flood fill", "lessons/flood-fill.html")).excerpt, "");
    assert.match((await assertFirst(page, "Flood fill", "lessons/flood-fill.html")).excerpt, /flood fill/);
  }));

test("Korean words stay whole in the sidebar, at any width", () =>
  visit("symptoms.html", async (page) => {
    for (let width = 200; width <= 320; width += 10) {
      await page.locator("html").evaluate((it, size) => it.style.setProperty("--sidebar-width", size), `${width}px`);
      assert.deepEqual(await brokenWords(page.locator(".chapter")), [], `${width}px`);
    }
  }));

test("each example of the symptom index names its problem", () =>
  visit("symptoms.html", async (page) => {
    const examples = await page.locator('main a[href^="problems/"]').all();
    assert.ok(examples.length > 20);
    for (const example of examples) {
      const [number] = (await example.getAttribute("href")).match(/\d+/);
      assert.match(await example.textContent(), new RegExp(`^${number} [A-Z].+: [a-z0-9-]+$`));
    }
    const memory = page.locator('h2:has-text("메모리 초과") ~ ul').first();
    assert.match(await memory.locator("a").textContent(), /^1600 .*marks-when-popped$/);
  }));

test("the lesson that speaks of Ord shows it", () =>
  visit("lessons/board-as-node.html", async (page) => {
    assert.equal(await page.locator("pre", { hasText: "impl Ord for Board" }).count(), 1);
  }));

test("on a phone, no lesson or index hides a column of a table", async () => {
  for (const name of pages.filter((name) => /^(lessons|glossary|symptoms)/.test(name))) {
    const fits = async (page) => {
      for (const table of await page.locator(".table-wrapper").all()) {
        assert.equal(await table.evaluate((it) => it.scrollWidth - it.clientWidth), 0, name);
      }
    };
    await visit(name, fits, PHONE);
  }
});
