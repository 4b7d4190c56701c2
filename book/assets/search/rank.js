// Finds the sections that answer a query, best first.
/* global searchQuery */
/* exported searchRank */

/**
 * @typedef {object} Section
 * @property {string} url From the book's root.
 * @property {string} label The titles of the chapters above it and its own, as the reader sees them.
 * @property {string} breadcrumbs The label, normalized.
 * @property {string} title Normalized.
 * @property {string} body Normalized.
 * @property {string | undefined} problem The number of the problem whose chapter or record it is in.
 *
 * @typedef {object} Match
 * @property {Section} section
 * @property {boolean} hasEveryWord
 * @property {number} coverage How much of the query the section has. This decides the order.
 * @property {number} cuts How many particles had to go for those words to match. Fewer win a tie.
 * @property {number} prominence How much the section is about those words. This breaks a further tie.
 */

const searchRank = (() => {
  const { cutsToFind, normalize, wordsIn } = searchQuery;
  const PROBLEM_IN_URL = /^problems\/(?:[a-z]+-)?(\d+)\b/;
  // A player hides the text that stands in for it. The index has no markup, so only the wording
  // tells that text apart: a line about the step, and then two runs that each end with an answer.
  const PICTURE_TEXT = /(?:The harm shows|They part) at step \d+ of \d+\.(?:.*? It ends with the answer .*?\.(?!\S)){2}/gs;

  const WORD_IN_TITLE = 3;
  const PHRASE_IN_TITLE = 4;
  const PHRASE_IN_BODY = 2;

  /**
   * @param {SearchIndex} index
   * @returns {Section[]}
   */
  function sectionsOf(index) {
    return Object.entries(index.index.documentStore.docs).map(([position, doc]) => {
      const url = index.doc_urls[Number(position)];
      // A page's first heading repeats the page's title.
      const titles = new Set(doc.breadcrumbs.split(" » "));
      const label = [...titles].join(" » ");
      return {
        url,
        label,
        breadcrumbs: normalize(label),
        title: normalize(doc.title),
        body: normalize(doc.body.replace(PICTURE_TEXT, "")),
        problem: url.match(PROBLEM_IN_URL)?.[1],
      };
    });
  }

  /**
   * The titles above a section count as its words, so "2206 선점" finds a note anywhere under 2206.
   * They are not enough alone, or "2206" would list every section of that chapter.
   * @param {Section} section
   * @param {Query} query
   * @returns {Word[]}
   */
  function wordsOf(section, query) {
    const own = wordsIn(query.words, `${section.title}\n${section.body}`);
    if (own.length === 0) return [];
    return query.words.filter((word) => own.includes(word) || word.pattern.test(section.breadcrumbs));
  }

  /**
   * The inverse document frequency: a rare word says more about what the reader wants.
   * @param {Word} word
   * @param {Word[][]} wordsBySection
   * @returns {number}
   */
  function weightOf(word, wordsBySection) {
    const frequency = wordsBySection.filter((words) => words.includes(word)).length;
    return frequency === 0 ? 0 : Math.log(1 + wordsBySection.length / frequency);
  }

  /**
   * A pasted title may have words that its own chapter lacks, such as a tier, and those must not
   * put another problem first. A number alone is weaker evidence: 1000 may be a limit.
   * @param {Section} section
   * @param {Word[]} words Those of the query that the section has.
   * @returns {number} What to add to its coverage, which otherwise runs from 0 to 1.
   */
  function bonusForNumber(section, words) {
    const isNamed = words.some((word) => word.text === section.problem);
    if (!isNamed) return 0;
    return words.length > 1 ? 1 : 0.5;
  }

  /**
   * Each further mention adds less, so that a long section does not win by its length.
   * @param {RegExp} pattern
   * @param {string} text
   * @returns {number} From 0 to 1.
   */
  function frequencyScore(pattern, text) {
    const mentions = text.split(pattern).length - 1;
    return mentions / (mentions + 1);
  }

  /**
   * @param {Section} section
   * @param {Query} query
   * @returns {number}
   */
  function prominenceOf(section, query) {
    let score = 0;
    for (const word of query.words) {
      if (word.pattern.test(section.title)) {
        // Of two titles that hold the word, the shorter is the closer.
        score += WORD_IN_TITLE + word.text.length / section.title.length;
      }
      score += frequencyScore(word.pattern, section.body);
      score += frequencyScore(word.wholePattern, section.body);
    }
    if (query.phrase.test(section.title)) score += PHRASE_IN_TITLE;
    if (query.phrase.test(section.body)) score += PHRASE_IN_BODY;

    // An own log's lists of mistakes only repeat what the records say.
    return section.url.startsWith("mistakes/") ? score / 2 : score;
  }

  /**
   * @param {Section[]} sections
   * @param {Query} query
   * @returns {Match[]} One for each section that has any of the words.
   */
  function matchesOf(sections, query) {
    const wordsBySection = sections.map((section) => wordsOf(section, query));
    const weights = new Map(query.words.map((word) => [word, weightOf(word, wordsBySection)]));
    /** @type {(words: Word[]) => number} */
    const totalWeight = (words) => words.reduce((sum, word) => sum + (weights.get(word) ?? 0), 0);

    const matches = [];
    for (const [position, section] of sections.entries()) {
      const words = wordsBySection[position];
      if (words.length === 0) continue;
      const share = totalWeight(words) / totalWeight(query.words);
      matches.push({
        section,
        hasEveryWord: words.length === query.words.length,
        coverage: share + bonusForNumber(section, words),
        cuts: cutsToFind(words, `${section.breadcrumbs}\n${section.body}`),
        prominence: prominenceOf(section, query),
      });
    }
    return matches;
  }

  /**
   * @param {Section[]} sections
   * @param {Query} query
   * @returns {Match[]}
   */
  function find(sections, query) {
    const matches = matchesOf(sections, query);
    matches.sort(
      (one, other) => other.coverage - one.coverage || one.cuts - other.cuts || other.prominence - one.prominence,
    );
    const best = matches[0]?.coverage;
    if (matches.some((match) => match.hasEveryWord)) {
      return matches.filter((match) => match.hasEveryWord || match.coverage === best);
    }
    // Pasted text often has words that the book lacks.
    return matches.filter((match) => match.coverage >= best / 2);
  }

  return { sectionsOf, find };
})();
