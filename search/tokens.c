#include "search/tokens.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* A shared word, and then each dialect's, where that differs. A word stands before any that it starts with. */
static const char *const spellings[][1 + DIALECTS] = {
    {"== null", "is None", "=== null", "== NULL", "== nullptr"},
    {"!= null", "is not None", "!== null", "!= NULL", "!= nullptr"},
    {"==", NULL, "==="},
    {"!=", NULL, "!=="},
    {"&&", "and"},
    {"||", "or"},
    {"!", "not "},
    {";", ""},
    {"if (", "if "},
    {") then", ":", ")", ")", ")", ")"},
    {"else if", "elif"},
    {"true", "True"},
    {"false", "False"},
    {"null", "None", NULL, "NULL", "nullptr"},
    {"this.", "self.", NULL, NULL, "this->"},
    {".val", NULL, NULL, "->val", "->val"},
    {".left", NULL, NULL, "->left", "->left"},
    {".right", NULL, NULL, "->right", "->right"},
    {"max(", NULL, "Math.max(", "fmax(", NULL, "Math.max("},
};

size_t spell(text *to, const char *shared, dialect written_in)
{
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        const char *const *row = spellings[i];
        if (strncmp(shared, row[0], strlen(row[0])) == 0) {
            text_print(to, "%s", row[1 + written_in] ? row[1 + written_in] : row[0]);
            return strlen(row[0]);
        }
    }
    text_add(to, shared, 1);
    return 1;
}

bool is(const token *t, const char *words)
{
    size_t size = strlen(t->word);
    for (const char *at = words; size > 0 && (at = strstr(at, t->word)); at++)
        if ((at == words || at[-1] == ' ') && (at[size] == ' ' || !at[size]))
            return true;
    return false;
}

static const char *past_name(const char *at)
{
    while (isalnum((unsigned char)*at) || *at == '_' || *at == '$' || *at & 0x80)
        at++;
    return at;
}

/* Spaces, comments and the preprocessor's lines. It stops at a line's end. */
static const char *past_blank(const char *at, dialect written_in)
{
    if (*at == '#' || (written_in != IN_PYTHON && strncmp(at, "//", 2) == 0)) {
        while (*at && (*at != '\n' || (at[-1] == '\\' && written_in != IN_PYTHON)))
            at++;
        return at;
    }
    if (written_in != IN_PYTHON && strncmp(at, "/*", 2) == 0 && strstr(at + 2, "*/"))
        return strstr(at + 2, "*/") + 2;
    return at + (strncmp(at, "\\\n", 2) == 0 ? 2 : strspn(at, " \t\r\f"));
}

static const char *past_string(const char *at)
{
    size_t marks = at[1] == *at && at[2] == *at ? 3 : 1;
    const char *end = at + marks;
    while (*end && strncmp(end, at, marks) != 0 && (*end != '\n' || marks == 3 || *at == '`'))
        end += 1 + (*end == '\\' && end[1]);
    return end + (*end == *at ? marks : 0);
}

/* Finds the end, the kind and the shared word of the token that starts at t->at. */
static void cut(token *t, dialect written_in)
{
    static const char *const synonyms[][2] = {{"and", "&&"},    {"or", "||"},       {"not", "!"},
                                              {"===", "=="},    {"!==", "!="},      {"-> ?.", "."},
                                              {"True", "true"}, {"False", "false"}, {"None NULL nullptr", "null"}};
    const char *name = t->at, *end = past_name(name);
    if (end - name == 4 && (!strncmp(name, "self.", 5) || !strncmp(name, "this.", 5) || !strncmp(name, "this->", 6)))
        end = past_name(name = end + (*end == '.' ? 1 : 2));
    t->kind = isdigit((unsigned char)*name) ? LITERAL : end > t->at ? NAME : SIGN;
    if ((*end && strchr("\"'`", *end) && end - name <= 2) ||
        (*name == '/' && written_in == IN_JAVASCRIPT && is(t - 1, "( , = return"))) {
        t->kind = LITERAL;
        end = past_string(end);
    } else if (t->kind == LITERAL && *end == '.') {
        end = past_name(end + 1);
    }
    for (int size = 3; end == t->at; size--) {
        snprintf(t->word, sizeof t->word, "%.*s", size, name);
        if (size == 1 || is(t, "=== !== == != <= >= && || ++ -- += -= *= /= |= &= := -> => :: ?. ?? ** // << >>"))
            end += strlen(t->word);
    }
    t->end = end;
    snprintf(t->word, sizeof t->word, "%s%.*s", name > t->at ? "this." : "", (int)(end - name), name);
    for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++)
        if (is(t, synonyms[i][0]))
            snprintf(t->word, sizeof t->word, "%s", synonyms[i][1]);
}

static void classify(token *t, dialect written_in)
{
    bool is_keyword = !is(t - 1, ".") && is(t, "if else elif for while do switch case return break continue pass def "
                                               "lambda class struct nonlocal global import from of yield try catch let "
                                               "var const static public private throws using");
    t->level = is_keyword || is(t, ", ; : ? = += -= *= /= |= &= := =>")          ? OUTSIDE
               : is(t, "&& || ??")                                               ? VALUE
               : is(t, "== != < <= > >= is in") || (*t->at == 'n' && is(t, "!")) ? CLAUSE
               : is(t, "+ - * / // % ** & | ^ << >> ! ++ --")                    ? SUM
                                                                                 : OPERAND;
    if (t->kind == NAME && is(t, "true false null undefined"))
        t->kind = LITERAL;
    else if (t->kind == NAME && (t->level != OPERAND || is(t, written_in == IN_JAVASCRIPT ? "new function" : "new")))
        t->kind = KEYWORD;
}

static bool starts_statement(const token *t, dialect written_in)
{
    const token *before = t - 1;
    if ((t->outer && !t->outer->is_block) || t->mate)
        return false;
    if (!before->kind || is(before, ";"))
        return true;
    if (written_in == IN_PYTHON)
        return t->margin || (is(before, ":") && is(before->statement, "if elif else for while def"));
    return (before->is_block && !is(t, "; , . (")) || is(before, "else do") ||
           (is(before, ")") && before->mate && is(before->mate - 1, "if for while")) ||
           (is(before, ":") && is(before - 1, "public private")) ||
           (written_in == IN_JAVASCRIPT && t->margin && t->kind != SIGN &&
            (before->level == OPERAND || is(before, "++ -- return break continue")) && !is(before, "."));
}

/* Returns the bracket that is open after it. */
static token *place(token *t, token *open, dialect written_in)
{
    const token *before = t - 1;
    if (open && is(t, ") ] }")) {
        *t = (token){t->at, t->end, {*t->at}, SIGN, OPERAND, t->line, t->margin, open, .is_block = open->is_block};
        open->mate = t;
        open = open->outer;
    }
    t->outer = open;
    t->statement = t->mate ? t->mate->statement : starts_statement(t, written_in) ? t : before->statement;
    t->is_block |= written_in != IN_PYTHON && is(t, "{") &&
                   (t->statement == t || is(before, ") => . const try") || before->kind == NAME);
    return is(t, "( [ {") ? t : open;
}

token *tokens_of(const char *code, dialect written_in)
{
    token *first = (token *)need(calloc(strlen(code) + 8, sizeof *first)) + 2, *t = first, *open = NULL;
    const char *margin = code, *counted = code;
    size_t line = 1;
    for (const char *at = code; *at;) {
        const char *next = *at == '\n' ? (margin = at + 1) : past_blank(at, written_in);
        if (next == at) {
            for (; counted < at; counted++)
                line += *counted == '\n';
            *t = (token){at, .line = line, .margin = margin};
            cut(t, written_in);
            classify(t, written_in);
            open = place(t, open, written_in);
            margin = NULL;
            next = t++->end;
        }
        at = next;
    }
    t->statement = t;
    return first;
}

token *past(const token *t)
{
    return (token *)(t->mate > t ? t->mate : t) + 1;
}

token *past_level(const token *t, extent least)
{
    const token *end = t;
    while (end->level >= least && (end == t || end->statement != end) && !is(end, ") ] }"))
        end = past(end);
    return (token *)end;
}

token *past_statement(const token *t)
{
    do
        t = past(t);
    while (t->kind && t->statement != t && !is(t, ") ] }"));
    return (token *)t;
}

bool starts_level(const token *t, extent least)
{
    return t->level >= least && !is(t, ") ] }") && (t->statement == t || t[-1].level < least || t->outer == t - 1);
}

bool is_loop_head(const token *t)
{
    return t && is(t, "for while") && !(t[-1].mate && is(t[-1].mate - 1, "do"));
}
