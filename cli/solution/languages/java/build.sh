. "${0%/*}/common.sh"
needs javac
export LC_ALL=C.UTF-8 # a class's file is named in the locale's encoding
imports=
for package in util util.function util.stream util.concurrent util.concurrent.atomic util.regex io math; do
    imports="$imports import java.$package.*;"
done
in_class "$work/submitted.java"
if [ -n "${TREEDUEL_COPIES-}" ]; then
    needs "${tool%c}" java
    start env LC_ALL=$LC_ALL TREEDUEL_HOLDER="$TREEDUEL_HOLDER" "$tool" -XX:-UsePerfData -XX:+UseSerialGC \
        -XX:TieredStopAtLevel=1 -Xmx1g -Xms256m "$work/TreeduelCopies.java" "$work" "$imports ${added-}" "${added:+ \}}" \
        -encoding UTF-8 -nowarn -cp "$work" -sourcepath "$work:$beside" "$work/TreeduelDriver.java"
fi
as_judge TreeduelCall.java
prefix "$work/submitted.java" "$imports "
preview=
build() {
    quietly "$tool" -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -g -cp "$work" -d "$work" \
        ${preview:+--enable-preview --release "$preview"} "$work/submitted.java" "$work/TreeduelDriver.java" \
        ${call:+"$call"} "$@" && return
    # The judge enables previews. That takes the version's number, which is slow to ask for.
    if [ -n "$preview" ] || ! said enable-preview; then return 1; fi
    preview=$(version_of "$tool" -version | cut -d . -f 1)
    build "$@"
}
# Other packages are found from the root of the sources, as in the project. The judge's call joins the solution there.
in_project() {
    said 'package .* does not exist|cannot find symbol' || return 1
    package=$(sed -En 's/^package +([^; ]+).*/\1/p' "$work/original.txt" | tr . /)
    root=${beside%"$package"/}
    folders=$(sed -En 's/^import +(static +)?([^.]+).*/\2/p' "$work/original.txt")
    for folder in $folders; do [ ! -d "$root$folder" ] || break; done
    [ -n "$folders" ] && [ -d "$root$folder" ] || return 1
    cp "$log" "$log.first"
    line=${package:+package $(echo "$package" | tr / .); }
    [ -z "$call" ] || prefix "$call" "$line$(grep -Eo '^import [^;]*(TreeNode|\*);' "$work/original.txt")"
    added="$imports "
    prefix "$work/submitted.java" "$line"
    TREEDUEL_HOLDER=${package:+$package/}$TREEDUEL_HOLDER
    build -sourcepath "$root:$work" || recall_first_try
}
newer='\b_\b|\b(case|instanceof|record|var|STR)\b|(get|add|remove)(First|Last)|reversed|clamp|Sequenced|toList'
with_node TreeNode.java || in_project || refuse Java "$(version_of "$tool" -version)" 21 "$newer"
needs "${tool%c}" java
# The quick compiler alone costs less in a short run, and keeps the figures of --growth steady.
start env LC_ALL=$LC_ALL \
    TREEDUEL_HOLDER="$TREEDUEL_HOLDER" "$tool" ${preview:+--enable-preview} -XX:-UsePerfData -XX:+UseSerialGC \
    -XX:TieredStopAtLevel=1 -Xmx3g -Xmn128m -XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8 \
    -Dstdout.encoding=UTF-8 -cp "$work" TreeduelDriver
