//! Tooltips that the cursor covers or a snip cuts.

use super::drawing::{FIRST_BASELINE, LIME, NAME_BASELINE, Tooltip, draw_cursor};
use super::{expected, read, read_with};
use crate::ocr::scripted;
use crate::reading::Area;
use crate::reading::Value::{self, Absent, Doubtful, Sure};
use crate::reading::maplestory::{Item, Line, Potential};

fn under_cursor(left: usize, top: usize) -> Item {
    let mut canvas = Tooltip::default().draw();
    draw_cursor(&mut canvas, left, top);
    read(&canvas.picture()).unwrap()
}

fn lines_of(potential: Value<Potential>) -> Vec<Value<Line>> {
    let Sure(potential) = potential else {
        panic!("{potential:?}")
    };
    potential.lines
}

#[test]
fn the_cursor_may_hide_the_first_row_of_stars_but_not_the_second() {
    assert_eq!(under_cursor(60, 8).stars, Sure(17));
    for left in [70, 85, 120, 170] {
        assert_eq!(under_cursor(left, 28).stars, Doubtful, "{left}");
    }
    let without_first_row = Tooltip::default()
        .draw()
        .picture()
        .crop(Area::between(0, 26, 261, 600));
    assert_eq!(read(&without_first_row).unwrap().stars, Doubtful);
}

#[test]
fn what_the_cursor_touches_is_doubtful() {
    let mut canvas = Tooltip::default().draw();
    draw_cursor(&mut canvas, 90, NAME_BASELINE - 12);
    assert_eq!(
        read_with(&canvas.picture(), &mut scripted(&[&["Amber Gl"]]))
            .unwrap()
            .name,
        Doubtful
    );
    // It hides the `%` of `STR: +10%`, which would leave a line that the game also has.
    assert_eq!(
        lines_of(under_cursor(65, FIRST_BASELINE + 108).potential)[1],
        Doubtful
    );
    assert_eq!(under_cursor(100, FIRST_BASELINE + 3).flame["str"], Doubtful);
}

#[test]
fn a_line_whose_first_word_is_hidden_is_not_taken_for_another() {
    // What is left of these is `Damage: +8%` and `DEF: +35%`.
    for (text, hidden_width) in [("Boss Damage: +8%", 18), ("Ignore DEF: +35%", 24)] {
        let potentials = vec![(LIME, "Potential", vec![text, "STR: +10%", "STR: +10%"])];
        let mut canvas = Tooltip {
            potentials,
            ..Tooltip::default()
        }
        .draw();
        draw_cursor(&mut canvas, hidden_width, FIRST_BASELINE + 95);
        assert_eq!(
            lines_of(read(&canvas.picture()).unwrap().potential)[0],
            Doubtful,
            "{text}"
        );
    }
}

#[test]
fn a_snip_never_makes_a_missing_part_look_absent() {
    let whole = Tooltip::default().draw().picture();
    for bottom in (FIRST_BASELINE + 20..FIRST_BASELINE + 195).step_by(4) {
        let item = read(&whole.crop(Area::between(0, 0, 261, bottom as isize))).unwrap();
        for (id, amount) in expected().flame {
            assert!(
                [Some(&amount), Some(&Doubtful)].contains(&item.flame.get(&id)),
                "{id} at {bottom}"
            );
        }
        let lines = lines_of(item.potential);
        assert_eq!(lines.len(), 3, "{bottom}");
        assert!(
            lines
                .iter()
                .zip(lines_of(expected().potential))
                .all(|(line, right)| [right, Doubtful].contains(line)),
            "{bottom}"
        );
        assert_ne!(item.bonus_potential, Absent, "{bottom}");
    }
}

#[test]
fn no_snip_of_a_tooltip_gives_a_wrong_value() {
    let (whole, right) = (Tooltip::default().draw().picture(), expected());
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..25 {
        let snip = Area::between(
            random.isize(0..96),
            random.isize(0..168),
            random.isize(150..262),
            random.isize(176..520),
        );
        let Ok(item) = read(&whole.crop(snip)) else {
            continue;
        };
        assert!([right.level, Doubtful].contains(&item.level), "{snip:?}");
        assert!([right.stars, Doubtful].contains(&item.stars), "{snip:?}");
        for (id, amount) in item.flame.iter().filter(|(_, amount)| **amount != Doubtful) {
            assert_eq!(Some(amount), right.flame.get(id), "{snip:?}");
        }
    }
}
