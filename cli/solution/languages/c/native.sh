# shellcheck shell=sh disable=SC2154 # common.sh is read first
# What C and C++ share. The judge builds at -O2, where undefined behaviour does what it likes. Here it is -O0, which
# is quick and keeps an endless loop, and the sanitizers report such behaviour with its line.
checks="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-sanitize=vptr,alignment,pointer-overflow"
warnings="-Wreturn-type -Wuninitialized -Wparentheses -Wunused-value -Wmisleading-indentation"
own_node=${TREEDUEL_NODE:+-DTREEDUEL_OWN_NODE}
export ASAN_OPTIONS=detect_leaks=0:malloc_context_size=0:handle_abort=1:color=never:hard_rss_limit_mb=4096 LC_ALL=C
# Fresh memory holds junk too, and locals stay on the stack that junk.h fills.
ASAN_OPTIONS=$ASAN_OPTIONS:malloc_fill_byte=63:detect_stack_use_after_return=0
[ ! -f "$work/unsanitized" ] || checks=-Werror=return-type
# The driver follows the solution, whose macros must not take its names.
printf '#undef %s\n' Node answer answers byte cases count label n node nodes parent queue root slot value x \
    >"$work/driver_names.h"

is_clang() { "$tool" --version | grep -q clang; }

# compile FLAG...: it drops what this compiler lacks, and learns whether the judge's TreeNode is wanted.
compile() {
    while :; do
        # shellcheck disable=SC2086 # lists of words
        if quietly "$tool" -O0 -g1 -pipe $checks $warnings $own_node -iquote "$beside" \
            -DTREEDUEL_ENTRY="$TREEDUEL_ENTRY" -o "$work/solution" "$@" -include "$work/driver_names.h"; then
            # Without descriptors for cases the driver ends at once, if the sanitizers can start at all.
            if [ -f "$work/unsanitized" ] || ! "$work/solution" 2>&1 3<&- </dev/null |
                grep -Eq 'ASan|Shadow memory|ReserveShadow|libasan|libubsan'; then return 0; fi
            echo "libasan" >"$log"
        fi
        if [ ! -f "$work/unsanitized" ] && said 'l(ib)?(a|ub)san|clang_rt|fsanitize'; then
            checks=-Werror=return-type
            : >"$work/unsanitized"
        elif [ -z "$own_node$TREEDUEL_NODE" ] && said "redefinition of '(struct |class )?TreeNode'"; then
            own_node=-DTREEDUEL_OWN_NODE
        elif [ -n "$own_node" ] && [ "$TREEDUEL_NODE" = TreeNode ] && said "error: .*TreeNode'" &&
            said "not (been )?declared|unknown type|undefined type|incomplete"; then
            own_node= # its own is under an #if
        else
            return 1
        fi
    done
}

start_native() {
    if said 'submitted\.[a-z]+:[0-9:]+ warning'; then cat "$log" >&2; fi
    if [ -f "$work/unsanitized" ]; then
        echo "The sanitizers are not available here, so memory errors and undefined behaviour may go unseen." >&2
    fi
    start env UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS="$ASAN_OPTIONS" "$work/solution"
}
