/* The small edits. A row has a pattern of tokens, and what may stand in its place; each later choice costs one more.
 *
 * In a pattern, ~ parts alternatives, and << >> hold what is replaced, if that is not all of it.
 *     ^  a statement starts     $  a statement ends     @  inside round brackets
 *     B  the first token of a line that starts a statement    H, E  the first and the last of a function's statements
 *     N  a variable             U  one that is declared with no value       P  a parameter
 *     F  an own function        T  a declaration's type, or `let`           #  a number       X  any token
 *     O  an operand             D  one that is a node                       A  a sum or call    I  a lone number
 *     C  a clause               Q  one that is a condition                  V  a value
 *     S  a simple statement     K  one that is only a value
 *
 * A replacement is in the words that `spell` takes. \n starts a line with the same indentation, and \r with that of
 * the function's body. $0 is what is replaced, and $1 and on what the capitals matched. These make a copy for each...
 *     $v  variable in scope     $i  one that is a number       $s  one in this statement, or a parameter
 *     $d  one of those that is a node                          $c  collection that an `if` asks about
 *     $o  outer variable that this function assigns            $t  field with the name of the variable here
 *     $f  own function          $r  statement that gives a variable its first value again
 */
#ifndef SEARCH_EDIT_TABLE_H
#define SEARCH_EDIT_TABLE_H

#include "search/tokens.h"

enum { PY = 1 << IN_PYTHON, JS = 1 << IN_JAVASCRIPT, CPP = 1 << IN_CPP, JAVA = 1 << IN_JAVA, NATIVE = 1 << IN_C | CPP };
enum { TYPED = NATIVE | JAVA, BRACED = TYPED | JS, ALL = BRACED | PY, MOST_CHOICES = 5 };

static const struct edit {
    int dialects, cost;
    const char *pattern, *choices[MOST_CHOICES];
} edit_table[] = {
    /* A neighbouring operator, keyword or constant. */
    {ALL, 1, ">=", {">", "<", "<="}},
    {ALL, 2, ">", {">=", "<", "<=", "=="}},
    {ALL, 2, "<=", {"<", ">", ">="}},
    {ALL, 2, "<", {">", "<=", ">="}},
    {ALL, 2, "==~is", {"!=", ">", "<="}},
    {ALL, 2, "!=", {"==", ">"}},
    {PY, 2, "is", {"=="}},
    {PY, 3, "in", {"not in"}},
    {JS, 1, "N << in >>", {"of"}},
    {BRACED, 1, "@ =", {"=="}},
    {ALL, 1, "^ N << ==~+ >>", {"=", "+="}},
    {ALL, 1, "= +", {"+="}},
    {ALL, 3, "^ N << = >>", {"+="}},
    {ALL, 3, "+=~-=", {"=", "+="}},
    {ALL, 3, "+", {"-"}},
    {ALL, 3, "-~*", {"+"}},
    {ALL, 3, "--", {"++"}},
    {ALL, 3, "%~//", {"/"}},
    {PY, 2, "/", {"//"}},
    {JS, 3, "O / O", {"Math.floor($0)"}},
    {TYPED, 3, "<< O >> /", {"1.0 * $1"}},
    {ALL, 1, "&&", {"||"}},
    {ALL, 2, "||", {"&&", "+"}},
    {ALL, 1, "elif", {"if"}},
    {BRACED, 1, "else if", {"if"}},
    {BRACED, 1, "^ ;", {""}},
    {ALL, 5, "^ if", {"else if"}},
    {ALL, 2, "break", {"continue"}},
    {ALL, 4, "continue", {"break"}},
    {ALL, 1, "min~sum", {"max"}},
    {ALL, 4, "max", {"min"}},
    {ALL, 2, "max ( V , V )", {"$1 + $2", "($1 + $2)"}},
    {JS | JAVA, 2, "Math . max ( V , V )", {"$1 + $2", "($1 + $2)"}},
    {ALL, 5, "O + O", {"max($1, $2)"}},
    {ALL, 1, "ceil~round", {"floor"}},
    {PY, 1, "all", {"any"}},
    {PY, 4, "append~pop", {"extend", "popleft"}},
    {JS, 1, "every~filter~map", {"some"}},
    {JS, 1, "^ N . forEach", {"return $1.some"}},
    {JS, 1, "sort ( )", {"sort((a, b) => a - b)", "sort((a, b) => b - a)"}},
    {JS, 3, "size~length", {"length", "size"}},
    {JAVA, 2, "peek", {"poll"}},
    {JAVA, 3, "O == O", {"$1.equals($2)"}},
    {CPP, 3, "front~back", {"front", "back"}},
    {NATIVE, 2, "malloc (", {"calloc(1, "}},
    {ALL, 2, "true~false", {"true", "false"}},
    {ALL, 2, "return << null~undefined~false~1 >>", {"0"}},
    {ALL, 1, "return~= << - 1 >>", {"0"}},
    {ALL, 3, "0", {"1"}},
    {PY | JS, 2, "0~undefined", {"null"}},
    {ALL, 3, "1~3", {"0", "2"}},
    {ALL, 3, "2", {"1", "3"}},
    {ALL, 4, "[ << # >> ]", {"0", "2", "201"}},
    {ALL, 5, ">~>= A~I", {"> n / 2"}},
    {JS, 1, "max ( << N >> )", {"...$1"}},
    {JS, 1, "fill ( [ ] )", {"fill().map(() => [])"}},
    {PY, 1, "[ [ ] ] * O", {"[[] for _ in range($1)]"}},
    {NATIVE, 4, "<< A >> >~>=", {"($1)"}},
    /* One more or less, a term or a clause more or less, and a negation. */
    {ALL, 1, "+ 1", {""}},
    {ALL, 2, "- 1", {""}},
    {ALL, 2, "(~[~, << n >> )~]~,", {"$0 + 1"}},
    {ALL, 2, "A", {"$1 - 1", "$1 + 1"}},
    {ALL, 4, "I", {"$1 - 1", "$1 + 1"}},
    {ALL, 3, "* << N >>", {"($1 + 1)"}},
    {ALL, 4, "<< O >> /~//~*", {"($1 + 1)", "($1 - 1)"}},
    {ALL, 2, "<< O +~- O >> /~//~*", {"($0)"}},
    {ALL, 2, ">~< << N >>", {"$1 / 2"}},
    {ALL, 4, "+~-~/~//~* O", {""}},
    {ALL, 4, "O +", {""}},
    {ALL, 7, "return~= << A~I >>", {"$0 - $i", "$0 + $i"}},
    {ALL, 4, "&&~|| C", {""}},
    {ALL, 4, "C &&~||", {""}},
    {ALL, 5, "<< N >~>= A >> )~;~:~$", {"$0 || $i > $2"}},
    {ALL, 5, "<< N >~>= I >> )~;~:~$", {"$0 || $i > $2"}},
    {ALL, 5, "<< N >~>= N >> )~:", {"$0 && $1 > $i"}},
    {ALL, 2, "N || N || N > A~I", {"max(max($1, $2), $3) > n / 2"}},
    {ALL, 5, "max~fmax ( N , << N >> )", {"max($2, n - $1 - $2 - 1)"}},
    {ALL, 5, "N > C || N > C", {"$0 || n - $1 - $3 - 1 > $2"}},
    {ALL, 7, "return << N >> >", {"max($1, max($i, $i))"}},
    {BRACED, 4, "^ if ( V )", {""}},
    {PY, 6, "^ if << V >> :", {"True"}},
    {ALL, 2, "!", {""}},
    {ALL, 3, "return << N >> $", {"!$1"}},
    {ALL, 4, "Q", {"!($1)"}},
    /* Another name. */
    {ALL, 1, ". << left~right >>", {"left", "right"}},
    {ALL, 1, ". << value~data~key >>", {"val"}},
    {PY | JS, 2, "D", {"$1.val"}},
    {ALL, 3, "D", {"$1.left", "$1.right"}},
    {PY | JS, 3, ". val", {""}},
    {ALL, 4, "<< N >> . val", {"$1.left", "$1.right"}},
    {ALL, 3, ". left~right", {""}},
    {ALL, 1, "N", {"$t"}},
    {ALL, 3, "N", {"$v"}},
    {ALL, 6, "#", {"$i"}},
    {ALL, 3, "F", {"$f"}},
    {PY, 1, "def X ( << P >>", {"self, $2"}},
    {ALL, 3, "^ N = N $", {"$2 = $1"}},
    {ALL, 4, "^ N [ V ] X N [ V ]", {"$4[$5] $3 $1[$2]"}},
    {ALL, 5, "V , V", {"$2, $1"}},
    {PY | JS, 5, "{~, << V >> )~]~}", {"$1, $v"}},
    {TYPED, 5, "{~, << V >> }", {"$1, $v"}},
    {PY | JS, 5, "F ( << V >> )", {"$2, []", "$2, $v"}},
    {TYPED, 4, "max~fmax ( V , << V >>", {"max($2, $i)"}},
    {PY, 4, "set ( )", {"{$v}"}},
    /* What is missing. */
    {ALL, 1, "K", {"return $1", "$s = $1"}},
    {ALL, 6, "K", {"$i += $1", "$v = $1"}},
    {ALL, 1, "<< return >> $", {"return 0", "return null", "return false", "return $v"}},
    {ALL, 4, "E", {"$0\rreturn false;", "$0\rreturn null;", "$0\rreturn $v;", "$0\rreturn 0;"}},
    {PY, 2, "pass", {"return 0", "return None", "continue"}},
    {PY, 2, "^ print", {"return "}},
    {ALL, 4, "^ return V", {"if ($1) then return true", "$1", "continue", "if ($1 != null) then return $1"}},
    {ALL, 4, "^ N = << V >>", {"$1 || $2", "max($1, $2)"}},
    {CPP, 1, "P", {"&$1"}},
    {NATIVE, 1, "* N ++", {"(*$1)++"}},
    {NATIVE, 4, "^ << N >> =~+=~++", {"(*$1)"}},
    {NATIVE, 1, "U", {"$1 = 0"}},
    {NATIVE, 2, "T N [ V << ] >> ;", {"] = {0}"}},
    {PY, 1, "H", {"nonlocal $o\n$0", "nonlocal $o, $o\n$0", "nonlocal $o, $o, $o\n$0"}},
    {PY, 1, "H", {"global $o\n$0", "global $o, $o\n$0", "global $o, $o, $o\n$0"}},
    {PY, 1, "nonlocal~global", {"nonlocal", "global"}},
    {PY, 1, "nonlocal~global << N >>", {"$1, $o"}},
    {JS, 1, "^~( << N >> =~of", {"let $1"}},
    {JS, 2, "var~const", {"let"}},
    {TYPED, 3, "^ << N >> =", {"int $1"}},
    {BRACED, 1, "^ << T N >> =", {"$2"}},
    {TYPED, 2, "static X", {"$1"}},
    {ALL,
     3,
     "H",
     {"if ($d == null) then return 0;\n$0", "if ($d == null) then return null;\n$0",
      "if ($d == null) then return;\n$0"}},
    {ALL, 3, "^ N . X ( D )", {"if ($3 != null) then $0"}},
    {ALL, 6, "Q", {"$d != null && $1"}},
    {ALL, 7, "S", {"$0\nif ($d == null) then continue;"}},
    {PY | JS | JAVA, 5, "S", {"$0\n$c.add($s);"}},
    {CPP, 5, "S", {"$0\n$c.insert($s);"}},
    {ALL, 5, "^ N . X ( N )", {"$0;\n$1.$2($v)"}},
    {ALL, 4, "^ N [ V ] . X ( V )", {"$0;\n$1[$4].$3($2)"}},
    {JS | JAVA, 4, "^ N . get ( V ) . X ( V )", {"$0;\n$1.get($4).$3($2)"}},
    {ALL, 7, "S", {"$0\n$c[$s] = true;"}},
    /* A statement dropped, and a variable set again. edits.c also moves and indents statements. */
    {ALL, 4, "S", {""}},
    {ALL, 2, "H", {"$r\n$0", "$r\n$r\n$0", "$r\n$r\n$r\n$0"}},
    {ALL, 4, "B", {"$r\n$0"}},
};

#endif
