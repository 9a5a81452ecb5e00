/* Written from the manual of release 1.2, and never to be changed. program-1.2.txt is what it printed then. */
#include <stdio.h>
#include <string.h>
#include <treeduel/treeduel.h>

static bool print(void *stream, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size;
}

static void show_note(void *context, const td_error *note)
{
    (void)context;
    printf("a note at line %d\n", (int)note->line);
}

static bool show_case(void *context, td_case made, const char *name)
{
    (void)name;
    td_tree_write(made.tree, *(td_sink *)context, NULL);
    printf(" with x = %d\n", (int)made.x);
    td_tree_free(made.tree);
    return true;
}

static void read_cases(td_sink out)
{
    const char *text = "[1,2,3] 3 2\n[1,2,2] 3 1\n[1,2,3] 3 1\n";
    td_read_options options = {0};
    td_reader *reader = NULL;
    td_verdict verdict;
    td_error error, kept = {0};
    if (td_reader_from_text(text, strlen(text), &options, &reader, &error) != TD_OK)
        return;
    td_reader_on_note(reader, show_note, NULL);
    for (td_status status; (status = td_read_verdict(reader, &verdict, &error)) != TD_END;) {
        if (status == TD_OK) {
            td_verdict_write(&verdict, out, NULL);
        } else {
            kept = error;
            printf("refused %d\n", (int)td_reader_fact(reader, TD_FACT_VALUE));
        }
    }
    td_reader_free(reader);

    /* A copy outlives its reader. The wording may change, so this shows only that there is one in each language. */
    printf("%d at %d:%d\n", kept.code == TD_ERROR_REPEAT, (int)kept.line, (int)kept.column);
    for (uint32_t i = 0; i < 3; i++) {
        char said[1000] = "";
        FILE *file = tmpfile();
        if (!file)
            return;
        td_error_write(&kept, td_language(i), (td_sink){print, file}, NULL);
        bool has_label = fseek(file, 0, SEEK_SET) == 0 && fgets(said, sizeof said, file) && strchr(said, '2');
        printf("%s: %s, %d\n", td_language(i), strcmp(said, kept.message) ? "translated" : "the message", has_label);
        fclose(file);
    }
}

static void play(td_sink out)
{
    const int32_t items[] = {1, 2, 3, TD_NONE, 4};
    td_tree *tree = NULL;
    td_game *game = NULL;
    td_error error;
    if (td_tree_from_array(items, 5, TD_LAYOUT_LEVEL, &tree, &error) == TD_OK &&
        td_game_new(tree, &game, &error) == TD_OK && td_game_play(game, 4, &error) == TD_OK) {
        printf("%d nodes on the left\n", (int)td_tree_node(tree, td_tree_node(tree, 0).left).size);
        td_game_set(game, TD_SET_COMPUTER, TD_BLUE, &error);
        td_game_respond(game);
        printf("blue has %d, and undo keeps %d\n", (int)td_game_position(game).blue, (int)td_game_undo_point(game));
        td_game_write(game, TD_VIEW_TRACE_JSON, NULL, out, &error);
    }
    td_game_free(game);
    td_tree_free(tree);
}

int main(void)
{
    td_sink out = {print, stdout};
    read_cases(out);
    play(out);
    td_gen_options options = {.shape = TD_SHAPE_COMB, .seed = 7};
    td_generate(7, 1, &options, out, NULL);
    td_make(7, 1, &options, (td_case_sink){show_case, &out}, NULL);
    td_sentence_write("th", "Mine has {x}.\n", (const char *const[]){"x", "3", NULL}, 0, out, NULL);
    return strcmp(td_version(), TD_VERSION) != 0;
}
