"""A learner's folder, in which the `studylog` that is on PATH is run.

These tests need nothing but Python, so they run on any system, and on an installed package.
"""

from __future__ import annotations

import ctypes
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

STUDYLOG = shutil.which("studylog") or "studylog"
IS_WINDOWS = sys.platform == "win32"
IS_WINE = IS_WINDOWS and hasattr(ctypes.cdll.ntdll, "wine_get_version")
PATIENCE_SECONDS = 120

RIGHT_SUM = "a, b = map(int, input().split())\nprint(a + b)\n"
WRONG_SUM = RIGHT_SUM.replace("+", "*")


class LearnerTest(unittest.TestCase):
    """Every path has a space and Hangul in it. `sums` holds one case of "add two numbers"."""

    def setUp(self) -> None:
        top = Path(tempfile.mkdtemp(prefix="공부 folder "))
        self.addCleanup(shutil.rmtree, top, ignore_errors=True)
        self.folder = top / "notes"
        self.scratch = top / "temporary"
        self.scratch.mkdir()
        self.environment = dict(os.environ, XDG_CACHE_HOME=str(top / "cache"))
        self.environment.update(dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(self.scratch)))
        self.environment.pop("STUDYLOG_DIR", None)
        self.write("sums/a.in", "1 2\n")
        self.write("sums/a.out", "3\n")

    def write(self, name: str, text: str) -> Path:
        """Saves a file as an editor on Windows does, with CRLF."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.replace("\n", "\r\n").encode())
        return path

    def start(self, *arguments: str) -> subprocess.Popen[str]:
        process = subprocess.Popen(
            [STUDYLOG, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def studylog(self, *arguments: str, status: int = 0) -> str:
        """Returns standard output, or for the status 2 standard error."""
        process = self.start(*arguments)
        stdout, stderr = process.communicate(timeout=10 * PATIENCE_SECONDS)
        self.assertEqual(process.returncode, status, stdout + stderr)
        return stderr if status == 2 else stdout

    def judge(self, verdict: str, *arguments: str) -> dict[str, Any]:
        status = 0 if verdict in ["AC", "UNCHECKED"] else 1
        report: dict[str, Any] = json.loads(
            self.studylog("judge", *arguments, "--json", status=status)
        )
        self.assertEqual(report["verdict"], verdict, report)
        return report

    def judge_sum(self, verdict: str, name: str, source: str, *options: str) -> dict[str, Any]:
        path = self.write(name, source)
        return self.judge(verdict, "sum", str(path), "--tests", "sums", *options)

    def assert_noted(self, report: dict[str, Any], words: str) -> None:
        self.assertIn(words, "\n".join(report["notes"]))

    def wait_until(self, is_so: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_so():
            self.assertLess(time.monotonic(), deadline, "it did not happen in time")
            time.sleep(0.05)

    def read_until(self, process: subprocess.Popen[str], words: str) -> str:
        """Returns the first line of standard output that has the words."""
        for line in process.stdout or []:
            if words in line:
                return line
        self.fail(f"it ended before it said {words!r}: {process.communicate()[1]}")
