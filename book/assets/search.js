// mdBook's search index drops Hangul, but keeps each section's text. So scan that.
/* global elasticlunr */

(() => {
  const HANGUL = /\p{Script=Hangul}/u;
  const searchIndex = elasticlunr.Index.prototype.search;

  /**
   * @param {Record<string, SearchSection>} sections
   * @param {string} query
   * @returns {SearchResult[]}
   */
  function scan(sections, query) {
    /** @type {(text: string) => string} */
    const folded = (text) => text.normalize().toLowerCase();
    const words = folded(query).split(/\s+/).filter(Boolean);
    /** @type {(text: string) => boolean} Spacing varies: 시간 초과 is also written 시간초과. */
    const hasAll = (text) => words.every((word) => folded(text).replace(/\s/g, "").includes(word));
    return Object.entries(sections)
      .filter(([, doc]) => hasAll(`${doc.title} ${doc.body}`))
      .map(([ref, doc]) => ({ ref, doc, score: hasAll(doc.title) ? 2 : 1 }))
      .sort((one, other) => other.score - one.score);
  }

  /**
   * mdBook writes a result's titles into the page as HTML, and a reader's title is text.
   * @param {SearchResult} result
   * @returns {SearchResult}
   */
  function escaped(result) {
    const breadcrumbs = result.doc.breadcrumbs.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return { ...result, doc: { ...result.doc, breadcrumbs } };
  }

  /** @type {SearchIndex["search"]} */
  elasticlunr.Index.prototype.search = function (query, options) {
    const results = HANGUL.test(query)
      ? scan(this.documentStore.docs, query)
      : searchIndex.call(this, query, options);
    return results.map(escaped);
  };

  // A search in the address may have run before this file was loaded. Run it again.
  const bar = document.querySelector("#mdbook-searchbar");
  if (bar instanceof HTMLInputElement && bar.value) {
    for (const value of [`${bar.value} .`, bar.value]) {
      bar.value = value;
      bar.dispatchEvent(new KeyboardEvent("keyup"));
    }
  }
})();
