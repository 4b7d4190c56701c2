"""Right, wrong, crashing and broken programs, in each language that most learners write."""

from learner import IS_WINDOWS, RIGHT_SUM, LearnerTest

# The main thread's usual stack holds far fewer calls than this, on every system.
DEPTH = 1_000_000

SUMS = {
    "내 풀이.py": RIGHT_SUM,
    "내 풀이.cpp": """#include <iostream>
int main() { int a, b; std::cin >> a >> b; std::cout << a + b << std::endl; }
""",
    "내 풀이.c": """#include <stdio.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); return 0; }
""",
    "Main.java": """public class Main { public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int a = in.nextInt(), b = in.nextInt();
    System.out.println(a + b);
} }
""",
    "내 풀이.js": """const text = require("fs").readFileSync("/dev/stdin").toString();
const [a, b] = text.trim().split(" ").map(Number);
console.log(a + b);
""",
}

CRASHES = {
    "a.py": "print(3)\nprint([][0])\n",
    "a.cpp": "int *volatile nowhere;\nint main() { return *nowhere; }\n",
    "b.cpp": "#include <vector>\nint main() { return std::vector<int>().at(1); }\n",
    "A.java": "class A { public static void main(String[] words) { words[0].length(); } }\n",
    "a.js": "console.log(null.length);\n",
}

KOREAN = {
    "a.py": 'print("가 나")\nprint("다")\n',
    "a.cpp": '#include <cstdio>\nint main() { puts("가 나"); puts("다"); }\n',
    "A.java": """class A { public static void main(String[] words) {
    System.out.println("가 나");
    System.out.println("다");
} }
""",
    "a.js": 'console.log("가 나\\n다");\n',
}

RECURSIONS = {
    "a.py": f"""import sys
sys.setrecursionlimit({DEPTH})
def down(depth):
    return down(depth - 1) if depth else 3
print(down({DEPTH // 2}))
""",
    "a.cpp": f"""#include <cstdio>
int down(int depth) {{
    volatile int kept[8] = {{3}};
    return depth ? down(depth - 1) + kept[1] : kept[0];
}}
int main() {{ printf("%d", down({DEPTH})); }}
""",
    "A.java": f"""class A {{
    static int down(int depth) {{ return depth > 0 ? down(depth - 1) : 3; }}
    public static void main(String[] words) {{ System.out.println(down({DEPTH})); }}
}}
""",
}

FUNCTIONS = {
    "a.py": "def solution(numbers):\n    return sum(numbers)\n",
    "a.cpp": """#include <vector>
int solution(std::vector<int> numbers) { return numbers[0] + numbers[1]; }
""",
    "Solution.java": """class Solution {
    public int solution(int[] numbers) { return numbers[0] + numbers[1]; }
}
""",
    "a.js": "function solution(numbers) { return numbers[0] + numbers[1]; }\n",
}


class Languages(LearnerTest):
    def test_right_wrong_and_broken_programs(self) -> None:
        for name, source in SUMS.items():
            with self.subTest(name):
                self.judge_sum("AC", name, source)
                report = self.judge_sum("WA", name, source.replace("a + b", "a * b"))
                self.assertEqual(report["counterexample"]["actual"], "2")
                report = self.judge_sum("CE", name, source.replace("a + b", "a + ]"))
                self.assertIn(name, report["compiler_output"])
                self.assertNotIn("studylog-scratch", report["compiler_output"])

    def test_crashes(self) -> None:
        for name, source in CRASHES.items():
            with self.subTest(name):
                report = self.judge_sum("RE", name, source)
                self.assertNotIn("studylog-scratch", report["counterexample"]["stderr"])

    def test_korean_text_and_line_ends_are_as_at_the_judge(self) -> None:
        for name, source in KOREAN.items():
            with self.subTest(name):
                report = self.judge_sum("WA", name, source)
                self.assertEqual(report["counterexample"]["actual"], "가 나\n다")

    def test_a_deep_recursion_has_its_stack(self) -> None:
        for name, source in RECURSIONS.items():
            with self.subTest(name):
                self.judge_sum("AC", name, source)

    def test_a_recursion_that_this_system_cannot_hold_is_not_blamed(self) -> None:
        source = "const down = (depth) => (depth ? down(depth - 1) : 3);\nconsole.log(down(3e5));"
        self.judge_sum("UNCHECKED" if IS_WINDOWS else "AC", "a.js", source)

    def test_functions(self) -> None:
        self.write("input.txt", "solution(numbers: int[]) -> int\nnumbers : list 2 of 1..2\n")
        self.write("right.py", "def solution(numbers):\n    return numbers[1] + numbers[0]\n")
        for name, source in FUNCTIONS.items():
            with self.subTest(name):
                self.write(name, source)
                self.judge("AC", "sum", name, "--input", "input.txt", "--reference", "right.py")

    def test_a_changed_header_is_never_taken_from_the_cache(self) -> None:
        source = '#include <cstdio>\n#include "answer.h"\nint main() { printf("%d", ANSWER); }\n'
        for verdict, answer in [("AC", 3), ("WA", 4), ("AC", 3)]:
            self.write("answer.h", f"#define ANSWER {answer}\n")
            self.judge_sum(verdict, "a.cpp", source)

    def test_a_module_beside_the_program_is_found(self) -> None:
        self.write("answers.py", "SUM = 3\n")
        self.judge_sum("AC", "a.py", "from answers import SUM\nprint(SUM)\n")

    def test_undefined_behaviour_has_its_line(self) -> None:
        source = """#include <cstdio>
int table[3], after[9];
int main() {
    int a, b; scanf("%d %d", &a, &b);
    table[a + b] = 1;
    printf("%d", a + b);
}
"""
        report = self.judge_sum("AC", "내 풀이.cpp", source)
        self.assertEqual([finding["line"] for finding in report["findings"]], [5])
        if IS_WINDOWS:
            self.assert_noted(report, "MinGW has no address sanitizer")
