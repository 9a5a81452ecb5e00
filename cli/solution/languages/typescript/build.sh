. "${0%/*}/common.sh"
needs node nodejs
node=$tool
# A project usually has a compiler of its own.
folder=$beside
while [ -n "$folder" ]; do
    folder=${folder%/*}
    PATH=$PATH:$folder/node_modules/.bin
done
needs tsc
cd "$work"
cp submitted.ts body.txt
build() {
    for each in "$@"; do
        case $each in */beside/*) echo && grep -v '^import .*from .\./' "$each" ;; esac
    done | cat body.txt - >submitted.ts
    quietly "$tool" --project . --pretty false
}
with_node judge.d.ts || refuse TypeScript "$(version_of "$tool" --version)" 5.7
start_node "$node"
