. "${0%/*}/common.sh"
needs go
cd "$work"
export GOTOOLCHAIN=local GOPROXY=off GOWORK=off GOFLAGS=-mod=mod GOSUMDB=off GO111MODULE=on CGO_ENABLED=0
mkdir -p tmp && export TMPDIR="$work/tmp" # Go ignores a go.mod in the temporary folder itself
sed -e 's,^//go:build.*,,' -e 's/^func main(/func treeduelExample(/' submitted.go >body.txt
receiver=$(sed -En "s/^func *\(([^)]*[ *])?([[:alnum:]_]+) *\) *$TREEDUEL_ENTRY *\(.*/\2/p" body.txt)
[ -z "$TREEDUEL_AS_JUDGE" ] || receiver=
sed "s/btreeGameWinningMove/${receiver:+new($receiver).}$TREEDUEL_ENTRY/" driver.go >calling_driver.go

# The judge adds the imports that the code lacks. It takes a second try to learn which.
imports=
gods=github.com/emirpasic/gods
version=$(version_of "$tool" version | cut -d . -f 1,2)
build() {
    for each in "$@"; do cp "$each" "given_${each##*/}" && shift && set -- "$@" "given_${each##*/}"; done
    added="package main; $imports"
    { printf '%s' "$added" && cat body.txt; } >submitted.go
    printf 'module solution\ngo %s\n' "$version" >go.mod
    if grep -q "\"$gods/v2/" submitted.go; then echo "require $gods/v2 v2.0.0-alpha" >>go.mod; fi
    if grep -q "\"$gods/[^v]" submitted.go; then echo "require $gods v1.18.1" >>go.mod; fi
    quietly "$tool" build -gcflags=-e -o solution submitted.go calling_driver.go "$@"
}
with_node node.go 'package main' && start "$work/solution"
for package in bytes cmp container/heap container/list errors fmt maps math math/bits math/rand os reflect slices \
    sort strconv strings sync time $gods/lists/arraylist $gods/lists/doublylinkedlist $gods/maps/hashmap \
    $gods/maps/treemap $gods/queues/arrayqueue $gods/queues/linkedlistqueue $gods/queues/priorityqueue \
    $gods/sets/hashset $gods/sets/treeset $gods/stacks/arraystack $gods/stacks/linkedliststack \
    $gods/trees/avltree $gods/trees/binaryheap $gods/trees/redblacktree; do
    if said "submitted.*undefined: ${package##*/}\$"; then imports="${imports}import \"$package\"; "; fi
done
[ -n "$imports" ] && with_node node.go 'package main' && start "$work/solution"
wanted=$(awk '/^require/ { printf " %s@%s", $2, $3 }' go.mod)
if [ -n "$wanted" ] && said 'GOPROXY=off'; then
    lacks "The code uses gods, which the judge has. Install it: go mod download$wanted"
fi
refuse Go "$version" 1.23 'undefined: (min|max|clear|slices|maps|cmp)\b|cannot range over|GOROOT|not in std|requires go'
