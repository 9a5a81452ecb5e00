/* Catalogues, places and wrapping. */
#include "../../src/words/catalogue.h"
#include "support.h"

static buffer said;

static const char *sentence(const char *language, const char *english, const char *const *places, uint32_t columns)
{
    assert_ok(td_sentence_write(language, english, places, columns, sink_into(&said), NULL));
    return said.size ? said.text : "";
}

/* The page's too. The English sentence's places are filled, and none may be left in the translation. */
static void every_sentence_runs_in_every_language(void **state)
{
    assert_non_null(td_language(2));
    for (uint32_t language = 1; td_language(language); language++) {
        int sentences = 0;
        for (const td_translation *entry = td_catalogues[language].entries; entry->english; entry++) {
            char names[8][32];
            const char *places[17] = {NULL};
            size_t count = 0;
            for (const char *at = entry->english; (at = strchr(at, '{')); at++) {
                assert_true(count < COUNT(names));
                if (sscanf(at, "{%31[a-z_]}", names[count]) == 1) {
                    places[2 * count] = names[count];
                    places[2 * count++ + 1] = "1145";
                }
            }
            if (!*entry->english)
                continue;
            if (!strstr(entry->translated, "\u200b"))
                assert_string_equal(sentence(td_language(language), entry->english, NULL, 0), entry->translated);
            const char *filled = sentence(td_language(language), entry->english, places, 0);
            assert_true(count == 0 || strstr(filled, "1145"));
            for (const char *at = filled; (at = strchr(at, '{')); at++)
                assert_int_equal(at[1], ' ');
            sentences++;
        }
        assert_true(sentences > 100);
    }
}

static void values_stay_text_and_unknown_places_stay(void **state)
{
    const char *places[] = {"a", "{b}", "b", "%s", NULL};
    assert_string_equal(sentence("en", "{a} {b} {c} {a", places, 0), "{b} %s {c} {a");
    assert_string_equal(sentence("th", "Not in any catalogue.", NULL, 0), "Not in any catalogue.");
    assert_string_equal(sentence("xx", "Blue wins.", NULL, 0), "Blue wins.");
    assert_string_equal(sentence("zh", "", NULL, 0), "");
    assert_string_equal(sentence("en", "\x80 cut \xe4\xb8", NULL, 20), "\x80 cut \xe4\xb8");
}

static void lines_break_by_display_width(void **state)
{
    assert_string_equal(sentence("en", "one two three", NULL, 7), "one two\n  three");
    assert_string_equal(sentence("en", "一二三四五六", NULL, 9), "一二三四\n  五六");
    assert_string_equal(sentence("en", "一二三四。五", NULL, 8), "一二三\n  四。五");
    assert_string_equal(sentence("en", "一二三（四）", NULL, 8), "一二三\n  （四）");
    assert_string_equal(sentence("en", "ที่นี่ ที่นี่ ที่นี่", NULL, 5), "ที่นี่ ที่นี่\n  ที่นี่");
    assert_string_equal(sentence("en", "ฝ่ายน้ำเงินชนะ", NULL, 4), "ฝ่ายน้ำเงินชนะ");
    assert_string_equal(sentence("en", "ฝ่ายแดง\u200bชนะ", NULL, 8), "ฝ่ายแดง\n  ชนะ");
    assert_string_equal(sentence("en", "\u200bฝ่ายแดง\u200bชนะ\u200b", NULL, 9), "ฝ่ายแดงชนะ");
}

static void a_tag_names_its_language(void **state)
{
    td_tree *tree = parse("[1]");
    td_game *game = game_after(tree, "1");
    const char *known[] = {"zh", "ZH", "zh-CN", "zh_CN.UTF-8", "zh-Hans-CN"},
               *unknown[] = {"", "z", "zha", "C", "fr_TH"};
    for (size_t i = 0; i < COUNT(known); i++) {
        td_error error;
        assert_ok(td_game_set_language(game, "en_GB", NULL));
        assert_ok(td_game_set_language(game, known[i], NULL));
        assert_int_equal(td_game_set_language(game, unknown[i], &error), TD_ERROR_ARGUMENT);
        assert_non_null(strstr(error.message, "th"));
        assert_ok(td_game_write(game, TD_VIEW_VERDICT, NULL, sink_into(&said), NULL));
        assert_non_null(strstr(said.text, "红方"));
        assert_int_equal(td_game_play(game, 1, &error), TD_ERROR_MOVE);
        assert_non_null(strstr(error.message, "already red"));
    }
    td_game_free(game);
    td_tree_free(tree);
}

static const char *refusal(const char *text, const char *language)
{
    td_tree *tree = NULL;
    td_error error;
    assert_int_not_equal(td_tree_from_text(text, strlen(text), TD_LAYOUT_DEFAULT, &tree, &error), TD_OK);
    assert_ok(td_error_write(&error, language, sink_into(&said), NULL));
    return said.text;
}

static void a_refusal_is_written_in_any_language(void **state)
{
    assert_string_equal(refusal("[1,2,3] 1 3", "en"), "n is 1, but the list has 3 nodes; are n and x swapped?");
    assert_string_equal(refusal("[1,2,3] 1 3", "fr"), "n is 1, but the list has 3 nodes; are n and x swapped?");
    assert_string_equal(refusal("[1,2,3] 1 3", "zh"), "n 是 1，但列表有 3 个节点。n 和 x 是不是写反了？");
    /* The places change their order. */
    assert_string_equal(refusal("root = [1,2,3], x = 1, x = 22", "zh"),
                        "这里的 x 是 22，但第 1 行第 21 列的是 1，而列表只有一个；请只保留一个 x。");
}

static void a_message_from_elsewhere_comes_as_it_is(void **state)
{
    td_error own = {.code = TD_ERROR_SYNTAX, .message = "my own words"};
    assert_ok(td_error_write(&own, "th", sink_into(&said), NULL));
    assert_string_equal(said.text, "my own words");
}

static void an_error_keeps_its_sentences_and_values_apart(void **state)
{
    td_tree *tree = NULL;
    td_error error;
    assert_int_equal(td_tree_from_text("[1,2,3] 1 3", 11, TD_LAYOUT_DEFAULT, &tree, &error), TD_ERROR_N);
    assert_string_equal(error.sentences[0], "n is {n}, but the list has {count} nodes");
    assert_string_equal(error.sentences[1], "are n and x swapped?");
    assert_null(error.sentences[2]);
    assert_string_equal(error.values, "1\n3\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sentence_runs_in_every_language),
        cmocka_unit_test(values_stay_text_and_unknown_places_stay),
        cmocka_unit_test(lines_break_by_display_width),
        cmocka_unit_test(a_tag_names_its_language),
        cmocka_unit_test(a_refusal_is_written_in_any_language),
        cmocka_unit_test(an_error_keeps_its_sentences_and_values_apart),
        cmocka_unit_test(a_message_from_elsewhere_comes_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
