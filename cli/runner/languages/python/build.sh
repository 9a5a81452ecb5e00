#!/bin/sh
# shellcheck source=cli/runner/languages/common.sh
. "${0%/*}/common.sh"
# The judge has two Pythons. Where the user has not said which, the code tells.
case $TREEDUEL_SPELLING in
*2) why="" ;;
*3) needs python3 python && start "$tool" -B "$work/driver.py" ;;
*)
    needs python3 python
    why=$("$tool" -B "$work/dialect.py" "$work/original.txt" "$work/submitted.py")
    [ -n "$why" ] || start "$tool" -B "$work/driver.py"
    why="The file is Python 2, going by $why; for Python 3, give --language python3."
    ;;
esac
for tool in python2.7 python2 python "${PYENV_ROOT:-${HOME:-}/.pyenv}"/versions/2.7*/bin/python2; do
    if quietly "$tool" -c 'import sys; sys.exit(sys.version_info[0] != 2)'; then
        [ -z "$why" ] || echo "$why" >&2
        start "$tool" -B "$work/driver.py"
    fi
done
lacks "${why:+$why }Python 2 is not on the PATH. Install python2."
