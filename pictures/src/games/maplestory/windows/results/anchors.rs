//! Finds the places where a line of a cube or a flame may be. A bare crop of the lines has no heading to go by.

use crate::games::maplestory::fonts::REGULAR;
use crate::picture::Picture;
use crate::reading::Area;
use crate::text::find_phrase;

/// A plus sign's arms are this long, and its centre lies this far above the baseline.
const ARM: usize = 2;
const CENTRE_HEIGHT: usize = 5;
/// How much brighter than all around it a plus sign is, and how bright a result's window is at most.
const LEAST_CONTRAST: u8 = 30;
const BRIGHTEST_WINDOW: u8 = 95;
/// This bounds the time that a picture full of crosses can take.
const MOST_ANCHORS: usize = 150;

/// A point in a line of text.
#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    pub x: usize,
    pub baseline: usize,
}

/// The plus signs on dark windows, and the cooldown lines, which have none.
pub fn find(picture: &Picture) -> Vec<Anchor> {
    let rows = CENTRE_HEIGHT..picture.height().saturating_sub(CENTRE_HEIGHT - 1);
    let mut anchors = Vec::from_iter(rows.flat_map(|y| plus_signs(picture, y)).take(MOST_ANCHORS));
    let cooldowns = find_phrase(picture, &REGULAR, "Skill Cooldown");
    anchors.extend(cooldowns.iter().map(|line| Anchor {
        x: line.area().left,
        baseline: line.baseline,
    }));
    anchors
}

fn plus_signs(picture: &Picture, y: usize) -> impl Iterator<Item = Anchor> {
    let [above, centre, below] = [y - ARM, y, y + ARM].map(|y| picture.brightness_row(y));
    let corners = combine(
        [
            above,
            below,
            shifted(above, 2 * ARM),
            shifted(below, 2 * ARM),
        ],
        u8::max,
    );
    let tips = combine(
        [
            centre,
            shifted(centre, 2 * ARM),
            shifted(above, ARM),
            shifted(below, ARM),
        ],
        u8::min,
    );
    let crosses = corners.into_iter().zip(tips).enumerate();
    crosses
        .filter(|&(_, (corner, tip))| {
            tip.saturating_sub(corner) >= LEAST_CONTRAST && corner <= BRIGHTEST_WINDOW
        })
        .filter_map(move |(left, (corner, _))| {
            // A plus sign has nothing above or below it, and a space before it.
            let centre = Area {
                left: left + ARM,
                top: y,
                width: 1,
                height: 1,
            };
            let beyond = [
                centre.offset(-2, -4, 4, 1),
                centre.offset(-2, 4, 4, 1),
                centre.offset(-4, -4, 1, 9),
            ];
            let mut around = beyond.into_iter().flat_map(Area::points);
            let is_alone =
                around.all(|(x, y)| picture.brightness(x, y).abs_diff(corner) < LEAST_CONTRAST);
            (is_alone && picture.brightness(centre.left, y) >= corner + LEAST_CONTRAST).then_some(
                Anchor {
                    x: centre.left,
                    baseline: y + CENTRE_HEIGHT,
                },
            )
        })
}

/// The greatest or the least of four rows in each column. Whole rows at a time are many times quicker than pixels.
fn combine([first, second, third, fourth]: [&[u8]; 4], pick: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    let columns = first.iter().zip(second).zip(third).zip(fourth);
    columns
        .map(|(((&first, &second), &third), &fourth)| {
            pick(pick(first, second), pick(third, fourth))
        })
        .collect()
}

fn shifted(row: &[u8], columns: usize) -> &[u8] {
    row.get(columns..).unwrap_or(&[])
}
