//! The page's frame: the session at its root, the header, the navigation, notices and the drawer.

mod app;
mod drawer;
mod embedded;
mod events;
mod game_menu;
mod header;
mod help;
mod link_banner;
mod more_menu;
mod navigation;
mod notices;
mod open_tool;
mod other_games;
mod picture_host;
mod root;
mod roster;
mod shorter_links;
mod workspace;

pub use root::{current, start};
