#include "read/form/variables.h"

#include <stdlib.h>

enum { BUCKETS = TD_LIMIT(8192, 4) };

/* The link to the variable with that key, or the empty link at the end of its bucket. */
static td_variable **link_of(td_variables *all, int index, uint64_t key)
{
    td_variable **link = &all->buckets[(key >> 32) % BUCKETS * TD_INDEXES + (size_t)index];
    while (*link && (*link)->key[index] != key)
        link = &(*link)->same_bucket[index];
    return link;
}

static void unlink_variable(td_variables *all, int index, const td_variable *variable)
{
    td_variable **link = variable ? link_of(all, index, variable->key[index]) : NULL;
    if (link && *link == variable)
        *link = variable->same_bucket[index];
}

/* Counts from 1 the innermost parameter of that name. Returns 0 if there is none. */
static unsigned parameter_of(const td_variables *all, const td_token *name)
{
    unsigned found = all->hidden;
    while (found > 0 && all->parameters[found - 1].name != name->path)
        found--;
    return found;
}

/* A function and a block comment each have variables of their own, whose keys differ from those outside by this. */
static uint64_t scope_of(const td_variables *all, const td_token *name, bool in_block)
{
    unsigned parameter = parameter_of(all, name);
    uint64_t salt = parameter ? all->parameters[parameter - 1].salt : 0;
    return in_block ? ~salt : salt;
}

static td_variable *find(td_variables *all, const td_token *name, bool in_block)
{
    if (name->kind != TD_TOKEN_WORD || !all->oldest)
        return NULL;
    uint64_t scope = scope_of(all, name, in_block);
    td_variable *exact = *link_of(all, TD_BY_PATH, name->path ^ scope);
    return exact ? exact : *link_of(all, name->path == name->hash ? TD_BY_NAME : TD_BY_PATH, name->hash ^ scope);
}

td_variable *td_find_to_change(td_variables *all, const td_token *name)
{
    return find(all, name, all->in_block);
}

td_variable *td_find_variable(td_variables *all, const td_token *name)
{
    td_variable *found = find(all, name, all->in_block);
    return found || !all->in_block ? found : find(all, name, false);
}

void td_unname(td_variables *all, const td_token *name)
{
    for (td_variable *found; (found = td_find_to_change(all, name)) != NULL;)
        for (int index = 0; index < TD_INDEXES; index++)
            unlink_variable(all, index, found);
}

bool td_is_parameter(td_variables *all, const td_token *name)
{
    unsigned parameter = parameter_of(all, name);
    return parameter && !all->parameters[parameter - 1].is_local && !td_find_variable(all, name);
}

void td_add_parameter(td_variables *all, const td_token *name)
{
    if (all->hidden == TD_MOST_PARAMETERS) {
        td_unname(all, name);
        return;
    }
    all->parameters[all->hidden++] = (td_parameter){name->path, all->indent, td_hash(name->start.offset + 1, 0), false};
}

void td_add_local(td_variables *all, const td_token *name)
{
    const td_variable *outer = td_find_to_change(all, name);
    uint64_t indent = all->hidden ? all->parameters[all->hidden - 1].indent : 0;
    if (outer && outer->indent <= indent && all->indent > indent && all->hidden < TD_MOST_PARAMETERS)
        all->parameters[all->hidden++] = (td_parameter){name->path, indent, td_hash(name->start.offset + 1, 0), true};
}

static td_variable *add(td_variables *all, const td_token *name, const td_variable *like, const void *text)
{
    if (!all->buckets)
        all->buckets = calloc((size_t)BUCKETS * TD_INDEXES, sizeof(td_variable *));
    td_variable *added = all->buckets ? malloc(sizeof *added + like->size) : NULL;
    all->failed |= !added;
    if (!added)
        return NULL;
    *added = *like;
    memcpy(added->text, text, like->size);
    added->newer = NULL;
    uint64_t scope = name ? scope_of(all, name, all->in_block) : 0;
    const td_variable *old = name ? *link_of(all, TD_BY_PATH, name->path ^ scope) : NULL;
    added->path = name ? name->path : 0;
    added->indent = all->indent;
    added->is_nested = old && (old->indent < all->indent || (old->is_nested && old->indent == all->indent));
    for (int index = 0; name && index < TD_INDEXES; index++) {
        added->key[index] = (index == TD_BY_PATH ? name->path : name->hash) ^ scope;
        td_variable **link = link_of(all, index, added->key[index]);
        added->same_bucket[index] = *link ? (*link)->same_bucket[index] : NULL;
        *link = added;
    }
    all->has_others |= !name || td_token_name(name) == TD_NAME_NONE || name->path != name->hash;
    *(all->oldest ? &all->newest->newer : &all->oldest) = added;
    all->newest = added;
    all->count++;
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

td_variable *td_remember_again(td_variables *all, const td_token *name, td_variable *list, bool shares)
{
    list->shared = shares ? all->shared_changes + 1 : list->shared;
    td_variable *added = add(all, name, list, list->text);
    if (added && !shares)
        added->shared = 0;
    list->claimed = true; /* the new name answers for it */
    return added;
}

void td_forget_oldest(td_variables *all)
{
    td_variable *oldest = all->oldest;
    for (int index = 0; index < TD_INDEXES; index++)
        unlink_variable(all, index, oldest);
    all->oldest = oldest->newer;
    all->unsettled = all->unsettled == oldest ? oldest->newer : all->unsettled;
    all->room_taken -= sizeof *oldest + oldest->size;
    free(oldest);
}

void td_variables_free(td_variables *all)
{
    while (all->oldest)
        td_forget_oldest(all);
    free(all->buckets);
}
