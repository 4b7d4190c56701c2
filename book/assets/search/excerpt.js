// Chooses the passage that a search result shows.
/* global searchQuery */
/* exported searchExcerpt */

const searchExcerpt = (() => {
  const { cutsToFind, normalize, wordsIn } = searchQuery;
  const READABILITY = { prose: 3, row: 2, code: 1, chart: 0 };
  const MAX_LENGTH = 240;
  const LENGTH_BEFORE_MATCH = 80;
  // An own log prints these on a page until the learner writes over them.
  const PROMPTS = [
    "Say them in your own words.",
    "What did you believe when you wrote it?",
    "What is true instead?",
  ];

  /**
   * @param {Passage} passage
   * @returns {boolean} False for a label, and for a line of facts such as "2 s · 192 MB".
   */
  function isSentence({ kind, text }) {
    return kind === "prose" && /[.?!가-힣]$/.test(text) && !PROMPTS.includes(text);
  }

  /**
   * @param {Passage[]} passages
   * @param {Word[]} words
   * @param {Query} query
   * @returns {Passage | undefined} The one with the most of `words`, unless none has any.
   */
  function bestFor(passages, words, query) {
    const candidates = passages.map((passage) => {
      const text = normalize(passage.text);
      return {
        passage,
        count: wordsIn(words, text).length,
        cuts: cutsToFind(words, text),
        wholeCount: words.filter((word) => word.wholePattern.test(text)).length,
        hasPhrase: query.phrase.test(text),
      };
    });
    candidates.sort(
      (one, other) =>
        other.count - one.count ||
        one.cuts - other.cuts ||
        READABILITY[other.passage.kind] - READABILITY[one.passage.kind] ||
        other.wholeCount - one.wholeCount ||
        Number(other.hasPhrase) - Number(one.hasPhrase) ||
        Number(isSentence(other.passage)) - Number(isSentence(one.passage)),
    );
    return candidates.find((candidate) => candidate.count > 0)?.passage;
  }

  /**
   * @param {PageSection[]} page
   * @param {Section} section
   * @param {Query} query
   * @returns {Passage | undefined}
   */
  function choose(page, section, query) {
    const id = section.url.split("#")[1] ?? "";
    const position = page.findIndex((it) => it.id === id);
    if (position === -1) return undefined;
    const { passages } = page[position];
    const prose = passages.filter((passage) => passage.kind === "prose");

    // The result's label shows some of the words already. The excerpt has to show the others.
    const inLabel = wordsIn(query.words, section.breadcrumbs);
    const notInLabel = query.words.filter((word) => !inLabel.includes(word));
    const match = bestFor(passages, notInLabel, query) ?? bestFor(prose, inLabel, query);
    if (match) return match;

    // Only the label has the words in a readable form, so show how the section opens.
    // A chapter's first section has only its limits, so the task below it describes it better.
    const isFirst = page.slice(0, position).every((it) => it.id === "");
    const below = isFirst ? (page[position + 1]?.passages ?? []) : [];
    const opening = [...passages, ...below].find(isSentence);
    return opening ?? bestFor(passages, inLabel, query) ?? passages[0];
  }

  /**
   * Cuts a long text between words, and keeps its first match.
   * @param {string} text
   * @param {RegExp} pattern
   * @returns {string}
   */
  function shorten(text, pattern) {
    if (text.length <= MAX_LENGTH) return text;
    const match = Math.max(0, text.search(pattern));
    let start = Math.max(0, match - LENGTH_BEFORE_MATCH);
    const firstSpace = text.indexOf(" ", start);
    if (start > 0 && firstSpace !== -1 && firstSpace < match) start = firstSpace + 1;

    let end = start + MAX_LENGTH;
    const lastSpace = text.lastIndexOf(" ", end);
    if (end < text.length && lastSpace > match) end = lastSpace;

    const before = start > 0 ? "… " : "";
    const after = end < text.length ? " …" : "";
    return before + text.slice(start, end) + after;
  }

  return { choose, shorten };
})();
