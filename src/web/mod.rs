//! Everything that knows about the browser: the Yew page, storage, and the JavaScript API.

mod app;
mod browser;
mod builds;
mod canvas;
mod chart_export;
mod chart_view;
mod controls;
mod form;
mod games;
mod javascript;
mod memo;
mod page;
mod results;
mod share;
mod shell;
mod state;
mod store;
mod tools;
mod widgets;

pub use app::start;
pub use javascript::{call_engine, call_page, search};
