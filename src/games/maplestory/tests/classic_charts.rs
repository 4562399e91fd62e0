//! The charts that guides print, drawn for everyone.

use super::support::{edited, hero};
use crate::analysis::map::{Subject, Surface};
use crate::analysis::{Comparison, Plot};
use crate::games::maplestory::ids::*;
use crate::model::{ChartKind, MapKind, Resolved, StageId};
use crate::session::{AxesEdit, ChartEdit, QuestionEdit};
use crate::wording::caption;
use serde_json::json;

const STAGES: [&str; 3] = ["early", "mid", "late"];

/// The chart of a preset, as an author whose own class would move every line makes it.
fn chart(amounts: [f64; 2], stage: &str) -> Resolved {
    let mut work = hero(json!({"class": "night_lord", "class_skills": true}));
    let mut presets = work.page_setup().comparisons.iter();
    let preset = presets.find(|preset| [preset.a.amount, preset.b.amount] == amounts);
    for edit in [
        QuestionEdit::Preset(preset.unwrap().clone()),
        QuestionEdit::Chart(ChartKind::Comparison, ChartEdit::ForEveryone(true)),
        QuestionEdit::Chart(ChartKind::Comparison, ChartEdit::Stage(StageId::new(stage))),
    ] {
        work = edited(&work, edit.into());
    }
    work
}

fn plot(work: &Resolved) -> Plot {
    Plot::shown(work, MapKind::Comparison).unwrap()
}

fn compared_at(surface: &Surface, point: [f64; 2]) -> Comparison {
    let Subject::Options(options) = &surface.subject else {
        panic!("a comparison has options");
    };
    Comparison::at(
        surface.model,
        surface.output,
        &surface.values_at(point),
        options,
    )
}

/// Each classic line is straight and rises, so it is in view if the upper left and lower right have other winners.
fn has_line(surface: &Surface) -> bool {
    compared_at(surface, [0.05, 0.95]).winner != compared_at(surface, [0.95, 0.05]).winner
}

#[test]
fn boss_against_attack_breaks_even_where_the_rule_says() {
    for stage in STAGES {
        for amounts in [[30.0, 9.0], [40.0, 12.0]] {
            let plot = plot(&chart(amounts, stage));
            let surface = plot.surface().unwrap();
            assert!(has_line(&surface), "{amounts:?} {stage}");
            // 100 + total damage = (boss line / attack line) × (100 + attack).
            let [x, y] = &surface.scales;
            let gains = compared_at(&surface, [x.share_of(400.0), y.share_of(50.0)]).gains;
            assert!((gains[0].unwrap() - gains[1].unwrap()).abs() < 1e-9);
        }
    }
}

#[test]
fn stat_against_crit_damage_has_every_line_in_view() {
    for stage in STAGES {
        for amounts in [[12.0, 8.0], [27.0, 8.0], [12.0, 16.0], [27.0, 16.0]] {
            // That line starts above 800% crit damage, so the caption alone gives the answer.
            if (amounts, stage) == ([12.0, 16.0], "late") {
                continue;
            }
            let work = chart(amounts, stage);
            assert!(
                has_line(&plot(&work).surface().unwrap()),
                "{amounts:?} {stage}"
            );
            let extra = AxesEdit::ExtraPreset(BY_CRIT_RATE_AND_SYMBOLS);
            let work = edited(&work, QuestionEdit::Axes(MapKind::Comparison, extra).into());
            let plot = plot(&work);
            assert_eq!(plot.variants.len(), 6);
            for variant in &plot.variants {
                let varied = plot.surface().unwrap().varied(variant);
                assert!(has_line(&varied), "{amounts:?} {stage} {}", variant.label);
            }
        }
    }
}

#[test]
fn a_chart_whose_line_no_player_reaches_says_who_wins_and_by_how_much() {
    // Crit damage gives 8 / (100 + 35 + 80). Stat gives 4 × 5,050 × 0.12 / (4 × (5,050 × 7.15 + 16,500) + 5,860).
    let mid = "8% crit damage wins with +3.72%, vs +1.12% for 12% main stat.";
    // 16 / (100 + 35 + 120), and 4 × 5,750 × 0.12 / (4 × (5,750 × 8 + 33,700) + 9,500).
    let late = "16% crit damage wins with +6.27%, vs +0.84% for 12% main stat.";
    for (work, expected) in [
        (chart([12.0, 8.0], "mid"), mid),
        (chart([12.0, 16.0], "late"), late),
    ] {
        let caption = caption::of_map(&plot(&work), &work).to_string();
        assert!(caption.contains(expected), "{caption}");
    }
}

#[test]
fn a_stages_flat_stat_is_its_symbols_and_the_rest() {
    // Six arcane symbols give 200 + 100 a level each, and each sacred one 300 + 200 a level.
    let expected = [
        6 * 1800 + 1000,
        6 * 2200 + 2 * 900 + 1500,
        6 * 2200 + 6 * 2500 + 5500,
    ];
    let flat = STAGES.map(|stage| plot(&chart([27.0, 8.0], stage)).model.value(&MAIN_FLAT));
    assert_eq!(flat, expected.map(f64::from));
}
