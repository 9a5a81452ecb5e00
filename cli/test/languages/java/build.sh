#!/bin/sh
# shellcheck source=cli/test/languages/common.sh
. "${0%/*}/common.sh"
needs javac
imports=
for package in util util.function util.stream util.concurrent util.concurrent.atomic util.regex io math; do
    imports="$imports import java.$package.*;"
done
in_class "$work/submitted.java"
prefix "$work/submitted.java" "$imports "
build() {
    quietly "$tool" -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -g -cp "$work" -d "$work" \
        "$work/submitted.java" "$work/TreeduelDriver.java" "$@"
}
with_node TreeNode.java || refuse Java "$(version_of "$tool" -version)" 21
needs "${tool%c}" java
start env TREEDUEL_HOLDER="$TREEDUEL_HOLDER" "$tool" -XX:-UsePerfData -XX:+UseSerialGC \
    -XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp "$work" TreeduelDriver
