//! LeetCode's methods have names of their own, need no imports, and may take lists and trees.

use super::Problem;
use crate::test_dir::{assert_verdict, can_build};

/// The method hangs the list's head in place of the root's left child, as a node of the tree.
fn grafting() -> Problem {
    let description = "graft(root: TreeNode, head: ListNode) -> TreeNode
n : 0..9, m : 0..9
root : list n of 0..99
head : list m of 0..99";
    Problem::described("leetcode:990001", description)
        .with_case("[1, 2, 3, null, null, null, 4]\n[5, 6]", "[1, 6, 3, null, null, null, 4]")
}

/// The method returns its lists without their heads.
fn tails() -> Problem {
    let description = "tails(lists: ListNode[]) -> ListNode[]
lists = repeat 2:
  n : 1..9
  values : list n of 0..9";
    Problem::described("leetcode:990002", description).with_case("[[1, 2, 3], [4]]", "[[2, 3], []]")
}

/// The method gives the row and the column of each `1`.
fn ones() -> Problem {
    let description = "ones(cells: char[][]) -> int[][] with rows in any order
cells : grid 2 2 of \"01\"";
    Problem::described("leetcode:990003", description)
        .with_case(r#"[["0", "1"], ["1", "1"]]"#, "[[1, 1], [1, 0], [0, 1]]")
}

#[test]
#[ignore = "runs programs many times"]
fn python_gets_nodes_and_the_usual_imports() {
    let method = |code: &str| format!("class Solution:\n    def {code}");
    grafting().assert_right(
        "a.py",
        &method(
            "graft(self, root: Optional[TreeNode], head: ListNode):
        root.left = TreeNode(min(maxsize, median(deque([head.next.val]))))
        return root",
        ),
    );
    tails().assert_right(
        "a.py",
        &method("tails(self, lists: List): return [it.next for it in lists]"),
    );
    let cells = "[it for it in itertools.product((0, 1), (0, 1)) if g[it[0]][it[1]] == '1']";
    ones().assert_right("a.py", &method(&format!("ones(self, g): return {cells}")));
}

#[test]
#[ignore = "compiles in three languages"]
fn the_other_languages_get_nodes_and_the_usual_imports() {
    for (file, code) in [
        ("a.js", "var graft = (r, h) => { r.left = new TreeNode(h.next.val); return r; };"),
        ("a.java", "class Solution { TreeNode graft(TreeNode r, ListNode h) { r.left = new TreeNode(new Pair<>(0, h.next.val).getValue()); return r; } }"),
        ("a.cpp", "class Solution { public: TreeNode* graft(TreeNode* r, ListNode* h) { delete r->left; r->left = new TreeNode(h->next->val); return r; } };"),
        ("a.c", "struct TreeNode* graft(struct TreeNode* r, struct ListNode* h) { r->left->val = h->next->val; return r; }"),
    ] {
        grafting().assert_right(file, code);
    }
    for (file, code) in [
        ("a.js", "var tails = (lists) => lists.map((it) => it.next);"),
        ("a.java", "class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }
            class Solution { ListNode[] tails(ListNode[] l) { return new ListNode[] {l[0].next, l[1].next}; } }"),
        ("a.cpp", "struct ListNode { int val; ListNode* next; ListNode(int x) : val(x) {} };
            struct Solution { vector<ListNode*> tails(vector<ListNode*>& l) { return {l[0]->next, l[1]->next}; } };"),
        ("a.c", "struct ListNode** tails(struct ListNode** l, int n, int* size) { *size = n; while (n--) l[n] = l[n]->next; return l; }"),
    ] {
        tails().assert_right(file, code);
    }
    for (file, code) in [
        ("a.java", "class Solution { List<List<Integer>> ones(char[][] g) {
            List<List<Integer>> all = new ArrayList<>();
            for (int i = 0; i < 4; i++) if (g[i / 2][i % 2] == '1') all.add(Arrays.asList(i / 2, i % 2));
            return all; } }"),
        ("a.cpp", "struct Solution { vector<vector<int>> ones(vector<vector<char>>& g) {
            vector<vector<int>> all;
            for (int i = 0; i < 4; i++) if (g[i / 2][i % 2] == '1') all.push_back({i / 2, i % 2});
            return all; } };"),
        ("a.c", "int** ones(char** g, int rows, int* widths, int* size, int** sizes) {
            static int cells[4][2], *all[4], twos[4] = {2, 2, 2, 2};
            *size = 0, *sizes = twos;
            for (int i = 0; i < rows * widths[0]; i++) if (g[i / 2][i % 2] == '1')
                cells[i][0] = i / 2, cells[i][1] = i % 2, all[(*size)++] = cells[i];
            return all; }"),
    ] {
        ones().assert_right(file, code);
    }
}

#[test]
#[ignore = "runs programs many times"]
fn the_items_of_a_row_keep_their_order_unless_the_signature_frees_them() {
    let code = "class Solution:\n    def ones(self, g): return [[0, 1], [0, 1], [1, 1]]";
    let problem = ones();
    let Some(report) = problem.judge("a.py", code) else { return };
    assert_verdict(&report, "WA");
    problem.dir.write("input.txt", problem.dir.read("input.txt").replace("with rows ", ""));
    problem.assert_right("a.py", code);
}

#[test]
#[ignore = "follows a cycle a million times"]
fn a_list_with_a_cycle_is_a_wrong_answer() {
    let code =
        "class Solution:\n    def tails(self, l):\n        l[1].next = l[1]\n        return l";
    if can_build("a.py") {
        let problem = tails();
        let run = problem.dir.write("a.py", code).run(&problem.command("run", "a.py cases/1.in"));
        assert!(run.status == 1 && run.stdout.contains("WA: wrong answer"));
    }
}

#[test]
fn a_class_to_design_is_refused_by_name() {
    let problem = Problem::new();
    for (file, code) in [
        ("a.py", "class Entry: pass\nclass LRUCache:\n    def get(self, key): pass"),
        ("a.java", "class LRUCache { class node {} public int get(int key) { return 0; } }"),
        ("a.js", "var LRUCache = function() {};\nLRUCache.prototype.get = function() {};"),
        ("a.c", "typedef struct {} LRUCache;\nLRUCache* lRUCacheCreate(int capacity) {}"),
    ] {
        let judged = problem.dir.write(file, code).run(&format!("judge leetcode:146 {file}"));
        judged.assert_refused("`LRUCache` is a class to design");
    }
    problem.dir.write("a.py", "class Helper: pass\nclass Solution:\n    def twoSum(self): pass");
    problem.dir.run("judge leetcode:1 a.py").assert_refused("needs a description");
}

#[test]
#[ignore = "compiles in three languages"]
fn an_array_is_no_tree() {
    let values = "1, 6, 3, null, null, null, 4";
    let problem = grafting();
    for (file, code, verdict) in [
        ("a.py", format!("null = None\nclass Solution:\n    def graft(self, r, h): return [{values}]"), "WA"),
        ("a.js", format!("var graft = () => [{values}]"), "WA"),
        ("a.java", format!("class Solution {{ Integer[] graft(TreeNode r, ListNode h) {{ return new Integer[] {{{values}}}; }} }}"), "CE"),
        ("a.cpp", "struct Solution { vector<int> graft(TreeNode*, ListNode*) { return {}; } };".into(), "CE"),
        ("a.c", "int* graft(struct TreeNode* r, struct ListNode* h) { return 0; }".into(), "CE"),
    ] {
        if can_build(file) {
            let run = problem.command("run", &format!("{file} cases/1.in"));
            problem.dir.write(file, code).run(&run).assert_says(1, &format!("{verdict}: "));
        }
    }
}
