. "${0%/*}/common.sh"
needs node nodejs
start_node "$tool"
