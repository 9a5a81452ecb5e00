#include "read/form/variables.h"

#include <stdlib.h>

enum { BUCKETS = TD_LIMIT(8192, 4) };

/* The link to the variable with that key, or the empty link at the end of its bucket. */
static td_variable **link_of(td_variables *all, uint64_t key)
{
    td_variable **link = &all->buckets[(key >> 32) % BUCKETS];
    while (*link && (*link)->key != key)
        link = &(*link)->same_bucket;
    return link;
}

td_variable *td_find_own(td_variables *all, const td_token *name)
{
    return name->kind == TD_TOKEN_WORD && all->oldest ? *link_of(all, all->in_block ? ~name->path : name->path) : NULL;
}

td_variable *td_find_variable(td_variables *all, const td_token *name)
{
    td_variable *own = td_find_own(all, name);
    return !own && all->in_block && name->kind == TD_TOKEN_WORD && all->oldest ? *link_of(all, name->path) : own;
}

td_variable *td_add_variable(td_variables *all, const td_token *name, const td_variable *like, const void *text)
{
    if (!all->buckets)
        all->buckets = calloc(BUCKETS, sizeof(td_variable *));
    td_variable *added = all->buckets ? malloc(sizeof *added + like->size) : NULL;
    all->failed |= !added;
    if (!added)
        return NULL;
    *added = *like;
    memcpy(added->text, text, like->size);
    added->newer = NULL;
    added->spent = false;
    if (name) {
        added->key = all->in_block ? ~name->path : name->path;
        td_variable **link = link_of(all, added->key), *old = *link;
        added->same_bucket = old ? old->same_bucket : NULL;
        *link = added;
        if (old && !old->spent)
            td_obstruct(added, name);
    }
    all->has_others |= !name || td_token_name(name) == TD_NAME_NONE || name->path != name->hash;
    *(all->oldest ? &all->newest->newer : &all->oldest) = added;
    all->newest = added;
    all->count++;
    all->unsettled = all->unsettled ? all->unsettled : added;
    if (!all->of_block[all->in_block])
        all->of_block[all->in_block] = added;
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
    return td_add_variable(all, name, &like, lexer->cursor.text + (value->start.offset - lexer->cursor.base));
}

void td_forget_oldest(td_variables *all)
{
    td_variable *oldest = all->oldest, **link = link_of(all, oldest->key);
    td_variable **holders[] = {&all->oldest, &all->unsettled, &all->of_block[0], &all->of_block[1]};
    if (*link == oldest)
        *link = oldest->same_bucket;
    for (size_t i = 0; i < sizeof holders / sizeof *holders; i++)
        *holders[i] = *holders[i] == oldest ? oldest->newer : *holders[i];
    all->room_taken -= sizeof *oldest + oldest->size;
    free(oldest);
}

void td_variables_free(td_variables *all)
{
    while (all->oldest)
        td_forget_oldest(all);
    free(all->buckets);
}
