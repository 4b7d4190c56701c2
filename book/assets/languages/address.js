// Finds what the page's address leads to, if that is out of sight in a language's tab.
/* global searchQuery */
/* exported languageAddress */

/**
 * @typedef {object} Destination
 * @property {HTMLElement} target The element that the address names.
 * @property {Element} panel The panel to show.
 * @property {HTMLDetailsElement[]} folds Those in the panel to open.
 */

const languageAddress = (() => {
  const PANEL = ".languages > [role=tabpanel]";
  // mdBook's index starts a section at these headings.
  const SECTION_HEADING = "h1[id], h2[id], h3[id]";

  /** @returns {HTMLElement | null} */
  function targetOfAddress() {
    try {
      return document.getElementById(decodeURIComponent(location.hash.slice(1)));
    } catch {
      // An address with a stray percent sign names nothing.
      return null;
    }
  }

  /**
   * @param {Element} heading
   * @returns {Element[]} The heading, and the blocks from there to the next one.
   */
  function sectionOf(heading) {
    const blocks = [heading];
    let next = heading.nextElementSibling;
    while (next && !next.matches(SECTION_HEADING)) {
      blocks.push(next);
      next = next.nextElementSibling;
    }
    return blocks;
  }

  /**
   * @param {Word[]} words
   * @param {Node[]} nodes
   * @returns {Word[]} Those that none of the nodes holds.
   */
  function missingFrom(words, nodes) {
    const text = nodes.map((node) => node.textContent).join("\n");
    const found = searchQuery.wordsIn(words, searchQuery.normalize(text));
    return words.filter((word) => !found.includes(word));
  }

  /**
   * @param {Element} panel
   * @param {Word[]} words
   * @returns {HTMLDetailsElement[]} Those with a word that the rest of the panel lacks.
   */
  function foldsWith(panel, words) {
    const unfolded = [...panel.children].filter((child) => !child.matches("details"));
    const wanted = missingFrom(words, unfolded);
    const folds = [...panel.querySelectorAll("details")];
    return folds.filter((fold) => missingFrom(wanted, [fold]).length < wanted.length);
  }

  /**
   * A search result names a section and some words, and the panel with the most of them wins.
   * @param {HTMLElement} heading
   * @param {string} searched
   * @returns {Destination | undefined}
   */
  function destinationOfSearch(heading, searched) {
    const section = sectionOf(heading);
    const { words } = searchQuery.parse(searched, new Map());
    const prose = section.filter((block) => !block.matches(".languages, script, script.picture + pre"));
    const wanted = missingFrom(words, prose);

    const panels = section.flatMap((block) => [...block.querySelectorAll(PANEL)]);
    const candidates = panels.map((panel) => ({
      panel,
      missing: missingFrom(wanted, [panel]).length,
      isHidden: panel.hasAttribute("hidden"),
    }));
    // The language that is shown already wins a tie, because the reader chose it.
    candidates.sort((one, other) => one.missing - other.missing || Number(one.isHidden) - Number(other.isHidden));
    const [best] = candidates;
    if (!best || best.missing === wanted.length) return undefined;
    return { target: heading, panel: best.panel, folds: foldsWith(best.panel, wanted) };
  }

  /** @returns {Destination | undefined} */
  function destination() {
    const target = targetOfAddress();
    if (!target) return undefined;

    const panel = target.closest(PANEL);
    if (panel) {
      const folds = [...panel.querySelectorAll("details")].filter((fold) => fold.contains(target));
      return { target, panel, folds };
    }

    const searched = new URLSearchParams(location.search).get("highlight");
    if (!searched) return undefined;
    return destinationOfSearch(target, searched);
  }

  return { destination };
})();
