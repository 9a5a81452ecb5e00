#include "solution/language.h"

#include "io/pattern.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define CAMEL "btreeGameWinningMove"
#define SNAKE "btree_game_winning_move"
#define SLASHES .line_comments = {"//"}, .block_comment = {"/*", "*/"}
#define EXPORT "^export( +default)?( |$)"
#define REFERENCE_ERROR "ReferenceError: ([[:alnum:]_$]+) is not defined"

static const language languages[] = {
    {"C", "c", NULL, "c", "", CAMEL, "", {BY_SEMICOLON, "\"", SLASHES}, NULL, NULL},
    {"C++", "cpp", "c", "cpp cc cxx c++ hpp h", "", CAMEL, "Solution", {BY_SEMICOLON, "\"", SLASHES}, NULL, NULL},
    {"Python",
     "python",
     NULL,
     "py py3 py2 ipynb",
     "python3 python2",
     CAMEL,
     "Solution",
     {BY_INDENTATION, "\"'", {"#"}, {NULL}, true},
     NULL,
     "NameError: (global )?name '([^']+)'"},
    {"Java",
     "java",
     NULL,
     "java",
     "",
     CAMEL,
     "Solution",
     {BY_SEMICOLON, "\"", SLASHES},
     "^package[^;]*;|(^|[[:space:]])((public|private|static)[[:space:]]+)+",
     NULL},
    {"JavaScript",
     "javascript",
     NULL,
     "js mjs cjs",
     "node",
     CAMEL,
     "",
     {BY_NEWLINE, "\"'`", SLASHES},
     EXPORT,
     REFERENCE_ERROR},
    {"TypeScript",
     "typescript",
     "javascript",
     "ts mts",
     "",
     CAMEL,
     "",
     {BY_NEWLINE, "\"'`", SLASHES},
     EXPORT,
     REFERENCE_ERROR},
    {"Go", "go", NULL, "go", "golang", CAMEL, "", {BY_NEWLINE, "\"`", SLASHES}, "^package .*", NULL},
    {"Rust", "rust", NULL, "rs", "", SNAKE, "Solution", {BY_SEMICOLON, "\"", SLASHES}, NULL, NULL},
    {"C#", "csharp", NULL, "cs", "", "BtreeGameWinningMove", "Solution", {BY_SEMICOLON, "\"", SLASHES}, NULL, NULL},
    {"Kotlin",
     "kotlin",
     "java",
     "kt",
     "",
     CAMEL,
     "Solution",
     {BY_NEWLINE, "\"`", SLASHES},
     "^(package |@file:).*",
     NULL},
    {"Ruby",
     "ruby",
     NULL,
     "rb",
     "",
     SNAKE,
     "",
     {BY_END, "\"'", {"#"}, {"=begin", "=end"}, false},
     NULL,
     "uninitialized constant ([[:alnum:]_]+)|method [`']([^']+)' for main"},
    {"PHP",
     "php",
     NULL,
     "php",
     "",
     CAMEL,
     "Solution",
     {BY_SEMICOLON, "\"'", {"//", "#"}, {"/*", "*/"}, false},
     "^(namespace|exit|die)([ (].*)?;",
     "(undefined function |Class \")([[:alnum:]_]+)"},
};

static const language *const past_last = languages + sizeof languages / sizeof *languages;

static bool is_among(const char *word, const char *words)
{
    for (size_t size; (size = strcspn(words, " ")) > 0; words += size + (words[size] == ' '))
        if (size == strlen(word) && strncasecmp(word, words, size) == 0)
            return true;
    return false;
}

spelling spelling_of(const char *path)
{
    spelling found = {""};
    span last = find_match("[.][^./]*([.][Tt][Xx][Tt])?$", span_of(path));
    if (last.start)
        snprintf(found.text, sizeof found.text, "%.*s", (int)strcspn(last.start + 1, "."), last.start + 1);
    return found;
}

const language *language_with_extension(const char *extension)
{
    for (const language *each = languages; each < past_last; each++)
        if (is_among(extension, each->extensions))
            return each;
    return NULL;
}

const language *language_named(const char *name)
{
    for (const language *each = languages; each < past_last; each++)
        if (is_among(name, each->name) || is_among(name, each->folder) || is_among(name, each->aliases))
            return each;
    return language_with_extension(name);
}

char *describe_languages(void)
{
    text list = {0};
    for (const language *each = languages; each < past_last; each++) {
        text_print(&list, "%s %s (.", each == languages ? "The languages are" : ",", each->folder);
        for (const char *c = each->extensions; *c; c++)
            text_print(&list, *c == ' ' ? "%c." : "%c", *c);
        text_print(&list, ")");
    }
    text_print(&list, ". For another, such as Swift or Scala, write a program that reads a case and prints the answer, "
                      "and use 'treeduel test -- COMMAND'.");
    return list.bytes;
}
