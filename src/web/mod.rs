//! The page: Yew components, and the browser as a session's host.

mod browser;
mod charts;
mod context;
mod fetching;
mod forms;
mod games;
mod shell;
mod tools;

pub use shell::{current, start};
