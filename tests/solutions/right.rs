use std::cell::RefCell;
use std::rc::Rc;

fn measure<'a>(link: &'a Option<Rc<RefCell<TreeNode>>>, x: i32, sides: &mut [i32; 2]) -> i32 {
    let node = match link {
        Some(node) => node.borrow(),
        None => return 0,
    };
    let (left, right) = (measure(&node.left, x, sides), measure(&node.right, x, sides));
    if node.val == x {
        *sides = [left, right];
    }
    left + right + 1
}

impl Solution {
    pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool {
        let mut sides = [0; 2];
        measure(&root, x, &mut sides);
        // HERE
        sides[0].max(sides[1]).max(n - sides[0] - sides[1] - 1) > n / 2
    }
}
