//! Keeps what has been worked out from a large shared value, for the many edits that leave that alone.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

/// Knows a value by its address. While a `Weak` points there, `Rc::make_mut` moves the value rather than change it.
pub struct Memo<Of, T> {
    /// The latest first. There are two, since a document and its link may each have their own inventory.
    kept: RefCell<[Option<Kept<Of, T>>; 2]>,
}

struct Kept<Of, T> {
    of: Weak<Of>,
    found: T,
}

impl<Of, T: Clone> Memo<Of, T> {
    pub const fn new() -> Self {
        Self {
            kept: RefCell::new([None, None]),
        }
    }

    pub fn get(&self, of: &Rc<Of>, work_out: fn(&Of) -> T) -> T {
        let [latest, earlier] = &mut *self.kept.borrow_mut();
        let is_other = |kept: &mut Kept<Of, T>| kept.of.as_ptr() != Rc::as_ptr(of);
        if latest.as_mut().is_none_or(is_other) {
            std::mem::swap(latest, earlier);
            latest.take_if(is_other);
        }
        let kept = latest.get_or_insert_with(|| Kept {
            of: Rc::downgrade(of),
            found: work_out(of),
        });
        kept.found.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_gone_over_again_only_once_it_has_changed() {
        let memo = Memo::new();
        let sum = |numbers: &Vec<u8>| numbers.iter().sum::<u8>();
        let mut numbers = Rc::new(vec![1, 2]);
        assert_eq!(memo.get(&numbers, sum), 3);
        assert_eq!(memo.get(&Rc::new(vec![7]), sum), 7);
        assert_eq!(memo.get(&numbers, |_| 0), 3);
        Rc::make_mut(&mut numbers).push(4);
        assert_eq!(memo.get(&numbers, sum), 7);
    }
}
