use super::draw_stats::{ROWS, draw_label, hover_box, stat_window, with_character_info};
use super::{block, damaged, in_scenery, legible_pictures, outcome, panels};
use crate::drawing::{assert_fixture, distort};
use crate::picture::{Colour, Picture};
use crate::reading::maplestory::{Panel, StatWindow, Stats};
use crate::reading::{Refusal, Value};

/// A Ren whose range follows from the other stats, and whose pop-outs are in `popouts.rs`.
const REN: [(&str, &str); 19] = [
    ("combat_power", "169,184,576"),
    ("hp", "62,907"),
    ("str", "48,351"),
    ("dex", "5,926"),
    ("int", "3,410"),
    ("luk", "3,587"),
    ("upper_range", "32,025,708"),
    ("damage_pct", "93.00%"),
    ("final_pct", "65.34%"),
    ("boss_pct", "357.00%"),
    ("ied", "94.18%"),
    ("normal_pct", "12.00%"),
    ("att", "3,873"),
    ("crit_rate", "100%"),
    ("matt", "962"),
    ("crit_damage", "88.50%"),
    ("ignore_resistance_pct", "5.00%"),
    ("arcane", "1,320"),
    ("sacred", "470"),
];

type Texts = Vec<(&'static str, String)>;

fn ren() -> Texts {
    REN.map(|(id, text)| (id, text.to_string())).into()
}

/// Ren's texts with random digits, of which some are buffed.
fn random_texts(random: &mut fastrand::Rng) -> Texts {
    let with_random_digits = |(id, text): (&'static str, &str)| {
        let mut made_up = String::from(if id.ends_with("pct") && id.len() < 12 && random.bool() {
            "^"
        } else {
            ""
        });
        for (index, character) in text.chars().enumerate() {
            let lowest = if index == 0 { '1' } else { '0' };
            made_up.push(if character.is_ascii_digit() {
                random.char(lowest..='9')
            } else {
                character
            });
        }
        (id, made_up)
    };
    REN.map(with_random_digits).into()
}

fn expected(texts: &Texts) -> Stats {
    let amount = |text: &str| text.replace(['^', ',', '%'], "").parse().unwrap();
    texts
        .iter()
        .map(|(id, text)| (id.to_string(), Value::Sure(amount(text))))
        .collect()
}

fn read_window(picture: &Picture) -> Option<StatWindow> {
    match panels(picture).into_iter().next()? {
        Panel::StatWindow(window) => Some(window),
        other => panic!("the stat window was read as {other:?}"),
    }
}

fn doubtful_ids(window: &StatWindow) -> Vec<&str> {
    let doubtful = window
        .stats
        .iter()
        .filter(|(_, value)| **value == Value::Doubtful);
    doubtful.map(|(id, _)| id.as_str()).collect()
}

#[test]
fn every_value_and_the_level_are_read() {
    let canvas = with_character_info(&stat_window(&ren()), 278);
    assert_fixture("stat-window", &canvas.picture());
    let mut stats = expected(&ren());
    stats.insert("level".into(), Value::Sure(278.0));
    for (state, picture) in legible_pictures(&canvas) {
        assert_eq!(
            read_window(&picture),
            Some(StatWindow {
                stats: stats.clone(),
                has_buffs: false
            }),
            "{state}"
        );
    }
}

#[test]
fn any_digits_are_read_with_or_without_buffs() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..12 {
        let texts = random_texts(&mut random);
        let has_buffs = texts.iter().any(|(_, text)| text.starts_with('^'));
        let window = read_window(&in_scenery(&stat_window(&texts), &mut random));
        assert_eq!(
            window,
            Some(StatWindow {
                stats: expected(&texts),
                has_buffs
            })
        );
    }
}

#[test]
fn a_buffed_range_is_read_in_groups() {
    let texts = [("upper_range", "^1B 26M 517K 80".to_string())];
    let window = read_window(&distort::faded(&stat_window(&texts).picture(), 0.5)).unwrap();
    assert_eq!(window.stats["upper_range"], Value::Sure(1_026_517_080.0));
    assert!(window.has_buffs);
}

#[test]
fn values_under_a_hover_box_are_doubtful_and_the_box_comes_second() {
    let mut canvas = stat_window(&ren());
    // It leaves the 57.00% of Boss Damage in sight.
    canvas.paste(
        &hover_box("STR", &["Base Value : 5214", "% Value : 548%"]),
        138,
        190,
    );
    let [Panel::StatWindow(window), Panel::StatPopout(popout)] = &panels(&canvas.picture())[..]
    else {
        panic!("the window and its pop-out were not read");
    };
    assert_eq!(popout.base, Value::Sure(5214.0));
    assert_eq!(window.stats["boss_pct"], Value::Doubtful);
    assert_eq!(window.stats["str"], Value::Sure(48_351.0));
}

#[test]
fn a_hover_box_over_the_labels_leaves_the_other_column_legible() {
    let mut canvas = stat_window(&ren());
    canvas.paste(
        &hover_box("STR", &["Base Value : 5214", "% Value : 548%"]),
        20,
        130,
    );
    let window = read_window(&canvas.picture()).unwrap();
    assert_eq!(
        doubtful_ids(&window),
        ["att", "final_pct", "ied", "int", "matt", "upper_range"]
    );
}

#[test]
fn the_cursor_and_damage_never_give_a_false_value() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut sure = 0;
    for _ in 0..40 {
        let texts = random_texts(&mut random);
        let mut canvas = stat_window(&texts);
        canvas.cursor(random.usize(150..300), random.usize(25..60));
        for (.., right, baseline) in random.choose_multiple(ROWS, 4) {
            canvas.cursor(right - random.usize(..80), baseline - random.usize(..36));
        }
        let stats = read_window(&damaged(&canvas.picture(), &mut random))
            .unwrap_or_default()
            .stats;
        for (id, value) in stats
            .into_iter()
            .filter(|(_, value)| *value != Value::Doubtful)
        {
            assert_eq!(Some(&value), expected(&texts).get(&id), "{id}");
            sure += 1;
        }
    }
    assert!(sure > 100, "only {sure} values were read");
}

#[test]
fn the_second_page_of_the_lowest_box_is_not_taken_for_the_first() {
    let mut canvas = stat_window(&ren());
    canvas.fill(block(240, 360, 130, 66), Colour([108, 120, 132]));
    for (label, width, baseline) in [
        ("STATUS RESISTANCE", 98, 375),
        ("JUMP", 26, 397),
        ("ATTACK SPEED", 71, 419),
    ] {
        draw_label(&mut canvas, label, 245, width, baseline);
    }
    assert_eq!(
        doubtful_ids(&read_window(&canvas.picture()).unwrap()),
        ["arcane", "sacred"]
    );
}

#[test]
fn a_shrunken_blurred_or_foreign_window_is_refused_with_the_cause() {
    let mut canvas = stat_window(&ren());
    assert_eq!(
        outcome(&distort::enlarged(&canvas.picture(), 0.7)),
        Err(Refusal::Shrunken)
    );
    assert_eq!(
        outcome(&distort::blurred(&canvas.picture(), 1.4)),
        Err(Refusal::Blurred)
    );
    for (_, _, left, width, _, baseline) in &ROWS[6..] {
        canvas.fill(
            block(*left, baseline - 9, *width, 10),
            Colour([108, 120, 132]),
        );
        draw_label(&mut canvas, "HANGUL", *left, 58, *baseline);
    }
    assert_eq!(outcome(&canvas.picture()), Err(Refusal::NotEnglish));
}
