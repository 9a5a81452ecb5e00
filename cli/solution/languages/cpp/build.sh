. "${0%/*}/common.sh"
needs c++ g++ clang++
. "$work/native.sh"

for standard in gnu++2b gnu++2a gnu++17; do
    quietly "$tool" -std="$standard" -E -x c++ /dev/null && break
done
# Only gcc's library has one header for all. This one is found last.
mkdir -p "$work/bits"
printf '#include <%s>\n' algorithm array bitset cassert climits cmath csignal cstdint cstdio cstdlib cstring ctime \
    deque functional iostream list map memory numeric optional queue set sstream stack string tuple unordered_map \
    unordered_set utility vector >"$work/bits/stdc++.h"
holder=$(scoped "$TREEDUEL_HOLDER")
receiver=$holder::
[ -z "$TREEDUEL_IN_CLASS" ] || receiver="treeduel_driver::fresh<$holder>()->"
compile -std="$standard" -D_GLIBCXX_ASSERTIONS -idirafter "$work" -DTREEDUEL_RECEIVER="$receiver" \
    -DTREEDUEL_NODE="$(scoped "${TREEDUEL_NODE:-TreeNode}")" -include "$work/prelude.hpp" \
    -include "$work/submitted.cpp" "$work/driver.cpp" && start_native

newer='[(] *this +[[:alpha:]]|\b(ranges|views)\b|\b(print(ln)?|format|(fold|flat)_[a-z_]+) *[(<]|consteval'
newer="$newer|\b(generator|expected|mdspan|move_only_function)<|<(print|format|generator|expected|flat_[a-z]+|mdspan)>"
if is_clang; then refuse clang "$(version_of "$tool" -dumpversion)" 18 "$newer"; fi
refuse gcc "$(version_of "$tool" -dumpversion)" 14 "$newer"
