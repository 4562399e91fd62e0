//! What players type, paste, link and save. `docs/formats.md` describes each format.

pub mod csv;
pub mod json;
pub mod link;
pub mod number;
pub mod saved;
pub mod scenario;
pub mod table;

use crate::error::Result;

/// The largest file, pasted text or unpacked link.
pub const MOST_BYTES: usize = 10_000_000;

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > MOST_BYTES {
        bail!("This is larger than the limit of 10 MB.")
    } else {
        Ok(())
    }
}
