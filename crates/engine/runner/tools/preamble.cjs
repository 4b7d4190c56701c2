// Runs before a JavaScript program, so that Node.js behaves as it does at a judge.

"use strict";

const fs = require("node:fs");

// At a judge the output is a file, and each write to it is done at once. Ours is a pipe, for which
// Node.js queues its writes, and `process.exit()` would drop what is still in the queue.
Reflect.get(process.stdout, "_handle")?.setBlocking?.(true);

/**
 * Windows has no `/dev/stdin`, which is how most solutions name their input.
 * @param {string} name
 * @param {(original: Function, options: unknown) => unknown} onStdin
 */
function teachAboutStdin(name, onStdin) {
  const original = Reflect.get(fs, name);
  /** @param {unknown} file @param {unknown[]} rest */
  const taught = (file, ...rest) =>
    file === "/dev/stdin" ? onStdin(original, rest[0]) : original(file, ...rest);
  Reflect.set(fs, name, taught);
}

if (process.platform === "win32") {
  /** @type {Buffer | undefined} */
  let input;
  // On Linux, each reading by that name starts again from the first byte.
  teachAboutStdin("readFileSync", (readFileSync, options) => {
    const bytes = (input ??= /** @type {Buffer} */ (readFileSync(0)));
    const encoding = typeof options === "string" ? options : Object(options).encoding;
    return encoding ? bytes.toString(encoding) : bytes;
  });
  teachAboutStdin("openSync", () => 0);
  teachAboutStdin("createReadStream", (createReadStream, options) => {
    const settings = typeof options === "string" ? { encoding: options } : Object(options);
    return createReadStream("", { ...settings, fd: 0 });
  });
}

// Many solutions read standard input only if this says "linux", and otherwise a file of their own.
Object.defineProperty(process, "platform", { value: "linux" });
