// Loads other pages of the book. Only a page tells prose from tables and code; the index does not.
/* exported searchPages */

const searchPages = (() => {
  const FRAME_NAME = "page-for-search";
  const FRAME_TIMEOUT_MS = 10000;
  const isOnDisk = location.protocol === "file:";

  /** @type {Map<string, Promise<Document>>} */
  const cache = new Map();

  /**
   * @param {string} address
   * @returns {Promise<string>} HTML.
   */
  async function fromServer(address) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
    return response.text();
  }

  /**
   * A page on disk may not fetch another. It may open it in a frame, where this same script runs
   * and sends the text back.
   * @param {string} address
   * @returns {Promise<string>} HTML.
   */
  function fromDisk(address) {
    const frame = document.createElement("iframe");
    frame.name = FRAME_NAME;
    frame.hidden = true;
    frame.src = address;

    const listening = new AbortController();
    /** @type {Promise<string>} */
    const reply = new Promise((resolve, reject) => {
      /** @type {(message: MessageEvent) => void} */
      const receive = (message) => {
        if (message.source === frame.contentWindow) resolve(message.data);
      };
      addEventListener("message", receive, { signal: listening.signal });
      setTimeout(() => reject(new Error(`${address} did not reply`)), FRAME_TIMEOUT_MS);
    });
    document.body.append(frame);
    return reply.finally(() => {
      listening.abort();
      frame.remove();
    });
  }

  /**
   * @param {string} address
   * @returns {Promise<Document>} Inert: it runs no script and loads no image.
   */
  async function read(address) {
    const html = await (isOnDisk ? fromDisk(address) : fromServer(address));
    return new DOMParser().parseFromString(html, "text/html");
  }

  /**
   * @param {string} address
   * @returns {Promise<Document>}
   */
  function load(address) {
    const page = cache.get(address) ?? read(address);
    cache.set(address, page);
    // The next search tries again.
    page.catch(() => cache.delete(address));
    return page;
  }

  if (isOnDisk && window.name === FRAME_NAME) {
    // A page on disk has no origin that could be named here.
    parent.postMessage(document.querySelector("main")?.outerHTML, "*");
  }

  return { load };
})();
