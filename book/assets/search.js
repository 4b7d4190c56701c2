// Answers mdBook's search bar. mdBook's own search drops Hangul, writes titles as HTML, and cuts
// its excerpts from prose, cells and code run together. Its bar, its keys and its index stay in use.
/* global elasticlunr, path_to_root, searchExcerpt, searchPages, searchPassages, searchQuery, searchRank */

(() => {
  const bar = document.querySelector("#mdbook-searchbar");
  const panel = document.querySelector("#mdbook-searchresults-outer");
  const header = document.querySelector("#mdbook-searchresults-header");
  const list = document.querySelector("#mdbook-searchresults");
  // Before version 0.5, mdBook gave its elements other names.
  if (document.querySelector("#searchbar")) {
    const text =
      "This book was built by an mdBook older than 0.5, so its search misses Korean text and code. " +
      "Read it with “studylog serve”, or update mdBook.";
    document.querySelector("main")?.prepend(element("p", { class: "warning", role: "note" }, text));
  }
  // A book may have its search turned off.
  if (!(bar instanceof HTMLInputElement && panel && header && list)) return;

  /** @type {{ sections: Section[], vocabulary: Vocabulary } | undefined} */
  let book;
  /** @type {string | undefined} */
  let lastSearch;

  /** @returns {{ sections: Section[], vocabulary: Vocabulary }} */
  function readIndex() {
    const sections = searchRank.sectionsOf(window.search);
    const texts = sections.flatMap((section) => [section.title, section.body]);
    return { sections, vocabulary: searchQuery.vocabularyOf(texts) };
  }

  /**
   * Strings become text nodes, so nothing that a learner wrote is ever read as HTML.
   * @param {string} tag
   * @param {Record<string, string>} attributes
   * @param {(Node | string)[]} children
   * @returns {HTMLElement}
   */
  function element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  /**
   * @param {Section} section
   * @returns {string} The address of its page.
   */
  function pageOf(section) {
    const [path] = section.url.split("#");
    return new URL(path_to_root + path, document.baseURI).href;
  }

  /**
   * @param {Section} section
   * @param {Query} query
   * @returns {string} An address at which mdBook marks the words.
   */
  function linkTo(section, query) {
    const text = `${section.title}\n${section.body}`;
    const found = query.words.flatMap((word) => text.match(word.pattern) ?? []);
    const [, id = ""] = section.url.split("#");
    return `${pageOf(section)}?highlight=${encodeURIComponent(found.join(" "))}#${id}`;
  }

  /**
   * @param {Passage} passage
   * @param {Query} query
   * @returns {(Node | string)[]}
   */
  function excerptOf(passage, query) {
    const expressions = query.words.map((word) => word.pattern.source);
    const anyWord = new RegExp(`(${expressions.join("|")})`, "i");
    // The pattern has one group, so every second piece is a match.
    const pieces = searchExcerpt.shorten(passage.text, anyWord).split(anyWord);
    const nodes = pieces.map((piece, position) => (position % 2 === 1 ? element("em", {}, piece) : piece));
    if (passage.kind === "code") return ["In code: ", element("code", {}, ...nodes)];
    if (passage.kind === "chart") return ["In a chart: ", ...nodes];
    return nodes;
  }

  /**
   * Loads one page at a time, from the top, so that little is wasted when the reader types on.
   * @param {{ section: Section, teaser: HTMLElement }[]} results
   * @param {Query} query
   */
  async function addExcerpts(results, query) {
    for (const { section, teaser } of results) {
      if (!teaser.isConnected) return;
      // A result whose page does not load keeps its link.
      const page = await searchPages.load(pageOf(section)).catch(() => undefined);
      const passage = page && searchExcerpt.choose(searchPassages.sectionsOf(page), section, query);
      if (passage) teaser.append(...excerptOf(passage, query));
      teaser.removeAttribute("aria-busy");
    }
  }

  /**
   * @param {number} found
   * @param {number} limit How many the list can hold.
   * @returns {string}
   */
  function countOf(found, limit) {
    if (found > limit) return `The first ${limit} of ${found} search results`;
    if (found === 1) return "1 search result";
    return `${found} search results`;
  }

  /**
   * @param {Match[]} matches
   * @param {number} limit
   * @param {string} typed
   * @returns {string}
   */
  function summaryOf(matches, limit, typed) {
    if (matches.length === 0) return `No search results for '${typed}'.`;
    const count = countOf(matches.length, limit);
    const isPartial = !matches.some((match) => match.hasEveryWord);
    return isPartial ? `${count} for some words of '${typed}':` : `${count} for '${typed}':`;
  }

  const showResults = () => {
    const typed = bar.value.trim();
    lastSearch = typed;
    book ??= readIndex();
    const query = searchQuery.parse(typed, book.vocabulary);
    const limit = window.search.results_options.limit_results;
    const matches = searchRank.find(book.sections, query);

    const results = matches.slice(0, limit).map(({ section }, position) => {
      const id = `mdbook-teaser_${position}`;
      const link = element("a", { href: linkTo(section, query), "aria-details": id }, section.label);
      const teaser = element("span", { id, class: "teaser", "aria-busy": "true" });
      return { section, link, teaser };
    });
    header.textContent = summaryOf(matches, limit, typed);
    list.replaceChildren(...results.map(({ link, teaser }) => element("li", {}, link, teaser)));
    panel.classList.remove("hidden");
    addExcerpts(results, query);
  };

  // mdBook calls this for each new search, and then empties the list. So ours is shown after that.
  elasticlunr.Index.prototype.search = () => {
    queueMicrotask(showResults);
    return [];
  };

  bar.addEventListener("input", () => {
    // mdBook waits for a key, but the mouse and an IME change the text without one.
    bar.dispatchEvent(new KeyboardEvent("keyup"));
    // It also skips a search that it ran last, even if the bar was emptied since.
    if (bar.value.trim() === lastSearch) showResults();
  });

  const hasSearchInAddress = () => new URLSearchParams(location.search).has("search");

  // mdBook puts the search into the address unescaped, and then cannot read "58%" or "C++" back.
  const escapeAddress = () => {
    const typed = bar.value.trim();
    if (hasSearchInAddress() && /[%+&#=]/.test(typed)) {
      history.replaceState({}, "", `?search=${encodeURIComponent(typed)}`);
    }
  };
  bar.addEventListener("keyup", escapeAddress);
  addEventListener("popstate", escapeAddress);
  escapeAddress();

  // A search in the address may have run before this file was loaded.
  if (hasSearchInAddress() && window.search.index) showResults();
})();
