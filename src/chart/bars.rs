//! A bar chart of chances, stacked, over whole numbers.

use super::frame::{Area, axes};
use super::palette::Colour;
use super::picture::{Pen, Picture};
use super::render_target::{Font, RenderTarget};
use crate::message::Message;
use plotters::style::text_anchor::HPos;

/// Bars at either end that come to no more than this percentage are left out.
const NEGLIGIBLE: f64 = 0.01;
/// The x axis spans at least this many numbers, so that every tick is a whole one.
const FEWEST_NUMBERS: f64 = 9.0;
/// The y axis ends at this many times the tallest bar, rounded up to a multiple of `ROUND_PERCENT`.
const HEADROOM: f64 = 1.2;
const ROUND_PERCENT: f64 = 5.0;
/// A bar's share of the room for its number.
const BAR_WIDTH: f64 = 0.8;
const RIGHT_MARGIN: f64 = 10.0;

/// `bars[i]` holds three shares for the number `i + 1`: a good one, a neutral one and a bad one, named by `legend`.
pub fn stacked_bars(
    bars: &[[f64; 3]],
    titles: &[Message; 2],
    legend: &[Message; 3],
    target: &RenderTarget,
) -> Picture {
    let theme = &target.theme;
    let total = |bar: &[f64; 3]| bar.iter().sum::<f64>() * 100.0;
    let is_shown = |bar| total(bar) > NEGLIGIBLE;
    let first = bars.iter().position(is_shown).unwrap_or(0);
    let last = bars.iter().rposition(is_shown).unwrap_or(0);
    let number = |index: usize| index as f64 + 1.0;
    // A few empty places are left on either side.
    let from = (number(first) - 3.0).max(0.5);
    let x = from..(number(last) + 2.0).max(from + FEWEST_NUMBERS);
    let tallest = bars.iter().map(total).fold(1.0, f64::max);
    let y = 0.0..(tallest * HEADROOM / ROUND_PERCENT).ceil() * ROUND_PERCENT;
    let area = Area::within(target, &[x.clone(), y.clone()], RIGHT_MARGIN);
    let width = area.size[0] / (x.end - x.start) * BAR_WIDTH;
    let colours = [theme.outcomes[2], theme.tie, theme.outcomes[0]];
    Picture::draw(target, |pen| {
        for (index, bar) in bars.iter().enumerate().take(last + 1).skip(first) {
            let across = (number(index) - x.start) / (x.end - x.start);
            let mut stacked = 0.0;
            for (chance, colour) in bar.iter().zip(colours) {
                let share = chance * 100.0 / y.end;
                stacked += share;
                let [middle, top] = area.position([across, stacked]);
                let height = share * area.size[1];
                pen.rectangle([middle - width / 2.0, top], [width, height], colour);
            }
        }
        let [across, up] = titles.each_ref().map(Message::to_string);
        axes(pen, area, [x, y], [&across, &up]);
        draw_legend(pen, legend, colours);
    })
}

/// Along the top of a picture, up to its right edge.
fn draw_legend(pen: &Pen, names: &[Message; 3], colours: [Colour; 3]) {
    const MIDDLE: f64 = 12.0;
    const SWATCH: f64 = 10.0;
    const INDENT: f64 = 14.0;
    const GAP: f64 = 14.0;
    let target = pen.target;
    let mut left = target.size[0];
    for (name, colour) in names.iter().zip(colours).rev() {
        let name = &name.to_string();
        left -= INDENT + target.width(name, Font::SMALL) + GAP;
        pen.rectangle([left, MIDDLE - SWATCH / 2.0], [SWATCH; 2], colour);
        pen.text(
            name,
            [left + INDENT, MIDDLE],
            HPos::Left,
            Font::SMALL,
            target.theme.faint_foreground,
        );
    }
}
