//! The page's frame: the session at its root, the header, the navigation, notices and the drawer.

mod app;
mod builds;
mod character_menu;
mod drawer;
mod embedded;
mod events;
mod game_menu;
mod header;
mod more_menu;
mod navigation;
mod notices;
mod open_tool;
mod other_games;
mod root;
mod shorter_links;
mod side_by_side;
mod workspace;

pub use root::{current, start};
