/* Seeded random cases in prose, code, tables and JSON, whole and damaged: none is misread, and none is lost. */
#include "agree.h"
#include "support.h"

#define PICK(array) (array)[random_below(seed, COUNT(array))]

enum { MOST_CASES = 4 };

/* In a form, @L is the list and @R its items alone, @N is n, @X is x, and @K counts the cases. */
typedef struct form {
    const char *before, *each, *after;
} form;

static const form forms[] = {
    {"", "@L\n@N\n@X\n", ""},
    {"Pick x in [1, n], where n = 1 is allowed.\n\n",
     "Example @K:\nInput: root = @L, n = @N, x = @X\nOutput: true\nExplanation: x = 7 has 2, 3 and 4 nodes.\n\n",
     "1 <= x <= n <= 100\n"},
    {"", "示例 @K：\n输入：root = @L, n = @N, x = @X\n输出：false\n", "从 [1, n] 中取一个值\n"},
    {"", "# case @K\r\n@L\r\n@N\r\n@X\r\n", ""},
    {"", "x = @X, root = @L /* it's x = 0 */\n", ""},
    {"", "Case #@K: @L @N @X\n", ""},
    {"", "Input\nroot =\n@L\nn =\n@N\nx =\n@X\nStdout\n1 1 4\n[1, 2]\nOutput\ntrue\n", ""},
    {"", "# Input: root = @L, n = @N, x = @X\n#\n", "def f(root, n, x):\n    c = [0, 0]\n    return c[0] > n // 2\n"},
    {"void test() {\n", "  var t@K = build(Arrays.asList(@R));\n  assertTrue(s.btreeGameWinningMove(t@K, @N, @X));\n",
     "}\n"},
    {"", "t@K := make(@L)\ngot := btreeGameWinningMove(t@K, @N, @X)\n", ""},
    {"", "root = make(@L)\nn = @N\nx = @X\nprint(s.btreeGameWinningMove(root, n, x))\n\n", ""},
    {"rows := []row{\n", "\t{name: \"case @K\", args: args{root: Tree([]int{@R}), n: @N, x: @X}, want: true},\n",
     "}\n"},
    {"cases = [\n", "    (@L, @N, @X, True),\n", "]\n"},
    {"Week 3\n\nid,x,root,n,link\n", "@K,@X,\"@L\",@N,https://a.example/#@K\n", ""},
    {"Tree;X\r\n", "@R;@X\r\n;\r\n", ""},
    {"n\troot\tnote\tx\n", "@N\t@L\tsee 1, 2\t@X\n", ""},
    {"| x | n | root |\n|---|---|---|\n", "| @X | @N | `@L` |\n", ""},
    {"", "{\"id\": @K, \"x\": @X, \"parts\": [1, 2], \"root\": @L, \"n\": @N}\n", ""},
    {"{\"tests\": [\n", "{\"input\": \"@L\\n@N\\n@X\", \"output\": \"true\"},\n", "{}]}\n"},
    {"", "- x: @X\n  root: @L\n  n: @N\n", ""},
};

typedef enum damage { NO_X, WRONG_N, BAD_ITEM, NO_OPENER, NO_CLOSER, X_PLUS_ONE, DAMAGES, WHOLE } damage;

static void write_list(buffer *to, const model *tree, bool bracketed, damage done)
{
    int32_t items[2 * MODEL_LIMIT + 1];
    size_t count = model_list(tree, TD_LAYOUT_LEVEL, items, COUNT(items));
    while (items[count - 1] == TD_NONE)
        count--;
    append(to, "%s", bracketed && done != NO_OPENER ? "[" : "");
    for (size_t i = 0; i < count; i++)
        append(to,
               i == 2 && done == BAD_ITEM ? "%s%d?"
               : items[i] == TD_NONE      ? "%snull"
                                          : "%s%d",
               i ? "," : "", items[i]);
    append(to, "%s", bracketed && done != NO_CLOSER ? "]" : "");
}

static void write_case(buffer *to, const char *each, int number, const model *tree, int x, damage done)
{
    for (const char *c = each; *c; c++) {
        if (*c != '@')
            append(to, "%c", *c);
        else if (*++c == 'L' || *c == 'R')
            write_list(to, tree, *c == 'L', done);
        else if (*c != 'X' || done != NO_X)
            append(to, *c == 'X' && done == X_PLUS_ONE ? "%d + 1" : "%d",
                   *c == 'K'   ? number + 1
                   : *c == 'X' ? x
                               : tree->n + (done == WRONG_N));
    }
}

static void count_note(void *notes, const td_error *note)
{
    ++*(int *)notes;
}

static void no_case_is_misread_or_lost(void **state)
{
    uint64_t start = 4, *seed = &start;
    for (int round = 0; round < 4000; round++) {
        const form *chosen = &forms[(size_t)round % COUNT(forms)];
        int count = 1 + (int)random_below(seed, MOST_CASES),
            damaged = round % 2 ? (int)random_below(seed, (uint32_t)count) : -1;
        damage done = (damage)random_below(seed, DAMAGES);
        td_verdict right[MOST_CASES] = {{0}};
        buffer text = {0};
        append(&text, "%s", chosen->before);
        for (int i = 0; i < count; i++) {
            model tree;
            random_model(&tree, 3 + 8 * i + (int)random_below(seed, 8), false, seed); /* so that n tells the case */
            int node = (int)random_below(seed, (uint32_t)tree.n);
            right[i] =
                (td_verdict){.n = (uint32_t)tree.n, .x = tree.nodes[node].val, .regions = model_regions(&tree, node)};
            write_case(&text, chosen->each, i, &tree, right[i].x, i == damaged ? done : WHOLE);
        }
        append(&text, "%s", chosen->after);

        td_reader *reader = NULL;
        td_verdict found;
        int next = 0, answered = 0, remarks = 0;
        assert_ok(td_reader_from_text(text.text, text.size, NULL, &reader, NULL));
        td_reader_on_note(reader, count_note, &remarks);
        td_status status;
        for (; (status = td_read_verdict(reader, &found, NULL)) == TD_OK; answered++, next++) {
            next += next == damaged && found.n != right[next].n;
            if (next >= count || found.n != right[next].n || found.x != right[next].x ||
                memcmp(&found.regions, &right[next].regions, sizeof found.regions) != 0 ||
                (next == damaged && done == X_PLUS_ONE))
                fail_msg("case %d is misread in\n%s", next + 1, text.text);
        }
        remarks += status != TD_END;
        if (damaged < 0 ? answered < count || remarks > 0 : answered < count && remarks == 0)
            fail_msg("%d of %d cases are answered, with %d remarks, in\n%s", answered, count, remarks, text.text);
        if (round % 23 == 0)
            assert_true(
                readers_agree((feed){text.text, text.size, 0, 1 + random_below(seed, 40), 0}, (td_read_options){0}));
        td_reader_free(reader);
        free(text.text);
    }
}

/* A run of cases that are written alike takes a shortcut, which the plain kernel does not. */
static void a_long_run_of_one_form_is_read_as_its_cases_are(void **state)
{
    uint64_t start = 5, *seed = &start;
    for (int round = 0; round < 8 * (int)COUNT(forms); round++) {
        const form *chosen = &forms[(size_t)round % COUNT(forms)];
        buffer text = {0};
        append(&text, "%s", chosen->before);
        for (int i = 0; i < 20; i++) {
            model tree;
            random_model(&tree, random_below(seed, 20) ? 3 + 2 * (int)random_below(seed, 3) : 1, false, seed);
            int x = random_below(seed, 30) ? tree.nodes[random_below(seed, (uint32_t)tree.n)].val : 99;
            write_case(&text, random_below(seed, 30) ? chosen->each : PICK(forms).each, i, &tree, x,
                       random_below(seed, 30) ? WHOLE : (damage)random_below(seed, DAMAGES));
        }
        append(&text, "%s", chosen->after);
        assert_true(readers_agree((feed){text.text, text.size, 0, SIZE_MAX, 0}, (td_read_options){0}));
        free(text.text);
    }
}

static void a_run_of_faults_takes_no_shortcut(void **state)
{
    static const char *const faults[] = {"root = [1,2,3], x = 1..3\n", "root,x\n\"a,b [1,2,3]\",2\n"};
    for (size_t i = 0; i < COUNT(faults); i++) {
        buffer text = {0};
        for (int copy = 0; copy < 8; copy++)
            append(&text, "%s", faults[i]);
        assert_true(readers_agree((feed){text.text, text.size, 0, SIZE_MAX, 0}, (td_read_options){0}));
        free(text.text);
    }
}

/* Whatever their length, some string reaches the end of the room for asides. */
static void strings_beside_cases_may_fill_the_asides(void **state)
{
    for (int length = 1; length < 200; length++) {
        buffer text = {0};
        for (int row = 0; row < 40; row++)
            append(&text, "{\"prompt\": \"%*s\", \"root\": [1,2,3], \"x\": 2}\n", length, "[");
        td_reader *reader = NULL;
        int answered = 0;
        assert_ok(td_reader_from_text(text.text, text.size, NULL, &reader, NULL));
        for (td_verdict found; td_read_verdict(reader, &found, NULL) == TD_OK;)
            answered++;
        assert_int_equal(answered, 40);
        td_reader_free(reader);
        free(text.text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_case_is_misread_or_lost),
                                       cmocka_unit_test(a_long_run_of_one_form_is_read_as_its_cases_are),
                                       cmocka_unit_test(a_run_of_faults_takes_no_shortcut),
                                       cmocka_unit_test(strings_beside_cases_may_fill_the_asides)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
