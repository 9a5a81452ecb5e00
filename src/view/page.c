#include "view/page.h"

#include <stdarg.h>
#include <stdio.h>

static void put_word(td_page *page)
{
    if (page->column > 0 && page->column + page->spaces + page->word_length > page->style.columns) {
        td_put(&page->out, "\n");
        page->column = 0;
        page->spaces = 2;
    }
    td_put_spaces(&page->out, page->spaces);
    td_put_bytes(&page->out, page->word, page->word_length);
    page->column += page->spaces + page->word_length;
    page->spaces = page->word_length = 0;
}

void td_say(td_page *page, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *c = text; *c; c++) {
        if (page->word_length && (*c == ' ' || *c == '\n' || page->word_length == sizeof page->word))
            put_word(page);
        if (*c == '\n') {
            td_put(&page->out, "\n");
            page->column = page->spaces = 0;
        } else if (*c == ' ') {
            page->spaces++;
        } else {
            page->word[page->word_length++] = *c;
        }
    }
}

void td_say_labels(td_page *page, const int32_t *labels, uint32_t count, uint32_t most, const char *last)
{
    uint32_t shown = count > most ? most - 1 : count;
    for (uint32_t i = 0; i < shown; i++) {
        if (i > 0 && i + 1 == count)
            td_say(page, " %s ", last);
        else if (i > 0)
            td_say(page, ", ");
        td_say(page, "%" PRId32, labels[i]);
    }
    if (shown < count)
        td_say(page, " and %" PRIu32 " more", count - shown);
}
