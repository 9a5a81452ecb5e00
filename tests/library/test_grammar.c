/* What each kind of text means, and where each kind of refusal points. */
#include "agree.h"
#include "support.h"

static const char *const code_names[] = {
    [TD_ERROR_LIMIT] = "limit",   [TD_ERROR_BINARY] = "binary", [TD_ERROR_NO_CASE] = "no-case",
    [TD_ERROR_SYNTAX] = "syntax", [TD_ERROR_ITEM] = "item",     [TD_ERROR_EMPTY] = "empty",
    [TD_ERROR_REPEAT] = "repeat", [TD_ERROR_ORPHAN] = "orphan", [TD_ERROR_LAYOUT] = "layout",
    [TD_ERROR_N] = "n",           [TD_ERROR_X] = "x",           [TD_ERROR_INVALID] = "invalid"};

/* A result is "n/x" for each case, "ok" for each that passes an audit, and "code@line:column" for each refusal. */
typedef struct example {
    const char *text, *result;
} example;

static void add_note(void *found, const td_error *note)
{
    append(found, " note@%d:%d", (int)note->line, (int)note->column);
}

static void check(const example *examples, size_t count, td_read_options options, bool audit)
{
    int wrong = 0;
    for (const example *each = examples; each < examples + count; each++) {
        buffer found = {0};
        td_reader *reader = NULL;
        td_verdict verdict = {0};
        td_error error;
        assert_ok(td_reader_from_text(each->text, strlen(each->text), &options, &reader, NULL));
        td_reader_on_note(reader, add_note, &found);
        for (td_status status; (status = audit ? td_read_audit(reader, 5, &error)
                                               : td_read_verdict(reader, &verdict, &error)) != TD_END;) {
            if (status != TD_OK)
                append(&found, " %s@%d:%d", code_names[status], (int)error.line, (int)error.column);
            else
                append(&found, audit ? " ok" : " %u/%d", verdict.n, verdict.x);
        }
        td_reader_free(reader);
        if (!found.text || strcmp(found.text + 1, each->result) != 0) {
            print_error("%s\n  gives%s, not %s\n", each->text, found.text ? found.text : " nothing", each->result);
            wrong++;
        }
        free(found.text);
        for (size_t first = 0; first < strlen(each->text); first++)
            assert_true(readers_agree((feed){each->text, strlen(each->text), first, first ? SIZE_MAX : 1, 0}, options));
    }
    assert_int_equal(wrong, 0);
}

static void cases_by_position(void **state)
{
    static const example examples[] = {
        {"[1,2,3]\r3\r2\r[1]\r1\r1\r", "3/2 1/1"},
        {"[([1,2,3], 3, 1, False), ([1], 1, 1, False)]", "3/1 1/1"},
        {"[[[1,2,3],3,1],[[1,2,3],3,2]]", "3/1 3/2"},
        {"{{1,2,3},3,1}", "3/1"},
        {"[\"[1,2,3]\\n3\\n1\", \"[1,2,3]\\r\\n3\\r\\n2\"]", "3/1 3/2"},
        {"`[1,2,3]`, `3`, `2`", "3/2"},
        {"“[1,2,3]” 3 2", "3/2"},
        {"root,n,x\n\"[1,2,3]\",3,2\n\"1,2,3\",3,1\n", "3/2 3/1"},
        {"| [1,2,3] | 3 | 2 | true |\n", "3/2"},
        {"> [1,2,3]\n> 3\n> 2\n", "3/2"},
        {"assert solve(build([1,2,3]), 3, 2) == True", "3/2"},
        {"[1,2,3]\t3\t2; [1,2,3] 3 1", "3/2 3/1"},
        {"[1,2,3] // the tree\n\n3 # n\n1 # 2 would win\n", "3/1"},
        {"[ 1 2 NULL Nil n NONE ]\n2\n002\n", "2/2"},
        {"［１，２，３］　3　2", "3/2"},
        {"[1,2,3]\n3\n2\n\x1a", "3/2"},
        {"1 2\n2 1\n1,null,2,\n2\n2\n", "2/1 2/2"},
        {"1 # 2 # 3 // a path\n3 # n\n2 # x\n", "3/2"},
        {"'1 2 3 N N 4 5\\n5 3'", "5/3"},
        {"1 N N\n1 1\n1 -1 2 3 -1 -1 -1\n3 2\n", "1/1 3/2"},
    };
    check(examples, COUNT(examples), (td_read_options){0}, false);
}

static void cases_by_name(void **state)
{
    static const example examples[] = {
        {"TREE: [1,2,3]; X: 2", "3/2"},
        {"root = [1,2,3], x = 2\nroot = [1], x = 1\n", "3/2 1/1"},
        {"x = 2, root = [1,2,3]\nx = 1, root = [1]\n", "3/2 1/1"},
        {"root = [1,2,3], n = 3, x = 2.\nx = 1, n = 1, root = [1]", "3/2 1/1"},
        {"root = `[1,2,3]`, **n** = **3**, x = \"2\"", "3/2"},
        {"root = \"1,2,3\", x = 2", "3/2"},
        {"root =\n1 2 3\nx =\n2\n", "3/2"},
        {"root = [1,2,3]\n3\n2\n", "3/2"},
        {"root := []int{1,2,3}\nn := 3\nx := 2\n", "3/2"},
        {"root := []interface{}{1, nil, 2}\nx := 2\n", "2/2"},
        {"root = None\nroot = [1,2,3], x = 2", "3/2"},
        {"[1,2,3]\nFor this tree: n = 3, x = 2", "3/2"},
        {"f(root = build([1,2,3]), n = 3, x = 2)", "3/2"},
        {"输入root=[1,2,3]，x＝2\n解释：x = 1 时\n蓝色 1 2 3\n\n输入：root = [1], x = 1", "3/2 1/1"},
        {"- root: [1,2,3]\n  x: 2\n- root: [1]\n  x: 1\n", "3/2 1/1"},
        {"Input: root = [1], x = 1 Output: false Explanation: [1,2] is not it. Input: root = [1,2], x = 2", "1/1 2/2"},
    };
    check(examples, COUNT(examples), (td_read_options){0}, false);
}

static void cases_in_json(void **state)
{
    static const example examples[] = {
        {"{\"root\":[1,2,3],\"x\":2}\n{\"x\":1,\"root\":[1]}", "3/2 1/1"},
        {"{root: [1,2,3], x: 2} {'Tree': [1], 'X': 1}", "3/2 1/1"},
        {"{\"note\":\"x = 9 # [9] \\\" }\\\\\",\"root\":\"[1,2,3]\",\"x\":\"2\"}", "3/2"},
        {"{\"url\":\"a://b\",\"rows\":[[1,2,3],[4,5,6]],\"e\":{},\"f\":[],\"root\":[1,2,3],\"x\":2}", "3/2"},
        {"{\"n\":2,\"cases\":[{\"root\":[1,2,3],\"x\":2},{\"root\":[1],\"x\":1}]}", "3/2 1/1"},
        {"{\"at\":{\"x\":9,\"n\":9},\"root\":[1,2,3],\"old\":{\"root\":[9],\"x\":9},\"x\":2}", "note@1:50 3/2"},
        {"{\"meta\":{\"root\":null,\"x\":5},\"root\":[1,2,3],\"x\":2}", "3/2"},
        {"{\"tree\":{\"root\":[1,2,3],\"x\":2},\"x\":\"axis\"}", "3/2"},
        {"{\"input\":\"root = [1,2,3], n = 3, x = 2\",\"output\":\"True\"}", "3/2"},
        {"{\"input\":\"[1,2,3]\\n3\\n2\"} {\"input\":[[1],1,1]}", "3/2 1/1"},
        {"{\"input\":\"a.txt\",\"root\":[1,2,3],\"x\":2}", "3/2"},
    };
    check(examples, COUNT(examples), (td_read_options){0}, false);
}

static void prose_is_skipped(void **state)
{
    static const example examples[] = {
        {"[1145. Binary Tree Coloring Game](a/b) [Medium]\n[1,2,3] 3 2", "3/2"},
        {"[1145] Binary Tree\n- [ ] to do\n- [x] done, see [1].\n[1,2,3] 3 2", "3/2"},
        {"2026-12-25 09:30:00\n1.2.3\nDec 25, 2026\nRuntime 0 ms, beats 100.00%\n[1,2,3] 3 2", "3/2"},
        {"def f(self, root: Optional[TreeNode], n: int, x: int):\n  n = len(a)\nroot = [1,2,3], x = 2", "3/2"},
        {"1. [1,2,3] 3 2\n2) [1] 1 1\n1 <= x <= n <= 100\nif x == 3", "3/2 1/1"},
        {"[1] 1 1\nExplanation: x = 3\nnodes 4, 5, 6\n7\nCase 2: [1,2,3] 3 2", "1/1 3/2"},
        {"R\xe9sum\xe9 of \xff cases\n[1,\xa0"
         "2,3] 3 2",
         "3/2"},
    };
    check(examples, COUNT(examples), (td_read_options){0}, false);
}

static void cases_in_tables(void **state)
{
    static const example examples[] = {
        {"root,x,n\n[1,2,3],2,3\n\n,,\n[1],1,1\n", "3/2 1/1"},
        {"root\tx\n1,2,3\t2\n1 2\t1\n\t\n[1]\t\n", "3/2 2/1 x@5:1"},
        {"\"Root\",\"N\",\"X\"\n\"[1,2,3]\",\"3\",\"2\"\n\"1,null,2\",\"2\",\"1\"\n", "3/2 2/1"},
        {"note,x,tree\n\"a, \"\"b\"\"\nc 1 2 3\",2,\"[1,2,3]\"\n# c,1,build([1,2], 0)\n", "3/2 2/1"},
        {"| # | `root` | x (red) |\n|:-:|--|--|\n| 1 | `[1,2,3]` | **2** |\n\nroot = [1], x = 1\n", "3/2 1/1"},
        {"root;x\n[1,2,3];1,5\n", "x@2:9"},
        {"x,root\n2,2,1,3\n", "syntax@2:5"},
        {"root,x\n,2\n[1,2,3],2\n", "syntax@2:1 3/2"},
        {"root,x,x\n[1,2,3],1,2\n", "syntax@1:8"},
        {"1,\"[1,2,3]\",3,\n2,\"[1,2,3]\",3,1\n", "x@1:13 3/1"},
        {"f(self, root, x, depth)\n[1,2,3], 3, 1, true", "3/1"},
    };
    check(examples, COUNT(examples), (td_read_options){0}, false);
}

static void cases_in_calls(void **state)
{
    static const example examples[] = {
        {"a = [1,2,3]\nb = [1,2]\nn, x = 2, 1\nbtree_game_winning_move(b, n, x)\nBtreeGameWinningMove(a, 3, 2)",
         "2/1 3/2"},
        {"root = [1,2,3]\nn = 3\nx = 1\nbtreeGameWinningMove(root, n, x)\nx = 2\nbtreeGameWinningMove(root, n, x)",
         "3/1 3/2"},
        {"s.btreeGameWinningMove(x=2, n=3, root=build([1,2,3]))", "3/2"},
        {"int a[] = {1,2,3};\nstruct TreeNode *r = make(a, 3);\nbtreeGameWinningMove(r, 3, 2);", "3/2"},
        {"let root: Option<Rc<Node>> = tree![1,2,3];\nlet x: i32 = 2;\nbtree_game_winning_move(root, 3, x)", "3/2"},
        {"var t = Build(new int?[] { 1, null, 2 });\ns.BtreeGameWinningMove(t, 2, 1)", "2/1"},
        {"t = [1,2,3]\n(btree-game-winning-move t 3 2)", "3/2"},
        {"root = [1,2,3]\nroot.left.left = TreeNode(4)\nbtreeGameWinningMove(root, 4, 1)", "syntax@2:1 syntax@3:22"},
        {"t = [1,2,3]\nt = TreeNode(1)\nbtreeGameWinningMove(t, 3, 1)", "syntax@3:22"},
        {"x = 1\nt = [1,2,3]\nfor x in y: btreeGameWinningMove(t, 3, x)", "syntax@3:34"},
        {"root = [1,2,3]\nbtreeGameWinningMove(root, 3, 1 + 1)", "x@2:31"},
    };
    check(examples, COUNT(examples), (td_read_options){0}, false);
}

static void a_number_joins_only_its_own_list(void **state)
{
    static const example examples[] = {
        {"Let x = 1 be a node.\n\nroot = [1,2,3], n = 3, x = 2\n", "3/2"},
        {"x = 2\n\nroot = [1,2,3]\n\nx = 1\n\nroot = [1]\n", "3/2 1/1"},
        {"root = [1,2,3], x = 1\nx = 2\n\nroot = [1], x = 1", "x@2:5 1/1"},
        {"root = [1,2,3]\nThe tree [2,1,3] has x = 2\n", "x@1:8 3/2"},
        {"root = [1,2,3]\nroot = TreeNode(2, TreeNode(1))\nx = 2\n", "x@1:8"},
        {"[1] 1 1\nroot = TreeNode(1), x = 1", "1/1 syntax@2:1"},
        {"{\"root\":\"abc\",\"x\":2}", "syntax@1:9"},
        {"root = [1,2,3], x = 1 or 2", "x@1:21"},
        {"root = [1,2,3], x = 3 // 2", "x@1:21"},
        {"root = [1,2,3], x = 3 - the right child", "3/3"},
        {"root = [1,2,3,4][:3], x = 2", "syntax@1:8"},
        {"[1,2,3]\n3\n  1\n / \\\n2   3\n", "x@2:1"},
        {"root = [\n1, 2,\n# 3,\n], x = 1", "item@3:1"},
    };
    check(examples, COUNT(examples), (td_read_options){0}, false);
}

static void what_is_not_read_gets_a_note(void **state)
{
    static const example examples[] = {
        {"[1] 1 1 # root = [1,2,3], x = 2\n// 1 2 3\n// 3 2\n# 7\n# see [1]\n", "1/1 note@1:18 note@2:4"},
        {"# [1,2,3]\n# 3\n# 9\n", "x@3:3"},
        {"{\"root\":[1],\"x\":1}\n{\"q\":\"root = [1,2,3], x = 2\"}", "1/1 note@2:14"},
        {"[1] 1 1\na 1 2 3 b 1 2 3 c 1 2 3 d 1 2 3 e 1 2 3", "1/1 note@2:3 note@2:11 note@2:19 note@0:0"},
        {"[1] 1 1\nStdout\n7\n[1,2] 2 1\nOutput\ntrue\n", "1/1 note@4:1"},
    };
    check(examples, COUNT(examples), (td_read_options){0}, false);
}

static void x_may_be_supplied(void **state)
{
    static const example examples[] = {
        {"[1,2,3]\n[2]\n[1,2] 2\n[1,2] 2 99\n", "3/2 1/2 2/2 2/2"},
        {"[1,2,3]\n23 / 75 testcases passed\n2. Next\n1 2 3 4\n", "3/2 4/2"},
        {"1 2 3\n2 N 1\n2 # 1\n", "3/2 2/2 2/2"},
        {"[1,3]", "x@1:1"},
        {"a = [1,2,3]\nsee [1,2] and [1, n] or c = [0, 0]\n[2]\n", "3/2 2/2 1/2"},
        {"[Example 1, part 2]\n[one,2,3]\n[2]", "item@2:2 1/2"},
    };
    check(examples, COUNT(examples), (td_read_options){.override_x = true, .x = 2}, false);
}

static void bad_lists_are_refused_where_they_go_wrong(void **state)
{
    static const example examples[] = {
        {"[]\n1\n1\n", "empty@1:1"},
        {"root = [null], x = 1", "empty@1:8"},
        {"root = null, n = 0, x = 1", "empty@1:8"},
        {"root = [1], x = 1\nroot = None, n = 0, x = 1\n", "1/1 empty@2:8"},
        {"root = [1,2,3]\nroot = null, n = 3, x = 1\n", "x@1:8 empty@2:8"},
        {"[{\"x\":1,\"root\":null},{\"root\":[1],\"x\":1}]", "empty@1:16 1/1"},
        {"[1,2,nul] 3 1\n[1] 1 1", "item@1:6 1/1"},
        {"[a,b,c]\n3\n1", "item@1:2"},
        {"[1;2;3] 3 1", "item@1:2"},
        {"[1, ,3] 2 1", "item@1:5"},
        {"[,1] 1 1", "item@1:2"},
        {"1,,3\n2 1", "item@1:3"},
        {"[1,2.5] 2 1", "item@1:4"},
        {"[1,-2] 2 1", "item@1:4"},
        {"[1,2147483648] 2 1", "item@1:4"},
        {"[1,18446744073709551617] 2 1", "item@1:4"},
        {"输入：[1，\n  é] 2 1", "item@2:3"},
        {"\xef\xbb\xbf\\[1,1\\] 2 1", "repeat@1:5"},
        {"[1, 2, None, 3, 2] 4 1", "repeat@1:17"},
        {"[1,\r\n2000000000,\r\n2000000000] 3 1", "repeat@3:1"},
        {"[\n  1,\n  2 ,\t3\n  4, 2\n] 5 1", "repeat@4:6"},
        {"1 N 2 N N N 3\n3 1", "orphan@1:13"},
        {"[1 2 , , 3] 3 1", "item@1:8"},
        {"[1,N,2,Nx] 2 1", "item@1:8"},
        {"[1,-1,2,-12] 2 1", "item@1:9"},
        {"[1,-1,2] 2 1\n[1,2,3,-1,-1,-1,-1] 3 1", "2/1 layout@2:1"},
        {"[null,1] 1 1", "orphan@1:7"},
        {"[1,null,null,2,2] 3 1", "orphan@1:14"},
        {"1 2 N N 3 N N\n3 1", "layout@1:1"},
        {"[1,2,3,-1,-1,-1,-1] 3 1", "layout@1:1"},
        {"[1,2,3", "syntax@1:7"},
        {"[1,2,nu", "syntax@1:8"},
        {"[1,2,3}", "syntax@1:7"},
        {"[1,2,3\n3\n1\n[1] 1 1", "syntax@4:1"},
        {"[1,2,\x01]", "binary@1:6"},
    };
    check(examples, COUNT(examples), (td_read_options){0}, false);
}

static void damaged_cases_are_refused_and_earlier_ones_stand(void **state)
{
    static const example examples[] = {
        {"", "no-case@1:1"},
        {"{\"a\":1} # [1] 1 1", "1/1"},
        {"[1,2,3]\n4\n1\n", "n@2:1"},
        {"[1,2,3] 3.0 1", "n@1:9"},
        {"root = [1,2,3], n = three, x = 1", "n@1:21"},
        {"{\"root\":[1],\"n\":null,\"x\":1}", "n@1:17"},
        {"[1] 1000000001 1", "limit@1:5"},
        {"n = 1000000001, root = [1,2,", "limit@1:5"},
        {"[1,2,3]\n3\n4\n", "x@3:1"},
        {"[1,2,3] 3 -1", "x@1:11"},
        {"[1,2,3] 3 4294967297", "x@1:11"},
        {"[1,2,3]\n[1] 1 1", "x@1:1 1/1"},
        {"[1,2,3]\n3\nOutput\n1\n", "x@2:1 syntax@4:1"},
        {"[1,2,3] 3 1 2", "syntax@1:13"},
        {"root = [1,2,3], x = 1,000", "syntax@1:23"},
        {"[1,2,3]\n3\n1\n7\n[1] 1 1", "3/1 syntax@4:1 1/1"},
        {"root = [1], x = 1\nInput: 1 2 3\n", "note@2:8 1/1"},
        {"(1,null,2,null,3) 3 1", "syntax@1:2"},
        {"**7** // what?", "syntax@1:3"},
        {"{\"root\":[1],\"x\":1,\"x\":2}", "x@1:23"},
        {"n = 3, x = 1", "syntax@1:5"},
        {"[1] 1 1\nx = 2\n[1] 1 1", "1/1 1/1"},
        {"{\"roots\":[1],\"n\":1,\"x\":1}", "syntax@1:18"},
        {"{\"all\":[{\"n\":1,\"x\":1},{\"root\":[1],\"x\":1},{\"x\":2}]}", "syntax@1:14 1/1"},
        {"{\"root\":[1,12],\"x\":1", "syntax@1:21"},
        {"[{\"root\":[1],\"x\":1},", "1/1 syntax@1:21"},
        {"{\"root\":[1],\"x\":1]", "syntax@1:18"},
        {"[1] 1 1\n\x7f", "1/1 binary@2:1"},
        {"[1] 1 1\x02", "binary@1:8"},
    };
    check(examples, COUNT(examples), (td_read_options){0}, false);
}

static void json_may_nest_64_levels(void **state)
{
    for (int levels = 64; levels <= 65; levels++) {
        buffer text = {0};
        for (int i = 1; i < levels; i++)
            append(&text, "{\"a\":");
        append(&text, "{\"root\":[1],\"x\":1");
        for (int i = 0; i < levels; i++)
            append(&text, "}");
        check(&(example){text.text, levels == 64 ? "1/1" : "limit@1:321"}, 1, (td_read_options){0}, false);
        free(text.text);
    }
}

static void an_audit_checks_limits_and_stated_answers(void **state)
{
    static const example examples[] = {
        {"[1,2] 2 1\n[1,2,3,4,5,6,7]\n7\n1\n[1,0,2] 3 1\n[1,9,2] 3 1",
         "invalid@1:7 invalid@3:1 invalid@5:4 invalid@6:4"},
        {"expected = true, root = [1,2,3], x = 2\nexpected = true, root = [1,2,3], x = 1\n", "ok invalid@2:12"},
        {"- Input: root = [1,2,3], x = 2\n- Output: true\n- Input: root = [1], x = 1\n- Output: true",
         "ok invalid@4:11"},
        {"[1,2,3] 3 1 7\nExpected: false\n[1,2,3] 3 2\n", "syntax@1:13 ok"},
        {"[1,2,3] 3 2 TRUE\n[1,2,3] 3 2 -> false", "ok invalid@2:16"},
        {"[1,2,3]\n3\n2\nfalse\n[1,2,3]\n3\n1\nfalse\n", "invalid@4:1 ok"},
        {"[1,2,3] 3 2\n**Output:** `false`", "invalid@2:14"},
        {"[1,2,3] 3 2\nExpected return value: true\nOutput: false", "ok"},
        {"[1,2,3] 3 2\n输出\nfalse\n预期结果\n\ntrue", "ok"},
        {"[1,2,3] 3 2\nOutput: true\nPassed: false", "note@3:9 ok"},
        {"[1,2,3] 3 2\nMy answer: false", "invalid@2:12"},
        {"false\n\n[1,2,3] 3 2\nIt is not false.\nFalse alarm\n# false", "note@4:11 note@5:1 note@6:3 ok note@0:0"},
        {"false\n[1,2,3] 3 2", "invalid@1:1"},
        {"{\"root\":[1,2,3],\"x\":2,\"hidden\":false}", "note@1:32 ok"},
        {"{\"expected\":true,\"output\":false,\"input\":{\"root\":[1,2,3],\"x\":2}}", "ok"},
        {"[{\"input\":{\"root\":[1,2,3],\"x\":2}},{\"answer\":false,\"root\":[1],\"x\":1}]", "ok ok"},
        {"{\"input\":{\"root\":[1,2,3],\"x\":2},\"output\":\"False\"}", "invalid@1:43"},
    };
    check(examples, COUNT(examples), (td_read_options){0}, true);
}

static ptrdiff_t read_once(void *context, void *bytes, size_t size)
{
    const char **text = context;
    size = strlen(*text);
    assert_true(size > 0); /* a pipe would block here */
    memcpy(bytes, *text, size);
    *text += size;
    return (ptrdiff_t)size;
}

static void a_whole_case_is_answered_without_reading_on(void **state)
{
    static const char *const texts[] = {"[1,2,3]\n3\n1\n",        "[1]\r1\r1\r",
                                        "[1, 2]\r\n2\r\n1\r\n",   "1 2 3\n3 1\n",
                                        "root=[1], n=1, x=1\n\n", "{\"root\":[1],\"x\":1}"};
    for (size_t i = 0; i < 2 * COUNT(texts); i++) {
        const char *text = texts[i / 2];
        td_reader *reader = NULL;
        td_verdict verdict;
        td_read_options options = {.kernel = i % 2 ? TD_KERNEL_NONE : TD_KERNEL_AUTO};
        assert_ok(td_reader_new((td_source){.read = read_once, .context = &text}, &options, &reader, NULL));
        assert_ok(td_read_verdict(reader, &verdict, NULL));
        td_reader_free(reader);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cases_by_position),
        cmocka_unit_test(cases_by_name),
        cmocka_unit_test(cases_in_json),
        cmocka_unit_test(cases_in_tables),
        cmocka_unit_test(cases_in_calls),
        cmocka_unit_test(a_number_joins_only_its_own_list),
        cmocka_unit_test(what_is_not_read_gets_a_note),
        cmocka_unit_test(prose_is_skipped),
        cmocka_unit_test(x_may_be_supplied),
        cmocka_unit_test(bad_lists_are_refused_where_they_go_wrong),
        cmocka_unit_test(damaged_cases_are_refused_and_earlier_ones_stand),
        cmocka_unit_test(json_may_nest_64_levels),
        cmocka_unit_test(an_audit_checks_limits_and_stated_answers),
        cmocka_unit_test(a_whole_case_is_answered_without_reading_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
