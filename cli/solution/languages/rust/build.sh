. "${0%/*}/common.sh"
needs rustc
cd "$work"
# The solution is the crate's root. The judge's names come by a glob, so that the solution's own hide them.
holder=$(scoped "$TREEDUEL_HOLDER")
sed -e "s/crate::Solution::btree_game_winning_move/crate::${holder:+$holder::}$TREEDUEL_ENTRY/" \
    -e "s/crate::TreeNode/crate::$(scoped "${TREEDUEL_NODE:-TreeNode}")/" driver.rs >calling_driver.rs
sed -E 's/^(pub )?fn main\(/fn treeduel_example(/' submitted.rs >body.txt && mv body.txt submitted.rs
printf '\n%s' 'mod calling_driver; mod judge; use judge::*; fn main() { calling_driver::serve() }' >>submitted.rs
version=$(version_of "$tool" --version)
edition=2024
if [ "$(echo "$version" | cut -d . -f 2)" -lt 85 ]; then
    edition=2021
    sed 's/^unsafe extern/extern/' calling_driver.rs >older.txt && mv older.txt calling_driver.rs
fi

# As in the judge's release build, arithmetic wraps. A crate of the judge's is looked for only if the code uses it.
start_if_it_builds() {
    # shellcheck disable=SC2086 # a list of words
    quietly "$tool" --edition $edition --cap-lints allow -C debug-assertions=off -C debuginfo=1 --extern itertools \
        --extern rand --extern regex ${RUSTFLAGS-} -o solution submitted.rs || return 0
    start env RUST_BACKTRACE=1 "$work/solution"
}
start_if_it_builds
if said E0583; then # a module's file may lie beside the solution
    cp "$log" "$log.first" && cp submitted.rs alone.txt && ln -sfn "$beside" beside
    sed -E 's,^(pub )?mod ([^ ;]+); *$,#[path = "beside/\2.rs"] &,' alone.txt >submitted.rs
    start_if_it_builds
    mv "$log.first" "$log" && mv alone.txt submitted.rs
fi
crate=$(sed -En "s/.*can't find crate for .(itertools|rand|regex)..*/\1/p" "$log" | head -n 1)
if [ -n "$crate" ]; then
    # A template may import what the solution never uses.
    sed -E 's/^ *(use|extern crate) (itertools|rand|regex)\b.*;//' submitted.rs >fewer.txt && mv fewer.txt submitted.rs
    start_if_it_builds
    lacks "The code uses the crate $crate, which the judge has. Install it: in a Cargo project run 'cargo add $crate'" \
        "and 'cargo build', and set RUSTFLAGS to '-L PROJECT/target/debug/deps'."
fi
refuse Rust "$version" 1.88 'unstable|experimental|edition|no (method|function or associated item) named'
