#include "read/repeats.h"

#include "game/regions.h"
#include "read/assembly.h"
#include "tree/label_set.h"

/* In a pattern these stand for what may differ, and any other byte for itself. */
enum { SLOT_N = 1, SLOT_X, SLOT_NUMBER, SLOT_LIST, SLOT_ANSWER, SLOT_STATED, SLOT_TEXT, SLOT_COMMENT };

enum { LEAST_STREAK = 2 };

/* Each of these returns the size of its slot's text there, or 0. */

static size_t list_size(const char *at)
{
    size_t size = at[0] == '[' && td_is_digit(at[1]) ? 1 + strspn(at + 1, "0123456789, nul") : 0;
    size += at[size] == 'N' && size ? strspn(at + size, "0123456789, None") : 0;
    return size && at[size] == ']' && memchr(at, ',', size) ? size + 1 : 0;
}

static size_t answer_size(const char *at)
{
    return td_matches(at, "true*") ? 4 : td_matches(at, "false*") ? 5 : 0;
}

static size_t sifted_size(const char *at, int stop, td_sifted *found)
{
    td_cursor view = {.text = (uint8_t *)at, .end = SIZE_MAX, .started = true}; /* the zeros after the buffer stop it */
    *found = td_sift(&view, stop, TD_ASIDES_ROOM);
    return view.at;
}

/* A string, from its quote on, or a cell. To an audit, any true or false in it is worth a note. */
static size_t text_size(const td_repeats *repeats, const char *at)
{
    td_sifted found;
    bool quoted = *at == '"' && repeats->delimiter != '|';
    size_t size = quoted + sifted_size(at + quoted, quoted ? '"' : repeats->delimiter, &found);
    bool is_idle = !td_may_hold_case(found) && !found.ends_line && (quoted ? at[size] == '"' : repeats->delimiter != 0);
    if (repeats->delimiter)
        is_idle &= !found.has_break && (quoted || !found.has_bracket) && !memchr(at + quoted, '"', size - quoted) &&
                   !memchr(at, '*', size);
    for (size_t i = 0; repeats->audits && i < size; i++)
        is_idle &= !td_matches(at + i, "tru*") && !td_matches(at + i, "fals*");
    return is_idle ? size : 0;
}

/* A comment has no effect, unless it may hold a list, end a block comment or be a table's header. A header names x and
 * has no = but in a remark, or is too long to see whole. */
static size_t comment_size(const char *at)
{
    td_sifted found;
    size_t size = sifted_size(at, '\t', &found);
    for (const char *mark = at; (mark = strpbrk(mark, "xX*\n")) != NULL && mark < at + size; mark++) {
        bool names_x = *mark != '*' && ((mark[1] | 0x20) < 'a' || (mark[1] | 0x20) > 'z');
        if (names_x ? !memchr(at, '=', size) || memchr(at, '(', size) : *mark == '*' && mark[1] == '/')
            return 0;
    }
    return size >= TD_MOST_TOKENS - 2 || found.has_bracket || found.has_pair || found.has_break ? 0 : size;
}

/* Returns where the block ends, or NULL. */
static const char *match(const td_repeats *repeats, const char *pattern, const char *at, td_block *found)
{
    const char *start = at;
    found->value[SLOT_N] = found->value[SLOT_X] = UINT32_MAX;
    for (size_t size = 0; *pattern; pattern++, at += size) {
        if ((uint8_t)*pattern > SLOT_COMMENT)
            size = *at == *pattern;
        else if (*pattern <= SLOT_NUMBER)
            size = td_lane_number(at, &found->value[(int)*pattern]);
        else if (*pattern == SLOT_LIST)
            size = list_size(start + (found->list = (size_t)(at - start)));
        else if (*pattern == SLOT_ANSWER)
            size = answer_size(at);
        else if (*pattern == SLOT_STATED)
            size = found->stated = answer_size(at);
        else
            size = *pattern == SLOT_TEXT ? text_size(repeats, at) : comment_size(at);
        if (size == 0)
            return NULL;
    }
    found->size = (size_t)(at - start);
    return repeats->delimiter && found->list > TD_MOST_TOKENS - 8 ? NULL : at; /* a row's list must be in sight */
}

static const char *text_at(const td_cursor *cursor, uint64_t offset)
{
    return offset >= cursor->base ? (const char *)cursor->text + (offset - cursor->base) : NULL;
}

/* Which slot starts at that offset in the block of the case in hand, or 0. */
static int slot_at(const td_repeats *repeats, const td_forms *forms, const td_assembler *a, uint64_t offset,
                   const char *start)
{
    const char *at = text_at(&forms->lexer.cursor, offset);
    for (int name = N; name <= X; name++)
        if (a->field[name].given && a->field[name].token.start.offset == offset &&
            td_token_is_whole(&a->field[name].token))
            return SLOT_N + name;
    for (unsigned i = 0; i < TD_MOST_PASSED && i < forms->passed_count; i++)
        if (forms->passed[i] == offset && (*at == '"' || repeats->delimiter) &&
            !(repeats->delimiter && forms->json.depth))
            return SLOT_TEXT;
    if (td_is_digit(*at) && (at == start || (at[-1] != '-' && !td_is_digit(at[-1])))) /* -1 is a hole */
        return SLOT_NUMBER;
    if (offset == repeats->list)
        return SLOT_LIST;
    if (forms->lexer.watches) /* answers and comments are then to be checked */
        return offset == repeats->answer.offset && repeats->answers == 1 ? SLOT_STATED : 0;
    bool follows_marker = at - start >= 2 && (at - start == 2 || at[-3] == '\n') &&
                          (td_matches(at - 2, "# *") || td_matches(at - 2, "//*"));
    return follows_marker && !forms->table.delimiter ? SLOT_COMMENT : answer_size(at) ? SLOT_ANSWER : 0;
}

/* Makes the pattern of the block that has just ended. Returns false if it has none. */
static bool make_pattern(const td_repeats *repeats, const td_forms *forms, const td_assembler *a, char *pattern)
{
    const char *start = text_at(&forms->lexer.cursor, repeats->block.offset), *at = start;
    unsigned used = 0, slots[SLOT_COMMENT + 1] = {0};
    while (at && at < text_at(&forms->lexer.cursor, repeats->line.offset)) {
        int slot = slot_at(repeats, forms, a, repeats->block.offset + (uint64_t)(at - start), start);
        if (used + 1 == sizeof repeats->pattern || (uint8_t)*at <= SLOT_COMMENT || td_matches(at, "\\u*"))
            return false;
        slots[slot]++;
        pattern[used++] = (char)(slot ? slot : *at);
        pattern[used] = 0;
        at = match(repeats, pattern + used - 1, at, &(td_block){0});
    }
    bool owns_answer = slots[SLOT_STATED] == 1 && a->answer.cue > TD_CUE_UNCLEAR &&
                       td_same_place(a->answer.place, repeats->answer.place);
    return at && (!repeats->answers || owns_answer) && slots[SLOT_LIST] == 1 && slots[SLOT_N] == a->field[N].given &&
           slots[SLOT_X] == a->field[X].given && slots[SLOT_N] + slots[SLOT_X] == repeats->fields &&
           (slots[SLOT_X] || a->override_x != TD_NONE);
}

/* Did the last block leave nothing behind that more of its kind would change? */
static bool was_plain(const td_repeats *repeats, const td_forms *forms, const td_assembler *a)
{
    const td_json_state *json = &forms->json;
    bool in_own_object = json->depth == 0 ||
                         (json->frames[json->depth - 1].opened.line == repeats->line.place.line &&
                          (json->depth < 2 || json->frames[json->depth - 2].opened.line != repeats->block.place.line));
    return !repeats->has_more && a->list.fault.code == TD_OK && repeats->notes == a->notes->count && forms->asides &&
           in_own_object && !(forms->asides->has_list && repeats->asides != forms->asides->count) &&
           !forms->variables.in_block &&
           !(forms->variables.has_others && repeats->variables != forms->variables.count) &&
           repeats->line.offset > repeats->block.offset;
}

static void see_list(td_repeats *repeats, const td_forms *forms, const td_assembler *a)
{
    char pattern[sizeof repeats->pattern];
    const char *start = text_at(&forms->lexer.cursor, repeats->line.offset), *end = NULL;
    repeats->delimiter = forms->table.delimiter;
    repeats->audits = a->awaits_answer;
    /* Where each block is unlike the last, a try now and then costs little. */
    bool is_due = repeats->streak > 0 || a->lists % TD_LIMIT(16, 1) == 0;
    bool is_plain = is_due && start && forms->lexer.scanner->kernel != TD_KERNEL_NONE && was_plain(repeats, forms, a) &&
                    make_pattern(repeats, forms, a, pattern);
    if (is_plain && (repeats->streak == 0 || strcmp(pattern, repeats->pattern) != 0)) {
        memcpy(repeats->pattern, pattern, strlen(pattern) + 1);
        repeats->streak = 0;
    }
    end = is_plain ? match(repeats, pattern, start, &(td_block){0}) : NULL;
    repeats->streak = end ? repeats->streak + 1 : 0;
    repeats->due = repeats->streak > LEAST_STREAK ? repeats->line.offset + (uint64_t)(end - start) : 0;
    repeats->lines = repeats->line.place.line - repeats->block.place.line;
    repeats->block = repeats->line;
    repeats->list = forms->lexer.queue[forms->lexer.front].start.offset;
    repeats->fields = repeats->answers = repeats->has_more = 0;
    repeats->notes = a->notes->count;
    repeats->asides = forms->asides ? forms->asides->count : 0;
    repeats->variables = forms->variables.count;
}

void td_see_step(td_repeats *repeats, const td_forms *forms, const td_assembler *a)
{
    const td_token *taken = &forms->lexer.taken;
    if (taken->kind == TD_TOKEN_NEWLINE && !taken->typed && taken->end.offset > repeats->line.offset)
        repeats->line = taken->end;
    /* In these two places, the value of a number can decide whether a line is a case. */
    repeats->has_more |= forms->skip.skips == TD_SKIPS_STDOUT || forms->table.interrupted;
    for (const td_event *event = forms->events.queue; event < forms->events.queue + forms->events.count; event++) {
        td_event_kind kind = event->kind;
        if (kind == TD_EVENT_ANSWER && a->awaits_answer) {
            repeats->answers++;
            repeats->answer = event->value[0].start;
        }
        if (kind == TD_EVENT_LIST && !event->variable)
            see_list(repeats, forms, a);
        else if (kind == TD_EVENT_FIELD)
            repeats->fields++;
        else
            repeats->has_more |= (kind < TD_EVENT_WHOLE || kind > TD_EVENT_CLOSE) && kind != TD_EVENT_ANSWER;
    }
}

/* A case that is at fault is left to the forms, which know the places in it. */
static bool is_sound(const td_assembler *a, const td_block *found, int32_t x)
{
    const td_items *items = &a->list.items;
    uint32_t n = items->shape.nodes;
    td_verdict verdict;
    if (n < 2 || (found->value[SLOT_N] != n && found->value[SLOT_N] != UINT32_MAX))
        return false;
    if (!a->awaits_answer)
        return td_labels_find(items->labels, n, x, items->avx2) < n;
    return td_keeps_limits(items, a->max_n) && td_is_level_order(items->layout) && td_solve_kept(items, x, &verdict) &&
           (!found->stated || (found->stated == strlen("true")) == (verdict.outcome == TD_WIN));
}

/* Does a block start there that the forms would take for a case? An audit's case stays open to answers until one does,
 * and some forms ask for the n that fits. */
static bool starts_block(const td_repeats *repeats, const td_assembler *a, const char *at, td_block *found)
{
    if (!match(repeats, repeats->pattern, at, found))
        return false;
    if (!a->awaits_answer || found->value[SLOT_N] == UINT32_MAX)
        return true;
    uint32_t labels = 0;
    for (at += found->list; *at != ']'; at++)
        labels += td_is_digit(at[0]) && !td_is_digit(at[1]);
    return labels == found->value[SLOT_N];
}

static bool take_block(td_repeats *repeats, td_cursor *cursor, td_assembler *a)
{
    td_block found = repeats->next, after = {0};
    const uint8_t *start = cursor->text + cursor->at;
    if (!starts_block(repeats, a, (const char *)start + found.size, &after))
        return false;
    int32_t x = a->override_x == TD_NONE ? (int32_t)found.value[SLOT_X] : a->override_x;
    if (!td_lane_list(start + found.list, &a->list.syntax, &a->list.items) || !is_sound(a, &found, x))
        return false;
    repeats->next = after;
    cursor->at += found.size;
    cursor->place.line += repeats->lines;
    td_recall_start(&a->list.recall, cursor, x);
    a->found = (td_found){.x = x, .value = TD_NONE, .nodes = a->list.items.shape.nodes};
    a->found.is_audited = true;
    a->found.answer.cue = found.stated ? TD_CUE_BARE : TD_CUE_NONE;
    return true;
}

td_status td_take_repeat(td_repeats *repeats, td_forms *forms, td_assembler *a, td_error *error)
{
    td_cursor *cursor = &forms->lexer.cursor;
    if (!repeats->running) {
        if (forms->events.count > 0 || repeats->line.offset < repeats->due)
            return TD_READ_ON;
        const char *start = text_at(cursor, repeats->due);
        if (forms->lexer.taken.end.offset != repeats->due || repeats->line.offset != repeats->due || !start ||
            !starts_block(repeats, a, start, &repeats->next) || a->state == TD_DOUBTED || forms->table.in_row) {
            repeats->due = 0;
            return TD_READ_ON;
        }
        FIRST(td_hand_over(a, error)); /* as the next list would */
        td_restart_line(&forms->lexer);
        repeats->running = true;
    }
    if (take_block(repeats, cursor, a) || (td_cursor_top_up(cursor) && take_block(repeats, cursor, a)))
        return TD_OK;
    *repeats = (td_repeats){.line = td_here(cursor), .has_more = true};
    return TD_READ_ON;
}
