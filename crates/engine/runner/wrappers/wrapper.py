"""Calls a learner's Python function. `src/function/mod.rs` says what every wrapper does.

A short case takes little more than Python's own start, so nothing slow is imported for one.
"""

from __future__ import annotations

import builtins
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

MARK = "\n\x1estudylog:"
# Reports go to a copy of standard output, since the program may replace or close `sys.stdout`.
REPORTS = os.dup(sys.stdout.fileno())
CONSTANTS = {"true": True, "false": False, "null": None}
# The `json` module takes longer to import than a line of this length takes to read without it.
LONGEST_SHORT_LINE = 20_000
# A longer list or tree has a cycle.
MOST_NODES = 1 << 20
ESCAPES = {code: f"\\u{code:04x}" for code in range(32)}
ESCAPES.update({ord('"'): '\\"', ord("\\"): "\\\\"})

# The sites have these installed, and this machine may not.
LIBRARIES = ("numpy", "pandas", "scipy", "sortedcontainers")
# LeetCode imports these modules, and all the names in them, before it runs a program.
MODULES = "typing string re collections heapq bisect copy math random itertools functools operator"
# It imports these too. We do so only for a program that has one of the words, to start sooner.
MODULES_BY_WORDS = {
    "sys": "sys maxsize recursionlimit stdout",
    "io": "io. IO(",
    "json": "json dumps loads",
    "datetime": "date timedelta",
    "statistics": "statistics mean( median mode( stdev( variance(",
    "sortedcontainers": "SortedList SortedDict SortedSet",
}
LEETCODE_RECURSION_LIMIT = 550_000
# This many frames of the wrapper lie under the function's own.
OWN_FRAMES = 3


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class NotANode:
    """A list of a node's values would otherwise be written just as the node is."""

    def __init__(self, value: Any, type_name: str) -> None:
        self.words = f"{value!r}, which is no {type_name}"

    def __repr__(self) -> str:
        return self.words


def stop(kind: str, details: str = "") -> NoReturn:
    """Reports, and ends without waiting for any thread that the program has left running."""
    for printed in (sys.__stdout__, sys.__stderr__):
        if printed is not None and not printed.closed:
            printed.flush()
    with open(REPORTS, "wb", closefd=False) as stream:
        stream.write(f"{MARK}{kind} {details}\n".encode(errors="backslashreplace"))
    os._exit(0)


def parse(line: str) -> Any:
    if len(line) > LONGEST_SHORT_LINE or "\\" in line:
        import json

        return json.loads(line)
    open_arrays: list[list[Any]] = [[]]
    # The pieces are by turns outside quotes and between them.
    for index, piece in enumerate(line.split('"')):
        if index % 2 == 1:
            open_arrays[-1].append(piece)
            continue
        for word in piece.replace("[", "[,").replace("]", ",]").split(","):
            if word == "[":
                open_arrays.append([])
            elif word == "]":
                finished = open_arrays.pop()
                open_arrays[-1].append(finished)
            elif word in CONSTANTS:
                open_arrays[-1].append(CONSTANTS[word])
            elif word:
                open_arrays[-1].append(int(word) if word.lstrip("-").isdigit() else float(word))
    return open_arrays[0][0]


def with_nodes(value: Any, type_name: str) -> Any:
    if type_name == "ListNode":
        head = None
        for item in reversed(value):
            head = ListNode(item, head)
        return head
    if type_name == "TreeNode":
        nodes = [None if item is None else TreeNode(item) for item in value]
        children = iter(nodes[1:])
        for node in filter(None, nodes):
            node.left = next(children, None)
            node.right = next(children, None)
        return nodes[0] if nodes else None
    if "Node" in type_name:
        return [with_nodes(item, type_name[:-2]) for item in value]
    return value


def without_nodes(value: Any, type_name: str) -> Any:
    if type_name.endswith("Node[]") and isinstance(value, list):
        return [without_nodes(item, type_name[:-2]) for item in value]
    if type_name == "ListNode" and (value is None or hasattr(value, "next")):
        items: list[Any] = []
        while value is not None and len(items) < MOST_NODES:
            items.append(value.val)
            value = value.next
        return items
    if type_name == "TreeNode" and (value is None or hasattr(value, "left")):
        places = [value]
        for node in places:
            if node is not None and len(places) < MOST_NODES:
                places += [node.left, node.right]
        while places and places[-1] is None:
            places.pop()
        return [None if node is None else node.val for node in places]
    if type_name.endswith("Node"):
        return NotANode(value, type_name)
    return value


def to_json(value: Any, takes_any_collection: bool) -> str:
    """A value that JSON lacks is spelled as Python does, and so is no right answer."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, str):
        return '"' + value.translate(ESCAPES) + '"'
    if hasattr(value, "tolist"):
        return to_json(value.tolist(), takes_any_collection)
    is_collection = takes_any_collection and hasattr(value, "__iter__")
    if not isinstance(value, (list, tuple)) and not is_collection:
        # An address changes from run to run, and would look like randomness in the program.
        spelled, address, _ = repr(value).replace("\n", " ").partition(" at 0x")
        return spelled + ">" if address else spelled
    items = list(value)
    if set(map(type, items)) == {int}:
        return repr(items).replace(" ", "")
    return "[" + ",".join([to_json(item, takes_any_collection) for item in items]) + "]"


def leetcode_names(source: bytes) -> dict[str, Any]:
    names: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode}
    opened = MODULES.split()
    for name, words in MODULES_BY_WORDS.items():
        used = [word for word in words.encode().split() if word in source]
        if any(b"class " + word not in source for word in used):
            opened.append(name)
    for module in map(__import__, opened):
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                names[name] = getattr(module, name)
    # A name such as `bisect` is both a function and its module, and a dot shows which is meant.
    for name in opened:
        if name.encode() + b"." in source:
            names[name] = __import__(name)
    return names


def load(path: str, name: str) -> Callable[..., Any] | None:
    """Runs the program's top level as a module's, and returns the function."""
    with open(path, "rb") as file:
        source = file.read()
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = path
    if name != "solution":
        vars(module).update(leetcode_names(source))
        sys.setrecursionlimit(LEETCODE_RECURSION_LIMIT)
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    owner: Any = module
    if name != "solution":
        owner = module.Solution() if hasattr(module, "Solution") else None
    function = getattr(owner, name, None)
    return function if callable(function) else None


def takes(function: Callable[..., Any], count: int) -> bool:
    import inspect

    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def call(path: str, name: str, returns: str = "", *parameters: str) -> None:
    start = time.process_time()
    lines = sys.stdin.buffer.read().decode().split("\n")
    arguments = [parse(line) for line in lines if line]
    for position, type_name in enumerate(parameters[: len(arguments)]):
        arguments[position] = with_nodes(arguments[position], type_name)
    del lines
    passing = time.process_time() - start

    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    function = load(path, name)
    if function is None:
        stop("unfit")
    if not arguments:
        stop("fit" if not parameters or takes(function, len(parameters)) else "unfit")
    try:
        result = function(*arguments)
    except TypeError:
        if not takes(function, len(arguments)):
            stop("mismatch")
        raise

    start = time.process_time()
    # The limit on an integer's digits must not turn a wrong answer into our crash.
    getattr(sys, "set_int_max_str_digits", int)(0)
    text = to_json(without_nodes(result, returns), takes_any_collection=name != "solution")
    passing += time.process_time() - start
    stop("returned", f"{round(passing * 1e6)} {text}")


def main() -> None:
    try:
        call(*sys.argv[1:])
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name in LIBRARIES:
            stop("lacks", error.name)
        frames = error.__traceback__
        while frames is not None and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        sys.__excepthook__(type(error), error.with_traceback(frames), frames)
        sys.exit(1)


main()
