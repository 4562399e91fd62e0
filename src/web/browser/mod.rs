//! The page's ways into the browser.

pub mod dom;
pub mod files;
pub mod host;
pub mod in_view;
pub mod worker;
