// Steps through the traces that a page includes: an attempt beside its fix.
/* global drawPanel */

/**
 * @typedef {{ caption: string, count?: number, panels: Panel[] }} Frame
 * @typedef {{ name: string, answer: string, frames: Frame[] }} Lane
 * @typedef {{ parting: number, counted: string | null, legend: string[], lanes: Lane[] }} Picture
 */

(() => {
  const STEP_MILLISECONDS = 900;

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
   * @param {Picture} picture
   * @param {Lane} lane
   * @param {string} role
   * @returns {{ root: HTMLElement, show: (step: number) => void }}
   */
  function laneView({ counted, lanes }, { name, answer, frames }, role) {
    const caption = element("p", "caption");
    caption.ariaLive = "polite";
    const [panels, result] = [element("div", "panels"), element("p", "answer")];
    const [count, bar] = [element("div", "count"), element("div", "bar")];
    const title = element("p", "name", `${role}: `, element("code", "", name));
    const root = element("div", "lane", title, caption, panels);
    root.append(...(counted ? [count, element("div", "track", bar)] : []), result);
    const most = Math.max(...lanes.flatMap((lane) => lane.frames.map((it) => it.count ?? 1)));

    let shown = -2;
    /** @type {(step: number) => void} */
    const show = (step) => {
      // The shorter run stays on its last frame.
      const at = Math.min(step, frames.length - 1);
      if (at === shown) return;
      const [frame, before] = [frames[at], at === shown + 1 ? frames[shown] : undefined];
      shown = at;
      caption.textContent = frame.caption;
      panels.replaceChildren(
        ...frame.panels.map((panel, index) => {
          const drawn = drawPanel(panel, before?.panels[index]);
          const box = element("div", "panel", element("span", "", panel.title), drawn);
          box.style.width = `${panel.width}%`;
          return box;
        }),
      );
      count.textContent = `${(frame.count ?? 0).toLocaleString("en")} ${counted}`;
      bar.style.width = `${(100 * (frame.count ?? 0)) / most}%`;
      result.textContent = at === frames.length - 1 ? `Answer: ${answer}` : "";
    };
    return { root, show };
  }

  /**
   * @param {string} entry A look, then what it means.
   * @returns {HTMLElement}
   */
  function legendEntry(entry) {
    const swatch = drawPanel({ title: "", rows: [entry[0]], width: 0 });
    swatch.ariaHidden = "true";
    return element("span", "", swatch, entry.slice(1));
  }

  /**
   * @param {Picture} picture
   * @returns {HTMLElement}
   */
  function player(picture) {
    const last = Math.max(...picture.lanes.map(({ frames }) => frames.length)) - 1;
    const lanes = picture.lanes.map((lane, at) => laneView(picture, lane, at ? "Fix" : "Attempt"));
    const [slider, position] = [element("input", ""), element("span", "position")];
    Object.assign(slider, { type: "range", min: 0, max: last, ariaLabel: "Step" });
    let [step, timer] = [0, 0];

    /** @type {(wanted: number) => void} */
    const show = (wanted) => {
      step = Math.max(0, Math.min(wanted, last));
      slider.valueAsNumber = step;
      position.textContent = `${step + 1} / ${last + 1}`;
      for (const lane of lanes) lane.show(step);
    };
    /** @type {(wanted: number) => void} */
    const pauseAt = (wanted) => {
      clearInterval(timer);
      [timer, play.textContent] = [0, "Play"];
      show(wanted);
    };
    /** @type {() => void} */
    const toggle = () => {
      if (timer) return pauseAt(step);
      show(step === last ? 0 : step);
      play.textContent = "Pause";
      timer = setInterval(() => (step + 1 < last ? show : pauseAt)(step + 1), STEP_MILLISECONDS);
    };
    /** @type {(label: string, action: () => void) => HTMLButtonElement} */
    const button = (label, action) =>
      Object.assign(element("button", "", label), { type: "button", onclick: action });

    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowLeft: () => pauseAt(step - 1),
      ArrowRight: () => pauseAt(step + 1),
      Home: () => pauseAt(0),
      End: () => pauseAt(last),
      d: () => pauseAt(picture.parting),
      " ": toggle,
    };
    const play = button("Play", toggle);
    const buttons = [button("Back", keys.ArrowLeft), play, button("Next", keys.ArrowRight)];
    const root = element(
      "figure",
      "player",
      element("div", "controls", ...buttons, button("Where they part", keys.d), slider, position),
      element("div", "lanes", ...lanes.map((lane) => lane.root)),
      element("figcaption", "legend", ...picture.legend.map(legendEntry)),
    );
    root.tabIndex = 0;
    root.ariaLabel = "The attempt beside the fix. Arrow keys step, Space plays, D finds where they part.";
    slider.addEventListener("input", () => pauseAt(slider.valueAsNumber));
    root.addEventListener("keydown", (event) => {
      const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
      if (!(event.key in keys) || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      // mdBook turns the page on an arrow key.
      event.stopPropagation();
      keys[event.key]();
    });
    // Paper has one step, so it gets the one that matters.
    addEventListener("beforeprint", () => pauseAt(picture.parting));
    show(0);
    return root;
  }

  for (const data of document.querySelectorAll("script.picture")) {
    data.before(player(JSON.parse(data.textContent ?? "")));
  }
})();
