/* One step of the algorithm as a debugger shows it: the code, the stack, and what just happened. */
#include "view/program.h"
#include "view/writer.h"

#include <assert.h>
#include <string.h>

/* In JSON, and in the marks of a program. */
static const char *const event_name[] = {
    [TD_STEP_ENTER] = "enter", [TD_STEP_RETURN] = "return", [TD_STEP_VERDICT] = "verdict"};

static bool is_marked(const td_code_line *line, const td_step *step)
{
    return line->mark && (strcmp(line->mark, event_name[step->event]) == 0 ||
                          (td_step_finds(step) && strcmp(line->mark, "keep") == 0));
}

/* Finds the step that is set, and stores the nodes on its stack in the writer's labels, the root first. */
static td_step open_step(td_writer *writer)
{
    const td_game *game = writer->game;
    td_step step = td_first_step(td_opening(game));
    while (step.number < game->setting[TD_SET_STEP])
        td_next_step(game->tree, &step);
    for (uint32_t depth = step.depth, node = step.node; depth-- > 0; node = game->tree->next[TD_UP][node])
        writer->labels[depth] = (int32_t)node;
    return step;
}

/* A call's node and its two counts. A count is TD_NONE until the call on that side is over. */
typedef struct locals {
    int32_t node, left, right;
} locals;

static locals locals_of(const td_writer *writer, const td_step *step, uint32_t index)
{
    const td_tree *tree = writer->game->tree;
    uint32_t node = (uint32_t)writer->labels[index];
    bool is_top = index + 1 == step->depth, returns = is_top && step->event == TD_STEP_RETURN;
    bool past_left = returns || (!is_top && (uint32_t)writer->labels[index + 1] == tree->next[TD_RIGHT][node]);
    return (locals){tree->label[node], past_left ? (int32_t)td_tree_region(tree, node, TD_LEFT) : TD_NONE,
                    returns ? (int32_t)td_tree_region(tree, node, TD_RIGHT) : TD_NONE};
}

/* A function of the program: the lines between two empty ones. */
typedef struct excerpt {
    const td_code_line *lines;
    uint32_t count;
    int indent, width;
} excerpt;

static excerpt running_function(const td_code_line *program, const td_step *step)
{
    excerpt part = {.lines = program};
    const td_code_line *line = program;
    for (; !is_marked(line, step); line++) {
        assert(line->text);
        part.lines = *line->text ? part.lines : line + 1;
    }
    part.indent = (int)strspn(part.lines->text, " ");
    for (line = part.lines; line->text && *line->text; line++, part.count++)
        part.width = TD_MAX(part.width, (int)strlen(line->text) - part.indent);
    return part;
}

/* The stack's rows: a heading, then the newest calls. Returns false past the last. */
static bool add_stack_row(td_writer *writer, const td_step *step, uint32_t row, uint32_t rows)
{
    if (row > step->depth || step->depth == 0)
        return false;
    td_add_raw(&writer->prose, " ");
    if (row == 0) {
        td_add(&writer->prose, TD_WORDS("Stack, newest first:"));
    } else if (row + 1 == rows && row < step->depth) {
        td_add(&writer->prose, TD_WORDS("and {count} more calls", {"count", step->depth - row + 1}));
    } else {
        locals call = locals_of(writer, step, step->depth - row);
        td_add_raw(&writer->prose, "count(%" PRId32 ") left=%s right=%s", call.node,
                   call.left == TD_NONE ? "?" : TD_DIGITS(call.left),
                   call.right == TD_NONE ? "?" : TD_DIGITS(call.right));
    }
    return true;
}

void td_say_step(td_writer *writer)
{
    enum { STACK_WIDTH = 30, ROWS_BELOW = 4 };
    td_prose *prose = &writer->prose;
    td_step step = open_step(writer);
    excerpt code =
        running_function(writer->game->setting[TD_SET_CODE] == TD_CODE_C ? td_program_c : td_program_py, &step);
    bool beside = (uint32_t)code.width + 2 + STACK_WIDTH <= writer->style.columns;
    for (uint32_t row = 0; row < code.count; row++) {
        const char *text = code.lines[row].text + code.indent;
        bool marked = is_marked(&code.lines[row], &step), bright = marked && writer->style.color;
        td_put(&writer->out, bright ? "\033[1;33m" : "");
        td_add_raw(prose, "%c %s", marked ? '>' : ' ', text);
        td_end_wrapped(prose);
        td_put(&writer->out, bright ? "\033[0m" : "");
        if (beside && step.depth > 0) {
            td_put_spaces(&writer->out, (size_t)code.width - strlen(text));
            td_put(&writer->out, writer->style.unicode ? " │" : " |");
            add_stack_row(writer, &step, row, code.count);
        }
        td_end_paragraph(prose);
    }
    for (uint32_t row = 0; !beside && row < ROWS_BELOW && add_stack_row(writer, &step, row, ROWS_BELOW); row++)
        td_end_paragraph(prose);
    td_end_paragraph(prose);
    td_tell_step(writer, &step, false);
}

static void put_program(td_writer *writer, const char *name, const td_code_line *program, const td_step *step)
{
    td_print(&writer->out, "\"%s\":{\"lines\":[", name);
    for (const td_code_line *line = program; line->text; line++)
        td_say_in_json(&writer->prose, line > program ? "," : "",
                       (td_sentence){.english = "{line}", .texts = (const char *const[]){"line", line->text, NULL}});
    td_put(&writer->out, "],\"marked\":[");
    for (int i = 0, count = 0; program[i].text; i++)
        if (is_marked(&program[i], step))
            td_print(&writer->out, "%s%d", count++ ? "," : "", i);
    td_put(&writer->out, "]}");
}

void td_put_step_json(td_writer *writer)
{
    const td_tree *tree = writer->game->tree;
    td_out *out = &writer->out;
    td_step step = open_step(writer);
    TD_PUT_JSON(out, "{'step':#,'steps':#,", step.number, td_step_count(tree));
    td_print(out, "\"event\":\"%s\"", event_name[step.event]);
    TD_PUT_JSON(out, ",'node':#,'says':[", step.event == TD_STEP_VERDICT ? TD_NONE : tree->label[step.node]);
    td_tell_step(writer, &step, true);
    td_put(out, "],\"stack\":[");
    for (uint32_t i = 0; i < step.depth; i++) {
        locals call = locals_of(writer, &step, i);
        td_put(out, i ? "," : "");
        TD_PUT_JSON(out, "{'node':#,'left':#,'right':#}", call.node, call.left, call.right);
    }
    TD_PUT_JSON(out, step.kept ? "],'kept':{'left':#,'right':#},'code':{" : "],'kept':null,'code':{",
                td_tree_region(tree, step.x, TD_LEFT), td_tree_region(tree, step.x, TD_RIGHT));
    put_program(writer, "python", td_program_py, &step);
    td_put(out, ",");
    put_program(writer, "c", td_program_c, &step);
    td_put(out, "}}\n");
}
