. "${0%/*}/common.sh"
start_with() { start "$1" -B "$work/driver.py"; }

why=
case $TREEDUEL_SPELLING in
*2) ;;
*3) needs python3 python && start_with "$tool" ;;
*)
    needs python3 python
    why=$("$tool" -B -W ignore "$work/dialect.py" "$work/original.txt" "$work/submitted.py" \
        "$TREEDUEL_HOLDER.$TREEDUEL_ENTRY")
    [ -n "$why" ] || start_with "$tool"
    why="The file is Python 2, going by $why; for Python 3, give --language python3."
    ;;
esac
for two in python2.7 python2 "${PYENV_ROOT:-${HOME:-}/.pyenv}"/versions/2.7*/bin/python2 python; do
    quietly "$two" -c 'import sys; sys.exit(sys.version_info[0] != 2)' || continue
    [ -z "$why" ] || echo "$why" >&2
    start_with "$two"
done
lacks "${why:+$why }Python 2 is not on the PATH. Install python2."
