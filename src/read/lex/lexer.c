#include "read/lex/lexer.h"

#include <assert.h>

enum { MOST_AHEAD = TD_LONGEST_LIST + TD_LIMIT(64 * 1024, 256), SHORT_LIST = TD_LIMIT(4 * TD_STRETCH_BYTES, 512) };

/* Thai and Chinese put no space before a Latin word, so a change of script ends a word. */
static bool is_unspaced(int c)
{
    return (c >= 0x0E00 && c < 0x0F00) || (c >= 0x3040 && c < 0xD800);
}

static bool is_letter(int c)
{
    return c < 0xC0 ? ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' : c < 0x2000 || is_unspaced(c);
}

static bool continues(td_cursor *cursor, int first, int c)
{
    if (is_unspaced(first) || is_unspaced(c))
        return is_unspaced(first) && is_unspaced(c);
    if (td_is_digit(c) || is_letter(c))
        return true;
    return td_is_one_of(c, ".-/:") && !is_letter(first) && td_is_digit(td_peek_second(cursor));
}

/* Makes a word or a number of a token's characters. */
static void classify(td_lexer *lexer, td_token *token)
{
    if (token->digits > 0 && (token->digits == token->length || td_token_is_number(token))) {
        token->kind = TD_TOKEN_NUMBER;
        token->kinds = (uint64_t)(token->mark == '-' && td_spells(token->text, TD_WORD_HOLE)) << TD_WORD_HOLE;
        return;
    }
    size_t slot = (size_t)(token->hash >> 48) % (sizeof lexer->met / sizeof *lexer->met);
    if (lexer->met[slot].hash != token->hash) {
        lexer->met[slot].hash = token->hash;
        lexer->met[slot].kinds = td_classify(token->text);
    }
    token->kinds = lexer->met[slot].kinds;
}

/* What td_token_add would make of the ASCII letters and digits that a word starts with. */
static void add_plain_start(td_cursor *cursor, td_token *token)
{
    const uint8_t *text = cursor->text + cursor->at;
    uint64_t hash = 0, value = 0;
    unsigned length = 0, digits = 0;
    for (int c; length < TD_TOKEN_SHOWN && (td_is_digit(c = text[length]) || (c < 0x80 && is_letter(c))); length++) {
        token->text[length] = (char)c;
        hash = td_hash(hash, c);
        digits += td_is_digit(c);
        if (td_is_digit(c) && value <= UINT32_MAX)
            value = 10 * value + (unsigned)(c - '0');
    }
    token->length = token->used = (uint8_t)length;
    token->digits = digits;
    token->hash = hash;
    token->value = value;
    td_skip_plain(cursor, length);
}

/* Returns true if the word is too long, and goes on. */
static bool lex_word(td_lexer *lexer, td_token *token)
{
    td_cursor *cursor = &lexer->cursor;
    if (token->lead.continues)
        td_token_add(token, '_'); /* so that the tail of a word is no name or number */
    else
        add_plain_start(cursor, token);
    int c = td_peek(cursor);
    for (; token->length < TD_TOKEN_LIMIT &&
           (token->length == token->lead.continues || continues(cursor, token->mark, c));
         c = td_peek(cursor)) {
        td_token_add(token, c);
        td_skip(cursor);
    }
    classify(lexer, token);
    return token->length == TD_TOKEN_LIMIT && (td_is_digit(c) || is_letter(c));
}

/* Counts as many plain items as the kernel takes, and returns their size. It counts none if that is above `room`. */
static size_t count_stretch(td_lexer *lexer, td_token *list, uint64_t room)
{
    uint64_t words[TD_STRETCH_ITEMS / 64 + 3];
    int32_t labels[TD_STRETCH_ITEMS];
    td_shape shape = {.words = words};
    td_shape_clear(&shape);
    bool spans_lines = lexer->cursor.place.line > list->start.place.line;
    td_stretch stretch = {.text = lexer->cursor.text + lexer->cursor.at,
                          .habits = {.spaces = true, .loose = spans_lines},
                          .closer = (uint8_t)td_closer_of(list->mark),
                          .one_line = !spans_lines,
                          .shape = &shape,
                          .labels = labels};
    memcpy(stretch.habits.hole, lexer->writes_none ? "None" : "null", sizeof stretch.habits.hole);
    size_t size = lexer->scanner->scan(&stretch);
    if (size > room)
        return size;
    lexer->cursor.at += size;
    lexer->cursor.place = td_place_after(lexer->cursor.place, stretch.text, size);
    list->labels += shape.nodes;
    list->holes += (uint32_t)(shape.slots - shape.nodes);
    return size;
}

static bool count_item(td_lexer *lexer, td_token *list)
{
    td_cursor *cursor = &lexer->cursor;
    td_token item;
    td_token_start(&item, td_here(cursor));
    for (int c = td_peek(cursor);
         c > ' ' && (!td_is_one_of(c, ",]})") || td_closes_item(&item, c)) && item.length < TD_TOKEN_LIMIT;
         c = td_peek(cursor)) {
        td_token_add(&item, c);
        td_skip(cursor);
    }
    bool is_hole = td_settle_item(&item), is_label = td_token_is_whole(&item);
    list->labels += is_label;
    list->holes += is_hole;
    lexer->writes_none = is_hole ? item.mark == 'N' : lexer->writes_none;
    return is_label || is_hole;
}

/* Reads on from an opener, and makes it a list if it holds only items up to its closer, or for `most` bytes. */
static bool measure_list(td_lexer *lexer, td_token *token, uint64_t most)
{
    td_cursor *cursor = &lexer->cursor;
    bool has_room = true; /* for a stretch, which must not carry it across the limit */
    for (int c = td_peek(cursor); c != td_closer_of(token->mark); c = td_peek(cursor)) {
        uint64_t size = td_here(cursor).offset - token->start.offset;
        token->endless = size > most && token->labels > 0;
        if (token->endless)
            break;
        if (size > TD_LONGEST_LIST)
            return false;
        size_t stretch = has_room && size < most && td_is_digit(c) ? count_stretch(lexer, token, most - size) : 0;
        has_room &= size + stretch <= most;
        if (td_is_one_of(c, ", \t\n"))
            td_skip(cursor);
        else if (!(stretch && has_room) && !count_item(lexer, token))
            return false;
    }
    token->kind = TD_TOKEN_LIST;
    lexer->blocked = token->endless;
    if (!token->endless) {
        td_skip(cursor);
        token->end = td_here(cursor);
    }
    return true;
}

/* What belongs to self is also named without it. */
static void follow_path(td_lexer *lexer, td_token *token)
{
    bool is_member = token->lead.touches && td_is_one_of(lexer->last, ".>");
    token->path = token->hash ^ (is_member ? 3 * lexer->owner : 0);
    if (token->kind == TD_TOKEN_WORD && td_is_one_of(td_peek(&lexer->cursor), ".-"))
        lexer->owner = td_is(token, TD_WORD_SELF) ? 0 : token->path;
    else if (!td_token_is_mark(token, ".->"))
        lexer->owner = 0;
    else if (td_is_one_of(lexer->last, ")][{,")) /* an owner with no name, as in a[0].x */
        lexer->owner = 1;
}

/* A slash in a string or a path opens no comment. */
static void follow_block(td_lexer *lexer, td_token *slash)
{
    bool in_path = slash->lead.touches && !slash->lead.starts_line &&
                   (is_letter(lexer->last) || td_is_one_of(lexer->last, "./*'"));
    if (slash->lead.in_block && slash->lead.touches && lexer->last == '*')
        lexer->lead = (td_lead){.touches = true};
    else if (!slash->lead.in_block)
        slash->lead.in_block = lexer->lead.in_block =
            slash->lead.quote != '"' && td_peek(&lexer->cursor) == '*' && td_peek_second(&lexer->cursor) != '.' &&
            (!in_path || (is_letter(lexer->last) && td_peek_second(&lexer->cursor) == ' '));
}

static void lex(td_lexer *lexer, td_token *token, int c)
{
    td_cursor *cursor = &lexer->cursor;
    td_token_start(token, td_here(cursor));
    token->mark = c;
    token->lead = lexer->lead;
    token->lead.in_block &= c >= 0;
    int quote = c == '\n' && !td_at_escape(cursor) ? 0 : token->lead.quote;
    lexer->lead = (td_lead){.touches = true, .in_block = token->lead.in_block, .quote = quote};
    if (c < 0 || c == lexer->quote) {
        token->kind = TD_TOKEN_END;
    } else if (is_letter(c) || td_is_digit(c) || ((c == '-' || c == '+') && td_is_digit(td_peek_second(cursor)))) {
        lexer->lead.continues = lex_word(lexer, token);
    } else {
        token->kind = c == '\n' ? TD_TOKEN_NEWLINE : TD_TOKEN_MARK;
        token->typed = td_at_escape(cursor);
        token->wide = cursor->text[cursor->at] > '~';
        token->lead.doubled = token->lead.touches && c == lexer->last;
        token->kinds = (uint64_t)(c == '#') << TD_WORD_HOLE;
        td_token_add(token, c);
        td_skip(cursor);
        if (c == token->lead.quote)
            lexer->lead.quote = 0;
        else if (!token->lead.quote && (c == '"' || (c == '`' && td_is_one_of(lexer->last, "(=")) ||
                                        (c == '\'' && (!token->lead.touches || td_is_one_of(lexer->last, "(f")))))
            lexer->lead.quote = c;
        if (c == '/' && !lexer->quote)
            follow_block(lexer, token);
        lexer->lead.starts_line = c == '\n';
        lexer->lead.first = c == '\n' || (token->lead.first && td_is_one_of(c, TD_WRAPPING ">"));
    }
    token->end = td_here(cursor);
    follow_path(lexer, token);
    if (token->kind == TD_TOKEN_MARK && td_is_opener(c)) {
        /* A list that starts its line is claimed whatever follows, and only a variable's needs remembering. */
        bool is_claimed = token->lead.first && lexer->last != '=' && lexer->last != '(';
        measure_list(lexer, token, is_claimed ? SHORT_LIST : TD_LONGEST_LIST);
        td_go_to(cursor, token->end);
    }
    if (c != '\n')
        lexer->last = c;
}

const td_token *td_lex_ahead(td_lexer *lexer, unsigned ahead)
{
    td_cursor *cursor = &lexer->cursor;
    lexer->far.kind = TD_TOKEN_FAR;
    while (lexer->count <= ahead) {
        const td_token *latest = &lexer->queue[(lexer->front + lexer->count + TD_MOST_TOKENS - 1) % TD_MOST_TOKENS];
        if (lexer->count > 0 && latest->kind == TD_TOKEN_END)
            return latest;
        if (lexer->count == TD_MOST_TOKENS || lexer->blocked)
            return &lexer->far;
        int c = td_peek(cursor);
        if (lexer->count > 0 && td_here(cursor).offset - cursor->keep > MOST_AHEAD)
            return &lexer->far;
        if (td_is_one_of(c, " \t")) {
            lexer->lead.touches = false;
            lexer->lead.tabs += c == '\t';
            td_skip(cursor);
            continue;
        }
        if (lexer->count == 0)
            cursor->keep = td_here(cursor).offset;
        lex(lexer, &lexer->queue[(lexer->front + lexer->count++) % TD_MOST_TOKENS], c);
    }
    return &lexer->queue[(lexer->front + ahead) % TD_MOST_TOKENS];
}

void td_take(td_lexer *lexer, unsigned count)
{
    assert(count <= lexer->count);
    if (count == 0)
        return;
    for (unsigned at = 0; lexer->watches && at < count; at++)
        td_watch(lexer, td_look(lexer, at));
    lexer->taken = *td_look(lexer, count - 1);
    lexer->front = (lexer->front + count) % TD_MOST_TOKENS;
    lexer->count -= count;
    lexer->blocked &= lexer->count > 0;
    lexer->cursor.keep = lexer->count > 0 ? lexer->queue[lexer->front].start.offset : TD_KEEP_NOTHING;
}

/* Forgets the tokens after the one that many ahead. */
static void go_back(td_lexer *lexer, unsigned ahead, td_spot to)
{
    td_go_to(&lexer->cursor, to);
    lexer->count = ahead + 1;
    lexer->blocked = false;
    td_lead was = td_look(lexer, ahead)->lead;
    lexer->lead = (td_lead){.touches = true, .in_block = was.in_block, .quote = was.quote};
}

void td_try_round_list(td_lexer *lexer, unsigned ahead)
{
    assert(ahead < lexer->count);
    td_token *token = &lexer->queue[(lexer->front + ahead) % TD_MOST_TOKENS];
    td_spot was = td_here(&lexer->cursor);
    td_go_to(&lexer->cursor, token->end);
    token->labels = token->holes = 0;
    if (measure_list(lexer, token, TD_LONGEST_LIST)) {
        go_back(lexer, ahead, token->end);
        lexer->blocked = token->endless;
    } else {
        td_go_to(&lexer->cursor, was);
    }
}

td_cursor *td_leave_tokens(td_lexer *lexer)
{
    go_back(lexer, 0, td_look(lexer, 0)->start);
    td_take(lexer, 1);
    return &lexer->cursor;
}

void td_restart_line(td_lexer *lexer)
{
    td_go_to(&lexer->cursor, lexer->taken.end);
    lexer->count = lexer->blocked = 0;
    lexer->cursor.keep = TD_KEEP_NOTHING;
    lexer->lead = (td_lead){.starts_line = true, .first = true, .touches = true};
}

void td_enter_text(td_lexer *lexer, int quote)
{
    td_cursor *cursor = td_leave_tokens(lexer);
    td_peek(cursor);
    td_skip(cursor);
    lexer->lead.starts_line = lexer->lead.first = true;
    lexer->quote = quote;
}

void td_take_string(td_lexer *lexer, td_token *string)
{
    td_cursor *cursor = td_leave_tokens(lexer);
    int quote = td_peek(cursor), c = 0;
    td_skip(cursor);
    td_token_start(string, td_here(cursor));
    /* Space counts only inside the text, so that "false\n" is false. */
    for (bool spaced = false; (c = td_peek(cursor)) >= 0 && c != quote && (c != '\n' || td_at_escape(cursor));
         td_skip(cursor)) {
        if (c > ' ' && spaced && string->length > 0)
            td_token_add(string, ' ');
        spaced = c <= ' ';
        if (!spaced)
            td_token_add(string, c);
    }
    if (c == quote)
        td_skip(cursor);
    classify(lexer, string);
}
