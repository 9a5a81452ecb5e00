#!/bin/sh
# shellcheck source=cli/solution/languages/common.sh
. "${0%/*}/common.sh"
needs c++ g++ clang++
# shellcheck source=cli/solution/languages/c/native.sh
. "$work/native.sh"

for standard in gnu++2b gnu++2a gnu++17; do
    quietly "$tool" -std="$standard" -E -x c++ /dev/null && break
done
holder=$(scoped "$TREEDUEL_HOLDER")
receiver=$holder::
[ -z "$TREEDUEL_IN_CLASS" ] || receiver="treeduel_driver::fresh<$holder>()->"
build() {
    compile -std="$standard" -D_GLIBCXX_ASSERTIONS -DTREEDUEL_RECEIVER="$receiver" \
        -DTREEDUEL_NODE="$(scoped "${TREEDUEL_NODE:-TreeNode}")" "$@" -include "$work/prelude.hpp" \
        -include "$work/submitted.cpp" "$work/driver.cpp"
}

# Most of the time would go into reading headers, so the first try has only those whose names the code uses.
mkdir -p "$work/few/bits"
awk 'NR == FNR { for (i = 2; i <= NF; i++) header[$i] = $1; next }
     { sub(/^ *(\/\/|\/?\*[* ]|#include).*/, ""); count = split($0, words, /[^A-Za-z0-9_]+/) }
     { for (i = 1; i <= count; i++) if (words[i] in header) print "#include <" header[words[i]] ">" }' \
    "$work/headers.txt" "$work/submitted.cpp" >"$work/few/bits/stdc++.h"
cp "$work/submitted.cpp" "$work/whole.txt"
sed -E "s/^#include *<($(cut -d ' ' -f 1 "$work/headers.txt" | paste -s -d '|' -))>//" "$work/whole.txt" \
    >"$work/submitted.cpp"
build -I "$work/few" && start_native
mv "$work/whole.txt" "$work/submitted.cpp"
if ! said 'No such file|file not found'; then build && start_native; fi

newer='[(] *this +[[:alpha:]]|\b(ranges|views)\b|\b(print(ln)?|format|(fold|flat)_[a-z_]+) *[(<]|consteval'
newer="$newer|\b(generator|expected|mdspan|move_only_function)<|<(print|format|generator|expected|flat_[a-z]+|mdspan)>"
if is_clang; then refuse clang "$(version_of "$tool" -dumpversion)" 18 "$newer"; fi
refuse gcc "$(version_of "$tool" -dumpversion)" 14 "$newer"
