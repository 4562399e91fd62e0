use super::draw_stats::{hover_box, stat_info};
use super::{block, legible_pictures, panels};
use crate::drawing::assert_fixture;
use crate::reading::Value::{self, Absent, Doubtful, Sure};
use crate::reading::maplestory::{Panel, StatPopout};

fn popout(stat: &str, [current, base, pct, not_applied]: [Value<f64>; 4]) -> [Panel; 1] {
    [Panel::StatPopout(StatPopout {
        stat: stat.into(),
        current,
        base,
        pct,
        not_applied,
    })]
}

#[test]
fn hover_boxes_give_their_parts_and_not_their_sources() {
    let cases: [(_, _, &[&str], _); 3] = [
        (
            "str",
            "STR",
            &[
                "Base Value : 5214",
                "% Value : 548%",
                "% Value Not Applied : 14565",
            ],
            [Sure(5214.0), Sure(548.0), Sure(14_565.0)],
        ),
        (
            "dex",
            "DEX",
            &[
                "Base Value : 2380",
                "% Value : 128%",
                "% Value Not Applied : 500",
            ],
            [Sure(2380.0), Sure(128.0), Sure(500.0)],
        ),
        (
            "att",
            "Attack Power",
            &["Base Value : 3026", "% Value : 28%"],
            [Sure(3026.0), Sure(28.0), Absent],
        ),
    ];
    for (stat, title, rows, [base, pct, not_applied]) in cases {
        let canvas = hover_box(title, rows);
        assert_fixture(&format!("popout-{stat}"), &canvas.picture());
        for (state, picture) in legible_pictures(&canvas) {
            assert_eq!(
                panels(&picture),
                popout(stat, [Absent, base, pct, not_applied]),
                "{state}"
            );
        }
    }
}

#[test]
fn a_hover_box_without_a_percentage_still_gives_its_last_part() {
    let picture = hover_box("LUK", &["Base Value : 1970", "% Value Not Applied : 480"]).picture();
    assert_eq!(
        panels(&picture),
        popout("luk", [Absent, Sure(1970.0), Absent, Sure(480.0)])
    );
}

#[test]
fn parts_that_a_snip_cuts_are_doubtful() {
    let picture = hover_box(
        "INT",
        &[
            "Base Value : 6907",
            "% Value : 73%",
            "% Value Not Applied : 28400",
        ],
    )
    .picture();
    let without_last_row = picture.crop(block(0, 0, 270, 141));
    let without_last_digits = picture.crop(block(0, 0, 155, 220));
    for snip in [without_last_row, without_last_digits] {
        assert_eq!(
            panels(&snip),
            popout("int", [Absent, Sure(6907.0), Sure(73.0), Doubtful])
        );
    }
}

#[test]
fn stat_info_gives_its_current_value_and_its_parts() {
    let rows = [
        ("Base Value", "5,214"),
        ("% Value", "548%"),
        ("% Value Not Applied", "14,565"),
    ];
    for (state, picture) in legible_pictures(&stat_info("STR", "48,351", &rows)) {
        let parts = [48_351.0, 5214.0, 548.0, 14_565.0].map(Sure);
        assert_eq!(panels(&picture), popout("str", parts), "{state}");
    }
}

#[test]
fn the_sources_in_stat_info_are_not_parts() {
    let picture = stat_info(
        "Boss Damage",
        "357.00 %",
        &[("Skills", "20.00%"), ("Equipment Item", "337.00%")],
    )
    .picture();
    assert_eq!(
        panels(&picture),
        popout("boss_pct", [Sure(357.0), Absent, Absent, Absent])
    );
    assert_eq!(
        panels(&stat_info("MP", "9,760", &[("Base Value", "9,760")]).picture()),
        []
    );
}
