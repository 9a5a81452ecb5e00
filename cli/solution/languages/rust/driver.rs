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
    fn _exit(code: i32) -> !;
    fn sigaltstack(stack: *const [usize; 3], old: usize) -> i32;
    fn signal(number: i32, handler: extern "C" fn(i32)) -> usize;
}

/// Rust aborts when the stack overflows, and names no place. Only its report of a panic stops after a few frames.
extern "C" fn say_where(_: i32) {
    drop(std::panic::take_hook());
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        // SAFETY: it only ends the process. Rust's own exit would unmap the stack that this runs on.
        unsafe { _exit(1) }
    }));
    panic!("aborted");
}

fn catch_overflow() {
    const SIGABRT: i32 = 6;
    let room = vec![0u8; 1 << 20].leak();
    // SAFETY: that is Linux's stack_t, and its room is never freed.
    unsafe {
        sigaltstack(&[room.as_mut_ptr() as usize, 0, room.len()], 0);
        signal(SIGABRT, say_where);
    }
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
    if cfg!(target_os = "linux") {
        catch_overflow();
    }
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
