# shellcheck disable=SC2154 # common.sh is read first
# What C and C++ share. The judge builds at -O2, where undefined behaviour does what it likes. Here it is -O0, which
# is quick and keeps an endless loop, and the sanitizers report such behaviour with its line.
checks="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-sanitize=vptr,alignment,pointer-overflow"
warnings="-Wreturn-type -Wuninitialized -Wparentheses -Wunused-value -Wmisleading-indentation"
own_node=${TREEDUEL_NODE:+-DTREEDUEL_OWN_NODE}
export ASAN_OPTIONS=detect_leaks=0:malloc_context_size=0:handle_abort=1:color=never:hard_rss_limit_mb=4096 LC_ALL=C
# Fresh memory holds junk too, and locals stay on the stack that the driver fills.
ASAN_OPTIONS=$ASAN_OPTIONS:malloc_fill_byte=63:detect_stack_use_after_return=0
[ ! -f "$work/unsanitized" ] || checks=-Werror=return-type
# The driver follows the solution, whose macros must not take its names.
printf '#undef %s\n' Node answer answers byte cases count label n node parent queue root slot value x \
    >"$work/driver_names.h"

is_clang() { "$tool" --version | grep -q clang; }

compiler() {
    # shellcheck disable=SC2086 # lists of words
    "$tool" -O0 -g1 -pipe $checks $own_node -iquote "$beside" \
        -iquote "${beside}include" -iquote "$beside../include" "$@"
}

# Compiles the source that is named as the solution's file or a header of it is, and so on for that one's headers.
add_sources() {
    { echo "$TREEDUEL_FILE" && compiler -E -H "$1" 2>&1 >/dev/null | sed -n 's/^\.\.* //p'; } | while read -r header; do
        name=${header##*/}
        case $header in "$beside"*.h* | "$beside"*.H) ;; *) continue ;; esac
        for stem in "${header%.*}" "$beside${name%.*}" "${beside}src/${name%.*}" "$beside../src/${name%.*}"; do
            for source in "$stem.c" "$stem.cc" "$stem.cpp" "$stem.cxx"; do
                object=$work/${name%.*}.o
                if [ ! -f "$source" ] || [ -f "$object" ] || cmp -s "$source" "$TREEDUEL_FILE"; then continue; fi
                compiler -Dmain="treeduel_main_$(wc -l <"$work/objects")" -c "$source" -o "$object" || return
                echo "\"$object\"" >>"$work/objects"
                add_sources "$source" || return
            done
        done
    done
}
rm -f "$work"/*.o && : >"$work/objects"

# compile FLAG...: it drops what this compiler lacks, and learns whether the judge's TreeNode is wanted.
compile_once() {
    while :; do
        # shellcheck disable=SC2086 # lists of words
        if quietly compiler $warnings -DTREEDUEL_ENTRY="$TREEDUEL_ENTRY" \
            -o "$work/solution" "$@" -include "$work/driver_names.h" "@$work/objects"; then
            # Without descriptors for cases the driver ends at once, if the sanitizers can start at all.
            if [ -f "$work/unsanitized" ] || ! "$work/solution" 2>&1 3<&- </dev/null |
                grep -Eq 'ASan|Shadow memory|ReserveShadow|libasan|libubsan'; then return 0; fi
            echo "libasan" >"$log"
        fi
        if [ ! -f "$work/unsanitized" ] && said 'l(ib)?(a|ub)san|clang_rt|fsanitize'; then
            checks=-Werror=return-type
            : >"$work/unsanitized"
        elif [ ! -s "$work/objects" ] && said '[Uu]ndefined (reference|symbol)'; then
            add_sources "$work"/submitted.c* 2>>"$log" && [ -s "$work/objects" ] || return 1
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

compile() { compile_once "$@"; }
[ -z "${TREEDUEL_COPIES-}" ] || . "$work/copies.sh"

start_native() {
    if said 'submitted\.[a-z]+:[0-9:]+ warning'; then cat "$log" >&2; fi
    if [ -f "$work/unsanitized" ]; then
        echo "The sanitizers are not available here, so memory errors and undefined behaviour may go unseen." >&2
    fi
    start env UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS="$ASAN_OPTIONS" "$work/solution"
}
