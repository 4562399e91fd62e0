mod axes;
mod blank_form;
mod browser;
mod example;
mod front_game_alone;
mod gear;
mod library;
mod links;
mod markers;
mod old_formats;
mod publishing;
mod questions;
#[cfg(not(target_family = "wasm"))]
mod random;
#[cfg(not(target_family = "wasm"))]
mod random_keeping;
#[cfg(not(target_family = "wasm"))]
mod random_swaps;
mod saving;
mod shared_questions;
mod stat_totals;
mod typing;
