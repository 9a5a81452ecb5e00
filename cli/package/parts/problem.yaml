name: Tree Duel
uuid: PACKAGE_UUID
source: After LeetCode 1145, Binary Tree Coloring Game
# These files are under treeduel's MIT licence, which this format cannot name. It allows all that "educational" does.
license: educational
rights_owner: The treeduel authors
keywords: trees games
