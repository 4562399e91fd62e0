//! How large the things that players hand in may be.

use crate::fault::{Counted, Fault, Result};

/// A table, a pasted text or an unpacked link.
pub const TEXT: Size = Size { megabytes: 10 };

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub megabytes: usize,
}

impl Size {
    pub const fn bytes(self) -> usize {
        self.megabytes * 1_000_000
    }

    pub fn exceeded(self) -> Fault {
        Fault::TooMany {
            what: Counted::Megabytes,
            most: self.megabytes,
        }
    }

    pub fn check(self, text: &str) -> Result<()> {
        if text.len() > self.bytes() {
            Err(self.exceeded())
        } else {
            Ok(())
        }
    }
}
