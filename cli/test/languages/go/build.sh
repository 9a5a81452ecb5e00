#!/bin/sh
# shellcheck source=cli/test/languages/common.sh
. "${0%/*}/common.sh"
needs go
cd "$work"
export GOTOOLCHAIN=local GOPROXY=off GOWORK=off GOFLAGS='' GO111MODULE=on CGO_ENABLED=0
sed 's,^//go:build.*,,' submitted.go >body.txt
receiver=$(sed -En "s/^func *\(([^)]*[ *])?([[:alnum:]_]+) *\) *$TREEDUEL_ENTRY *\(.*/\2/p" body.txt)
sed "s/btreeGameWinningMove/${receiver:+new($receiver).}$TREEDUEL_ENTRY/" driver.go >calling_driver.go

# The judge adds the imports that the code lacks. It takes a second try to learn which.
imports=
build() {
    [ $# -eq 0 ] || { cp "$1" given_node.go && set -- given_node.go; }
    { printf 'package main; %s' "$imports" && cat body.txt; } >submitted.go
    quietly "$tool" build -gcflags=-e -o solution submitted.go calling_driver.go "$@"
}
with_node node.go 'package main' && start "$work/solution"
for package in bytes cmp container/heap container/list errors fmt maps math math/bits math/rand os reflect slices \
    sort strconv strings sync time; do
    if said "submitted.*undefined: ${package#*/}\$"; then imports="${imports}import \"$package\"; "; fi
done
[ -n "$imports" ] && with_node node.go 'package main' && start "$work/solution"
refuse Go "$(version_of "$tool" version)" 1.23
