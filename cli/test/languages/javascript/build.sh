#!/bin/sh
# shellcheck source=cli/test/languages/common.sh
. "${0%/*}/common.sh"
needs node nodejs
start_node "$tool"
