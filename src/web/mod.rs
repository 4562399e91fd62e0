//! The page: Yew components, and the browser as a session's host.

mod browser;
mod charts;
mod context;
mod design;
mod fetching;
mod forms;
mod games;
mod import;
mod pictures;
mod shell;
mod text;
mod tools;

pub use shell::{current, start};
