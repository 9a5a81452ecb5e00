//! Feeds cases to a Rust solution. build.sh puts the solution's own paths in the place of the two from `crate`.
use std::cell::RefCell;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::io::FromRawFd;
use std::rc::Rc;

type Node = crate::TreeNode;

unsafe extern "C" {
    /// The processor time so far, in microseconds.
    fn clock() -> isize;
}

fn build(list: &str) -> Option<Rc<RefCell<Node>>> {
    let mut nodes: Vec<Rc<RefCell<Node>>> = Vec::new();
    for (slot, item) in list[1..list.len() - 1].split(',').enumerate() {
        if let Ok(val) = item.parse() {
            let (left, right) = (None, None);
            let node = Rc::new(RefCell::new(Node { val, left, right }));
            if slot % 2 == 1 {
                nodes[slot / 2].borrow_mut().left = Some(node.clone());
            } else if slot > 0 {
                nodes[slot / 2 - 1].borrow_mut().right = Some(node.clone());
            }
            nodes.push(node);
        }
    }
    nodes.into_iter().next()
}

fn answer_all() -> Option<()> {
    // SAFETY: the runner opens both descriptors for this driver alone.
    let (cases, mut answers) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    let mut lines = BufReader::new(cases).lines();
    let mut line = || lines.next()?.ok();
    let timed = std::env::var_os("TREEDUEL_TIMED").is_some();
    // SAFETY: it takes nothing, and changes nothing.
    let microseconds = || if timed { unsafe { clock() } } else { 0 };
    answers.write_all(b"R").ok()?;
    loop {
        let (root, n, x) = (build(&line()?), line()?, line()?);
        let (n, x) = (n.parse().ok()?, x.parse().ok()?);
        let began = microseconds();
        let answer: bool = crate::Solution::btree_game_winning_move(root, n, x);
        if timed {
            write!(answers, "{}", microseconds() - began).ok()?;
        }
        std::io::stdout().flush().ok()?;
        answers.write_all(if answer { b"t" } else { b"f" }).ok()?;
    }
}

pub fn serve() {
    std::panic::set_hook(Box::new(|panic| {
        let _ = std::io::stdout().flush();
        eprintln!("{}", panic);
        std::process::exit(1);
    }));
    let worker = std::thread::Builder::new().stack_size(256 << 20);
    let _ = worker.spawn(answer_all).map(|running| running.join());
}
