// Turns each group of folds, one for each programming language, into tabs.
/* global element, languageAddress, languageChoice */

/**
 * @typedef {object} Tab
 * @property {string} language
 * @property {HTMLButtonElement} button
 * @property {HTMLElement} panel
 */

(() => {
  /** @type {Tab[][]} */
  const groups = [];

  /**
   * Moves the contents of a fold into a new panel.
   * @param {Element} fold
   * @param {string} id
   * @returns {Tab}
   */
  function tabFrom(fold, id) {
    const summary = fold.querySelector("summary");
    const language = summary?.textContent?.trim() ?? "";
    summary?.remove();

    // Paper has no tabs, so a panel carries its own label.
    const label = element("p", "label", language);
    const panel = element("div", "", label, ...fold.childNodes);
    panel.id = `${id}-panel`;
    panel.setAttribute("data-language", language);
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("aria-labelledby", id);

    const button = element("button", "", language);
    button.id = id;
    button.type = "button";
    button.setAttribute("role", "tab");
    button.setAttribute("aria-controls", panel.id);
    return { language, button, panel };
  }

  /**
   * @param {Tab} tab
   * @param {boolean} isShown
   */
  function setShown({ button, panel }, isShown) {
    button.setAttribute("aria-selected", String(isShown));
    panel.setAttribute("aria-hidden", String(!isShown));
    if (isShown) {
      button.tabIndex = 0;
      panel.tabIndex = 0;
      panel.removeAttribute("hidden");
    } else {
      button.tabIndex = -1;
      panel.removeAttribute("tabindex");
      // This value lets the browser's own search look inside the panel.
      panel.setAttribute("hidden", "until-found");
    }
  }

  /**
   * A group that lacks the language shows its first.
   * @param {string | null} language
   */
  function show(language) {
    for (const tabs of groups) {
      const wanted = tabs.find((tab) => tab.language === language) ?? tabs[0];
      for (const tab of tabs) setShown(tab, tab === wanted);
    }
  }

  /**
   * The groups above the tab change their height, so the page scrolls to keep the tab in place.
   * @param {Tab} tab
   */
  function choose({ language, button }) {
    const topBefore = button.getBoundingClientRect().top;
    show(language);
    const topAfter = button.getBoundingClientRect().top;
    const scroll = scrollY + topAfter - topBefore;
    // A shorter program may leave the page too short to scroll that far.
    document.documentElement.style.setProperty("--height-for-tabs", `${scroll + innerHeight}px`);
    scrollTo(scrollX, scroll);

    button.focus({ preventScroll: true });
    languageChoice.save(language);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Tab[]} tabs
   * @param {number} position That of the tab which has the focus.
   */
  function moveByKey(event, tabs, position) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const targets = new Map([
      ["ArrowLeft", tabs.at(position - 1)],
      ["ArrowRight", tabs.at((position + 1) % tabs.length)],
      ["Home", tabs.at(0)],
      ["End", tabs.at(-1)],
    ]);
    const target = targets.get(event.key);
    if (!target) return;
    event.preventDefault();
    // mdBook turns the page on an arrow key.
    event.stopPropagation();
    choose(target);
  }

  /** @param {Element} group */
  function addTabs(group) {
    const folds = [...group.querySelectorAll(":scope > details")];
    const tabs = folds.map((fold, position) => tabFrom(fold, `language-${groups.length}-${position}`));
    for (const [position, tab] of tabs.entries()) {
      tab.button.addEventListener("click", () => choose(tab));
      tab.button.addEventListener("keydown", (event) => moveByKey(event, tabs, position));
      tab.panel.addEventListener("beforematch", () => show(tab.language));
      folds[position].replaceWith(tab.panel);
    }

    const list = element("div", "", ...tabs.map((tab) => tab.button));
    list.setAttribute("role", "tablist");
    list.setAttribute("aria-label", "Programming language");
    group.prepend(list);
    groups.push(tabs);
  }

  /** A link is not the reader's choice of language, so what it shows is not saved. */
  function followAddress() {
    const destination = languageAddress.destination();
    if (!destination) return;
    show(destination.panel.getAttribute("data-language"));
    for (const fold of destination.folds) fold.open = true;
    destination.target.scrollIntoView();
  }

  for (const group of document.querySelectorAll(".languages")) addTabs(group);
  show(languageChoice.load());
  followAddress();
  addEventListener("hashchange", followAddress);
})();
