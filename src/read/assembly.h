/* What the parts of the assembler share. Those that return a td_status return TD_READ_ON unless they hand a case or a
 * refusal over. */
#ifndef TD_READ_ASSEMBLY_H
#define TD_READ_ASSEMBLY_H

#include "read/assembler.h"
#include "tree/tree.h"

/* Returns from the caller if there is something to hand over first. */
#define FIRST(step)                                                                                                    \
    do {                                                                                                               \
        td_status status_ = (step);                                                                                    \
        if (status_ != TD_READ_ON)                                                                                     \
            return status_;                                                                                            \
    } while (0)

enum { N = TD_NAME_N, X = TD_NAME_X };
enum { SAME_LINE, SAME_PARAGRAPH, APART };

static inline int distance(td_moment a, td_moment b)
{
    return a.paragraph != b.paragraph ? APART : a.line != b.line ? SAME_PARAGRAPH : SAME_LINE;
}

static inline td_record *record_of(td_assembler *a)
{
    return &a->records[a->depth];
}

static inline void keep_first(td_place *kept, td_place place)
{
    *kept = kept->line ? *kept : place;
}

static inline bool is_gathering(const td_assembler *a)
{
    return (a->state == TD_OPEN || a->state == TD_DOUBTED) && a->own_depth == a->depth;
}

static inline bool is_in_running_text(const td_assembler *a, unsigned depth)
{
    return depth == 0 || (depth == 1 && a->records[1].is_comment);
}

static inline bool needs_x(const td_assembler *a)
{
    return a->override_x == TD_NONE && !a->x_optional;
}

static inline uint64_t value_of(const td_field *field)
{
    return field->given && td_token_is_whole(&field->token) ? field->token.value : UINT64_MAX;
}

static inline bool is_numeric(const td_field *field)
{
    return field->given && (td_is_digit(field->token.mark) || field->token.kind == TD_TOKEN_NUMBER);
}

static inline bool is_last_list(const td_assembler *a, const td_variable *variable)
{
    return a->lists > 0 && td_same_place(variable->value.start.place, a->last.list);
}

/* whole_list.c */
td_status td_read_list(td_list_reader *list, td_cursor *cursor, int delimiter, int32_t x, td_error *error);

/* in_hand.c and check.c */
td_status td_check_case(td_assembler *a, td_error *error);
td_status td_refuse_or_note(td_assembler *a, const td_error *refusal, bool in_comment, td_error *error);
td_status td_refuse_second_x(td_assembler *a, const td_token *second, td_error *error);
td_status td_hand_over(td_assembler *a, td_error *error);
td_status td_read_remembered(td_list_reader *list, const td_variable *variable, td_error *error);
td_status td_open_case(td_assembler *a, td_variable *variable, td_lexer *lexer, int delimiter, td_error *error);

/* spares.c */
td_status td_settle_spare(td_assembler *a, td_variable *spare, td_error *error);
td_status td_pair_in_sentence(td_assembler *a, td_error *error);
td_status td_settle_spares(td_assembler *a, td_variables *variables, const td_variable *except, td_error *error);
td_status td_pair_with_spare(td_assembler *a, td_error *error);
void td_keep_x_to_its_sentence(td_assembler *a);
td_status td_take_spare(td_assembler *a, const td_event *event, td_error *error);

/* fields.c */
td_status td_refuse_stray(td_assembler *a, td_place place, td_error *error);
td_status td_drop_waiting(td_assembler *a, td_error *error);
td_status td_take_field(td_assembler *a, td_event *event, td_error *error);
td_status td_take_change(td_assembler *a, const td_event *event, td_error *error);
td_status td_take_call(td_assembler *a, td_event *event, td_error *error);

/* answers.c */
void td_take_answer(td_assembler *a, const td_event *event);
void td_take_loose(td_assembler *a, td_place place);
void td_open_answer(td_assembler *a);       /* gives a new case the answer that waits */
void td_place_answer(td_assembler *a);      /* gives one that waited in vain to the case before it */
td_answer td_close_answer(td_assembler *a); /* the one to check, of the case in hand */

#endif
