/* Seeded random trees in every layout and spelling, whole and damaged, cut into chunks anywhere. */
#include "agree.h"
#include "support.h"

#define PICK(array) (array)[random_below(seed, COUNT(array))]

enum { ROOM = 2048 };

static void write_list(buffer *to, const int32_t *items, size_t count, bool bare, uint64_t *seed)
{
    static const char *const holes[] = {"null", "null", "null", "None", "nil", "N", "#", "-1", "NULL"};
    static const char *const commas[] = {",",        ",",  ",",   ", ",    " ",  "，",
                                         " ,\u00a0", "\t", " , ", ",\n  ", "\n", ",\r\n"};
    const uint32_t usable = COUNT(commas) - (bare ? 3 : 0); /* a bare list is one line */
    static const char *const brackets[][2] = {{"[", "]"},     {"[", "]"},       {"{", "}"},
                                              {"\\[", "\\]"}, {"[\n ", ",\n]"}, {"`[", "]`"}};
    const char *hole = PICK(holes), *comma = commas[random_below(seed, usable)], *const *bracket = PICK(brackets);
    const char *spelling = NULL;
    bool after_hash = false;
    append(to, "%s", bare ? "" : bracket[0]);
    for (size_t i = 0; i < count; i++) {
        append(to, "%s",
               i == 0                   ? ""
               : after_hash             ? ","
               : random_below(seed, 40) ? comma
                                        : commas[random_below(seed, usable)]);
        /* Among commas, a # without one after it could start a comment. */
        after_hash = items[i] == TD_NONE && *(spelling = random_below(seed, 40) ? hole : PICK(holes)) == '#';
        if (items[i] == TD_NONE)
            append(to, "%s", spelling);
        else
            append(to, "%d", items[i]);
    }
    append(to, "%s", bare ? "" : bracket[1]);
}

/* Returns false if the tree is too deep for a heap. */
static bool write_case(buffer *to, const model *tree, td_layout layout, int x, uint64_t *seed)
{
    static const char *const forms[][4] = {
        {"", "\n", "\n", "\n"},
        {"", "\n", "\n", "\n"},
        {"", "\r\n", "\r\n", "\r\n"},
        {"(", ", ", ", ", ")\n"},
        {"'", "\\n", "\\n", "'\n"},
        {"Example 1: 😀\n**Input:** root = ", ", n = ", ", x = ", "\nOutput: true\nExplanation: 1, 2, 3\n\n"},
        {"输入：tree：", "，N：", "，X：", "\r"},
        {"Input\nroot =\n", "\nn =\n", "\nx =\n", "\n"},
    };
    static int32_t items[ROOM];
    size_t count = model_list(tree, layout, items, ROOM);
    if (count == 0)
        return false;
    while (items[count - 1] == TD_NONE && random_below(seed, 30))
        count--;
    bool bare = count > 2 && random_below(seed, 8) == 0;
    const char *const *form = bare ? forms[0] : PICK(forms);
    append(to, "%s", form[0]);
    write_list(to, items, count, bare, seed);
    append(to, "%s%d%s%d%s", form[1], tree->n, form[2], x, form[3]);
    return true;
}

static void to_utf16(buffer *text, bool big_endian)
{
    char *wide = malloc(2 * text->size + 2);
    size_t size = 0;
    if (!wide)
        abort();
    for (const unsigned char *at = NULL; !at || *at;) {
        unsigned more = !at || *at < 0x80 ? 0 : *at < 0xE0 ? 1 : *at < 0xF0 ? 2 : 3;
        unsigned code = at ? *at & (more ? 0x3FU >> more : 0x7F) : 0xFEFF;
        at = at ? at + 1 : (const unsigned char *)text->text;
        for (; more; more--)
            code = code << 6 | (*at++ & 0x3FU);
        unsigned units[] = {code < 0x10000 ? code : 0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF)};
        for (unsigned i = 0; i <= (code >= 0x10000); i++, size += 2) {
            wide[size + big_endian] = (char)units[i];
            wide[size + !big_endian] = (char)(units[i] >> 8);
        }
    }
    free(text->text);
    *text = (buffer){wide, size, size};
}

static void a_tree_reads_back_the_same_however_it_is_written(void **state)
{
    uint64_t seed = 1;
    for (int round = 0; round < 1500; round++) {
        model tree;
        random_model(&tree, 1 + (int)random_below(&seed, round % 2 ? 12 : 120), round % 5 == 0, &seed);
        int x = (int)random_below(&seed, (uint32_t)tree.n);
        td_read_options options = {.layout = (td_layout)(TD_LAYOUT_LEVEL + round % 3)};
        buffer text = {0}, expected = {0};
        if (!write_case(&text, &tree, options.layout, tree.nodes[x].val, &seed))
            continue;
        if (round % 7 == 0)
            to_utf16(&text, round % 2);
        td_tree *original = tree_of(&tree), *from_array = NULL;
        assert_ok(td_tree_write(original, sink_into(&expected), NULL));
        static int32_t items[ROOM];
        assert_ok(td_tree_from_array(items, model_list(&tree, options.layout, items, ROOM), options.layout, &from_array,
                                     NULL));
        assert_tree_is(from_array, expected.text);

        feed input = {text.text, text.size, random_below(&seed, (uint32_t)text.size), 1 + random_below(&seed, 200), 0};
        td_reader *reader = NULL;
        td_case found;
        td_verdict verdict;
        assert_ok(td_reader_new(feed_source(&input, false), &options, &reader, NULL));
        assert_ok(td_read_case(reader, &found, NULL));
        assert_int_equal(found.x, tree.nodes[x].val);
        assert_tree_is(found.tree, expected.text);
        assert_ok(td_solve(found.tree, found.x, &verdict, NULL));
        td_regions regions = model_regions(&tree, x);
        assert_memory_equal(&verdict.regions, &regions, sizeof regions);
        assert_int_equal(td_read_verdict(reader, &verdict, NULL), TD_END);
        assert_true(readers_agree(input, options));

        td_reader_free(reader);
        td_tree_free(found.tree);
        td_tree_free(from_array);
        td_tree_free(original);
        free(text.text);
        free(expected.text);
    }
}

static void damage(buffer *text, uint64_t *seed)
{
    static const char *const scraps[] = {",",          "7", "0", " ",    "\n",   "]", "[",
                                         "null,null,", "-", ".", "\x01", "\xe8", "#", "\""};
    const char *scrap = PICK(scraps);
    size_t at = random_below(seed, (uint32_t)text->size);
    for (; *scrap && at < text->size; at++)
        text->text[at] = *scrap++;
    if (random_below(seed, 8) == 0)
        text->size = at;
}

static void readers_agree_on_whole_and_damaged_input_split_at_every_offset(void **state)
{
    uint64_t seed = 2;
    for (int round = 0; round < 600; round++) {
        buffer text = {0};
        td_read_options options = {.layout = round % 4 ? TD_LAYOUT_DEFAULT : (td_layout)(round / 4 % 4)};
        for (int cases = 0; cases < 2;) {
            model tree;
            random_model(&tree, 1 + (int)random_below(&seed, round < 12 ? 30 : 120), round % 5 == 0, &seed);
            int x = tree.nodes[random_below(&seed, (uint32_t)tree.n)].val;
            cases += write_case(&text, &tree, options.layout, x, &seed);
        }
        for (int faults = round % 3; faults > 0; faults--)
            damage(&text, &seed);
        for (size_t first = 0; first < (round < 12 ? text.size : 1); first++)
            assert_true(readers_agree((feed){text.text, text.size, first, SIZE_MAX, 0}, options));
        free(text.text);
    }
}

/* Every row of up to 14 nodes and holes, against what the layouts' own trees say. */
static void lists_that_fit_two_layouts_are_told_apart(void **state)
{
    buffer text = {0}, lists[TD_LAYOUT_PREORDER + 1] = {{0}};
    for (unsigned row = 3; row < 1U << 14; row += 2) {
        int32_t items[14];
        size_t count = 0, nodes = 0, first_orphan = 0;
        sink_into(&text);
        for (; row >> count > 1; count++) {
            items[count] = row >> count & 1 ? (int32_t)++nodes : TD_NONE;
            if (!first_orphan && items[count] != TD_NONE && count > 2 * (nodes - 1))
                first_orphan = count + 1;
            append(&text, "%s%d", count ? "," : "[", items[count]);
        }
        append(&text, "]");
        for (td_layout layout = TD_LAYOUT_LEVEL; layout <= TD_LAYOUT_PREORDER; layout++) {
            td_tree *tree = NULL;
            td_error error = {0};
            td_sink sink = sink_into(&lists[layout]);
            if (td_tree_from_array(items, count, layout, &tree, &error) == TD_OK)
                assert_ok(td_tree_write(tree, sink, NULL));
            if (layout != TD_LAYOUT_HEAP)
                assert_int_equal(error.column, first_orphan);
            td_tree_free(tree);
        }
        const char *level = lists[TD_LAYOUT_LEVEL].text, *heap = lists[TD_LAYOUT_HEAP].text;
        bool ambiguous = count == 2 * nodes + 1 && strcmp(level, lists[TD_LAYOUT_PREORDER].text) != 0;
        td_reader *reader = NULL;
        td_case found;
        td_error error = {0};
        assert_ok(td_reader_from_text(text.text, text.size, &(td_read_options){.x_optional = true}, &reader, NULL));
        assert_int_equal(td_read_case(reader, &found, &error), !*level     ? TD_ERROR_ORPHAN
                                                               : ambiguous ? TD_ERROR_LAYOUT
                                                                           : TD_OK);
        assert_int_equal(found.also_heap, found.tree && *heap && strcmp(level, heap) != 0);
        assert_int_equal(td_reader_fact(reader, TD_FACT_FITS) == TD_LAYOUT_HEAP, !*level && *heap);
        td_tree_free(found.tree);
        td_reader_free(reader);

        td_read_options as_level = {.layout = TD_LAYOUT_LEVEL, .x_optional = true};
        assert_ok(td_reader_from_text(text.text, text.size, &as_level, &reader, NULL));
        td_read_case(reader, &found, NULL);
        assert_int_equal(td_reader_fact(reader, TD_FACT_PREORDER), ambiguous);
        td_tree_free(found.tree);
        td_reader_free(reader);
    }
    for (size_t i = 0; i < COUNT(lists); i++)
        free(lists[i].text);
    free(text.text);
}

/* Rows that span many words of the shape, read as one batch and as many. */
static void the_first_orphan_of_a_long_row_is_found(void **state)
{
    uint64_t seed = 3;
    buffer text = {0};
    for (int round = 0; round < 3000; round++) {
        int32_t items[400];
        size_t nodes = 0, first_orphan = 0, column = 0, full = 1 + random_below(&seed, 90);
        uint32_t percent = random_below(&seed, 56);
        sink_into(&text);
        for (size_t slot = 0; slot < COUNT(items); slot++) {
            items[slot] = slot < full || random_below(&seed, 100) < percent ? (int32_t)++nodes : TD_NONE;
            if (!first_orphan && items[slot] != TD_NONE && slot > 2 * (nodes - 1)) {
                first_orphan = slot + 1;
                column = text.size + 2;
            }
            append(&text, items[slot] == TD_NONE ? "%snull" : "%s%d", slot ? "," : "[", items[slot]);
        }
        append(&text, "] %zu 1", nodes);
        td_tree *tree = NULL;
        td_error in_array = {0}, in_text = {0};
        td_tree_from_array(items, COUNT(items), TD_LAYOUT_LEVEL, &tree, &in_array);
        td_tree_free(tree);
        td_tree_from_text(text.text, text.size, TD_LAYOUT_LEVEL, &tree, &in_text);
        td_tree_free(tree);
        assert_int_equal(in_array.column, first_orphan);
        assert_int_equal(in_text.column, column);
        if (round % 10 == 0)
            assert_true(
                readers_agree((feed){text.text, text.size, 0, 1 + random_below(&seed, 99), 0}, (td_read_options){0}));
    }
    free(text.text);
}

/* The tests above leave out a kernel that cannot run. This one says so. */
static void the_kernel_is_compared_too(void **state)
{
    static const char text[] = WORKED_EXAMPLE "\n11\n3\n" WORKED_EXAMPLE "\n11\n2\n";
    if (!kernel_runs_here(*(td_kernel *)*state))
        skip();
    assert_true(readers_agree((feed){text, sizeof text - 1, 0, SIZE_MAX, 0}, (td_read_options){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_reads_back_the_same_however_it_is_written),
        cmocka_unit_test(readers_agree_on_whole_and_damaged_input_split_at_every_offset),
        {"the AVX2 kernel", the_kernel_is_compared_too, NULL, NULL, &(td_kernel){TD_KERNEL_AVX2}},
        {"the AVX-512 kernel", the_kernel_is_compared_too, NULL, NULL, &(td_kernel){TD_KERNEL_AVX512}},
        cmocka_unit_test(the_first_orphan_of_a_long_row_is_found),
        cmocka_unit_test(lists_that_fit_two_layouts_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
