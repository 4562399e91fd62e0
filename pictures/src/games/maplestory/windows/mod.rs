//! The stat window, its pop-outs, and the results of cubes and flames.

mod fonts;
mod hover_box;
mod numbers;
mod phrase;
mod popout;
mod results;
mod stat_info;
mod stat_window;
#[cfg(test)]
mod tests;
mod why_unreadable;

use crate::layouts::combined;
use crate::picture::Picture;
use crate::reading::Outcome;

pub use why_unreadable::why_unreadable;

/// The stat window comes before its pop-outs.
pub fn read(picture: &Picture) -> Outcome {
    let layouts = [
        stat_window::read,
        hover_box::read,
        stat_info::read,
        results::read,
    ];
    combined(layouts.iter().map(|layout| layout(picture)))
}
