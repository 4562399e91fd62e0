//! Which HEXA skill core to level next.

mod levels;
mod order;
mod screen;
mod shares;
mod spend;
mod steps;

pub use screen::view;
