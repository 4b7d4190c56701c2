// Calls a learner's JavaScript function. `src/function/mod.rs` says what every wrapper does.

"use strict";

const fs = require("node:fs");
const util = require("node:util");
const vm = require("node:vm");

const MARK = "\n\x1estudylog:";
// A longer list or tree has a cycle.
const MOST_NODES = 1 << 20;
// LeetCode defines these for every program, and we do not.
const LIBRARY_NAME = /^(_|(Min|Max)?PriorityQueue|Queue|Deque|(Min|Max)?Heap) is not defined$/;

const [path = "", name = "", returns = "", ...parameters] = process.argv.slice(2);
const isLeetCodeStyle = name !== "solution";

class ListNode {
  /** @param {number} val @param {ListNode | null} next */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  /** @param {number} val @param {TreeNode | null} left @param {TreeNode | null} right */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

/**
 * Ends the program too, without waiting for any timer that it has left running.
 * @param {string} kind @param {string} details
 */
function report(kind, details = "") {
  process.stdout.write(`${MARK}${kind} ${details}\n`);
  process.exit(0);
}

function microseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** @param {any} value @param {string} type @returns {unknown} */
function withNodes(value, type) {
  if (type === "ListNode") {
    let head = null;
    for (const item of value.reverse()) head = new ListNode(item, head);
    return head;
  }
  if (type === "TreeNode") {
    /** @type {(TreeNode | null)[]} */
    const nodes = [];
    for (const item of value) nodes.push(item === null ? null : new TreeNode(item));
    let nextChild = 1;
    for (const node of nodes) {
      if (node === null) continue;
      node.left = nodes[nextChild++] ?? null;
      node.right = nodes[nextChild++] ?? null;
    }
    return nodes[0] ?? null;
  }
  if (!type.includes("Node")) return value;
  return Array.from(value, (item) => withNodes(item, type.slice(0, -2)));
}

/**
 * A list or a tree becomes the array that stands for it.
 * @param {any} value @param {string} type @returns {unknown}
 */
function withoutNodes(value, type) {
  if (Array.isArray(value)) {
    // An array of a node's values would otherwise be written just as the node is.
    if (type.endsWith("Node")) return Symbol(`an array, which is no ${type}`);
    if (!type.endsWith("Node[]")) return value;
    return value.map((item) => withoutNodes(item, type.slice(0, -2)));
  }
  if (typeof value !== "object") return value;
  if (type === "ListNode") {
    const items = [];
    for (let node = value; node && items.length < MOST_NODES; node = node.next) {
      items.push(node.val);
    }
    return items;
  }
  if (type === "TreeNode") {
    const places = [value];
    for (const node of places) {
      if (node && places.length < MOST_NODES) places.push(node.left, node.right);
    }
    while (places.length > 0 && !places[places.length - 1]) places.pop();
    return places.map((node) => (node ? node.val : null));
  }
  return value;
}

/**
 * A value that JSON lacks is spelled as JavaScript does, and so is no right answer.
 * @param {any} value @returns {string}
 */
function toJson(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    // Its last digits mean nothing, so it must not be taken for an exact integer.
    return value.toExponential();
  }
  if (typeof value === "symbol") return String(value.description);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value) || util.types.isTypedArray(value)) {
    return `[${Array.from(/** @type {ArrayLike<unknown>} */ (value), toJson).join(",")}]`;
  }
  return util.inspect(value, { breakLength: Infinity }).replace(/\n/g, " ");
}

/** Runs the program's top level as a module's, and returns the function. @returns {unknown} */
function load() {
  if (isLeetCodeStyle) Object.assign(globalThis, { ListNode, TreeNode });
  // Old programs set `exports`, though the sites find the function without that.
  const ownModule = { exports: {} };
  const ending = `\n;return typeof ${name} === "undefined" ? undefined : ${name};`;
  const names = ["require", "module", "exports"];
  const topLevel = vm.compileFunction(fs.readFileSync(path, "utf8") + ending, names, {
    filename: path,
  });
  const ownRequire = require("node:module").createRequire(require("node:path").resolve(path));
  return topLevel(ownRequire, ownModule, ownModule.exports);
}

function call() {
  let start = microseconds();
  const lines = fs.readFileSync(0, "utf8").split("\n").filter(Boolean);
  const values = lines.map((line, index) => withNodes(JSON.parse(line), parameters[index] ?? ""));
  let passing = microseconds() - start;

  const solution = load();
  if (typeof solution !== "function") return report("unfit");
  // A function may leave out parameters, or add some of its own, so their number proves nothing.
  if (values.length === 0) return report("fit");
  const result = solution(...values);

  start = microseconds();
  const text = toJson(withoutNodes(result, returns));
  passing += microseconds() - start;
  report("returned", `${passing} ${text}`);
}

try {
  call();
} catch (error) {
  const missing = error instanceof ReferenceError && LIBRARY_NAME.exec(error.message);
  if (missing && isLeetCodeStyle) {
    report("lacks", missing[1]);
  } else {
    const lines = (error instanceof Error ? String(error.stack) : String(error)).split("\n");
    /** @param {string} line */
    const isOurs = (line) => line.includes(__filename) || /^\s+at .*\bnode:/.test(line);
    process.stderr.write(lines.filter((line) => !isOurs(line)).join("\n") + "\n");
    process.exit(1);
  }
}
