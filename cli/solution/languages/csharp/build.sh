. "${0%/*}/common.sh"
needs dotnet
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_EnableDiagnostics=0 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
# The SDK's compiler is run directly, since `dotnet build` wants the network.
sdk=$("$tool" --list-sdks | sed -En '$s,^([^ ]+) \[(.*)\]$,\2/\1,p')
major=$(echo "${sdk##*/}" | cut -d . -f 1)
for references in "${sdk%/sdk/*}/packs/Microsoft.NETCore.App.Ref/$major".*/ref/*; do :; done
[ -d "$references" ] || lacks "Testing C# needs the .NET SDK, and this dotnet has none. Install it."

cd "$work"
in_class submitted.cs
as_judge TreeduelCall.cs
if [ -n "$call" ]; then # what these lines say holds only in their own file
    { sed -En 's/^((using|namespace) [^({;]*;).*/\1/p' submitted.cs && cat "$call"; } >aliased.txt
    mv aliased.txt "$call"
fi
build() {
    for library in "$references"/System*.dll; do set -- "$@" "-reference:$library"; done
    quietly "$tool" "$sdk/Roslyn/bincore/csc.dll" -nologo -noconfig -warn:0 -unsafe -langversion:latest \
        -debug:embedded -main:TreeduelDriver -out:solution.dll submitted.cs driver.cs ${call:+"$call"} "$@"
}
declares="^ {0,4}${declares#^}" # in a namespace
with_node TreeNode.cs || refuse .NET "$major" 9
echo "{\"runtimeOptions\": {\"framework\": {\"name\": \"Microsoft.NETCore.App\", \"version\": \"$major.0.0\"}}}" \
    >solution.runtimeconfig.json
start env TREEDUEL_HOLDER="$TREEDUEL_HOLDER" DOTNET_EnableDiagnostics=0 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 \
    "$tool" "$work/solution.dll"
