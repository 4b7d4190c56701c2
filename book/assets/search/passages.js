// Splits a page into passages that can be read alone: sentences, table rows, lines of code and
// the labels of charts.
/* exported searchPassages */

/**
 * @typedef {object} Passage
 * @property {"prose" | "row" | "code" | "chart"} kind
 * @property {string} text
 *
 * @typedef {object} PageSection
 * @property {string} id Its heading's.
 * @property {Passage[]} passages
 */

const searchPassages = (() => {
  // mdBook's index starts a section at these headings.
  const SECTION_HEADING = "h1[id], h2[id], h3[id]";
  // The block after a picture's data is hidden by the player that it stands in for.
  const NOT_TEXT = "script, style, button, script.picture + pre";
  const INLINE = "a, abbr, b, code, del, em, i, kbd, mark, small, span, strong, sub, sup";
  // The mark in "9! = 362,880" ends no sentence.
  const BETWEEN_SENTENCES = /(?<=[.?]|\D!) /;

  /**
   * @param {string | null | undefined} text
   * @returns {string}
   */
  function oneLine(text) {
    return (text ?? "").normalize().replace(/\s+/g, " ").trim();
  }

  /**
   * @param {Passage["kind"]} kind
   * @param {string[]} texts
   * @returns {Passage[]}
   */
  function passagesOf(kind, texts) {
    const lines = texts.map(oneLine).filter((text) => text !== "");
    return lines.map((text) => ({ kind, text }));
  }

  /**
   * Each cell follows its column's name, as in "Items: 5 · Orders: 120".
   * @param {HTMLTableElement} table
   * @returns {string[]}
   */
  function rowsOf(table) {
    const names = [...table.querySelectorAll("thead th")].map((cell) => oneLine(cell.textContent));
    return [...table.querySelectorAll("tbody tr")].map((row) => {
      const cells = [];
      for (const [column, cell] of [...row.children].entries()) {
        const text = oneLine(cell.textContent);
        if (text !== "") cells.push(names[column] ? `${names[column]}: ${text}` : text);
      }
      return cells.join(" · ");
    });
  }

  /**
   * @param {SVGElement} chart
   * @returns {string[]}
   */
  function labelsOf(chart) {
    // A label that was cut short has its whole text in a tooltip.
    return [...chart.querySelectorAll("text")].map((label) => {
      const whole = label.querySelector("title") ?? label;
      return oneLine(whole.textContent);
    });
  }

  /**
   * Adds all that is in `block` to the last of `sections`. A heading starts a new one.
   * @param {Element} block
   * @param {PageSection[]} sections
   */
  function collect(block, sections) {
    /** @type {(kind: Passage["kind"], texts: string[]) => void} */
    const add = (kind, texts) => {
      sections[sections.length - 1].passages.push(...passagesOf(kind, texts));
    };

    if (block.matches(NOT_TEXT)) return;
    if (block.matches(SECTION_HEADING)) {
      sections.push({ id: block.id, passages: [] });
    } else if (block instanceof HTMLTableElement) {
      add("row", rowsOf(block));
    } else if (block instanceof SVGElement) {
      add("chart", labelsOf(block));
    } else if (block.matches("pre")) {
      add("code", (block.textContent ?? "").split("\n"));
    } else {
      // A list item may hold text, then another block, then more text.
      let prose = "";
      for (const child of block.childNodes) {
        if (child instanceof Element && !child.matches(INLINE)) {
          add("prose", oneLine(prose).split(BETWEEN_SENTENCES));
          prose = "";
          collect(child, sections);
        } else if (!(child instanceof Comment)) {
          prose += child.textContent;
        }
      }
      add("prose", oneLine(prose).split(BETWEEN_SENTENCES));
    }
  }

  /**
   * @param {Document} page
   * @returns {PageSection[]} The first has no id, and holds what stands before any heading.
   */
  function sectionsOf(page) {
    /** @type {PageSection[]} */
    const sections = [{ id: "", passages: [] }];
    collect(page.querySelector("main") ?? page.body, sections);
    return sections;
  }

  return { sectionsOf };
})();
