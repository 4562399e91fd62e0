//! Random items are drawn, spoilt and read back. A value may be missed, but none may be wrong.

use super::drawing::{WIDTH, draw};
use super::items::MadeUpItem;
use super::{outcome, read_items};
use crate::drawing::{Canvas, distort};
use crate::picture::Picture;
use crate::reading::maplestory::{Item, Line};
use crate::reading::{Area, Refusal, Value};
use fastrand::Rng;
use image::RgbaImage;
use std::fmt::Debug;

/// `TOOLTIP_CASES=500` gives a longer search.
fn cases() -> u64 {
    std::env::var("TOOLTIP_CASES").map_or(8, |cases| cases.parse().unwrap())
}

/// Counts the values of items that were read and missed, and fails on a wrong one.
#[derive(Default)]
struct Tally {
    seed: u64,
    read: usize,
    missed: usize,
}

impl Tally {
    fn check<T: PartialEq + Debug>(&mut self, what: &str, found: &Value<T>, expected: &Value<T>) {
        if *found == Value::Doubtful {
            self.missed += usize::from(*expected != Value::Absent);
        } else {
            assert_eq!(found, expected, "{what}, with the seed {}", self.seed);
            self.read += usize::from(*expected != Value::Absent);
        }
    }

    fn check_line(&mut self, found: Option<&Value<Line>>, expected: Option<&Value<Line>>) {
        let mut expected = expected.cloned().unwrap_or(Value::Absent);
        if let (Some(Value::Sure(Line { tier: None, .. })), Value::Sure(line)) =
            (found, &mut expected)
        {
            line.tier = None;
        }
        self.check("a line", found.unwrap_or(&Value::Absent), &expected);
    }

    /// A stat or a line that is left out counts as read to be absent.
    fn check_item(&mut self, found: &Item, expected: &Item) {
        self.check("name", &found.name, &expected.name);
        self.check("category", &found.category, &expected.category);
        self.check("level", &found.level, &expected.level);
        self.check("stars", &found.stars, &expected.stars);
        let stats = |item: &Item| {
            [
                &item.base_stats,
                &item.star_stats,
                &item.scroll_stats,
                &item.flame,
            ]
            .map(Clone::clone)
        };
        for (found, expected) in stats(found).iter().zip(&stats(expected)) {
            for id in expected
                .keys()
                .chain(found.keys().filter(|id| !expected.contains_key(*id)))
            {
                self.check(
                    id,
                    found.get(id).unwrap_or(&Value::Absent),
                    expected.get(id).unwrap_or(&Value::Absent),
                );
            }
        }
        for pair in [
            (&found.potential, &expected.potential),
            (&found.bonus_potential, &expected.bonus_potential),
        ] {
            if let (Value::Sure(found), Value::Sure(expected)) = pair {
                self.check("tier", &found.tier, &expected.tier);
                for index in 0..found.lines.len().max(expected.lines.len()) {
                    self.check_line(found.lines.get(index), expected.lines.get(index));
                }
            } else {
                self.check("potential", pair.0, pair.1);
            }
        }
    }
}

/// Each item is drawn off centre, over scenery that shows through it.
fn assert_reads(least_share: f32, spoil: impl Fn(Canvas, &mut Rng) -> Picture) {
    let mut tally = Tally::default();
    for seed in 0..cases() {
        let mut random = Rng::with_seed(seed);
        let item = MadeUpItem::random(&mut random);
        let panel = draw(&item);
        let mut screen = Canvas::scenery(WIDTH + 60, panel.height() + 60, &mut random);
        screen.overlay(&panel, random.usize(5..55), random.usize(5..55), 0.95);
        tally.seed = seed;
        match read_items(&spoil(screen, &mut random)).first() {
            Some(found) => tally.check_item(found, &item.expected()),
            // An item has about this many values.
            None => tally.missed += 25,
        }
    }
    let share = tally.read as f32 / (tally.read + tally.missed) as f32;
    assert!(share >= least_share, "only {share} of the values were read");
}

#[test]
fn clean_tooltips_are_read() {
    assert_reads(0.98, |screen, _| screen.picture());
}

#[test]
fn jpeg_costs_little() {
    assert_reads(0.9, |screen, _| distort::jpeg(&screen.picture(), 85));
}

#[test]
fn the_fading_and_blur_of_screen_sharing_cost_little() {
    assert_reads(0.85, |screen, _| {
        distort::faded(&distort::blurred(&screen.picture(), 0.5), 0.6)
    });
}

#[test]
fn display_scaling_is_undone() {
    for scale in [distort::enlarged, distort::pixelated] {
        assert_reads(0.85, |screen, random| {
            let any = 1.1 + random.f32();
            scale(
                &screen.picture(),
                random.choice([1.25, 1.5, 2.0, any]).unwrap(),
            )
        });
    }
}

#[test]
fn heavy_compression_gives_no_wrong_value() {
    assert_reads(0.2, |screen, random| {
        distort::jpeg(&screen.picture(), random.u8(25..60))
    });
}

#[test]
fn cursors_give_no_wrong_value() {
    assert_reads(0.4, |mut screen, random| {
        for _ in 0..4 {
            let (left, top) = (
                random.usize(..screen.width() * 2 / 3),
                random.usize(..screen.height()),
            );
            screen.cursor(left, top);
        }
        screen.picture()
    });
}

#[test]
fn a_cut_through_the_panel_gives_no_wrong_value() {
    assert_reads(0.3, |screen, random| {
        let (right, bottom) = (random.isize(130..500), random.isize(300..800));
        screen
            .picture()
            .crop(Area::between(0, random.isize(-60..90), right, bottom))
    });
}

#[test]
fn noise_of_any_size_has_no_panel() {
    let mut random = Rng::with_seed(0);
    for (width, height) in [
        (0, 0),
        (1, 1),
        (0, 60),
        (2, 700),
        (17000, 1),
        (49, 48),
        (201, 333),
    ] {
        let mut pixels = RgbaImage::new(width, height);
        random.fill(&mut pixels);
        assert_eq!(
            outcome(&Picture::new(pixels)),
            Err(Refusal::NoPanel),
            "{width} by {height}"
        );
    }
}
