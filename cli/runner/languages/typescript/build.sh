#!/bin/sh
# shellcheck source=cli/runner/languages/common.sh
. "${0%/*}/common.sh"
needs node nodejs
node=$tool
needs tsc
cd "$work"
quietly "$tool" --project . --pretty false || refuse TypeScript "$(version_of "$tool" --version)" 5.7
start "$node" "$work/driver.cjs"
