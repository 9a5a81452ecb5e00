#include "form/variables.h"

#include <stdlib.h>
#include <string.h>

/* The link that points to the variable of that name, or the NULL at the end of its bucket. */
static td_variable **link_to(td_variables *all, uint64_t name)
{
    td_variable **link = &all->buckets[name % (sizeof all->buckets / sizeof all->buckets[0])];
    while (*link && (*link)->name != name)
        link = &(*link)->same_bucket;
    return link;
}

td_variable *td_find_variable(td_variables *all, const td_token *name)
{
    if (name->kind != TD_TOKEN_WORD)
        return NULL;
    td_variable *member = *link_to(all, name->path);
    return member ? member : *link_to(all, name->hash);
}

static void unlink_name(td_variables *all, uint64_t name)
{
    td_variable **link = link_to(all, name);
    if (*link)
        *link = (*link)->same_bucket;
}

void td_unname(td_variables *all, const td_token *name)
{
    unlink_name(all, name->path);
    unlink_name(all, name->hash);
}

static td_variable *add(td_variables *all, const td_token *name, const td_variable *like, const void *text)
{
    td_variable *added = malloc(sizeof *added + like->size);
    all->failed |= !added;
    if (!added)
        return NULL;
    *added = *like;
    memcpy(added->text, text, like->size);
    added->newer = added->same_bucket = NULL;
    if (name) {
        td_unname(all, name);
        added->name = name->path;
        *link_to(all, name->path) = added;
    }
    *(all->oldest ? &all->newest->newer : &all->oldest) = added;
    all->newest = added;
    all->unsettled = all->unsettled ? all->unsettled : added;
    all->room_taken += sizeof *added + added->size;
    return added;
}

td_variable *td_remember(td_variables *all, const td_token *name, const td_lexer *lexer, const td_token *value,
                         bool is_list)
{
    bool has_text = value->kind == TD_TOKEN_LIST && !value->endless;
    td_variable like = {.value = *value,
                        .is_list = is_list,
                        .claimed = !has_text,
                        .size = has_text ? (size_t)(value->end.offset - value->start.offset) : 0};
    return add(all, name, &like, lexer->cursor.text + (value->start.offset - lexer->cursor.base));
}

td_variable *td_remember_again(td_variables *all, const td_token *name, td_variable *list)
{
    td_variable *added = add(all, name, list, list->text);
    list->claimed = true; /* the new name answers for it */
    return added;
}

void td_forget_oldest(td_variables *all)
{
    td_variable *oldest = all->oldest, **link = link_to(all, oldest->name);
    if (*link == oldest)
        *link = oldest->same_bucket;
    all->oldest = oldest->newer;
    all->unsettled = all->unsettled == oldest ? oldest->newer : all->unsettled;
    all->room_taken -= sizeof *oldest + oldest->size;
    free(oldest);
}
