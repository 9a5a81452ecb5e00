# shellcheck shell=sh disable=SC2154,SC2034 # native.sh reads this one
# Builds all the copies in copies.txt as one program, in the place of the solution. In C++ each has a namespace. In C
# each has names of its own: all that the headers do not know get its number. Those that do not compile are left out.
source=$(echo "$work"/submitted.c*)
mv "$source" "$work/first.txt"
grep '^ *# *include' "$work/first.txt" >"$work/includes.h" || :
: >"$work/refused"
: >"$work/names"
# The sanitizers are slow, and are needed only to see the crash again.
returns=-Werror=return-type
[ -n "$TREEDUEL_CRASHED" ] || checks='' returns=-Wno-return-type
ASAN_OPTIONS=$ASAN_OPTIONS:symbolize=0
warnings="-g0 -ftrack-macro-expansion=0"
if is_clang; then warnings="-g0 -ferror-limit=0"; fi
"$tool" -x c -c -DTREEDUEL_CASES="\"$work/cases.txt\"" "$work/copies.c" -o "$work/copies.out"

words() { grep -Eow '[A-Za-z_][A-Za-z0-9_]*' | sort -u; }
if [ "$TREEDUEL_LANGUAGE" = C ]; then
    {
        compiler -std=gnu11 -E -P -dN -DTREEDUEL_OWN_NODE -include "$work/prelude.h" "$work/includes.h"
        sed -n 's/^ *# *define *\([A-Za-z0-9_]*\).*/\1/p' "$work/first.txt"
        echo "auto break case continue default do else for goto if register return switch while defined treeduel_step"
    } | words | grep -vx main >"$work/known"
    echo TreeNode val left right | cat - "$work/copies.txt" | words | comm -23 - "$work/known" |
        grep -v '^_\|^HASH_\|^UT_\|^hh$' >"$work/names"
fi

write_copies() {
    awk -v holder="$(scoped "$TREEDUEL_HOLDER")" -v node="$(scoped "$TREEDUEL_NODE")" -v work="$work" \
        -f "$work/copies.awk" "$work/copies.txt" >"$source"
}

# An error in a template is told only once, so it may take several tries.
compile() {
    for _ in 1 2 3 4 5 6; do
        write_copies
        compile_once "$@" $returns "$work/copies.out" && return
        sed -En 's/^copy([0-9]+):.*(error|required from|requested here).*/\1/p' "$log" | grep . >>"$work/refused" ||
            return 1
    done
    return 1
}
