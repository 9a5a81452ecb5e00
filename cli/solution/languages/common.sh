# shellcheck disable=SC2034 # the scripts that read this one use its variables
# Read by each language's build.sh, which lies in a temporary folder with the language's other files, the solution
# to build (submitted.EXTENSION) and the user's whole text (original.txt). The script and its driver are told:
#
#   TREEDUEL_FILE      the user's file, for what lies beside it
#   TREEDUEL_ENTRY     the function to call
#   TREEDUEL_HOLDER    the namespaces and classes around it, parted by dots
#   TREEDUEL_IN_CLASS  empty unless the innermost of them is a class
#   TREEDUEL_AS_JUDGE  empty unless those are the judge's names, which the language is to resolve as it would there
#   TREEDUEL_NODE      the full name of the solution's own TreeNode; empty if it needs the judge's
#   TREEDUEL_LANGUAGE  the language's name, and TREEDUEL_SPELLING the extension or name that chose it
#
# Where TREEDUEL_COPIES is set, changed copies are run instead (see search/where.h). A form feed ends each in copies.txt,
# and the variable has the right answer, t or f, to each case in cases.txt. TREEDUEL_CRASHED is empty unless the solution
# crashed. The driver writes R, waits for a line, and writes f for each copy that fails, up to a t for one that passes.
#
# A script ends in `start` or `lacks`, or fails. What it writes to stderr is shown to the user. No build uses the
# network. The drivers' protocol is in ../subject.h.
set -eu
work=${0%/*}
beside=${TREEDUEL_FILE%/*}/
log=$work/log

# Whatever a tool says when the disk is full, the solution is not at fault.
blame_a_full_disk() {
    free_kib=$(df -Pk "$work" | awk 'NR == 2 && $2 > 0 { print $4 }')
    if [ "${free_kib:-1024}" -lt 1024 ] || said 'No space left on device|Disk quota exceeded'; then
        lacks "There is no space left in ${work%/*}. Free some, or set TMPDIR to another folder."
    fi
}
trap 'case $? in 0 | 3) ;; *) blame_a_full_disk ;; esac' EXIT

# Gives the command that runs the driver.
start() {
    if [ -f "$work/solution" ] && [ ! -x "$work/solution" ]; then
        lacks "No program may run from ${work%/*}, which is mounted noexec. Set TMPDIR to another folder."
    fi
    printf '%s\0' "$@"
    exit 0
}

# Node.js does not ask how large its stack is: start_node NODE
start_node() {
    # shellcheck disable=SC3045 # every shell in use has it
    stack_kib=$(ulimit -s)
    if [ "$stack_kib" = unlimited ] || [ "$stack_kib" -gt 131072 ]; then stack_kib=131072; fi
    start "$1" --stack-size=$((stack_kib * 3 / 4)) --max-old-space-size=3072 "$work/driver.cjs"
}

# This machine lacks something that the judge has.
lacks() {
    echo "$*" >&2
    exit 3
}

# Sets `tool` to the first of these programs that is on the PATH.
needs() {
    for name in "$@"; do
        tool=$(command -v "$name") && return
    done
    lacks "Testing $TREEDUEL_LANGUAGE needs $1, which is not on the PATH. Install it."
}

# Runs a command and keeps what it says for `said` and `refuse`.
quietly() { "$@" >"$log" 2>&1; }
said() { grep -Eqs -- "$1" "$log"; }

# Shows what was said as if nothing had been put before the solution's first line.
show_log() {
    ADDED=${added-} awk 'BEGIN { added = ENVIRON["ADDED"]; size = length(added) }
        has_caret { sub(sprintf("%" size "s", ""), ""); has_caret = 0 }
        size && (at = index($0, added)) { $0 = substr($0, 1, at - 1) substr($0, at + size); has_caret = 1 }
        match($0, /submitted\.[a-z]+(:1:|[(]1,)/) && (column = substr($0, RSTART + RLENGTH) + 0) > size {
            $0 = substr($0, 1, RSTART + RLENGTH - 1) (column - size) substr($0, RSTART + RLENGTH + length(column))
        }
        { print }' "$log" >&2
}

# The solution does not compile: refuse TOOL ITS_VERSION THE_JUDGES_VERSION [PATTERN]
# An older tool is named only if what it said matches the pattern, which stands for what came with later versions,
# and never for a missing semicolon.
refuse() {
    show_log
    [ -n "$2" ] || lacks "$1 is on the PATH, but does not run. Mend its installation."
    if ! said "${4-.}" || said 'CS1002|expecting ";"'; then exit 1; fi
    if [ "$(printf '%s\n' "$2" "$3" | sort -t . -k 1,1n -k 2,2n | head -n 1)" != "$3" ]; then
        echo "This is $1 $2, an older version than the judge's. If the code is right, it needs $1 $3 or newer." >&2
    fi
    exit 1
}

# The first version number that a command prints.
version_of() { "$@" 2>&1 | grep -Eo '[0-9]+(\.[0-9]+)+|[0-9]+$' | head -n 1; }

# Puts words at the start of a file's first line, so that no line moves.
prefix() {
    added=$2${added-}
    { printf '%s' "$2" && cat "$1"; } >"$work/prefixed"
    mv "$work/prefixed" "$1"
}

# Puts a class around a method that was pasted without one: in_class FILE
in_class() {
    [ -z "$TREEDUEL_HOLDER" ] || return 0
    TREEDUEL_HOLDER=Solution
    prefix "$1" "class Solution { "
    printf '\n}' >>"$1"
}

# A driver that works by reflection cannot resolve an alias, an overload or a default argument. It calls the judge's
# own call instead, compiled beside the solution: as_judge FILE
as_judge() {
    call=
    [ -n "$TREEDUEL_AS_JUDGE" ] || return 0
    call=$work/calling_driver.${1##*.}
    sed -e "s/TreeNode/${TREEDUEL_NODE:-TreeNode}/" -e "s/Solution()\./${TREEDUEL_HOLDER:+&}/" "$work/$1" >"$call"
    TREEDUEL_HOLDER=TreeduelCall
}

# Copies to $work/beside each source beside the solution that declares a name of which the log speaks. Of several that
# declare one name, only the one that is named for it will do. It fails if there is none: take_sources EXTENSION PACKAGE
take_sources() {
    grep -EHos "${declares}[^[:space:](<{:;=[]+" "$work/submitted.$1" "$beside"*."$1" | EXTENSION=$1 awk '
        NR == FNR { for (i = split($0, words, /[\t -\/:-@[-^`{-~]+/); i; i--) wanted[words[i]]; next }
        { name = $NF; sub(/:[^:]*$/, "") }
        /\/submitted\.[a-z]+$/ { delete wanted[name] }
        name in wanted { count[name]++; homes[name] = $0 }
        name in wanted && index($0, "/" name "." ENVIRON["EXTENSION"]) { print; delete wanted[name] }
        END { for (name in homes) if (name in wanted && count[name] == 1) print homes[name] }' "$log" - |
        while read -r theirs; do
            if [ -e "$work/beside/${theirs##*/}" ] || grep -qi '[^.]btree_*game_*winning_*move *(' "$theirs"; then continue; fi
            sed "s/^package .*/$2/" "$theirs" >"$work/beside/${theirs##*/}" && echo taken
        done | grep -c . >/dev/null
}
declares='^([a-z]+ )*(class|interface|enum|record|struct|object|type|fun|func|function|const) +'

# After a further try has failed, the first one's messages count, and any that are only about the other sources.
recall_first_try() {
    said 'submitted\.|[Dd]river\.' || cat "$log" >>"$log.first"
    mv "$log.first" "$log"
    return 1
}

# Calls the script's function `build` with the file of the judge's TreeNode, unless the solution has its own. If that
# fails, it adds the sources beside the solution that are missed: with_node FILE [PACKAGE_LINE]
with_node() {
    node_file=$work/$1
    [ -z "$TREEDUEL_NODE" ] || node_file=
    build ${node_file:+"$node_file"} && return
    cp "$log" "$log.first"
    rm -rf "$work/beside" && mkdir "$work/beside"
    while take_sources "${1##*.}" "${2-}"; do
        if grep -Eq "${declares}TreeNode\b" "$work"/beside/*; then node_file=; fi
        build ${node_file:+"$node_file"} "$work"/beside/* && return
    done
    # The project's TreeNode may be what does not fit.
    [ -n "$node_file$TREEDUEL_NODE" ] || recall_first_try
    return 1
}

# A dotted name with :: for its dots.
scoped() { echo "$1" | sed 's/\./::/g'; }
