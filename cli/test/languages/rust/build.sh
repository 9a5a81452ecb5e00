#!/bin/sh
# shellcheck source=cli/test/languages/common.sh
. "${0%/*}/common.sh"
needs rustc
cd "$work"
# The solution is the crate's root. The judge's names come by a glob, so that the solution's own hide them.
holder=$(scoped "$TREEDUEL_HOLDER")
sed -e "s/crate::Solution::btree_game_winning_move/crate::${holder:+$holder::}$TREEDUEL_ENTRY/" \
    -e "s/crate::TreeNode/crate::$(scoped "${TREEDUEL_NODE:-TreeNode}")/" driver.rs >calling_driver.rs
printf '\n%s' 'mod calling_driver; mod judge; use judge::*; fn main() { calling_driver::serve() }' >>submitted.rs
# As in the judge's release build, arithmetic wraps.
quietly "$tool" --edition 2021 --cap-lints allow -C debug-assertions=off -o solution submitted.rs ||
    refuse Rust "$(version_of "$tool" --version)" 1.85
start "$work/solution"
