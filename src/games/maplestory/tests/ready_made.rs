//! Ready-made sets, their samples, and finding items by name.

use super::support::{edited, equipped, hero};
use crate::analysis::Assumptions;
use crate::games::maplestory::equipment::columns::{Guess, NAME, STARS};
use crate::games::maplestory::equipment::ready_made::{self, Stage};
use crate::games::maplestory::equipment::{Equip, PotentialLayer, SLOTS, Slot, listing, samples};
use crate::games::maplestory::ids::{CLASS, SWAP_ITEM, Tool};
use crate::games::maplestory::picker;
use crate::games::maplestory::rules::classes::CLASSES;
use crate::games::maplestory::rules::gain::Gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::swap;
use crate::message::ToMessage;
use crate::model::{FieldId, GameTool, Inputs, Patch, PickerTarget, Resolved, Value};
use crate::session::Edit;
use crate::wording::assumptions::remarks;
use serde_json::json;
use strum::IntoEnumIterator;

fn changed(work: &Resolved, change: impl Fn(&mut Inputs)) -> Resolved {
    let mut after = work.model.inputs.clone();
    change(&mut after);
    edited(
        work,
        Edit::Enter(Patch::between(&work.model.inputs, &after)),
    )
}

fn filled(work: &Resolved, stage: Stage) -> Resolved {
    changed(work, |inputs| ready_made::fill(stage, inputs))
}

fn typed(work: &Resolved, slot: &str, column: &str, value: Option<Value>) -> Resolved {
    edited(
        work,
        Edit::SetCell {
            list: FieldId::new(slot),
            row: Default::default(),
            column: FieldId::new(column),
            value,
        },
    )
}

fn worn(work: &Resolved, slot: &str) -> Equip {
    Equip::worn(&work.model.inputs, Slot::with_id(slot).unwrap())
}

fn lines(work: &Resolved, slot: &str) -> String {
    worn(work, slot)
        .potential(PotentialLayer::Main)
        .to_message()
        .to_string()
}

#[test]
fn every_set_fills_every_slot_with_an_item_that_the_game_allows_for_every_class_and_world() {
    for (class, world) in CLASSES
        .iter()
        .flat_map(|class| World::iter().map(move |world| (class, world)))
    {
        let chosen = Inputs::default().with(&CLASS, class.id.clone());
        for stage in Stage::iter() {
            let mut inputs = world.patch(&chosen).applied_to(&chosen);
            ready_made::fill(stage, &mut inputs);
            let wearer = Wearer::of(&inputs);
            let mut items = swap::outfit(&inputs, None);
            items.retain(|item| !item.cells.is_empty());
            assert_eq!(items.len(), if wearer.has_twin_swords { 23 } else { 24 });
            for item in &items {
                let case = format!("{} {world:?} {stage:?} {}", class.id, item.name());
                assert_eq!(
                    items
                        .iter()
                        .filter(|other| other.name() == item.name())
                        .count(),
                    1,
                    "{case}"
                );
                assert!(
                    samples::has_nothing_else(&item.cells) && item.exceeded_star_limit().is_none(),
                    "{case}"
                );
                let is_only_in_gms = ["Gollux", "Sweetwater", "Princess No", "Kanna"]
                    .iter()
                    .any(|part| item.name().contains(part));
                assert!(world != World::Korean || !is_only_in_gms, "{case}");
                assert!(
                    world != World::Heroic || item.potential(PotentialLayer::Bonus).is_blank(),
                    "{case}"
                );
                for layer in PotentialLayer::BOTH {
                    for (at, line) in item
                        .potential(layer)
                        .gains()
                        .enumerate()
                        .filter(|(_, line)| *line != Gain::NOTHING)
                    {
                        let can_roll = item.place(layer, at, wearer).rolls(line);
                        assert!(
                            can_roll && line.stat.is_useful_to(wearer),
                            "{case}: {line:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_genesis_staff_gets_the_attack_of_a_sixth_tier_flame() {
    // 406 × 6 × 6 × 1.331 / 100 is 194.5.
    let bishop = filled(&hero(json!({"class": "bishop"})), Stage::Late);
    assert_eq!(
        worn(&bishop, "weapon")
            .cells
            .number(&FieldId::new("flame_matt")),
        Some(195.0)
    );
}

#[test]
fn a_set_changes_no_total_and_keeps_what_the_player_entered() {
    let own = json!([
        {"slot": "ring_4", "name": "Meister Ring", "level": 140, "stars": 12},
        {"slot": "overall", "name": "AbsoLab overall", "level": 160},
    ]);
    let before = equipped(json!({"boss_pct": 200}), own);
    let mid = typed(
        &filled(&before, Stage::Mid),
        "hat",
        "stars",
        Some(19.0.into()),
    );
    assert_eq!(
        Vec::from_iter(mid.model.inputs.numbers()),
        Vec::from_iter(before.model.inputs.numbers())
    );
    assert_eq!(worn(&mid, "ring_4"), worn(&before, "ring_4"));
    // The set's own Meister Ring and bottom cannot be worn beside those.
    assert!(worn(&mid, "ring_2").cells.is_empty() && worn(&mid, "bottom").cells.is_empty());
    let end = filled(&mid, Stage::End);
    assert_eq!(
        (worn(&end, "hat").name(), worn(&end, "hat").stars()),
        ("CRA hat", Some(19))
    );
    assert_eq!(worn(&end, "cape").name(), "Eternal cape");
}

#[test]
fn a_cell_is_a_sample_until_it_is_changed_or_accepted() {
    let mid = filled(&hero(json!({})), Stage::Mid);
    let emptied = typed(&mid, "hat", "line_2", None);
    assert_eq!(lines(&emptied, "hat"), "STR +9%");
    let retyped = typed(
        &typed(&mid, "hat", "stars", Some(1.0.into())),
        "hat",
        "stars",
        Some(17.0.into()),
    );
    assert_eq!(
        samples::guesses(&worn(&retyped, "hat").cells),
        [Guess::Name, Guess::Potential, Guess::Flame]
    );

    let cleared = changed(&retyped, samples::clear_all);
    assert!(worn(&cleared, "cape").cells.is_empty());
    assert_eq!(
        (
            worn(&cleared, "hat").name(),
            worn(&cleared, "hat").stars(),
            &*lines(&cleared, "hat")
        ),
        ("CRA hat", Some(17), "")
    );

    let said = |work: &Resolved| {
        let remarks = remarks(&Assumptions::new(work, &Tool::Upgrades.id()), &work.model);
        remarks
            .iter()
            .any(|remark| remark.text.to_string().contains("sample gear"))
    };
    let accepted = changed(&mid, samples::accept_all);
    assert_eq!([said(&mid), said(&accepted)], [true, false]);
    assert_eq!(lines(&accepted, "hat"), "STR +9%, STR +6%");
}

#[test]
fn samples_follow_the_class_the_world_and_the_name_and_what_was_typed_stays() {
    let mid = typed(
        &filled(&hero(json!({})), Stage::Mid),
        "top",
        "line_1",
        Some("all_pct 6".into()),
    );
    let bishop = edited(&mid, Edit::Set(CLASS, Some("bishop".into())));
    assert_eq!(lines(&bishop, "hat"), "INT +9%, INT +6%");
    assert_eq!(lines(&bishop, "top"), "All stats +6%, STR +6%");
    let korean = edited(
        &bishop,
        Edit::Enter(World::Korean.patch(&bishop.model.inputs)),
    );
    assert_eq!(worn(&korean, "belt").name(), "Golden Clover Belt");
    // GMS gives a point more from item level 151.
    assert_eq!(
        lines(
            &typed(&mid, "hat", "name", Some("Eternal hat".into())),
            "hat"
        ),
        "STR +10%, STR +7%"
    );
    let skill_ring = typed(&mid, "ring_1", "name", Some("Ring of Restraint".into()));
    assert_eq!(
        worn(&skill_ring, "ring_1").cells,
        Inputs::default().with(&NAME, "Ring of Restraint")
    );
}

#[test]
fn an_equipment_list_keeps_which_parts_are_samples() {
    let mut inputs = typed(
        &filled(&hero(json!({})), Stage::Mid),
        "hat",
        "stars",
        Some(18.0.into()),
    )
    .model
    .inputs
    .clone();
    let list = listing::take(&mut inputs).unwrap();
    assert_eq!(list[3]["samples"], json!(["name", "potential", "flame"]));
    listing::read(&list.to_string(), &mut inputs).unwrap();
    let hat = inputs.record(&SLOTS[3].id);
    assert_eq!([hat.is_sample(&NAME), hat.is_sample(&STARS)], [true, false]);
}

#[test]
fn a_swap_waits_for_the_worn_samples_to_be_accepted() {
    let stats = json!({"main_base": 4000, "main_pct": 300, "att_base": 2000, "att_pct": 60, "boss_pct": 300, "ied": 90, "secondary_base": 2000});
    let work = typed(
        &filled(&hero(stats), Stage::Mid),
        SWAP_ITEM.as_str(),
        "name",
        Some("Genesis weapon".into()),
    );
    let acceptance = |work: &Resolved| {
        swap::advice(work)
            .unwrap()
            .advice
            .samples_accepted(&work.model.inputs)
    };
    let accepted = edited(&work, Edit::Enter(acceptance(&work).unwrap()));
    assert_eq!(acceptance(&accepted), None);
    assert!(samples::has_any(&worn(&accepted, "hat").cells));
}

#[test]
fn items_are_found_by_their_real_names_and_nicknames() {
    for (slot, typed, item) in [
        ("weapon", "risk holder", "Fafnir weapon"),
        ("weapon", "CRA", "Fafnir weapon"),
        ("weapon", "abso", "AbsoLab weapon"),
        ("weapon", "arcane", "Arcane Umbra weapon"),
        ("weapon", "Genesis Staff", "Genesis weapon"),
        ("secondary", "pno", "Princess No secondary"),
        ("hat", "Royal Dunwitch Hat", "CRA hat"),
        ("bottom", "trixter", "CRA bottom"),
        ("ring_1", "ET", "Endless Terror"),
        ("ring_1", "ror", "Ring of Restraint"),
        ("ring_1", "gollux", "Superior Gollux Ring"),
        ("earrings", "CFE", "Commanding Force Earring"),
        ("belt", "dreamy", "Dreamy Belt"),
        ("pendant_1", "sos", "Source of Suffering"),
        ("emblem", "gold cygnus", "Gold Maple Leaf Emblem"),
    ] {
        let (list, row) = (FieldId::new(slot), Inputs::default());
        let target = PickerTarget {
            field: &NAME,
            list: Some(&list),
            row: &row,
        };
        let found = picker::list(&Inputs::default(), &target)
            .unwrap()
            .search(typed);
        assert_eq!(found.entries[0].id, item, "{typed}");
    }
}
