// Runs a JavaScript program in a new context. `src/warm/host.rs` says what every host does.
//
// A context has the language, but nothing of Node.js. It is given stand-ins for the few parts that
// solutions use. A run that reaches for any other part has failed, even if it catches the error.
// The arguments are the program's own command.

"use strict";

const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const { resolve } = require("node:path");
const readline = require("node:readline");
const util = require("node:util");
const vm = require("node:vm");

// The judge stops a slow run long before this, unless the judge itself has been killed.
const LONGEST_RUN_MILLISECONDS = 5000;

const command = process.argv.slice(2);
const path = command[0] ?? "";
const text = fs.readFileSync(path, "utf8").replace(/^#!/, "//");
const program = new vm.Script(`(function (exports, require, module, __filename) {${text}\n})`);
// Only a script can be given a timeout, so each step of a run is called from this one.
const callStep = new vm.Script("studylogStep()");

/** One run of the program, which ends at once if it calls `process.exit`. */
class Run {
  /** @param {Buffer} input @param {number} outputLimit */
  constructor(input, outputLimit) {
    this.input = input;
    this.unread = input;
    this.room = outputLimit;
    /** @type {Buffer[]} */
    this.output = [];
    /** @type {"running" | "exited" | "failed"} */
    this.state = "running";
  }

  /** Only the first ending counts. @param {"exited" | "failed"} state */
  end(state) {
    if (this.state === "running") this.state = state;
  }

  /** @param {"exited" | "failed"} state @returns {never} */
  stop(state) {
    this.end(state);
    throw new Error("the run is over");
  }

  read() {
    const bytes = Buffer.from(this.unread);
    this.unread = Buffer.alloc(0);
    return bytes;
  }

  /** @param {unknown} data */
  write(data) {
    if (this.state !== "running") this.stop(this.state);
    if (typeof data !== "string") this.stop("failed");
    const bytes = Buffer.from(data);
    this.room -= bytes.length;
    if (this.room < 0) this.stop("failed");
    this.output.push(bytes);
    return true;
  }

  /** @template {object} T @param {T} members @returns {T} */
  standIn(members) {
    /** @type {(target: T, key: string | symbol) => unknown} */
    const get = (target, key) => (key in target ? Reflect.get(target, key) : this.stop("failed"));
    return new Proxy(members, { get, set: () => this.stop("failed") });
  }
}

/** Standard input as a stream. It hands over all its data once the program's top level has ended. */
class Stdin extends EventEmitter {
  fd = 0;
  /** @type {BufferEncoding | undefined} */
  encoding;
  isStopped = false;

  isFlowing() {
    return this.listenerCount("data") > 0 && !this.isStopped;
  }

  resume() {
    this.isStopped = false;
    return this;
  }

  pause() {
    this.isStopped = true;
    return this;
  }

  /** @param {BufferEncoding} encoding */
  setEncoding(encoding) {
    this.encoding = encoding;
    return this;
  }
}

/** @param {Run} run @param {Stdin} stdin @param {string[]} words */
function globalsFor(run, stdin, words) {
  const ignore = () => true;
  const stdout = Object.assign(new EventEmitter(), { fd: 1, write: run.write.bind(run) });
  return {
    Buffer,
    console: run.standIn({
      log: (/** @type {unknown[]} */ ...values) => void run.write(util.format(...values) + "\n"),
      error: ignore,
    }),
    process: run.standIn({
      argv: [process.execPath, ...command, ...words],
      env: { ...process.env },
      platform: "linux",
      cpuUsage: process.cpuUsage,
      exit: (status = 0) => run.stop(status === 0 ? "exited" : "failed"),
      stdin,
      stdout,
      stderr: run.standIn({ write: ignore }),
    }),
  };
}

/** @param {Run} run @param {vm.Context} context */
function requireFor(run, context) {
  /** @param {string | number} file @param {BufferEncoding | { encoding?: BufferEncoding }} [form] */
  const readFileSync = (file, form) => {
    if (typeof file === "string" && command.includes(file)) return fs.readFileSync(file, form);
    if (file !== 0 && file !== "/dev/stdin") run.stop("failed");
    // Opening the input by its name starts again from its first byte.
    const bytes = file === 0 ? run.read() : Buffer.from(run.input);
    const encoding = typeof form === "string" ? form : form?.encoding;
    return encoding ? bytes.toString(encoding) : bytes;
  };
  /** @type {typeof vm.compileFunction} */
  const compileFunction = (code, names, options) =>
    vm.compileFunction(code, names, { ...options, parsingContext: context });
  /** @type {Record<string, object>} */
  const modules = {
    fs: { readFileSync },
    readline: { createInterface: readline.createInterface },
    // A function's wrapper uses these four.
    module: { createRequire: () => require },
    path: { resolve },
    util: { inspect: util.inspect, types: util.types },
    vm: { compileFunction },
  };
  /** @param {string} name */
  const require = (name) => run.standIn(modules[name.replace("node:", "")] ?? run.stop("failed"));
  return require;
}

/** @param {Run} run @param {string[]} words */
function execute(run, words) {
  const stdin = new Stdin();
  const globals = globalsFor(run, stdin, words);
  const context = vm.createContext(globals, { microtaskMode: "afterEvaluate" });
  /** @param {() => unknown} step */
  const take = (step) => {
    context.studylogStep = step;
    callStep.runInContext(context, { timeout: LONGEST_RUN_MILLISECONDS });
  };

  const ownModule = { exports: {} };
  const ownRequire = Object.assign(requireFor(run, context), { main: ownModule });
  const topLevel = program.runInContext(context);
  take(() => topLevel.call(ownModule.exports, ownModule.exports, ownRequire, ownModule, path));
  if (stdin.isFlowing()) {
    const bytes = run.read();
    take(() => stdin.emit("data", stdin.encoding ? bytes.toString(stdin.encoding) : bytes));
  }
  if (stdin.isFlowing()) take(() => stdin.emit("end"));
}

/** Ends the host if the judge has gone. @param {number} length */
function receive(length) {
  const bytes = Buffer.alloc(length);
  for (let filled = 0; filled < length; ) {
    const count = fs.readSync(0, bytes, filled, length - filled, null);
    if (count === 0) process.exit(0);
    filled += count;
  }
  return bytes;
}

function receiveLine() {
  let line = "";
  while (!line.endsWith("\n")) line += receive(1).toString();
  return line.trim();
}

function microseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

async function serve() {
  fs.writeFileSync(1, "ready\n");
  for (;;) {
    const [length, outputLimit, memoryLimit, ...words] = receiveLine().split(" ");
    const run = new Run(receive(Number(length)), Number(outputLimit));
    const fail = () => run.end("failed");
    const start = microseconds();
    process.on("unhandledRejection", fail);
    try {
      execute(run, words);
    } catch {
      fail();
    }
    // Node.js tells of a promise that was rejected only at the next turn of its loop.
    await new Promise(setImmediate);
    process.off("unhandledRejection", fail);

    // The peak never falls again, so only a new host could tell what the next run needs.
    if (process.resourceUsage().maxRSS * 1024 > Number(memoryLimit)) return;
    if (run.state === "failed") {
      fs.writeFileSync(1, "failed\n");
      continue;
    }
    const output = Buffer.concat(run.output);
    const header = Buffer.from(`ended ${microseconds() - start} ${output.length}\n`);
    fs.writeFileSync(1, Buffer.concat([header, output]));
  }
}

serve();
