//! A bar chart of chances, stacked, over whole numbers.

use super::Theme;
use super::frame::{Area, SMALL, axes};
use super::picture::{Picture, font};
use plotters::style::text_anchor::HPos;

/// `bars[i]` holds three shares for the number `i + 1`: a good one, a neutral one and a bad one, named by `legend`.
pub fn stacked_bars(
    bars: &[[f64; 3]],
    titles: [&str; 2],
    legend: [&str; 3],
    size: [f64; 2],
    theme: &Theme,
) -> Picture {
    let total = |bar: &[f64; 3]| bar.iter().sum::<f64>() * 100.0;
    let last = bars.iter().rposition(|bar| total(bar) > 0.01).unwrap_or(0) as f64 + 1.0;
    let first = bars.iter().position(|bar| total(bar) > 0.01).unwrap_or(0) as f64 + 1.0;
    // At least nine numbers wide, so that every tick is a whole one.
    let from = (first - 3.0).max(0.5);
    let (x, y) = (
        from..(last + 2.0).max(from + 9.0),
        0.0..((bars.iter().map(total).fold(1.0, f64::max) * 1.2 / 5.0).ceil() * 5.0),
    );
    let (area, colours) = (
        Area::within(size, &y, 10.0),
        [theme.diverging[2], theme.tie, theme.diverging[0]],
    );
    Picture::draw(size, |pen| {
        let width = area.size[0] / (x.end - x.start) * 0.8;
        for (bar, number) in bars
            .iter()
            .zip(1..)
            .filter(|(_, number)| (first..=last).contains(&f64::from(*number)))
        {
            let mut height = 0.0;
            for (share, colour) in bar.iter().map(|share| share * 100.0 / y.end).zip(colours) {
                height += share;
                let [middle, top] =
                    area.position([(f64::from(number) - x.start) / (x.end - x.start), height]);
                pen.rectangle(
                    [middle - width / 2.0, top],
                    [width, share * area.size[1]],
                    colour,
                );
            }
        }
        axes(pen, area, [x.clone(), y.clone()], titles, theme);
        for ((name, colour), place) in legend.into_iter().zip(colours).zip([180.0, 120.0, 56.0]) {
            pen.rectangle([size[0] - place, 7.0], [10.0, 10.0], colour);
            pen.text(
                name,
                [size[0] - place + 14.0, 12.0],
                HPos::Left,
                &font(SMALL, false, theme.faint_ink),
            );
        }
    })
}
