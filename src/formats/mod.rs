//! What players type, paste, link and save. `docs/formats.md` describes each format.

pub mod csv;
pub mod fragment;
pub mod import;
pub mod json;
pub mod link;
pub mod migrate;
pub mod number;
pub mod number_list;
pub mod pictures;
pub mod piece_line;
pub mod request;
pub mod saved;
pub mod shared;
pub mod stored;
pub mod table;

use crate::model::Size;

/// The most that a table, a pasted text or an unpacked link may be.
pub const TEXT: Size = Size { megabytes: 10 };
