#!/bin/sh
# shellcheck source=cli/solution/languages/common.sh
. "${0%/*}/common.sh"
needs javac
imports=
for package in util util.function util.stream util.concurrent util.concurrent.atomic util.regex io math; do
    imports="$imports import java.$package.*;"
done
in_class "$work/submitted.java"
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
newer='\b_\b|\b(case|instanceof|record|var|STR)\b|(get|add|remove)(First|Last)|reversed|clamp|Sequenced|toList'
with_node TreeNode.java || refuse Java "$(version_of "$tool" -version)" 21 "$newer"
needs "${tool%c}" java
# The quick compiler alone costs less in a short run, and keeps the figures of --growth steady.
start env TREEDUEL_HOLDER="$TREEDUEL_HOLDER" "$tool" ${preview:+--enable-preview} -XX:-UsePerfData -XX:+UseSerialGC \
    -XX:TieredStopAtLevel=1 -Xmx3g -Xmn128m -XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8 \
    -Dstdout.encoding=UTF-8 -cp "$work" TreeduelDriver
