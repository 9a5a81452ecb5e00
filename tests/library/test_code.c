/* Cases among code, comments and stated answers: none is misread, lost or invented. */
#include "agree.h"
#include "support.h"

#define CALL "btreeGameWinningMove"

/* `outcome` has T or F for each verdict, or for an audit the count of answers checked. Then comes ! if the reading
 * ended at a fault, and n if there was a note. */
typedef struct example {
    const char *text, *outcome;
} example;

static void mark_note(void *noted, const td_error *note)
{
    *(bool *)noted = true;
}

static void check(const example *examples, size_t count, bool audits)
{
    for (const example *each = examples; each < examples + count; each++) {
        td_reader *reader = NULL;
        td_verdict verdict;
        td_status status;
        buffer outcome = {0};
        bool noted = false;
        assert_ok(td_reader_from_text(each->text, strlen(each->text), NULL, &reader, NULL));
        td_reader_on_note(reader, mark_note, &noted);
        while ((status = audits ? td_read_audit(reader, 100, NULL) : td_read_verdict(reader, &verdict, NULL)) == TD_OK)
            if (!audits)
                append(&outcome, verdict.outcome == TD_WIN ? "T" : "F");
        if (audits)
            append(&outcome, "%d", (int)td_reader_fact(reader, TD_FACT_ANSWERS));
        append(&outcome, "%s%s", status == TD_END ? "" : "!", noted ? "n" : "");
        if (strcmp(outcome.text, each->outcome) != 0)
            fail_msg("%s\n  gives %s, not %s", each->text, outcome.text, each->outcome);
        td_reader_free(reader);
        free(outcome.text);
    }
}

static void a_variable_is_followed_within_one_block(void **state)
{
    static const example examples[] = {
        {"v = [1,2,3]\nx = 2\nif " CALL "(build(v), 3, x):\n  pass", "T"},
        {"v = [1,2,3];\nif (Solution::" CALL "(build(v), 3, 2)) {\n}", "T"},
        {"x = 2;\nif (a) { x = 1; " CALL "(build([1,2,3]), 3, x); }", "F"},
        {"const v = [1,2,3],\n  n = 3,\n  x = 2;\n" CALL "(build(v), n, x);", "T"},
        {"  t = build([1,2,3]);\n  assertEquals(true,\n    s->" CALL "(t, 3, 2));", "T"},
        {"v = [1,2,3]\nseen = {\"a\": 1}\n" CALL "(build(v), 3, 2)", "T"},
        {"v = [1,2,3]\n# if v is large\n/* for (;;) { v } */\n" CALL "(build(v), 3, 2)", "T"},
        {"it('a', () => { const t = build([1,2,3]); " CALL "(t, 3, 2); });", "T"},
        {"it('a', function() { const root = [1,2,3]; const x = 2; });", "T"},
        {"x = 2\nif a:\n  x = 1\n" CALL "(build([1,2,3]), 3, x)", "!"},
        {"x = 2;\nif (a) x = 1;\n" CALL "(build([1,2,3]), 3, x);", "!"},
        {"if (a)\n  x = 1;\n" CALL "(build([1,2,3]), 3, x);", "!"},
        {"if a: x = 1\n" CALL "(build([1,2,3]), 3, x)", "!"},
        {"{ x = 1; } " CALL "(build([1,2,3]), 3, x);", "!"},
        {"x = 1\nwhile " CALL "(build([1,2,3]), 3, x):\n  x += 1", "!"},
        {"x = 2\nm = 3 // 2; x = 1\n" CALL "(build([1,2,3]), 3, x)", "!"},
        {"x = 2; // x is a leaf\n" CALL "(build([1,2,3]), 3, x)", "T"},
        {"#ifdef A\nx = 1;\n#endif\n" CALL "(build([1,2,3]), 3, x);", "!"},
        {"x = 1\nbegin\n  " CALL "(build([1,2,3]), 3, x)\n  x += 1\nend while x < 4", "!"},
        {"x = 1\n3.times do\n  " CALL "(build([1,2,3]), 3, x)\nend", "!"},
        {"x = 1\nprint([" CALL "(build([1,2,3]), 3, x) for x in (2, 3)])", "!"},
        {"x = 1\nf = lambda: " CALL "(build([1,2,3]), 3, x)\nx = 2", "!"},
        {"x = 1;\nf = () -> " CALL "(build([1,2,3]), 3, x);\nx = 2;", "!"},
        {"x = 1\nv = [1,2,3]\ndef f(x):\n  return " CALL "(v, 3, x)", "!"},
        {"root = [1,2,3], x = 2\n\ndef f(root, x):\n  return " CALL "(root, 3, x)", "Tn"},
        {"root = [1,2,3], x = 2\n\nfor root, x in cases:\n  " CALL "(root, 3, x)", "Tn"},
    };
    check(examples, COUNT(examples), false);
}

static void a_variable_is_followed_from_one_value(void **state)
{
    static const example examples[] = {
        {"v = [1,2,3]\nx = 2\n" CALL "(v, 3, x)\nx = 1\n" CALL "(v, 3, x)", "TF"},
        {"\"\"\"\nx = 1\n\"\"\"\nx = 2\n" CALL "(build([1,2,3]), 3, x)", "T"},
        {"root = [1,2,3]\nroot = build(root)\n" CALL "(root, 3, 2)", "T"},
        {"n = 5, x = 4, root = [1,2,3,4,5]\n\nv = [1,2,3]\nn = len(v)\n" CALL "(build(v), n, 1)", "TF"},
        {"x = 1\nx = 2\n" CALL "(build([1,2,3]), 3, x)", "!"},
        {"k = 2\n" CALL "(build([1,2,3]), 3, k)\nplot(\n  k=1)\n" CALL "(build([1,2,3]), 3, k)", "T!"},
        {"k = 2\n" CALL "(build([1,2,3]), 3, k)\nprint(\"try\\nk = 1\")\n" CALL "(build([1,2,3]), 3, k)", "T!"},
        {"v = [1,2,3]\nx = 3\nx = x % 2\n" CALL "(v, 3, x)", "!"},
        {"x = 2\n" CALL "(build([1,2,3]), 3, x)\nplot x: 1\n" CALL "(build([1,2,3]), 3, x)", "T!"},
        {"k = 2\n" CALL "(build([1,2,3]), 3, k)\nm = `k = 1`;\n" CALL "(build([1,2,3]), 3, k)", "T!"},
        {"x = 3 - 2\n" CALL "(build([1,2,3]), 3, x)", "!"},
        {"x = 2.pred\n" CALL "(build([1,2,3]), 3, x)", "!"},
        {"x = 3 if a else 1\n" CALL "(build([1,2,3]), 3, x)", "!"},
        {"val x = 3 shr 1\n" CALL "(build([1,2,3]), 3, x)", "!"},
        {"v = [1,2] + [3]\n" CALL "(build(v), 2, 1)", "!"},
        {"v = [1,2,3].map(a => 4 - a)\n" CALL "(build(v), 3, 2)", "!"},
        {"t = build([1,2,3])\nt = reroot(t)\n" CALL "(t, 3, 2)", "!"},
        {"v = [1,2,3] + w\n" CALL "(build(v), 3, 1)", "!"},
        {"v = [1,2,3]\n  .reverse();\n" CALL "(build(v), 3, 1)", "!"},
        {"y, x = 1, 2\n" CALL "(build([1,2,3]), 3, x)", "T"},
        {"n, x = 3, int(input())\n" CALL "(build([1,2,3]), 3, x)", "!n"},
        {"root = [1,2,3]\nn, x = 3, k", "!"},
        {"Here, x = 2, and root = [1,2,3]", "T"},
        {"x = 2\nspots[0].x = 1\np = {.x = 1};\nf()->x = 1\n" CALL "(build([1,2,3]), 3, x)", "T"},
        {"x = 2\n" CALL "(build([1,2,3]), 3, x)\nspots[0].x = 1\n" CALL "(build([1,2,3]), 3, x)", "TT"},
        {"x = 2\n" CALL "(build([1,2,3]), 3, x)\nPlot::x = 1\n" CALL "(build([1,2,3]), 3, x)", "T!"},
        {"X = 2,\n" CALL "(build([1,2,3]), 3, X),\n% X = 1\n" CALL "(build([1,2,3]), 3, X)", "T!"},
        {"a ? x = 1 : 0;\n" CALL "(build([1,2,3]), 3, x)", "!"},
        {"TreeNode? t = build([1,2,3]);\n" CALL "(t, 3, 2)", "T"},
    };
    check(examples, COUNT(examples), false);
}

static void a_variable_is_followed_past_no_other_mention(void **state)
{
    static const char *const mentions[] = {
        "x %= 2",   "++x;",         "cin >> x;",  "y, x = x, y", "print(\"x =\", x)", "print(f'{v}')",
        "v[0] = 7", "v.length = 2", "v.length--", "v\n  .pop()", "tidy(v)",           "w = v",
        "w = [v]",  "w = tidy(v)",  "del v[0]",   "int &r = x;", "print(n)",          "v = v + [3]",
    };
    static const char *const allowed[] = {
        "m = len(v)", "print(v.size())", "m = v.length;", "m = sizeof(v) / sizeof(v[0]);", "t = build(v, n)", "p.x = y",
    };
    for (size_t i = 0; i < COUNT(mentions) + COUNT(allowed); i++) {
        buffer text = {0};
        append(&text, "v = [1,2,3]\nn = 3\nx = 2\n%s\n" CALL "(build(v), n, x)",
               i < COUNT(mentions) ? mentions[i] : allowed[i - COUNT(mentions)]);
        check(&(example){text.text, i < COUNT(mentions) ? "!" : "T"}, 1, false);
        free(text.text);
    }
    static const example examples[] = {
        {"v = [1,2,3]\nt = build(v)\nv.pop()\n" CALL "(t, 3, 2)", "T"},
        {"x = 2\nprint(\"#\"); x = 1\n" CALL "(build([1,2,3]), 3, x)", "!"},
        {"x = 2\nputs \"#{x -= 1}\"\n" CALL "(build([1,2,3]), 3, x)", "!"},
        {"x = 2\nprint(\"# a leaf\")\n" CALL "(build([1,2,3]), 3, x)", "T"},
        {"v = [1,2,3]\nw = v\nv.pop()\n" CALL "(build(w), 3, 2)", "!"},
        {"v = [1,2,3]\ntidy(v)\nroot = build(v)\n" CALL "(root, 3, 2)", "!"},
        {"$v = [1,2,3];\n$n = count($v);\n" CALL "(build($v), $n, 2);", "T"},
    };
    check(examples, COUNT(examples), false);
}

static void a_value_that_code_changes_is_not_read(void **state)
{
    static const example examples[] = {
        {"x = 2\n" CALL "(build([1,2,3]), 3, --x)", "!"},
        {"x = 2\n" CALL "(build([1,2,3]), 3, x--)", "!"},
        {"x = 2\nv = [1,2,3]\n" CALL "(v, 3, x)\n" CALL "(v, 3, x - 1)", "T!"},
        {"v = [1,2,3]\n" CALL "(build(v[::-1]), 3, 2)", "!"},
        {"v = [1,2,3]\n" CALL "(build(reversed(v)), 3, 2)", "!"},
        {"v = [1,2,3]\nw = sorted(v)\n" CALL "(build(w), 3, 2)", "!"},
        {"v = [1,2,3]\n" CALL "(build(v.slice(1,3)), 2, 3)", "!"},
        {CALL "(build([1,2,3][::-1]), 3, 2)", "!"},
        {CALL "(build([1,2,3].take(2)), n, 2)", "!"},
        {CALL "(build([1,2,3].map(Some)), 3, 2)", "T"},
        {CALL "(build(list(range(1,4))), n, 1)", "!"},
        {"t = build([1,2,3])\n" CALL "(t.left, 1, 2)", "!"},
        {"root = [1,2,3]\nn = 3\nx = 3\nx %= 2", "!"},
        {"root = [1,2,3]; x = 2; --x;", "!"},
        {"root = build([1,2,3])\nroot->left->left = node(4);\nx = 2", "!"},
        {"root = [1,2,3]\nroot.reverse()\nx = 2", "!"},
        {"root = [1,2,3]\nrandom.shuffle(root)\nx = 2", "Tn"},
        {"root = [1,2,3], x = 2\nrun it with --x", "T"},
        {"root = [1,2,3], n = 3, x = 2\nHere root[0] = 1.", "T"},
        {"root = [1,2,3], n = 3, x = 2\nroot[0] = 1 is the top", "T"},
    };
    check(examples, COUNT(examples), false);
}

static void a_signature_holds_no_field_and_no_call(void **state)
{
    static const example examples[] = {
        {"function check(root, n = 3, x = 1) {}\nconst root = [1,2,3];\n" CALL "(root, 3, 2)", "T"},
        {"const check = (root, n = 3, x = 1) => {};\nroot = [1,2,3]\nx = 2", "T"},
        {"bool check(TreeNode* root, int n = 3, int x = 1);\nroot = [1,2,3]\nx = 2", "T"},
        {"root = [1,2,3]\nfun check(root: TreeNode?, n: Int = 3, x: Int = 1) {}\nx = 2", "T"},
        {"root = [1,2,3]\nf = lambda root, x=1: 0\nx = 2", "T"},
        {"root = [1,2,3]\ndef check(\n    root,\n    x=1,\n):\n  pass\nx = 2", "T"},
        {"root = [1,2,3]\nfunction check($root, $x = 1) {}\n$x = 2;", "T"},
        {"root = [1,2,3]\n  check(root, x = 1) {\n  }\nx = 2;", "T"},
        {"root = [1,2,3]\ndef check root, x = 1\nend\nx = 2", "T"},
        {"root = [1,2,3]\ndef self.check(root, x: 1)\nend\nx = 2", "T"},
        {"root = [1,2,3]\npublic static bool Check(TreeNode root, int x = 1)\n{\n}\nx = 2;", "T"},
        {"root = [1,2,3]\nfunc check(_ root: TreeNode?, x: Int = 1) -> Bool {\n}\nx = 2;", "T"},
        {"root = [1,2,3]\nfunction check<T>(root: T, x: number = 1) {\n}\nx = 2;", "T"},
        {"root = [1,2,3]\nfunction check({root, x = 1}) {\n}\nx = 2;", "T"},
        {"root = [1,2,3], x = 2\nvar f = function(root, n, x) {\n  root.left = null;\n};", "T"},
        {"root = [1,2,3], x = 2\nconst f = (root, n, x) => {\n  root.left = null;\n};", "T"},
        {"root = [1,2,3]\nclass A { constructor(x = 1) { } }\nx = 2", "T"},
        {"root = [1,2,3]\nconst f = async (t, x = 1): boolean => true\nx = 2", "T"},
        {"root = [1,2,3]\nconst f = (t: Tree, x: number = 1): boolean => true\nx = 2", "T"},
        {"root = [1,2,3]\nauto f = [&](int x = 1) { };\nx = 2", "T"},
        {"root = [1,2,3]\nfor (int x = 1; x <= 3; x++) f(x);", "!"},
        {"def f(root=[1,2,3], n=3, x=1):\n  pass", "!n"},
        {"check(root=[1,2,3], n=3, x=2)", "T"},
        {"(root = [1,2,3], n = 3, x = 2) -> true", "T"},
        {"root = [1,2,3] (n = 3, x = 2) => blue wins", "T"},
        {"root = [1,2,3], x = 2\n" CALL "(root: TreeNode | null, n: number, x: number);", "T"},
        {"root = [1,2,3], x = 2\n" CALL "(root *TreeNode, n int, x int) bool", "T"},
        {"root = [1,2,3], x = 2\nbool " CALL "(TreeNode*, int, int);", "T"},
        {"root = [1,2,3], x = 2\n-spec " CALL "(Root :: tree(), N :: integer(), X :: integer()) -> boolean().", "T"},
    };
    check(examples, COUNT(examples), false);
}

static void an_object_with_a_root_holds_no_other_case(void **state)
{
    static const example examples[] = {
        {"{\"old\": [[1,2,3],3,1], \"root\": [1,2,3], \"x\": 2}", "Tn"},
        {"{\"old\": {\"a\": [[1,2,3],3,1]},\n\"input\": [[1,2,3],3,2]}", "Tn"},
        {"{\"input\": [[1,2,3],3,2], \"old\": [[1,2,3],3,1]}", "Tn"},
        {"{\"root\": [1,2,3], \"x\": 2, \"a\": \"" CALL "(build([1]), n, 1)\"}", "Tn"},
        {"{\"root\": [1,2,3], \"x\": 2, \"a\": \"" CALL "([Some(1), Some(2)], n, 1)\"}", "Tn"},
        {"[{\"args\": [[1,2,3],3,1]}, {\"a\": 1, \"root\": [1,2,3], \"x\": 2}]", "FT"},
    };
    check(examples, COUNT(examples), false);
}

/* Each text is a run of like cases, perhaps under a header, in which one block changes what the forms make of it. */
static void the_shortcut_for_like_cases_changes_nothing(void **state)
{
    static const char *const runs[][3] = {
        {"root = [1000000005,100000000,3], x = 1000000005\n", ""},
        {"{\"a\": \"In [1, n].\", \"root\": [1,2,3], \"x\": 2}\n",
         "{\"a\": \"[1,2,3] 3 1\", \"root\": [1,2,3], \"x\": 2}\n"},
        {"{\"a\": \"Why?\", \"root\": [1,2,3], \"x\": 2}\n", "{\"a\": \"It is true.\", \"root\": [1,2,3], \"x\": 2}\n"},
        {"{\"root\": [1,2,3], \"x\": 2, \"expected\": true}\n", "{\"root\": [1,2,3], \"x\": 2, \"expected\": false}\n"},
        {"a leaf,\"b, c\",\"[1,2,3]\",2\n", "a, leaf,\"b\",\"[1,2,3]\",2\n", "id,note,root,x\n"},
        {"a,\"[1,2,3]\",2,b\n", "a,\"[1,2,3]\",2,\"b\n", "id,root,x,note\n"},
        {"a\t[1,2,3]\t2\tb\n", "root\tx\t[1,2,3]\t2\n", "id\troot\tx\tnote\n"},
        {"[1,2,3]\n3\n2\n", "[1,2,3]\n3\n2\nOutput: false\n"},
        {"[1,2,3]\n3\n2\n", "[1,0,3]\n3\n1\nExpected: true\n\n[1,null] is short\n"},
        {"# case\n[1,2,3], 3, 2\n", "# root|x|\n[1,2,3], 3, 2\n[1,2,3]|1\n"},
        {"[1,2,3] 3 2\n/*\n# case\n*/\n", "[1,2,3] 3 2\n/*\n# case */ /* x = 1\n*/\n"},
        {"root = [1,2,3], x = 2\nstdout:\n1 2 3\n4 1\n", "root = [1,2,3], x = 2\nstdout:\n1 2 3\n3 1\n"},
    };
    for (size_t i = 0; i < COUNT(runs); i++) {
        buffer text = {0};
        append(&text, "%s", runs[i][2] ? runs[i][2] : "");
        for (int block = 0; block < 40; block++)
            append(&text, "%s", runs[i][block == 30]);
        assert_true(readers_agree((feed){text.text, text.size, 0, SIZE_MAX, 0}, (td_read_options){0}));
        free(text.text);
    }
}

static void a_block_comment_gives_nothing_to_a_list_outside(void **state)
{
    static const example examples[] = {
        {"root = [1,2,3]; /* x = 1; */ x = 2;", "T"},
        {"/* x = 1; */ root = [1,2,3]; x = 2;", "T"},
        {"x = 2; /* x = 1; */ root = [1,2,3];", "T"},
        {"root = [1,2,3]; /* x = 1; */", "!"},
        {"/* x = 1; */ root = [1,2,3];", "!"},
        {"x = 2;\n/* x = 1; */\n" CALL "(build([1,2,3]), 3, x);", "T"},
        {"x = 2;\n/*\nx++;\n*/\n" CALL "(build([1,2,3]), 3, x);", "T"},
        {"v = [1,2,3];\n/* v = [2,1,3]; */\n" CALL "(build(v), 3, 2);", "Tn"},
        {"{\"root\": [1,2,3], /* \"x\": 1, */ \"x\": 2}", "T"},
        {"{\"root\": [1,2,3], \"x\": 2 /* don't \"use */}", "T"},
        {"{root: [1,2,3], x: /* leaf */ 2}", "T"},
        {"{ /* it's a leaf */ \"root\": [1,2,3], \"x\": 2}", "T"},
        {"[/* it's */ {\"root\": [1,2,3], \"x\": 2}, /* isn't */\n{\"root\": [1,2,3], \"x\": 1}]", "TF"},
        {CALL "(build([1,2,3]), /* n= */ 3, /* x= */ 2)", "T"},
        {CALL "(build([1,2,3]), 3, 2 /* it's a leaf */)", "T"},
        {"[1,2,3] 3 2 /* see http://a.b/c */\n[1,2,3] 3 1", "TF"},
        {"/* # one */\nroot = [1,2,3]\nx = 2\nroot = [1,2,3]\nx = 1", "TF"},
        {"root = [1,2,3]\nls /*.txt\nx = 2", "T"},
        {"root = [1,2,3]; c = '/*'; x = 2;", "T"},
        {"see tests/*.txt\nx = 2\nroot = [1,2,3]", "T"},
        {"/**\n * Input: root = [1,2,3], n = 3, x = 2\n * Output: true\n * Explanation: foo\n */\nint x = 1;", "T"},
        {"/*\n| root | x |\n|-|-|\n| [1,2,3] | 2 |\n*/", "T"},
        {"/* [1,2,3]\n3\n2 */", "T"},
        {"/*\n[1,2,3]\n3\n2\n*/", "T"},
    };
    check(examples, COUNT(examples), false);
}

static void two_candidates_for_x_refuse_the_case(void **state)
{
    static const example examples[] = {
        {"root = [1,2,3]\ndepth of x: 1\nx = 2", "T"},
        {"root = [1,2,3]\nparent of x = 1", "!"},
        {"root = [1,2,3]\nRed starts at x: 2", "T"},
        {"root = [1,2,3]\nvalue of x: 2", "T"},
        {"root = [1,2,3]\nbest x: 1\nx = 2\nroot = [1,2,3]\nbest x: 1\nx = 3", "!"},
        {"root = [1,2,3]\nx = 2\nbest x: 1\nroot = [1,2,3]\nx = 3", "!"},
        {"x = 2\nbest x: 1\nroot = [1,2,3]", "!"},
        {"x = 2\nnodes under x: 1\nroot = [1,2,3]\nx = 3\nnodes under x: 1\nroot = [1,2,3]", "TT"},
        {"root = [1,2,3]\np.x = 1\nx = 2\nroot = [1,2,3]\np.x = 1\nx = 3", "!"},
        {"root = [1,2,3]\nความลึกของ x: 1\nx = 2\nroot = [1,2,3]\nความลึกของ x: 1\nx = 3", "!"},
        {"root = [1,2,3] with x = 2\nFor x = 1, root = [1,2,3]", "TF"},
        {"For x = 2, root = [1,2,3] wins.\nFor x = 1, root = [1,2,3] loses.", "TF"},
        {"For x = 2, root = [1,2,3] wins. For x = 1, root = [1,2,3] loses.", "TF"},
        {"With x = 1, the tree [1,2,3] loses. With x = 3, the tree [3,2,1] loses.", "!n"},
        {"With x = 1 take [1,2,3], x = 3 suits [3,2,1].", "!"},
        {"With x = 1 take\n[1,2,3]\nWith x = 3 take\n[3,2,1]", "!"},
        {"x = 1: [1,2,3]\nx = 3: [3,2,1]", "!n"},
        {"The list [1,2,3] is small.\nFor x = 3 the list [3,2,1] loses.", "!n"},
        {"For x = 1 the list [1,2,3] loses.\n\nFor x = 3 the list [3,2,1] loses.", "!n"},
        {"The list [1,2,3] with x = 2 wins.\nThe list [1,2,3] with x = 1 loses.", "TF"},
        {"root = [1,2,3], x = 2\nv = [1,2,3,4,5]\nn = 5\nx = 2\n" CALL "(build(v), n, x)", "T!"},
        {"root = [1,2,3], x = 2\nv = [1,2,3,4,5]\nn = 5\nx = 2\nroot = build(v)", "TF"},
        {"root = [1,2,3], x = 2\nv = [1,2,3]\nx = 1\n" CALL "(build(v), 3, x)", "!"},
        {"root = [1,2,3], x = 2\nv = [1,2,3]\nx = 1\n" CALL "(build(v), 3, 3)", "!"},
        {"v = [1,2,3]\nx = 1\nx = 2 * 1\n" CALL "(build(v), 3, x)", "!"},
        {"v = [1,2,3]\nx = 1\n\nTry x = 2 yourself.", "F"},
        {"Take root = [1,2,3] and x = 2.\nv = [1,2,3]\nx = 1\nroot = build(v)", "TF"},
        {"v = [1,2,3]\nx = 1\nx = 2\nroot = [1,2,3]", "FT"},
        {"The list [1,2,3] is small. For x = 3 the list [3,2,1] loses.", "!n"},
        {"The list [1,2,3] wins at x = 2. The list [1,2,3] loses at x = 1.", "TF"},
        {"root = [1,2,3]\ndistance to x: 1", "!"},
        {"For the tree [1,2,3] with x = 2 blue wins.\n\nroot = [1,2,3]\nx = 1", "TF"},
    };
    check(examples, COUNT(examples), false);
}

static void a_case_after_an_empty_stdout_is_read(void **state)
{
    static const example examples[] = {
        {"[1,2,3] 3 2\nstdout:\n\n[1,2,3] 3 1", "TF"},
        {"[1,2,3] 3 2\nstdout:\n[1,2,3]\n3\n1", "TF"},
        {"[1,2,3] 3 2\nStdout\n\nroot = [1,2,3]\nx = 1", "TF"},
        {"[1,2,3] 3 2\nStdout\nInput: [1,2,3]\n3\n1", "TF"},
        {"[1,2,3] 3 2\n标准输出：\n输入：[1,2,3]\n3\n1", "TF"},
        {"[1,2,3] 3 2\nstdout:\n{\"root\":[1,2,3],\"x\":1}", "TF"},
        {"[1,2,3] 3 2\nstdout:\n\nx = 1\nroot = [1,2,3]", "TF"},
        {"[1,2,3] 3 2\nstdout:\n\nroot,x\n\"[1,2,3]\",1", "TF"},
        {"- root: [1,2,3]\n  x: 2\n  stdout:\n- root: [1,2,3]\n  x: 1", "TF"},
        {"- root: [1,2,3]\n  stdout:\n  x: 2\n- root: [1,2,3]\n  stdout:\n  x: 1", "TF"},
        {"[1,2,3] 3 2\nstdout:\n\n1 2 3\n3 1", "TF"},
        {"[1,2,3] 3 2\nstdout:\n1 1 4\n[1, 1, 4]\nOutput: true", "T"},
        {"[1,2,3] 3 2\nStdout\nYour input\n[1,2,3]\n3\n1", "TF"},
    };
    check(examples, COUNT(examples), false);
}

static void a_call_with_no_list_is_refused_or_noted(void **state)
{
    static const example examples[] = {
        {CALL "(build([1,2,3]), 3, 2)\n" CALL "(t, n, x)", "Tn"},
        {CALL "(build([1,2,3]), 3, 2)\n" CALL "(makeIt(), n, k)", "Tn"},
        {CALL "(build([1,2,3]), 3, 2)\nx = 1\n" CALL "(new TreeNode(1), 1, x)", "T!"},
        {"def " CALL "(root, n, x):\n  pass\n[1,2,3] 3 2", "T"},
        {"bool " CALL "(TreeNode* root, int n, int x) {\n}\n[1,2,3] 3 2", "T"},
        {"pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool {\n}\n[1,2,3] 3 "
         "2",
         "T"},
    };
    check(examples, COUNT(examples), false);
}

static void plain_lists_are_read(void **state)
{
    static const example examples[] = {
        {"root = vec![Some(1), Some(2), Some(3)], x = 2", "T"},
        {"root = List(Some(1), Some(2), None, Some(3)), x = 1", "T"},
        {"[Some(1),Some(2),Option::None,Option::Some(3)] 3 1", "T"},
        {"[1, 2, structures.NULL, 3] 3 1", "T"},
        {"{\"root\": [1, 2, Tree.NIL, 3], \"x\": 1}", "T"},
        {"[1, 2, a.n, 3] 3 1", "!"},
        {"【1,2,3】\n3\n2", "T"},
        {"【示例 1】\n【输入】root = [1,2,3], x = 2\n【输出】true\n【1】\n", "T"},
        {"var v = new List<int?>()\n{\n 1, 2, 3\n};\n" CALL "(Build(v), 3, 2);", "T"},
        {"t = make_tree(3, [1,2,3])\n" CALL "(t, 3, 2)", "T"},
        {"arr = [1,2,3]\nroot = insertLevelOrder(arr, root, 0, n)\n" CALL "(root, 3, 2)", "T"},
        {CALL "(build(1), 1, 1)", "F"},
        {CALL "(tree(7), 1, 7)", "F"},
    };
    check(examples, COUNT(examples), false);
}

static void an_answer_is_checked_or_noted(void **state)
{
    static const example examples[] = {
        {"root = [1,2,3], x = 1\nเอาท์พุต: true", "1!"},
        {"root = [1,2,3], x = 1\nผลลัพธ์ที่คาดหวัง: true", "1!"},
        {"root = [1,2,3], x = 1\n【输出】true", "1!"},
        {"root = [1,2,3], x = 1\n\nBlue wins: true", "0n"},
        {"root = [1,2,3], x = 1\nSo the answer is true.", "0n"},
        {"root = [1,2,3], x = 1\n# Expected: true", "0n"},
        {"# Expected: true\nroot = [1,2,3], x = 1", "0n"},
        {"// true\n[1,2,3]\n3\n1", "0n"},
        {"root = [1,2,3], x = 1 /* true */", "1!"},
        {"/* Expected: true */\nroot = [1,2,3], x = 1", "0n"},
        {"/* root = [1,2,3], x = 1 */\n/* Output: true */", "1!"},
        {"expect(" CALL "(build([1,2,3]), 3, 1)).toBe(true);", "0n"},
        {"expect(" CALL "(build([1,2,3]), 3, 1)).toBeTruthy();", "0n"},
        {"assertEquals(true, " CALL "(build([1,2,3]), 3, 1));", "0n"},
        {"EXPECT_TRUE(" CALL "(build([1,2,3]), 3, 1));", "0n"},
        {"assert " CALL "(build([1,2,3]), 3, 1) == True", "1!"},
        {"assert not s." CALL "(build([1,2,3]), 3, 1) == True", "0n"},
        {"assert(!" CALL "(build([1,2,3]), 3, 1) == true);", "0n"},
        {"assertNotEquals(solve(build([1,2,3]), 3, 1), true);", "0n"},
        {"assert_ne!(" CALL "(build([1,2,3]), 3, 1), true);", "0n"},
        {"assert_eq!(" CALL "(build([1,2,3]), 3, 1), true);", "1!"},
        {"assert not empty\nassert " CALL "(build([1,2,3]), 3, 1) == True", "1!"},
        {"assert_ne!(\n  " CALL "(build([1,2,3]), 3, 1),\n  true\n);\n[1,2,3] 3 1 false", "1n"},
        {"assert.NotEqual(t, " CALL "(build([1,2,3]), 3, 1), true)", "0n"},
        {"REQUIRE_FALSE(s->" CALL "(build([1,2,3]), 3, 1) == true);", "0n"},
        {"if (!check({1,2,3}, 3, 1, true)) return 1;", "1!"},
        {"if not (" CALL "(build([1,2,3]), 3, 1) == True): fail()", "1!"},
        {"assertEquals(!!" CALL "(build([1,2,3]), 3, 1), true);", "1!"},
        {"Does blue win or not (small tree)? [1,2,3] 3 1 -> false", "1"},
        {"Blue does not win: [1,2,3] 3 1 false", "1"},
        {"| half is not enough | [1,2,3] 3 1 | false |", "1"},
        {"assert!(!Solution::btree_game_winning_move(build([1,2,3]), 3, 1) == true);", "0n"},
        {"assert not " CALL "(build([1,2,3]), 3, 1) # false", "1"},
        {"assert " CALL "(build([1,2,3]), 3, 1) is True", "0n"},
        {"(True, [1,2,3], 3, 1),\n(False, [1,2,3], 3, 2),", "0n"},
        {"{\"root\":[1,2,3],\"x\":1,\"blue_wins\":true}", "0n"},
        {"{\"root\":[1,2,3],\"x\":1,\"blue_wins\":\"true\"}", "0n"},
        {"{\"root\":[1,2,3],\"x\":1,\"expected\":{\"win\":true}}", "0n"},
        {"{\"root\":[1,2,3],\"x\":1,\"expected\":[true]}", "0n"},
        {"{\"prompt\":\"root = [1,2,3], x = 1\",\"answer\":true}", "0n"},
        {"{\"args\":[[1,2,3],3,1],\"ok\":true}", "0n"},
        {"{\"args\":[[1,2,3],3,1],\"expected\":true}", "1!"},
        {"{\"inputs\":[\"[1,2,3]\\n3\\n1\",\"[1,2,3]\\n3\\n2\"],\"outputs\":[\"true\",\"false\"]}", "0n"},
        {"root,x,ok\n\"[1,2,3]\",1,true", "0n"},
        {"[1,2,3] 3 1\n[1,2,3] 3 2\nOutput:\ntrue\ntrue", "1n"},
        {"[1,2,3] 3 1\nOutput: true\nAnswer: false", "1"},
        {"[1,2,3] 3 1\n\nexpected: true\nroot: [1,2,3]\nx: 2", "1"},
        {"[1,2,3] 3 1\n\nresult = true\nroot = [1,2,3]\nx = 2", "1"},
        {"root=[1,2,3], x=1\nexpected=true, root=[1,2,3], x=2", "1"},
        {"[[case]]\nroot=[1,2,3]\nx=1\n[[case]]\nexpected=true\nroot=[1,2,3]\nx=2", "1"},
        {"Case 1:\nroot=[1,2,3]\nx=1\nCase 2:\nExpected: true\nroot=[1,2,3]\nx=2", "1"},
        {"Input: [1,2,3] 3 1\n\nOutput: false\nInput: [1,2,3] 3 2\n\nOutput: true", "2"},
        {"Output: false\nInput: [1,2,3] 3 1\n\nOutput: true\nInput: [1,2,3] 3 2", "2"},
        {"expected = false\nroot=[1,2,3]\nx=1\nexpected = true\nroot=[1,2,3]\nx=2", "2"},
        {"Expected: false\n\n[1,2,3] 3 1\n\nExpected: true\n\n[1,2,3] 3 2", "0n"},
        {"def test_a():\n  " CALL "(build([1,2,3]),3,1)\ndef test_b():\n  expected = True\n  " CALL
         "(build([1,2,3]),3,2)",
         "1"},
        {"[1,2,3] 3 1\n\nExpected: false\n\n[1,2,3] 3 2", "1"},
        {"If you can win, return true. Otherwise return false.\n\nInput: root = [1,2,3], n = 3, x = 1\nOutput: "
         "false\nExplanation: so it is false.",
         "1"},
        {"root = [1,2,3], x = 1\nExplanation: foo\nOutput: true", "1!"},
        {"root = [1,2,3], x = 1\nExplanation: foo\nBlue wins: true", "0n"},
        {"# root = [1,2,3], x = 1\n# Output: true", "1!"},
        {"# root = [1,2,3], x = 1\n# Blue wins: true", "0n"},
        {"# root = [1,2,3], x = 1\nOutput: true", "0n"},
        {"false\n[1,2,3] 3 1\ntrue\n[1,2,3] 3 2", "2"},
        {"[1,2,3]\n3\n1\n\ntrue\n[1,2,3]\n3\n2", "1"},
        {"[1,2,3] 3 1\nfalse\n\ntrue\n[1,2,3] 3 2", "2"},
        {"[1,2,3] 3 1\n\nfalse\n[1,2,3] 3 2\n\ntrue", "2"},
        {"[1,2,3] 3 1\n\nOutput: true\nInput: [1,2,3] 3 2", "1"},
        {"root: [1,2,3]\nx: 1\n\nname: two\noutput: true\nroot: [1,2,3]\nx: 2", "1"},
        {"Answer: false\n\n[1,2,3] 3 1\n\nAnswer: true\n\n[1,2,3] 3 2", "0n"},
        {"{\"stdin\":\"[1,2,3]\\n3\\n1\",\"stdout\":\"true\\n\"}", "1!"},
        {"{\"stdin\":\"[1,2,3]\\n3\\n1\",\"stdout\":\"true\",\"expected_output\":\"false\"}", "1"},
        {"[1,2,3] 3 1\nStdout\ntrue", "0n"},
        {"[1,2,3] 3 1 // should return true", "0n"},
        {"root = [1,2,3]\nx = 1\nx = 2\nexpected = true\nroot = [1,2,3]", "1"},
    };
    check(examples, COUNT(examples), true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_variable_is_followed_within_one_block),
        cmocka_unit_test(a_variable_is_followed_from_one_value),
        cmocka_unit_test(a_variable_is_followed_past_no_other_mention),
        cmocka_unit_test(a_value_that_code_changes_is_not_read),
        cmocka_unit_test(a_signature_holds_no_field_and_no_call),
        cmocka_unit_test(an_object_with_a_root_holds_no_other_case),
        cmocka_unit_test(the_shortcut_for_like_cases_changes_nothing),
        cmocka_unit_test(a_block_comment_gives_nothing_to_a_list_outside),
        cmocka_unit_test(two_candidates_for_x_refuse_the_case),
        cmocka_unit_test(a_case_after_an_empty_stdout_is_read),
        cmocka_unit_test(a_call_with_no_list_is_refused_or_noted),
        cmocka_unit_test(plain_lists_are_read),
        cmocka_unit_test(an_answer_is_checked_or_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
