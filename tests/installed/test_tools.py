"""What is said of the compilers and runtimes that this machine has, or lacks."""

import sys
import unittest

from learner import IS_WINDOWS, RIGHT_SUM, LearnerTest


class Tools(LearnerTest):
    def test_doctor_gives_each_version(self) -> None:
        report = self.studylog("doctor")
        for language in ["Python", "Java", r"C\+\+", "C", "JavaScript"]:
            self.assertRegex(report, rf"(?m)^{language} +works: \w+ v?\d")

    def test_a_missing_language_gets_the_same_advice_from_every_command(self) -> None:
        self.environment["PATH"] = str(self.scratch)
        lines = self.studylog("doctor").splitlines()
        advice = {}
        for trouble, remedy in zip(lines[::2], lines[1::2]):
            self.assertIn("does not work", trouble)
            advice[trouble.split()[0]] = remedy.split("To install it: ")[1]
        for language, name in [("Python", "a.py"), ("Java", "A.java"), ("C++", "a.cpp")]:
            self.write(name, "class A { public static void main(String[] words) {} }")
            for arguments in [["judge", "1912", name], ["run", "1912", name, "sums/a.in"]]:
                self.assertIn(advice[language], self.studylog(*arguments, status=2))

    @unittest.skipUnless(IS_WINDOWS, "only Windows has the Microsoft Store")
    def test_the_stores_stub_is_passed_over(self) -> None:
        stub = self.write("stubs/python.bat", "@echo Python was not found 1>&2\n@exit /b 9009\n")
        self.environment["PATH"] = str(stub.parent)
        self.write("a.py", RIGHT_SUM)
        refusal = self.studylog("judge", "sum", "a.py", "--tests", "sums", status=2)
        self.assertIn("winget install", refusal)

        self.write("stubs/py.bat", f'@"{sys.executable}" %*\n')
        self.judge_sum("AC", "a.py", RIGHT_SUM)

    @unittest.skipUnless(IS_WINDOWS, "only on Windows has a `long` 32 bits")
    def test_a_long_gets_no_verdict(self) -> None:
        self.write("a.cpp", "int main() {\n    long total = 0;\n}\n")
        refusal = self.studylog("judge", "sum", "a.cpp", "--tests", "sums", status=2)
        self.assertIn("line 2 of a.cpp has `long`", refusal)

        self.write("types.h", "typedef long wide;\n")
        self.write("a.cpp", '#include "types.h"\nint main() {}\n')
        refusal = self.studylog("judge", "sum", "a.cpp", "--tests", "sums", status=2)
        self.assertIn("line 1 of types.h has `long`", refusal)
