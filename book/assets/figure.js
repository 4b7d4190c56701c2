// The parts that every figure has, and the figure that has no more than those: a drawn sample.
/* global drawPanel */
/* exported element, panelView, legendView */

/** @typedef {{ caption: string, legend: string[], panels: Panel[] }} Drawing */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {Panel} panel
 * @param {Panel} [before] The panel that it replaces.
 * @returns {HTMLElement}
 */
function panelView(panel, before) {
  const drawn = drawPanel(panel, before);
  const view = element("div", "panel", element("span", "", panel.title), drawn);
  view.style.width = `${panel.width}%`;
  view.style.setProperty("--columns", drawn.dataset.columns ?? "");
  return view;
}

/**
 * @param {string} entry A look, then perhaps an example of a cell's text in brackets, then the meaning.
 * @returns {HTMLElement}
 */
function legendEntry(entry) {
  const [, look, example, meaning] = entry.match(/^(.)(?:\[(.+?)\] )?(.*)$/su) ?? [];
  if (look === "_" && !example) return element("span", "note", meaning);
  const swatch =
    example === "→"
      ? drawPanel({ title: "", rows: ["__"], arrows: [`${look} 0 -0.7 0 1.7`], width: 0 })
      : drawPanel({ title: "", rows: [`${look}${example ?? ""} `], width: 0 });
  swatch.ariaHidden = "true";
  return element("span", "", swatch, meaning);
}

/**
 * @param {string[]} legend
 * @returns {HTMLElement}
 */
function legendView(legend) {
  return element("figcaption", "legend", ...legend.map(legendEntry));
}

for (const data of document.querySelectorAll("script.drawing")) {
  /** @type {Drawing} */
  const drawing = JSON.parse(data.textContent ?? "");
  const caption = element("p", "caption", drawing.caption);
  const panels = element("div", "panels", ...drawing.panels.map((panel) => panelView(panel)));
  data.before(element("figure", "drawn", caption, panels, legendView(drawing.legend)));
}
