"""Runs a Python program in a thread with a large stack, where the main thread's cannot grow.

The arguments are the program's own command.
"""

from __future__ import annotations

import os
import sys
import threading
from importlib.machinery import SourceFileLoader, SourcelessFileLoader

# Python on Windows refuses 256 MB or more.
STACK_BYTES = 255 << 20
# Our own calls lie under the program's, and must not use up its limit on recursion.
OWN_FRAMES = 5
# `src/fault.rs` looks for these words.
CUT_SHORT = "Python stopped this recursion before the limit that the program had set."

set_stack_size = threading.stack_size
set_recursion_limit = sys.setrecursionlimit
errors: list[BaseException] = []


def run_program(path: str) -> None:
    loader = SourcelessFileLoader if path.endswith(".pyc") else SourceFileLoader
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = path
    try:
        exec(loader("__main__", path).get_code("__main__") or "", vars(module))
    except BaseException as error:
        errors.append(error)


def was_cut_short(error: BaseException) -> bool:
    """Since 3.12, a recursion through C code, such as a cache, has a limit for each system."""
    if not isinstance(error, RecursionError) or sys.version_info < (3, 12):
        return False
    depth = 0
    frames = error.__traceback__
    while frames is not None:
        depth += 1
        frames = frames.tb_next
    return depth < 0.9 * sys.getrecursionlimit()


def end_as_python_would(error: BaseException) -> None:
    if isinstance(error, SystemExit):
        raise error
    frames = error.__traceback__.tb_next if error.__traceback__ else None
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    if was_cut_short(error):
        print(CUT_SHORT, file=sys.stderr)
    sys.exit(1)


def main() -> None:
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    set_stack_size(STACK_BYTES)
    set_recursion_limit(sys.getrecursionlimit() + OWN_FRAMES)
    vars(threading)["stack_size"] = lambda size=STACK_BYTES: set_stack_size(min(size, STACK_BYTES))
    vars(sys)["setrecursionlimit"] = lambda limit: set_recursion_limit(
        min(limit + OWN_FRAMES, 2**31 - 1)
    )

    thread = threading.Thread(target=run_program, args=[sys.argv[0]])
    thread.start()
    thread.join()
    if errors:
        end_as_python_would(errors[0])


main()
