// Searches a small book for Korean words that carry particles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { search, serve } from "./site.js";
import { buildSmallBook } from "./small-book.js";

const { visit } = serve(
  buildSmallBook({
    timeout: "# Timeout\n\n시간 초과 판정.",
    witness: "# Witness\n\n반례가 있다.",
    queue: "# Queue\n\n큐를 비운다.",
    cube: "# Cube\n\n큐브 돌리기, 바비큐.",
    search: "# Search\n\nBFS 2206 C++ 58%",
    // 정의 is a word of its own, though it looks like 정 with a particle, as 정도 does.
    degree: "# 정도\n\n정도, 정도, 정도.",
    definition: "# Definition\n\n이 정도면 된다. 어느 정도 맞다. 상태의 정의.",
    // 결과는 could be 결과 with one particle, or 결 with two.
    grain: "# 결\n\n결, 결, 결.",
    result: "# Result\n\n결과가 다르다.",
  }),
);

const pagesFor = async (page, text) => (await search(page, text)).map((result) => result.path.match(/\w+/)[0]);

test("a word is found whatever particles follow it", () =>
  visit("index.html", async (page) => {
    for (const particle of "은 는 이 가 을 를 의 에 에서 로 으로 도 만 와 까지 에서는 만으로도".split(" ")) {
      assert.deepEqual(await pagesFor(page, `시간초과${particle}`), ["timeout"], particle);
    }
    const [{ marked }] = await search(page, "반례를");
    assert.deepEqual(marked, ["반례"]);
  }));

test("a particle after a number or an English word is not a word to look for", () =>
  visit("index.html", async (page) => {
    for (const text of ["BFS를", "2206이", "2206번을", "C++로", "58%에서"]) {
      assert.deepEqual(await pagesFor(page, text), ["search"], text);
      assert.doesNotMatch(await page.locator("#mdbook-searchresults-header").textContent(), /some words/, text);
    }
  }));

test("what is left of a word is not found inside others, if it is one syllable", () =>
  visit("index.html", async (page) => {
    assert.deepEqual(await pagesFor(page, "큐에서"), ["queue"]);
  }));

test("the result and the excerpt that have more of the word as it was typed come first", () =>
  visit("index.html", async (page) => {
    assert.deepEqual(await pagesFor(page, "결과는"), ["result", "grain"]);
    assert.deepEqual(await pagesFor(page, "정의"), ["definition", "degree"]);
    const [{ excerpt }] = await search(page, "정의");
    assert.equal(excerpt, "상태의 정의.");
  }));
