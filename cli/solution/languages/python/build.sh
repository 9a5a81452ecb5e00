#!/bin/sh
# shellcheck source=cli/solution/languages/common.sh
. "${0%/*}/common.sh"
start_with() { start "$1" -B "$work/driver.py"; }
compiles() { quietly "$1" -c 'import sys; compile(open(sys.argv[1], "rb").read(), "", "exec")' "$work/submitted.py"; }

# The judge has two Pythons. Where the user has not said which, the code tells.
verdict=needs
case $TREEDUEL_SPELLING in
*2) ;;
*3) needs python3 python && start_with "$tool" ;;
*)
    needs python3 python
    verdict=$("$tool" -B "$work/dialect.py" "$work/original.txt" "$work/submitted.py")
    [ -n "$verdict" ] || start_with "$tool"
    why="The file is Python 2, going by ${verdict#* }; for Python 3, give --language python3."
    ;;
esac
for two in python2.7 python2 "${PYENV_ROOT:-${HOME:-}/.pyenv}"/versions/2.7*/bin/python2 python; do
    quietly "$two" -c 'import sys; sys.exit(sys.version_info[0] != 2)' || continue
    if [ -n "${why-}" ]; then
        if ! compiles "$two" && compiles "$tool"; then start_with "$tool"; fi
        echo "$why" >&2
    fi
    start_with "$two"
done
[ "${verdict%% *}" = needs ] || start_with "$tool"
lacks "${why:+$why }Python 2 is not on the PATH. Install python2."
