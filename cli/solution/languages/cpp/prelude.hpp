// What the judge gives a C++ solution unasked.
#include <bits/stdc++.h>

using namespace std;

#ifndef TREEDUEL_OWN_NODE
struct TreeNode {
    int val;
    TreeNode *left;
    TreeNode *right;
    TreeNode(int val = 0, TreeNode *left = nullptr, TreeNode *right = nullptr) : val(val), left(left), right(right)
    {
    }
};
#endif

// A main that a header brings is example code.
#define main treeduel_example_main
