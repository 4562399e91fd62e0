//! The presets and common lines, and the adviser through which the page asks MapleStory for everything else.

use super::{basis, form, stages, warnings};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::classes::{Class, Kind};
use crate::games::maplestory::rules::target::Mode;
use crate::games::maplestory::rules::{class_skills, crit_rate};
use crate::games::maplestory::tools::history::HISTORY;
use crate::games::maplestory::tools::{clears, stat_doubts, symbols};
use crate::games::maplestory::{equipment, picker};
use crate::message::{Message, message};
use crate::model::{
    Adviser, Amount, Axis, Basis, Doubt, FieldId, Figure, GameTool, Inputs, MapPreset, Model,
    OmittableFields, PageSetup, PickerList, PickerTarget, Preset, Provenance, ToolId, Variant,
    Variation,
};

pub struct MapleStoryAdviser;

impl Adviser for MapleStoryAdviser {
    fn page_setup(&self, model: &Model) -> PageSetup {
        let class = Class::of(&model.inputs);
        let mode = Mode::of(&model.inputs);
        PageSetup {
            form: form::sections(model),
            results: vec![
                Figure::new(UPPER_RANGE, message!("maplestory-range-remark")),
                Figure::new(BOSS_HIT, message!("maplestory-hit-remark")),
            ],
            comparisons: comparisons(class, mode),
            result_maps: result_maps(class, mode),
            variations: variations(model),
            stages: stages::all(),
            question_fields: vec![MODE],
            common_lines: common_lines(class, mode),
            reference_stats: vec![MAIN_BASE, ATT_PCT],
            omittable_fields: Some(OmittableFields {
                name: message!("maplestory-omittable-equipment"),
                fields: equipment::worn_fields,
            }),
            private_fields: vec![(HISTORY, Tool::History.id())],
            ..PageSetup::default()
        }
    }

    fn kept_before_swap(&self, model: &Model) -> Inputs {
        clears::upkeep::kept_pace(model)
    }

    fn fitting_starters(&self, before: &Model, after: &Model) -> Inputs {
        clears::upkeep::fitting_target(before, after)
    }

    fn basis(&self, model: &Model, tool: &ToolId, usual: Basis) -> Basis {
        Tool::from_id(tool)
            .map(|tool| basis::of_tool(model, tool, usual))
            .unwrap_or_default()
    }

    fn summary(&self, model: &Model, provenance: &Provenance) -> Message {
        super::summary::of(model, provenance)
    }

    fn warnings(&self, model: &Model) -> Vec<Message> {
        warnings::all(model)
    }

    fn picker_list(&self, model: &Model, target: &PickerTarget) -> Option<PickerList> {
        picker::list(&model.inputs, target)
    }

    fn doubts(&self, model: &Model, provenance: &Provenance) -> Vec<Doubt> {
        let mut doubts = stat_doubts::doubts(model, provenance);
        doubts.extend(class_skills::doubts(model));
        doubts.extend(crit_rate::doubt(&model.inputs));
        doubts
    }
}

/// What a line of main stat raises.
fn main_stat(class: &Class) -> FieldId {
    match class.kind {
        Kind::Xenon => STAT_PCT,
        Kind::Ordinary | Kind::DemonAvenger => MAIN_PCT,
    }
}

fn damage_and_attack(name: Message, mode: Mode) -> MapPreset {
    let damage = Axis::new(mode.total_damage(), 100.0, 700.0);
    let attack = Axis::new(ATT_PCT, 0.0, 150.0);
    MapPreset::new(name, &damage, &attack)
}

fn stat_and_crit_damage(name: Message, class: &Class) -> MapPreset {
    let stat = Axis::new(main_stat(class), 0.0, 600.0);
    let crit_damage = Axis::new(CRIT_DAMAGE, 0.0, 150.0);
    MapPreset::new(name, &stat, &crit_damage)
}

fn comparisons(class: &Class, mode: Mode) -> Vec<Preset> {
    let attack_name = match mode {
        Mode::Bossing => message!("maplestory-preset-boss-vs-attack"),
        Mode::Mobbing => message!("maplestory-preset-damage-vs-attack"),
    };
    let ied_name = match mode {
        Mode::Bossing => message!("maplestory-preset-ied-vs-boss"),
        Mode::Mobbing => message!("maplestory-preset-ied-vs-damage"),
    };
    let attack_map = damage_and_attack(attack_name, mode);
    let crit_map = stat_and_crit_damage(message!("maplestory-preset-stat-vs-crit-damage"), class);
    let ied_map = MapPreset::new(
        ied_name,
        &Axis::new(mode.bonus(), 100.0, 600.0),
        &Axis::new(IED, 80.0, 100.0),
    );

    let bonus = |percent| Amount::new(mode.bonus(), percent);
    let attack = |percent| Amount::new(ATT_PCT, percent);
    let stat = |percent| Amount::new(main_stat(class), percent);
    let crit_damage = |percent| Amount::new(CRIT_DAMAGE, percent);
    let ied = |percent| Amount::new(IED, percent);
    vec![
        attack_map.comparing(&bonus(30.0), &attack(9.0)),
        attack_map.comparing(&bonus(40.0), &attack(12.0)),
        attack_map.comparing(&bonus(30.0), &attack(10.0)),
        attack_map.comparing(&bonus(40.0), &attack(13.0)),
        crit_map.comparing(&stat(12.0), &crit_damage(8.0)),
        crit_map.comparing(&stat(13.0), &crit_damage(8.0)),
        crit_map.comparing(&stat(21.0), &crit_damage(8.0)),
        crit_map.comparing(&stat(27.0), &crit_damage(8.0)),
        crit_map.comparing(&stat(33.0), &crit_damage(8.0)),
        crit_map.comparing(&stat(39.0), &crit_damage(8.0)),
        crit_map.comparing(&stat(12.0), &crit_damage(16.0)),
        crit_map.comparing(&stat(27.0), &crit_damage(16.0)),
        ied_map.comparing(&ied(30.0), &bonus(30.0)),
        ied_map.comparing(&ied(40.0), &bonus(40.0)),
    ]
}

fn result_maps(class: &Class, mode: Mode) -> Vec<MapPreset> {
    let bonus = Axis::new(mode.bonus(), 0.0, 600.0);
    let ied = Axis::new(IED, 60.0, 100.0);
    vec![
        damage_and_attack(message!("maplestory-map-damage-and-attack"), mode),
        stat_and_crit_damage(message!("maplestory-map-stat-and-crit-damage"), class),
        MapPreset::new(message!("maplestory-map-damage-and-ied"), &bonus, &ied),
    ]
}

fn variations(model: &Model) -> Vec<Variation> {
    let crit_rate = |rate: f64| {
        Variant::new(
            message!("maplestory-variant-crit-rate", rate),
            CRIT_RATE,
            rate,
        )
        .tagged(message!(
            "map-extra-line-tag",
            value = rate,
            is_percent = true
        ))
    };
    let by_crit_rate = [80.0, 90.0, 100.0].map(crit_rate);
    let by_symbols = symbols::variants(model);
    let mut by_both = Vec::new();
    for symbols in &by_symbols {
        by_both.extend(by_crit_rate.iter().map(|rate| rate.and(symbols)));
    }
    vec![
        Variation {
            id: BY_CRIT_RATE,
            label: message!("maplestory-variation-crit-rate"),
            variants: by_crit_rate.into(),
        },
        Variation {
            id: BY_SYMBOLS,
            label: message!("maplestory-variation-symbols"),
            variants: by_symbols,
        },
        Variation {
            id: BY_CRIT_RATE_AND_SYMBOLS,
            label: message!("maplestory-variation-crit-rate-and-symbols"),
            variants: by_both,
        },
    ]
}

fn common_lines(class: &Class, mode: Mode) -> Vec<Amount> {
    vec![
        Amount::new(IED, 30.0),
        Amount::new(mode.bonus(), 30.0),
        Amount::new(ATT_PCT, 9.0),
        Amount::new(CRIT_DAMAGE, 8.0),
        Amount::new(DAMAGE_PCT, 9.0),
        Amount::new(main_stat(class), 12.0),
        Amount::new(ALL_STAT_PCT, 9.0),
        Amount::new(CRIT_RATE, 9.0),
        Amount::new(FINAL_PCT, 1.0),
        Amount::new(ATT_BASE, 10.0),
    ]
}
