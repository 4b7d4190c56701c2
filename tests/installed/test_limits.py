"""Slow and hungry programs, and the processes that a program starts."""

import time
from pathlib import Path

from learner import IS_WINE, RIGHT_SUM, WRONG_SUM, LearnerTest

SHORT_LIMIT = ["--time-limit", "0.5", "--no-extra-time"]


def with_a_child(pulse: Path, then: str) -> str:
    """A program whose child makes the file `pulse` longer for as long as that child lives."""
    child = f"""import time
for _ in range(2000):
    with open({str(pulse)!a}, "a") as file: file.write("x")
    time.sleep(0.05)
"""
    return f"""import os, subprocess, sys, time
subprocess.Popen([sys.executable, "-c", {child!a}])
while not os.path.exists({str(pulse)!a}): time.sleep(0.01)
{then}
"""


class Limits(LearnerTest):
    def test_a_slow_program_is_blamed_only_where_its_time_is_measured(self) -> None:
        for source in ["while True: pass\n", "import time\ntime.sleep(600)\n"]:
            if IS_WINE:
                report = self.judge_sum("UNCHECKED", "a.py", source, *SHORT_LIMIT)
                self.assert_noted(report, "does not report CPU time")
            else:
                self.judge_sum("TLE", "a.py", source, *SHORT_LIMIT)

    def test_a_hungry_program_is_stopped_during_its_run(self) -> None:
        source = 'import time\nkept = b"x" * (400 << 20)\ntime.sleep(600)\n'
        self.judge_sum("MLE", "a.py", source, "--memory-limit", "64")

    def test_a_large_array_costs_only_what_is_touched(self) -> None:
        source = """#include <cstdio>
#include <ctime>
volatile char table[500000000];
int main() { while (clock() < CLOCKS_PER_SEC / 5) table[7] = 3; printf("%d", table[7] | 3); }
"""
        self.judge_sum("AC", "a.cpp", source, "--memory-limit", "64")

    def test_endless_output_is_stopped(self) -> None:
        self.judge_sum("OLE", "a.py", 'while True: print("x" * 10000)\n')

    def assert_has_stopped(self, pulse: Path) -> None:
        def is_still() -> bool:
            size = pulse.stat().st_size
            time.sleep(0.5)
            return pulse.stat().st_size == size

        self.assertTrue(any(is_still() for _ in range(10)), "a child has outlived its program")

    def test_a_child_ends_with_its_program(self) -> None:
        pulse = self.folder / "pulse"
        self.judge_sum("AC", "a.py", with_a_child(pulse, then="print(3)"))
        self.assert_has_stopped(pulse)
        self.assertEqual(list(self.scratch.iterdir()), [])

    def test_a_killed_judge_leaves_nothing_behind(self) -> None:
        pulse = self.folder / "pulse"
        self.write("a.py", with_a_child(pulse, then="time.sleep(600)"))
        judge = self.start("judge", "sum", "a.py", "--tests", "sums", "--time-limit", "30")
        self.wait_until(pulse.exists)
        judge.kill()
        self.assert_has_stopped(pulse)
        # On Windows it is the next judge that removes the files.
        self.judge_sum("AC", "b.py", RIGHT_SUM)
        self.wait_until(lambda: not list(self.scratch.iterdir()))

    def test_watch_judges_again_at_each_save(self) -> None:
        self.write("a.py", WRONG_SUM)
        watch = self.start("judge", "sum", "a.py", "--tests", "sums", "--watch")
        self.read_until(watch, "WA: ")
        # Many editors save by renaming.
        self.write("a.py.new", RIGHT_SUM).replace(self.folder / "a.py")
        self.read_until(watch, "AC: ")
