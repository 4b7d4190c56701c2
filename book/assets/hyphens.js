// Keeps inline code from breaking at its hyphens, where "--reference" would read as two words.
// CSS has no setting for that, so each hyphen gets a span that the style sheet joins to what follows.

(() => {
  /**
   * @param {string} piece
   * @returns {Node | string}
   */
  function nodeFor(piece) {
    if (piece !== "-") return piece;
    const hyphen = document.createElement("span");
    hyphen.className = "hyphen";
    hyphen.textContent = piece;
    return hyphen;
  }

  for (const code of document.querySelectorAll("main :not(pre) > code")) {
    // A search may have marked some words, and those marks have to stay.
    const parents = [code, ...code.querySelectorAll("*")];
    const children = parents.flatMap((parent) => [...parent.childNodes]);
    for (const child of children) {
      if (!(child instanceof Text && child.data.includes("-"))) continue;
      const pieces = child.data.split(/(-)/);
      child.replaceWith(...pieces.map(nodeFor));
    }
  }
})();
