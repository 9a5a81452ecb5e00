#include "solution/language.h"

#include "io/pattern.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define CAMEL "btreeGameWinningMove"
#define SNAKE "btree_game_winning_move"
#define SLASHES .line_comments = {"//"}, .block_comment = {"/*", "*/"}
#define JAVA_MARKS "^package[^;]*;|(^|[[:space:]])((public|private|static)[[:space:]]+)+"
#define EXPORT "^export( +default)?( |$)"
#define PHP_MARKS "^(namespace|exit|die)([ (].*)?;"
#define REFERENCE_ERROR "ReferenceError: ([[:alnum:]_$]+) is not defined"
#define PYTHON_ERROR "NameError: (global )?name '([^']+)'"
#define RUBY_ERROR "uninitialized constant ([[:alnum:]_]+)|method [`']([^']+)' for main"
#define PHP_ERROR "(undefined function |Class \")([[:alnum:]_]+)"

static const grammar like_c = {BY_SEMICOLON, "\"", SLASHES};
static const grammar like_go = {BY_NEWLINE, "\"`", SLASHES};
static const grammar script = {BY_NEWLINE, "\"'`", SLASHES};
static const grammar python = {BY_INDENTATION, "\"'", {"#"}, .has_notebooks = true};
static const grammar ruby = {BY_END, "\"'", {"#"}, .block_comment = {"=begin", "=end"}};
static const grammar php = {BY_SEMICOLON, "\"'", {"//", "#"}, .block_comment = {"/*", "*/"}};

static const language languages[] = {
    {"C", "c", NULL, "c", "", CAMEL, "", &like_c, NULL, NULL},
    {"C++", "cpp", "c", "cpp cc cxx c++ hpp h", "", CAMEL, "Solution", &like_c, NULL, NULL},
    {"Python", "python", NULL, "py py3 py2 ipynb", "python3 python2", CAMEL, "Solution", &python, NULL, PYTHON_ERROR},
    {"Java", "java", NULL, "java", "", CAMEL, "Solution", &like_c, JAVA_MARKS, NULL},
    {"JavaScript", "javascript", NULL, "js mjs cjs", "node", CAMEL, "", &script, EXPORT, REFERENCE_ERROR},
    {"TypeScript", "typescript", "javascript", "ts mts", "", CAMEL, "", &script, EXPORT, REFERENCE_ERROR},
    {"Go", "go", NULL, "go", "golang", CAMEL, "", &like_go, "^package .*", NULL},
    {"Rust", "rust", NULL, "rs", "", SNAKE, "Solution", &like_c, NULL, NULL},
    {"C#", "csharp", NULL, "cs", "", "BtreeGameWinningMove", "Solution", &like_c, NULL, NULL},
    {"Kotlin", "kotlin", "java", "kt", "", CAMEL, "Solution", &like_go, "^(package |@file:).*", NULL},
    {"Ruby", "ruby", NULL, "rb", "", SNAKE, "", &ruby, NULL, RUBY_ERROR},
    {"PHP", "php", NULL, "php", "", CAMEL, "Solution", &php, PHP_MARKS, PHP_ERROR},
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
