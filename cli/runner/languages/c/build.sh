#!/bin/sh
# shellcheck source=cli/runner/languages/common.sh
. "${0%/*}/common.sh"
needs cc gcc clang
# shellcheck source=cli/runner/languages/c/native.sh
. "$work/native.sh"

# No sanitizer sees a forgotten return in C, so it is an error, as on the judge.
build() {
    compile -std=gnu11 -Werror=return-type -Werror=implicit-function-declaration "$@" -include "$work/prelude.h" \
        -include "$work/submitted.c" "$work/driver.c" -lm
}
build && start_native
# A project's header that was left out may have named the judge's struct.
if said "type name 'TreeNode'|tag to refer to type 'TreeNode'" && grep -q '#include *"' "$work/original.txt"; then
    build -DTREEDUEL_TYPEDEF && start_native
fi
if said 'UT_hash_handle|HASH_[A-Z]+|uthash\.h'; then
    build -idirafter /usr/include -include uthash.h && start_native
    if said "uthash\.h'?:? (No such|file not found)"; then
        lacks "The code uses uthash, which the judge has. Install it (on Debian: uthash-dev)."
    fi
fi
cat "$log" >&2
exit 1
