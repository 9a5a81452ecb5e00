#include "read/form/variables.h"

#include <stdlib.h>
#include <string.h>

static td_variable **bucket_of(td_variables *all, uint64_t name)
{
    return &all->buckets[name % (sizeof all->buckets / sizeof all->buckets[0])];
}

/* Members of two owners are two variables, but either may be what the name alone means. */
static bool may_mean(const td_token *name, const td_variable *variable)
{
    return variable->name == name->hash &&
           (variable->path == name->path || variable->path == variable->name || name->path == name->hash);
}

td_variable *td_find_variable(td_variables *all, const td_token *name)
{
    td_variable *found = NULL;
    if (name->kind != TD_TOKEN_WORD)
        return NULL;
    for (td_variable *each = *bucket_of(all, name->hash); each; each = each->same_bucket) {
        if (!may_mean(name, each))
            continue;
        if (each->path == name->path)
            return each;
        found = found ? found : each;
    }
    return found;
}

static void unlink_name(td_variables *all, const td_token *name, bool exactly)
{
    for (td_variable **link = bucket_of(all, name->hash); *link;)
        if (exactly ? (*link)->path == name->path : may_mean(name, *link))
            *link = (*link)->same_bucket;
        else
            link = &(*link)->same_bucket;
}

void td_unname(td_variables *all, const td_token *name)
{
    unlink_name(all, name, false);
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
        unlink_name(all, name, true);
        added->name = name->hash;
        added->path = name->path;
        added->same_bucket = *bucket_of(all, name->hash);
        *bucket_of(all, name->hash) = added;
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
    td_variable *oldest = all->oldest, **link = bucket_of(all, oldest->name);
    while (*link && *link != oldest)
        link = &(*link)->same_bucket;
    if (*link)
        *link = oldest->same_bucket;
    all->oldest = oldest->newer;
    all->unsettled = all->unsettled == oldest ? oldest->newer : all->unsettled;
    all->room_taken -= sizeof *oldest + oldest->size;
    free(oldest);
}
