// Turns what a reader typed or pasted into the words to look for.
/* global elasticlunr, searchKorean */
/* exported searchQuery */

/**
 * @typedef {object} Word
 * @property {string} text
 * @property {RegExp} pattern Matches the word, its other forms, and longer words that begin with it.
 * @property {RegExp} wholePattern Leaves out the longer words: for "Ord", it does not match "order".
 * @property {RegExp[]} spellings The parts of `pattern`, from the closest to what was typed.
 *
 * @typedef {object} Query
 * @property {Word[]} words
 * @property {RegExp} phrase Matches all the words in their order, whatever punctuation parts them.
 *
 * @typedef {Map<string, string[]>} Vocabulary The book's English words, by their stem.
 */

const searchQuery = (() => {
  // Punctuation only parts words, except in "C++", in the answer "-1" and in a judge's "58%".
  const WORD = /c\+\+|(?<!\S)-1(?!\d)|\d+%|[\p{Script=Latin}\d]+|\p{Script=Hangul}+|\p{L}+/gu;
  const HANGUL = /\p{Script=Hangul}/u;
  const INVISIBLE = /\p{Cf}/gu;
  // 2206번 means "number 2206", and a title has the bare number.
  const NUMBER_SUFFIX = /(?<=\d)번|(?<=\d )번(?![가-힣])/g;
  // Every word is tried on every section, and a reader may paste a whole program.
  const MAX_WORDS = 40;

  /**
   * One spelling for text that reads the same. NFKC composes Hangul, and replaces full-width
   * characters and unusual spaces with the ordinary ones.
   * @param {string} text
   * @returns {string}
   */
  function normalize(text) {
    return text.normalize("NFKC").replace(INVISIBLE, "").toLowerCase();
  }

  /**
   * @param {string[]} texts Normalized.
   * @returns {Vocabulary}
   */
  function vocabularyOf(texts) {
    /** @type {Vocabulary} */
    const vocabulary = new Map();
    for (const word of new Set(texts.join(" ").match(/[a-z]+/g))) {
      const stem = elasticlunr.stemmer(word);
      const forms = vocabulary.get(stem) ?? [];
      vocabulary.set(stem, [...forms, word]);
    }
    return vocabulary;
  }

  /**
   * @param {string} word
   * @param {Vocabulary} vocabulary
   * @returns {string[]} Regular expressions, from the closest to the word.
   */
  function spellingsOf(word, vocabulary) {
    if (HANGUL.test(word)) return searchKorean.spellingsOf(word);

    const forms = vocabulary.get(elasticlunr.stemmer(word)) ?? [];
    const wholeForms = forms.map((form) => `${form}(?![a-z])`);
    const prefix = word.replaceAll("+", "\\+");
    return [`(?<![a-z\\d])(?:${[...wholeForms, prefix].join("|")})`];
  }

  /**
   * @param {string} word
   * @param {Vocabulary} vocabulary
   * @returns {string} A regular expression for any of its spellings.
   */
  function expressionFor(word, vocabulary) {
    return `(?:${spellingsOf(word, vocabulary).join("|")})`;
  }

  /**
   * @param {string} typed
   * @param {Vocabulary} vocabulary
   * @returns {Query}
   */
  function parse(typed, vocabulary) {
    const plain = searchKorean.dropLooseParticles(normalize(typed)).replace(NUMBER_SUFFIX, " ");
    const all = (plain.match(WORD) ?? []).slice(0, MAX_WORDS);
    const expressions = all.map((word) => expressionFor(word, vocabulary));
    const phrase = new RegExp(expressions.join("[^a-z\\d가-힣]*"), "i");

    // "The" is in every section, but `while` on its own is a fair search.
    const keywords = all.filter((word) => !Object.hasOwn(elasticlunr.defaultStopWords, word));
    const wanted = new Set(keywords.length > 0 ? keywords : all);
    const words = [...wanted].map((text) => {
      const expression = expressionFor(text, vocabulary);
      const pattern = new RegExp(expression, "i");
      const wholePattern = new RegExp(`${expression}(?![a-z\\d])`, "i");
      const spellings = spellingsOf(text, vocabulary).map((spelling) => new RegExp(spelling, "i"));
      return { text, pattern, wholePattern, spellings };
    });
    return { words, phrase };
  }

  /**
   * @param {Word[]} words
   * @param {string} text Normalized.
   * @returns {Word[]} Those that the text holds.
   */
  function wordsIn(words, text) {
    return words.filter((word) => word.pattern.test(text));
  }

  /**
   * What looks like a particle may belong to the word, so a match that needs it cut off is less sure.
   * @param {Word[]} words
   * @param {string} text Normalized.
   * @returns {number} How many cuts it takes to find those of the words that the text holds.
   */
  function cutsToFind(words, text) {
    let cuts = 0;
    for (const word of wordsIn(words, text)) {
      cuts += word.spellings.findIndex((spelling) => spelling.test(text));
    }
    return cuts;
  }

  return { normalize, vocabularyOf, parse, wordsIn, cutsToFind };
})();
