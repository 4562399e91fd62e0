//! Pictures of a game's panels, from files or a shared window, and the review of what was read from them.
//!
//! One dialog serves every game, and each adds its own parts through [`PictureView`]. Only `props.rs` is in the first
//! download.

mod capture;
mod card;
mod cell;
mod collection;
mod controls;
mod dialog;
mod footer;
mod offers;
mod progress;
mod props;
mod review;
mod sources;
mod view;
mod ways_in;

pub use dialog::Pictures;
pub use props::{Inbox, PicturesProps};
pub use view::{CardState, Destination, OwnControl, PictureView};
