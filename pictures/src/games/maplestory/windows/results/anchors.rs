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
    let [above, centre, below] =
        [y - ARM, y, y + ARM].map(|y| picture.brightness_row(y).windows(2 * ARM + 1));
    let squares = above.zip(centre).zip(below).enumerate();
    squares.filter_map(move |(left, ((above, centre), below))| {
        let corner = above[0]
            .max(above[2 * ARM])
            .max(below[0])
            .max(below[2 * ARM]);
        let tip = above[ARM]
            .min(below[ARM])
            .min(centre[0])
            .min(centre[2 * ARM]);
        if corner > BRIGHTEST_WINDOW || tip.min(centre[ARM]) < corner + LEAST_CONTRAST {
            return None;
        }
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
        let is_alone = around.all(|(x, y)| {
            picture.brightness(x, y).abs_diff(corner) < (tip - corner).min(LEAST_CONTRAST)
        });
        is_alone.then_some(Anchor {
            x: centre.left,
            baseline: y + CENTRE_HEIGHT,
        })
    })
}
