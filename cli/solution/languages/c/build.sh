. "${0%/*}/common.sh"
needs cc gcc clang
. "$work/native.sh"

# The judge's gcc 14 refuses what older compilers only warn of.
strict="-Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion"
strict="$strict -Werror=incompatible-pointer-types"
if is_clang; then strict="$strict -Wno-error=incompatible-pointer-types-discards-qualifiers"; fi
more=
# The solution's names are hidden, or the sanitizers would take a global such as `sigaction` for the C library's.
build() {
    # shellcheck disable=SC2086 # a list of words
    compile -std=gnu11 -fvisibility=hidden -Werror=return-type $strict $more -include "$work/prelude.h" \
        -include "$work/submitted.c" "$work/driver.c" -lm
}
build && start_native

# A project's header that was left out may have named the judge's struct.
if said "type name 'TreeNode'|tag to refer to type 'TreeNode'" && grep -q '#include *"' "$work/original.txt"; then
    more=-DTREEDUEL_TYPEDEF
    build && start_native
fi
if said 'UT_hash_handle|HASH_[A-Z]+|uthash\.h'; then
    more="$more -idirafter /usr/include -include uthash.h"
    build && start_native
    if said "uthash\.h'?:? (No such|file not found)"; then
        lacks "The code uses uthash, which the judge has. Install it (on Debian: uthash-dev)."
    fi
fi
cp "$log" "$work/errors"
if said 'error: .*return-type'; then
    awk -f "$work/close_functions.awk" "$log" "$work/submitted.c" >"$work/closed.txt"
    mv "$work/closed.txt" "$work/submitted.c"
    build && sed -n '/error: .*return-type/s/ error: \(.*\) \[.*/ warning: \1/p' "$work/errors" >&2 && start_native
fi
cat "$work/errors" >&2
exit 1
