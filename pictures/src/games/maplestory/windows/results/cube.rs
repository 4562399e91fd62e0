//! The current cube windows: three left-aligned lines far apart, each after a badge in the colour of its tier.

use super::list::{CUBE_LINES, Lines, List, Role, bounds};
use crate::games::maplestory::fonts::REGULAR;
use crate::games::maplestory::tier_colours::tier_with_colour;
use crate::games::maplestory::windows::phrase::{CAP_HEIGHT, Phrase, background, is_background};
use crate::games::maplestory::wordings::potential_line;
use crate::picture::Picture;
use crate::reading::Area;
use crate::reading::maplestory::{Line, Potential, Tier};

/// The rows of the BEFORE and AFTER cards, and of the single list.
const CARD_PITCH: usize = 24;
const LIST_PITCH: usize = 25;
/// First letters start this many columns apart at most.
const ALIGNMENT: usize = 2;
const BADGE_SIZE: usize = 10;
/// A badge ends at most this far before its line.
const WIDEST_BADGE_GAP: usize = 13;
/// A card's heading lies in this area, which is measured from the top left corner of its first line.
const HEADING: (isize, isize, usize, usize) = (-30, -76, 50, 13);
/// BEFORE is lime and AFTER is white. So many of the heading's pixels are in its letters.
const LEAST_HEADING_PIXELS: usize = 40;
const LEAST_HEADING_BRIGHTNESS: u8 = 150;

/// Reads the list that a line is in. Two of its three lines must be understood.
pub fn read(picture: &Picture, known: &Phrase) -> Option<List> {
    known.parse(potential_line)?;
    let left = known.left();
    let lists = [CARD_PITCH, LIST_PITCH].into_iter().filter_map(|pitch| {
        // The known line may be the first, the second or the third.
        let rows = Vec::from_iter((0..2 * CUBE_LINES - 1).map(|index| {
            let baseline =
                (known.line.baseline + index * pitch).checked_sub((CUBE_LINES - 1) * pitch)?;
            Phrase::at(picture, left + ALIGNMENT, baseline, &REGULAR)?.words_at(left + ALIGNMENT)
        }));
        let is_aligned = |row: &Phrase| row.left().abs_diff(left) <= ALIGNMENT;
        let line = |row: &Phrase| {
            let line = row.parse(potential_line).filter(|_| is_aligned(row))?;
            Some(Line {
                tier: badge(picture, row),
                ..line
            })
        };
        let mut triples = Vec::from_iter(rows.windows(CUBE_LINES).filter_map(|triple| {
            let triple: Vec<&Phrase> = triple.iter().map(Option::as_ref).collect::<Option<_>>()?;
            let lines = Vec::from_iter(triple.iter().map(|row| line(row)));
            let evidence = (
                lines.iter().flatten().count(),
                triple.iter().filter(|row| is_aligned(row)).count(),
            );
            Some((evidence, lines, bounds(triple)?, pitch))
        }));
        triples.sort_by_key(|(evidence, ..)| *evidence);
        let best = triples
            .pop()
            .filter(|((understood, _), ..)| *understood >= 2)?;
        // With another triple as good, it is unclear which line is the first.
        triples
            .last()
            .is_none_or(|(evidence, ..)| *evidence < best.0)
            .then_some(best)
    });
    let (_, lines, area, pitch) = lists.max_by_key(|(evidence, ..)| *evidence)?;
    let role = if pitch == CARD_PITCH {
        card_role(picture, area)
    } else {
        Role::Unknown
    };
    // The first line always has the potential's own tier.
    let tier = lines[0].as_ref().and_then(|line| line.tier).into();
    Some(List {
        lines: Lines::Cube(Potential {
            tier,
            lines: lines.into_iter().map(Into::into).collect(),
        }),
        area,
        role,
    })
}

/// Tells the cards apart by the colour of their headings.
fn card_role(picture: &Picture, lines: Area) -> Role {
    let heading = lines.offset(HEADING.0, HEADING.1, HEADING.2, HEADING.3);
    let is_lime = |&(x, y): &(usize, usize)| {
        let colour = picture.colour(x, y);
        colour.brightness() > LEAST_HEADING_BRIGHTNESS
            && tier_with_colour(colour) == Some(Tier::Legendary)
    };
    let letters = LEAST_HEADING_PIXELS..HEADING.2 * HEADING.3 / 2;
    if letters.contains(&heading.points().filter(is_lime).count()) {
        Role::Before
    } else {
        Role::After
    }
}

fn badge(picture: &Picture, row: &Phrase) -> Option<Tier> {
    let (text, baseline) = (row.line.area(), row.line.baseline);
    let left = row.clear.start.checked_sub(BADGE_SIZE)?;
    let is_alone = is_background(
        picture,
        left.checked_sub(4)?,
        text.top + CAP_HEIGHT / 2,
        background(picture, text.left, baseline),
    );
    let colour = picture.mean_colour(Area {
        left,
        width: BADGE_SIZE,
        ..text
    });
    tier_with_colour(colour).filter(|_| is_alone && text.left <= row.clear.start + WIDEST_BADGE_GAP)
}
