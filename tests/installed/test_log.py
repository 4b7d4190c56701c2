"""Keeping a log, and reading it in a browser."""

import json
import socket
import unittest
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote

from learner import IS_WINDOWS, RIGHT_SUM, WRONG_SUM, LearnerTest

# This gives 0 for problem 1912 if every number is negative.
STARTS_AT_ZERO = """input()
best = here = 0
for number in map(int, input().split()):
    here = max(here + number, 0)
    best = max(best, here)
print(best)
"""


def fetch(port: int, address: str, host: str = "localhost") -> tuple[int, str]:
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", address, headers={"Host": f"{host}:{port}"})
    response = connection.getresponse()
    body = response.read().decode()
    connection.close()
    return response.status, body


class Log(LearnerTest):
    def setUp(self) -> None:
        super().setUp()
        self.studylog("init", ".")
        self.write("wrong.py", WRONG_SUM)
        self.write("right.py", RIGHT_SUM)

    def statuses(self, problem: str) -> dict[str, str]:
        [listed] = json.loads(self.studylog("list", problem, "--json"))
        return {program["name"]: program["status"] for program in listed["programs"]}

    def files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def serve(self) -> int:
        line = self.read_until(self.start("serve", "--port", "0"), "http://127.0.0.1:")
        return int(line.split(":")[2].split("/")[0])

    def test_the_books_attempts_are_built_in(self) -> None:
        self.assertIn("failed", self.statuses("2206").values())

    def test_a_mistake_is_kept_with_its_witness(self) -> None:
        source = self.write("내 풀이/1912 연속합.py", STARTS_AT_ZERO)
        self.studylog("record", "1912", str(source), "--name", "음수 실수", status=1)
        self.studylog("rename", "1912", "음수-실수", "음수")
        self.assertEqual(self.statuses("1912"), {"음수": "failed"})
        self.assertIn(
            "-1", self.studylog("run", "1912", str(source), "--witness", "음수", status=1)
        )
        self.assertIn("best", self.studylog("explain", "1912", str(source)))
        self.studylog("remove", "1912", "--yes")
        self.assertEqual(list((self.folder / "problems").glob("*1912*")), [])

    def test_a_log_holds_no_path_of_this_system(self) -> None:
        self.write("sums/more/b.in", "2 2\n")
        self.write("sums/more/b.out", "4\n")
        self.write("library/three.h", "#define THREE 3\n")
        source = (
            '#include <cstdio>\n#include "library/three.h"\nint main() { putchar(48 + THREE); }'
        )
        self.write("a.cpp", source)
        before = self.files()
        self.studylog(
            "record", "class:sum", str(self.folder / "a.cpp"), "--tests", "sums", status=1
        )
        self.studylog("record", "class:sum", "right.py")
        self.studylog("rename", "class:sum", "attempt-1", "always-three")
        for path, content in self.files().items():
            if content != before.get(path):
                self.assertNotRegex(content.decode(), r"\w\\\w|공부 folder", path)

    def test_commands_at_the_same_time_lose_nothing(self) -> None:
        names = [f"try-{number}" for number in range(4)]
        arguments = ["record", "class:sum", "wrong.py", "--tests", "sums", "--name"]
        for process in [self.start(*arguments, name) for name in names]:
            self.assertEqual(process.wait(), 1, process.communicate())
        self.assertEqual(self.statuses("class:sum"), dict.fromkeys(names, "failed"))

    @unittest.skipUnless(IS_WINDOWS, "only Windows cannot rename a file that is open")
    def test_a_file_that_is_open_stops_the_whole_change(self) -> None:
        before = self.files()
        arguments = ["record", "class:sum", "wrong.py", "--tests", "sums"]
        with (self.folder / "book/src/SUMMARY.md").open():
            self.assertIn("has it open", self.studylog(*arguments, status=2))
        self.assertEqual(self.files(), before)
        self.studylog(*arguments, status=1)

    def test_serve_shows_each_change(self) -> None:
        port = self.serve()
        build = fetch(port, "/.studylog-build")
        self.assertIn(build[1], fetch(port, "/")[1])
        self.studylog(
            "record", "class:합", "wrong.py", "--tests", "sums", "--cause", "곱했다", status=1
        )
        pages = (self.folder / "book/src").glob("problems/**/attempt-1.md")
        [page] = [page.relative_to(self.folder / "book/src") for page in pages]
        address = quote("/" + page.with_suffix(".html").as_posix())
        self.wait_until(lambda: "곱했다" in fetch(port, address)[1])
        self.assertNotEqual(fetch(port, "/.studylog-build"), build)

    def test_serve_gives_only_the_book_and_only_to_this_machine(self) -> None:
        port = self.serve()
        for address in ["/../../right.py", "/%2e%2e/book.toml", "/..\\book.toml", "/%ff"]:
            self.assertEqual(fetch(port, address)[0], 404, address)
        self.assertEqual(fetch(port, "/", host="example.com")[0], 403)
        # A server that listened on every address would answer on this one too.
        with self.assertRaises(OSError):
            socket.create_connection(("127.0.0.2", port), timeout=3).close()
        self.assertIn("--port", self.studylog("serve", "--port", str(port), status=2))
