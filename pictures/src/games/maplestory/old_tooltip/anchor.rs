//! Finds `REQ LEV :` and its square bullet, which every old tooltip has, and so learns the tooltip's place and scale.

use crate::picture::{Mask, Picture};
use crate::reading::Area;
use std::ops::RangeInclusive;

/// In the game's pixels: the left and the top from the label's corner, then the width and the height.
type Patch = [i8; 4];

/// Places in a word that are sure to have ink, and places that are sure to have none.
struct Probes {
    ink: &'static [Patch],
    blank: &'static [Patch],
}

/// The stems and middle bars of `R` and `E`, and the sides of `Q`.
const REQ: Probes = Probes {
    ink: &[
        [7, 0, 1, 5],
        [9, 2, 2, 1],
        [13, 0, 1, 5],
        [15, 2, 2, 1],
        [19, 1, 1, 3],
        [23, 1, 1, 3],
    ],
    blank: &[
        [4, 0, 2, 5],
        [9, 3, 2, 2],
        [15, 1, 2, 1],
        [15, 3, 2, 1],
        [21, 1, 1, 3],
        [25, 0, 2, 5],
    ],
};
/// The stems of `L` and `E`, the bars of `E`, the arms of `V` and the colon. These tell it from `LUK`.
const LEV: Probes = Probes {
    ink: &[
        [28, 0, 1, 5],
        [33, 0, 1, 5],
        [35, 0, 2, 1],
        [35, 2, 2, 1],
        [39, 0, 1, 3],
        [43, 0, 1, 3],
        [48, 1, 1, 1],
        [48, 3, 1, 1],
    ],
    blank: &[
        [30, 0, 2, 3],
        [35, 1, 3, 1],
        [35, 3, 3, 1],
        [41, 0, 1, 3],
        [45, 0, 3, 5],
        [49, 0, 3, 5],
    ],
};

const BULLET_SIDE: f32 = 3.0;
/// The bullet's centre, from the label's corner.
const BULLET_CENTRE: (f32, f32) = (1.5, 2.5);
/// In the picture's pixels, so the tooltip may be enlarged up to about three times.
const BULLET_SIDES: RangeInclusive<usize> = 2..=11;
const DARKEST_BULLET: u8 = 170;
/// The scale is searched in steps that move the label's far end by half a pixel, and then in finer ones.
const SCALE_STEP: f32 = 0.01;
/// Windows scales a screen by 125%, 150% and so on.
const USUAL_SCALE_STEP: f32 = 0.25;
const SCALE_ERROR: f32 = 0.016;
/// The correlation from which a place is worth refining, and from which it is the label.
const PROMISING: f32 = 0.55;
const MATCHING: f32 = 0.75;
/// In a picture with square pixels, many places near the right one score the same, and the first of those is kept.
const BETTER_BY: f32 = 0.0005;

#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    /// The label's corner in the picture: the bullet's left edge, and the letters' top.
    pub left: f32,
    pub top: f32,
    /// The picture's pixels for each of the game's.
    pub scale: f32,
    /// The label turns red on an item that the character cannot wear yet, and then only its colour makes it stand out.
    is_red: bool,
}

impl Anchor {
    /// The brightness at one of the game's pixels, counted from the label's corner.
    pub fn sample(self, picture: &Picture, right: f32, down: f32) -> f32 {
        let (x, y) = (
            self.left + (right + 0.5) * self.scale - 0.5,
            self.top + (down + 0.5) * self.scale - 0.5,
        );
        let (column, row) = (x as usize, y as usize);
        let level = |x, y| {
            f32::from(if self.is_red {
                picture.colour(x, y).value()
            } else {
                picture.brightness(x, y)
            })
        };
        let across = |y| level(column, y) * (1.0 - x.fract()) + level(column + 1, y) * x.fract();
        across(row) * (1.0 - y.fract()) + across(row + 1) * y.fract()
    }

    fn samples(self, picture: &Picture, patches: &[Patch]) -> Vec<f32> {
        let points = patches.iter().flat_map(|&[left, top, width, height]| {
            (top..top + height).flat_map(move |y| (left..left + width).map(move |x| (x, y)))
        });
        points
            .map(|(x, y)| self.sample(picture, x.into(), y.into()))
            .collect()
    }

    /// The mean brightness of the label's background and of its ink.
    pub fn levels(self, picture: &Picture) -> (f32, f32) {
        (
            mean(&self.samples(picture, LEV.blank)),
            mean(&self.samples(picture, LEV.ink)),
        )
    }

    /// Pearson's correlation between a word's probes and the picture.
    fn correlation(self, picture: &Picture, word: &Probes) -> f32 {
        let (ink, blank) = (
            self.samples(picture, word.ink),
            self.samples(picture, word.blank),
        );
        let all = [ink.as_slice(), &blank].concat();
        let centre = mean(&all);
        let variance = mean(&Vec::from_iter(
            all.iter().map(|level| (level - centre).powi(2)),
        ));
        let share = ink.len() as f32 / all.len() as f32;
        (mean(&ink) - mean(&blank)) * (share * (1.0 - share) / variance.max(1.0)).sqrt()
    }

    /// How well the worse of the two words matches, from -1 to 1. It is near 1 only in a sharp picture.
    pub fn score(self, picture: &Picture) -> f32 {
        let first = self.correlation(picture, &REQ);
        if first < PROMISING {
            first
        } else {
            first.min(self.correlation(picture, &LEV))
        }
    }

    fn at_bullet(picture: &Picture, bullet: Area, scale: f32) -> Self {
        let colour = picture.mean_colour(bullet);
        Self {
            left: bullet.left as f32 + bullet.width as f32 / 2.0 - BULLET_CENTRE.0 * scale,
            top: bullet.top as f32 + bullet.height as f32 / 2.0 - BULLET_CENTRE.1 * scale,
            scale,
            is_red: colour.brightness() < colour.value() / 2,
        }
    }

    /// Those within half a pixel and a step of the scale.
    fn neighbours(self) -> impl Iterator<Item = Self> {
        const STEPS: [f32; 5] = [0.0, -0.25, 0.25, -0.5, 0.5];
        let shifts = STEPS
            .into_iter()
            .flat_map(|right| STEPS.map(|down| (right, down)));
        shifts.flat_map(move |(right, down)| {
            STEPS.map(|step| Self {
                left: self.left + right * self.scale,
                top: self.top + down * self.scale,
                scale: self.scale * (1.0 + 2.0 * step * SCALE_STEP),
                ..self
            })
        })
    }

    /// Whether the rows above and below a label here would be dark. This quickly rules out most bright spots.
    fn has_dark_margins(self, picture: &Picture) -> bool {
        let darker = 0.7 * self.sample(picture, 1.0, 2.0);
        let margins = (0..8).flat_map(|step| [-3.0, 8.0].map(|down| (5.0 * step as f32, down)));
        margins
            .chain([(4.5, 2.0)])
            .all(|(right, down)| self.sample(picture, right, down) < darker)
    }
}

fn mean(levels: &[f32]) -> f32 {
    levels.iter().sum::<f32>() / levels.len() as f32
}

fn best(
    picture: &Picture,
    anchors: impl Iterator<Item = Anchor>,
    least_score: f32,
) -> Option<Anchor> {
    let scored = anchors
        .map(|anchor| (anchor.score(picture), anchor))
        .filter(|(score, _)| *score >= least_score);
    scored
        .reduce(|best, next| {
            if next.0 > best.0 + BETTER_BY {
                next
            } else {
                best
            }
        })
        .map(|(_, anchor)| anchor)
}

fn label_at(picture: &Picture, bullet: Area) -> Option<Anchor> {
    let side = (bullet.width + bullet.height) as f32 / 2.0;
    if !Anchor::at_bullet(picture, bullet, side / BULLET_SIDE).has_dark_margins(picture) {
        return None;
    }
    // The bullet's edges are known to about a pixel. The steps are counted from 1, the likeliest scale.
    let step_of = |side: f32| ((side / BULLET_SIDE).ln() / SCALE_STEP) as i32;
    let mut steps = Vec::from_iter(step_of((side - 1.0).max(2.0))..=step_of(side + 1.3));
    steps.sort_by_key(|step| step.abs_diff(step_of(side)));
    let scales = steps
        .into_iter()
        .map(|step| (step as f32 * SCALE_STEP).exp());
    let rough = best(
        picture,
        scales.map(|scale| Anchor::at_bullet(picture, bullet, scale)),
        PROMISING,
    )?;
    let fine = best(picture, rough.neighbours(), MATCHING)?;
    // The scale is a little out, which adds up along a tooltip, so a usual scale near it is the likelier.
    let usual = Anchor::at_bullet(
        picture,
        bullet,
        (fine.scale / USUAL_SCALE_STEP).round() * USUAL_SCALE_STEP,
    );
    if (fine.scale / usual.scale - 1.0).abs() > SCALE_ERROR {
        return Some(fine);
    }
    best(
        picture,
        usual
            .neighbours()
            .filter(|other| other.scale == usual.scale),
        MATCHING,
    )
    .or(Some(fine))
}

/// The labels in a picture, from the top.
pub fn find(picture: &Picture) -> impl Iterator<Item = Anchor> {
    let bright = Mask::new(picture.area(), |x, y| {
        picture.colour(x, y).value() >= DARKEST_BULLET
    });
    let mut bullets = bright.blobs(0);
    bullets.retain(|&blob| {
        BULLET_SIDES.contains(&blob.width)
            && blob.width.abs_diff(blob.height) <= 1
            && bright.coverage(blob) >= 0.7
    });
    bullets
        .into_iter()
        .filter_map(|bullet| label_at(picture, bullet))
}
