// Spells a Korean word in the ways that a page may have it. Korean joins particles to the end of a
// word, so a reader who types 반례를 also wants 반례 and 반례가.
/* exported searchKorean */

const searchKorean = (() => {
  const PARTICLES = [
    ...["은", "는", "이", "가", "을", "를", "의", "에", "에서", "에게", "로", "으로", "로서", "으로서", "로써", "으로써"],
    ...["도", "만", "와", "과", "랑", "나", "란", "부터", "까지", "보다", "처럼", "마다", "밖에", "조차", "라고", "라는"],
  ];
  // Particles pile up, as in 만으로도.
  const ENDING = `(?:${PARTICLES.join("|")}){1,3}`;
  const WHOLE_ENDING = new RegExp(`^${ENDING}$`);
  const FOREIGN_WORD_ENDING = new RegExp(`(?<=[a-z\\d+%)\\]'"\`]|\\d ?번)${ENDING}(?![가-힣])`, "g");

  /**
   * A change of script ends a word, so the particle in "BFS를" would be looked for on its own.
   * @param {string} text Normalized.
   * @returns {string}
   */
  function dropLooseParticles(text) {
    return text.replace(FOREIGN_WORD_ENDING, "");
  }

  /**
   * Korean spacing varies: 시간 초과 is also written 시간초과.
   * @param {string} word
   * @returns {string} A regular expression.
   */
  function withAnySpacing(word) {
    return [...word].join("\\s?");
  }

  /**
   * One syllable is a part of too many other words, so it counts only as a word of its own.
   * @param {string} stem
   * @returns {string} A regular expression.
   */
  function expressionForStem(stem) {
    if (stem.length > 1) return withAnySpacing(stem);
    return `(?<![가-힣])${stem}(?=(?:${ENDING})?(?![가-힣]))`;
  }

  /**
   * Only a dictionary could tell where a word ends, so every cut that leaves particles is tried.
   * @param {string} word
   * @returns {string[]} Regular expressions: the word as it was typed, and then ever shorter stems.
   */
  function spellingsOf(word) {
    const spellings = [withAnySpacing(word)];
    for (let cut = word.length - 1; cut > 0; cut--) {
      if (WHOLE_ENDING.test(word.slice(cut))) spellings.push(expressionForStem(word.slice(0, cut)));
    }
    return spellings;
  }

  return { dropLooseParticles, spellingsOf };
})();
