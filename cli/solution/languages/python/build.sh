#!/bin/sh
# shellcheck source=cli/solution/languages/common.sh
. "${0%/*}/common.sh"
start_with() { start "$1" -B "$work/driver.py"; }

why=
case $TREEDUEL_SPELLING in
*2) ;;
*3) needs python3 python && start_with "$tool" ;;
*)
    needs python3 python
    why=$("$tool" -B -W ignore "$work/dialect.py" "$work/original.txt" "$work/submitted.py")
    if [ -z "$why" ]; then
        if grep -Eq 'class Solution\(object\)|:type root' "$work/submitted.py" &&
            grep -Eq '^([^#]*[^#/])?/([^/]|$)' "$work/submitted.py"; then
            echo "This verdict is for Python 3, where 7 / 2 is 3.5. For Python 2, give --language python2." >&2
        fi
        start_with "$tool"
    fi
    why="The file is Python 2, going by $why; for Python 3, give --language python3."
    ;;
esac
for two in python2.7 python2 "${PYENV_ROOT:-${HOME:-}/.pyenv}"/versions/2.7*/bin/python2 python; do
    quietly "$two" -c 'import sys; sys.exit(sys.version_info[0] != 2)' || continue
    [ -z "$why" ] || echo "$why" >&2
    start_with "$two"
done
lacks "${why:+$why }Python 2 is not on the PATH. Install python2."
