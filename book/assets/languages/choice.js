// Remembers the reader's programming language from one page, and one visit, to the next.
/* exported languageChoice */

const languageChoice = (() => {
  const KEY = "studylog-language";

  /** @returns {string | null} Whatever is stored, which may not be a language at all. */
  function load() {
    try {
      return localStorage.getItem(KEY);
    } catch {
      // A browser may refuse storage to a site, and then there is no earlier choice.
      return null;
    }
  }

  /** @param {string} language */
  function save(language) {
    try {
      localStorage.setItem(KEY, language);
    } catch {
      // Storage may be refused or full, and then the choice holds for this page only.
    }
  }

  return { load, save };
})();
