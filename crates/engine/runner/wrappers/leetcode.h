// What LeetCode gives a C or C++ program that has no `#include` of its own.
//
// A program that defines a kind of node itself gets its STUDYLOG_OWN_ macro set.

#ifdef __cplusplus

#include <bits/stdc++.h>

using namespace std;

#ifndef STUDYLOG_OWN_ListNode
struct ListNode {
    int val;
    ListNode *next;
    ListNode(int val = 0, ListNode *next = nullptr) : val(val), next(next) {}
};
#endif

#ifndef STUDYLOG_OWN_TreeNode
struct TreeNode {
    int val;
    TreeNode *left;
    TreeNode *right;
    TreeNode(int val = 0, TreeNode *left = nullptr, TreeNode *right = nullptr)
        : val(val), left(left), right(right) {}
};
#endif

#else

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef STUDYLOG_OWN_ListNode
struct ListNode {
    int val;
    struct ListNode *next;
};
#endif

#ifndef STUDYLOG_OWN_TreeNode
struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};
#endif

#endif
