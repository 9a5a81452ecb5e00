#include "search/changes.h"

#include <string.h>

const char *keep_text(changes *list, char *made)
{
    list->texts = make_room(list->texts, list->text_count, sizeof *list->texts);
    return list->texts[list->text_count++] = made;
}

bool add_splice(change *to, splice added)
{
    while (added.at < added.end && *added.at == *added.text)
        added.at++, added.text++;
    size_t place = 0;
    while (place < to->count && to->splices[place].end <= added.at && to->splices[place].at < added.at)
        place++;
    if ((added.at == added.end && !*added.text) || to->count == MOST_SPLICES ||
        (place < to->count && (to->splices[place].at < added.end || to->splices[place].at == added.at)))
        return false;
    memmove(&to->splices[place + 1], &to->splices[place], (to->count++ - place) * sizeof added);
    to->splices[place] = added;
    return true;
}

void add_change(changes *list, change added)
{
    list->all = make_room(list->all, list->count, sizeof added);
    list->all[list->count++] = added;
}

void free_changes(changes *list)
{
    while (list->text_count > 0)
        free(list->texts[--list->text_count]);
    free(list->texts);
    free(list->all);
}
