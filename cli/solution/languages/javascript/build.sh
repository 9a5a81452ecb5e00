#!/bin/sh
# shellcheck source=cli/solution/languages/common.sh
. "${0%/*}/common.sh"
needs node nodejs
start_node "$tool"
