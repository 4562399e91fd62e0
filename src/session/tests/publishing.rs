//! Titles, charts for everyone, captions and embeds.

use super::browser::{Player, Profile, field, link};
use crate::analysis::{Plot, is_same_map, listed_fields};
use crate::formats::json;
use crate::games;
use crate::model::{ChartKind, FieldId, MapKind, Resolved, RowId, StageId, ToolId, ValueOrigin};
use crate::session::{Action, ChartEdit, ControlId, Edit, QuestionEdit, Tab, share};
use crate::wording::caption;
use serde_json::{Value, json};
use std::rc::Rc;

const TITLE: ControlId = ControlId::Title(ChartKind::Comparison);

fn work(player: &Player) -> Rc<Resolved> {
    player.session.shown().resolved.clone()
}

fn plot(player: &Player) -> Plot {
    Plot::shown(&work(player), MapKind::Comparison).unwrap()
}

fn edit_chart(player: &mut Player, edit: ChartEdit) {
    player.act(QuestionEdit::Chart(ChartKind::Comparison, edit));
}

fn assumed(id: &str) -> ControlId {
    ControlId::Assumed(MapKind::Comparison, FieldId::new(id))
}

fn choose_preset(player: &mut Player, amounts: [f64; 2]) {
    let work = work(player);
    let mut presets = work.page_setup().comparisons.iter();
    let preset = presets.find(|preset| [preset.a.amount, preset.b.amount] == amounts);
    player.act(QuestionEdit::Preset(preset.unwrap().clone()));
}

fn listed(player: &Player) -> Vec<String> {
    let plot = plot(player);
    let ids = listed_fields(&plot, &work(player));
    let describe = |id| caption::assumption(&plot.model, id).to_string();
    ids.iter().map(describe).collect()
}

/// The readers of the author's link and of their embed.
fn readers(author: &Player) -> [Player; 2] {
    let shown = author.session.shown();
    [share::whole_link, share::embed_link].map(|write| {
        Player::at(
            &Profile::new(),
            &write(&shown.resolved, shown.tool()).unwrap(),
        )
    })
}

#[test]
fn a_chart_for_everyone_lists_only_what_it_depends_on_and_leaves_the_character_alone() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    edit_chart(&mut player, ChartEdit::ForEveryone(true));
    // The example is a Night Lord whose skills count. Without those, every other factor cancels out of both gains.
    assert_eq!(listed(&player), [""; 0]);
    choose_preset(&mut player, [27.0, 8.0]);
    player.enter(&assumed("main_base"), "4000");
    assert_eq!(
        listed(&player),
        [
            "Crit rate: 100%",
            "Base main stat: 4,000",
            "Flat main stat: 16,500",
            "Base secondary stat: 2,600",
            "Secondary stat: 110%",
            "Flat secondary stat: 400"
        ]
    );
    assert_eq!(player.sees(&field("main_base")), "5,200");
    edit_chart(&mut player, ChartEdit::Stage(StageId::new("late")));
    assert_eq!(player.sees(&assumed("main_base")), "5,750");
}

#[test]
fn each_chart_has_its_own_title_and_values() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    edit_chart(&mut player, ChartEdit::ForEveryone(true));
    choose_preset(&mut player, [27.0, 8.0]);
    player.enter(&TITLE, "Gloves");
    player.enter(&assumed("main_base"), "4000");
    assert_eq!(player.sees(&ControlId::Title(ChartKind::Result)), "");
    choose_preset(&mut player, [27.0, 16.0]);
    let settings =
        |player: &Player| [TITLE, assumed("main_base")].map(|control_id| player.sees(&control_id));
    assert_eq!(settings(&player), ["", "5,050"]);
    assert!(!plot(&player).is_personal);
    player.act(Action::Pause);
    player.reload();
    choose_preset(&mut player, [27.0, 8.0]);
    assert_eq!(settings(&player), ["Gloves", "4,000"]);
    let amount = ControlId::Amount {
        option: RowId(0),
        row: RowId(0),
    };
    player.enter(&amount, "30");
    assert_eq!(settings(&player), ["Gloves", "4,000"]);
}

#[test]
fn the_link_of_a_chart_for_everyone_shows_the_same_chart_and_none_of_the_character() {
    for game in games::all() {
        let mut author = Player::on(&Profile::new(), game.rules.id.as_str());
        author.act(Action::OpenTool(ToolId::COMPARE));
        edit_chart(&mut author, ChartEdit::ForEveryone(true));
        for preset in &work(&author).page_setup().comparisons {
            author.act(QuestionEdit::Preset(preset.clone()));
            let name = format!("{} {preset:?}", game.rules.id);
            let own = plot(&author);
            let own_listed = listed_fields(&own, &work(&author));
            for reader in readers(&author) {
                assert!(is_same_map(&plot(&reader), &own), "{name}");
                let document = &work(&reader).document;
                assert!(document.inventory.items.is_empty(), "{name}");
                for (id, _) in document.inputs.iter() {
                    let is_starter = document.provenance.of_field(id) == Some(ValueOrigin::Starter);
                    let is_asked = work(&author).page_setup().question_fields.contains(id);
                    assert!(
                        is_starter || is_asked || own_listed.contains(id),
                        "{name} carries {id}"
                    );
                }
                // A value that cancels out travels only as a stand-in of 1.
                for (id, &value) in &document.question.publication.of(own.kind).assumed {
                    assert!(
                        value == 1.0 || own_listed.contains(id),
                        "{name} carries {id}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_released_chart_for_everyone_keeps_its_class_skills_and_its_axes() {
    let links = include_str!("../../../tests/fixtures/release-2/links.json");
    let links: Vec<Value> = json::read_own(links).unwrap();
    let embed = links.iter().find(|link| link["kind"] == "embed").unwrap();
    let reader = Player::at(&Profile::new(), embed["fragment"].as_str().unwrap());
    // The release drew the map of the author's character with the assumed values in place of theirs.
    let mut request = embed["current"].clone();
    request["for_everyone"] = Value::Null;
    request["inputs"]["crit_damage"] = 90.into();
    request["inputs"]["ied"] = 95.into();
    let released = plot(&Player::with(&request));
    assert!(is_same_map(&plot(&reader), &released));
    assert_eq!(reader.sees(&TITLE), "Four lines for a Bishop");
    for next_reader in readers(&reader) {
        assert!(is_same_map(&plot(&next_reader), &released));
    }
}

#[test]
fn a_caption_sets_typical_values_apart_and_names_none_that_cancels_out() {
    let mut player = Player::on(&Profile::new(), "maplestory");
    player.act(Edit::ClearExample);
    player.enter_all(&[("damage_pct", "80"), ("boss_pct", "300"), ("att_pct", "70")]);
    assert!(caption::typical_values(&plot(&player)).is_empty());
    choose_preset(&mut player, [27.0, 8.0]);
    player.enter_all(&[
        ("main_pct", "400"),
        ("crit_damage", "80"),
        ("main_base", "5000"),
    ]);
    let caption = caption::values_behind(&plot(&player), &work(&player)).to_string();
    let (own, typical) = caption.split_once("Typical values").unwrap();
    assert!(
        own.contains("5,000") && !own.contains("Crit rate"),
        "{caption}"
    );
    assert!(
        typical.contains("Crit rate") && !typical.contains("5,000"),
        "{caption}"
    );
    assert!(
        !caption.contains("ttack") && !caption.contains("Boss"),
        "{caption}"
    );
    let line = caption::typical_values(&plot(&player)).to_string();
    assert!(line.contains("crit rate"), "{line}");
}

#[test]
fn a_stage_that_the_game_lacks_is_named() {
    let player =
        Player::with(&json!({"game": "maplestory", "for_everyone": true, "stage": "last"}));
    let fault = Plot::shown(&work(&player), MapKind::Comparison).err();
    assert!(fault.unwrap().to_string().contains("“last”"));
}

#[test]
fn an_embedded_chart_writes_nothing_and_takes_nothing_from_the_tab() {
    let profile = Profile::new();
    let mut player = Player::on(&profile, "maplestory");
    player.enter(&field("boss_pct"), "123");
    player.act(Action::Pause);
    let before = profile.entries.borrow().clone();
    let memory = |player: &Player| player.window.state().latest;
    let remembered = memory(&player);
    player.paste_link(&link(
        &json!({"game": "maplestory", "inputs": {"boss_pct": 7}, "embed": true}),
    ));
    let blank = share::question_alone(&work(&player), player.session.shown().tool());
    player.act(Edit::Replace(blank.into()));
    player.enter(&field("boss_pct"), "8");
    player.act(Action::Pause);
    player.reload();
    assert!(player.session.shown().is_embedded());
    assert_eq!(player.total("boss_pct"), 7.0);
    assert_eq!(*profile.entries.borrow(), before);
    assert_eq!(memory(&player), remembered);
}

#[test]
fn an_embedded_chart_keeps_the_worn_pieces_that_its_formula_counts() {
    let formula = "input attack = 1\ndamage = attack + 10 * pieces(\"Wolf\")";
    let author = Player::with(
        &json!({"game": "custom", "formula": formula, "items": "Slot,Set,Worn\n1,Wolf,yes\n2,Wolf,yes\n3,Wolf,"}),
    );
    let [_, reader] = readers(&author);
    assert_eq!((reader.output("damage"), reader.item_count()), (21.0, 2));
}

#[test]
fn a_neutral_number_that_the_author_typed_travels_with_a_chart_for_everyone() {
    let mut author = Player::on(&Profile::new(), "new_world");
    author.act(Edit::ClearExample);
    author.act(Edit::Set(FieldId::new("weapon"), Some("fire_staff".into())));
    author.enter_all(&[
        ("strength", "5"),
        ("dexterity", "5"),
        ("intelligence", "350"),
    ]);
    author.enter_all(&[
        ("empower_pct", "20"),
        ("crit_chance_pct", "15"),
        ("crit_damage_pct", "10"),
    ]);
    edit_chart(&mut author, ChartEdit::ForEveryone(true));
    for reader in readers(&author) {
        assert!(is_same_map(&plot(&reader), &plot(&author)));
    }
}
