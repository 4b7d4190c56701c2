// Steps through the traces that a page includes: an attempt beside its fix.
/* global element, panelView, legendView */

/**
 * @typedef {{ caption: string, count?: number, panels: Panel[] }} Frame
 * @typedef {{ name: string, answer: string, frames: Frame[] }} Lane
 *
 * @typedef {object} Picture
 * @property {number} parting The first step at which the lanes differ.
 * @property {number} [harm] The step at which the mistake does its harm, if the picture says.
 * @property {string | null} counted
 * @property {string[]} legend
 * @property {Lane[]} lanes
 */

(() => {
  const STEP_MILLISECONDS = 1200;

  /**
   * @param {Picture} picture
   * @param {Lane} lane
   * @param {string} role
   * @returns {{ root: HTMLElement, show: (step: number) => void }}
   */
  function laneView({ counted, lanes }, { name, answer, frames }, role) {
    const allFrames = lanes.flatMap((lane) => lane.frames);
    const mostCounted = Math.max(...allFrames.map((frame) => frame.count ?? 1));

    const caption = element("span", "caption");
    caption.ariaLive = "polite";
    // The style sheet keeps room for the longest caption, so that nothing jumps between steps.
    const room = element("p", "room", caption);
    const captions = allFrames.map((frame) => frame.caption);
    room.dataset.longest = captions.sort((one, other) => other.length - one.length)[0];

    const result = element("span", "answer", `Answer: ${answer}`);
    const title = element("p", "name", element("span", "", `${role}: `, element("code", "", name)), result);
    const panels = element("div", "panels");
    const count = element("div", "count");
    const bar = element("div", "bar");
    const root = element("div", "lane", title, room, panels);
    if (counted) root.append(count, element("div", "track", bar));

    let shown = -2;
    /** @type {(step: number) => void} */
    const show = (step) => {
      // The shorter run stays on its last frame.
      const at = Math.min(step, frames.length - 1);
      if (at === shown) return;
      const frame = frames[at];
      const before = at === shown + 1 ? frames[shown] : undefined;
      shown = at;
      caption.textContent = frame.caption;
      panels.replaceChildren(...frame.panels.map((panel, index) => panelView(panel, before?.panels[index])));
      count.textContent = `${(frame.count ?? 0).toLocaleString("en")} ${counted}`;
      bar.style.width = `${(100 * (frame.count ?? 0)) / mostCounted}%`;
      root.classList.toggle("ended", at === frames.length - 1);
    };
    return { root, show };
  }

  /**
   * @param {string} jump What the D key does.
   * @returns {HTMLElement}
   */
  function keysView(jump) {
    /** @type {(meaning: string, ...keys: string[]) => HTMLElement} */
    const entry = (meaning, ...keys) => element("span", "", ...keys.map((key) => element("kbd", "", key)), meaning);
    return element(
      "p",
      "keys",
      element("span", "", "Keys, after a click on the picture:"),
      entry("step", "←", "→"),
      entry("play", "Space"),
      entry(jump.toLowerCase(), "D"),
      entry("first, last", "Home", "End"),
    );
  }

  /**
   * @param {Picture} picture
   * @returns {HTMLElement}
   */
  function player(picture) {
    const last = Math.max(...picture.lanes.map(({ frames }) => frames.length)) - 1;
    const keyStep = picture.harm ?? picture.parting;
    const jump = picture.harm === undefined ? "Where they part" : "Show the harm";
    const lanes = picture.lanes.map((lane, at) => laneView(picture, lane, at ? "Fix" : "Attempt"));
    const position = element("span", "position");
    const slider = element("input", "");
    Object.assign(slider, { type: "range", min: 0, max: last, ariaLabel: "Step" });
    let step = 0;
    let timer = 0;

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
      timer = 0;
      play.textContent = "Play";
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
      d: () => pauseAt(keyStep),
      " ": toggle,
    };
    const play = button("Play", toggle);
    const buttons = [button("Back", keys.ArrowLeft), play, button("Next", keys.ArrowRight), button(jump, keys.d)];
    const root = element(
      "figure",
      "player",
      element("div", "controls", ...buttons, slider, position),
      element("div", "lanes", ...lanes.map((lane) => lane.root)),
      keysView(jump),
      legendView(picture.legend),
    );
    root.tabIndex = 0;
    root.ariaLabel = "The attempt beside the fix";
    slider.addEventListener("input", () => pauseAt(slider.valueAsNumber));
    root.addEventListener("keydown", (event) => {
      // On a Korean keyboard the D key types ㅇ.
      const key = ["D", "ㅇ"].includes(event.key) ? "d" : event.key;
      const pressesButton = key === " " && event.target instanceof HTMLButtonElement;
      if (!(key in keys) || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      // mdBook turns the page on an arrow key.
      event.stopPropagation();
      keys[key]();
    });

    // Paper has one step, so it gets the one that matters.
    let stepOnScreen = 0;
    addEventListener("beforeprint", () => {
      stepOnScreen = step;
      pauseAt(keyStep);
      for (const animation of root.getAnimations({ subtree: true })) animation.finish();
    });
    addEventListener("afterprint", () => pauseAt(stepOnScreen));
    show(0);
    return root;
  }

  for (const data of document.querySelectorAll("script.picture")) {
    data.before(player(JSON.parse(data.textContent ?? "")));
  }
})();
