. "${0%/*}/common.sh"
needs javac
export LC_ALL=C.UTF-8 # a class's file is named in the locale's encoding
javac=$tool
needs kotlinc
imports="import java.util.*; import kotlin.math.*; "
# Both have an ArrayDeque. It is Kotlin's unless the code calls for Java's.
if grep -q ArrayDeque "$work/submitted.kt" &&
    ! grep -Eq 'java\.util|\.(poll|offer|peek|push|pop)' "$work/submitted.kt"; then
    imports="${imports}import kotlin.collections.ArrayDeque; "
fi
prefix "$work/submitted.kt" "$imports"
as_judge TreeduelCall.kt
build() {
    quietly "$tool" -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -nowarn -include-runtime -no-reflect \
        -d "$work/solution.jar" "$work/submitted.kt" ${call:+"$call"} "$@"
}
with_node TreeNode.kt || refuse Kotlin "$(version_of "$tool" -version)" 1.9
quietly "$javac" -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -d "$work" "$work/TreeduelDriver.java" ||
    refuse Java "$(version_of "$javac" -version)" 21
needs "${javac%c}" java
# A file's own functions are in a class that is named for the file.
start env LC_ALL=$LC_ALL TREEDUEL_HOLDER="${TREEDUEL_HOLDER:-SubmittedKt}" "$tool" -XX:-UsePerfData -XX:+UseSerialGC \
    -Xmx3g -Xmn128m -XX:-OmitStackTraceInFastThrow -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -cp "$work/solution.jar:$work" TreeduelDriver
