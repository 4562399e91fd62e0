use crate::session::tests::browser::{Player, Profile, field, link};
use crate::session::{Action, CalculatorAction, CharacterAction, Edit, Notice};
use serde_json::json;

fn text(title: &str, inputs: &str) -> String {
    format!("title \"{title}\"\ninput power = 2\n{inputs}\nhit = power * 3")
}

fn link_to(text: &str) -> String {
    link(&json!({"game": "custom", "formula": text}))
}

fn names(player: &Player) -> Vec<String> {
    player
        .session
        .calculators()
        .into_iter()
        .map(|own| own.name.to_string())
        .collect()
}

#[test]
fn a_visitors_numbers_are_there_when_they_open_the_link_again() {
    let profile = Profile::new();
    let mut visitor = Player::at(&profile, &link_to(&text("Mine", "")));
    assert!(
        visitor.session.shown().tool().id.as_str() != "formula" && visitor.assumptions().is_example
    );
    visitor.enter(&field("power"), "7");
    visitor.act(Action::Leave);
    let again = Player::at(&profile, &link_to(&text("Mine", "")));
    assert!(again.session.shown().copy().is_none());
    assert_eq!(again.output("hit"), 21.0);
}

#[test]
fn a_new_version_takes_values_by_name_and_changes_nothing_until_it_is_kept() {
    let profile = Profile::new();
    let mut visitor = Player::at(&profile, &link_to(&text("Mine", "input haste = 0")));
    visitor.enter_all(&[("power", "7"), ("haste", "30")]);
    visitor.import("Slot,power\nHelm,1");
    visitor.paste_link(&link_to(&text("Mine", "input pierce = 0\nspare = pierce")));
    let work = visitor.session.shown().resolved.clone();
    assert_eq!(
        [visitor.total("power"), visitor.total("pierce")],
        [7.0, 0.0]
    );
    assert_eq!(visitor.item_count(), 1);
    assert!(
        crate::wording::notices::ignored_part(&work.ignored_parts[0], &work)
            .to_string()
            .starts_with("Your 30 for “haste”")
    );
    assert_eq!(Player::on(&profile, "custom").total("haste"), 30.0);

    visitor.act(Action::AdoptCopy);
    visitor.reload();
    assert_eq!(names(&visitor), ["Mine"]);
    assert_eq!(
        [visitor.total("power"), visitor.total("pierce")],
        [7.0, 0.0]
    );
}

#[test]
fn a_link_with_someones_numbers_shows_theirs_and_can_bring_its_version_to_ones_own() {
    let mut visitor = Player::at(&Profile::new(), &link_to(&text("Mine", "")));
    visitor.enter(&field("power"), "7");
    let newer = text("Mine", "input more = 1");
    visitor.paste_link(&link(
        &json!({"game": "custom", "formula": newer, "inputs": {"power": 9}}),
    ));
    assert_eq!(visitor.total("power"), 9.0);
    visitor.act(CalculatorAction::UpdateFromCopy);
    assert_eq!([visitor.total("power"), visitor.total("more")], [7.0, 1.0]);
    assert!(
        visitor
            .notice()
            .contains("All your numbers and gear carried over.")
    );
}

#[test]
fn calculators_keep_apart_in_two_tabs_and_a_deleted_one_comes_back() {
    let profile = Profile::new();
    let [mut first, mut second] =
        ["First", "Second"].map(|title| Player::at(&profile, &link_to(&text(title, ""))));
    first.enter(&field("power"), "5");
    first.duplicate_as("Five");
    second.enter(&field("power"), "6");
    for player in [&mut first, &mut second] {
        player.act(Action::Pause);
        player.reload();
    }
    assert_eq!([first.total("power"), second.total("power")], [5.0, 6.0]);

    let other = second.session.calculators().remove(0).slot;
    second.act(CalculatorAction::Delete(other));
    assert_eq!(names(&second), ["Second"]);
    second.act(Action::Undo);
    assert_eq!(names(&second), ["First", "Second"]);
    second.open_named("Five");
    assert_eq!(second.total("power"), 5.0);
    assert_eq!(names(&second), ["First", "Second"]);
}

#[test]
fn a_file_with_an_error_opens_in_the_editor_beside_the_players_work() {
    let mut player = Player::at(&Profile::new(), &link_to(&text("Mine", "")));
    player.act(CalculatorAction::Read(text("Mine", "input")));
    assert_eq!(player.session.shown().tool().id.as_str(), "formula");
    assert_eq!(names(&player), ["Mine", "Your formula"]);
}

#[test]
fn a_new_version_names_lost_slots_and_changed_bonuses_and_keeps_a_value_whose_label_stays() {
    let version = |slot: &str, name: &str, bonus: u8| {
        format!(
            "title \"Mine\"\ninput {name} = 2 \"Might\"\nhit = {name} * {bonus}\nslots Helm, {slot}\nset \"Wolf\": 1 gives {name} {bonus}"
        )
    };
    let mut player = Player::at(&Profile::new(), &link_to(&version("Arms", "power", 3)));
    player.enter(&field("power"), "70");
    player.import("Slot,Set,Worn,power\nHelm,Wolf,x,1\nArms,,,1");
    player.act(CalculatorAction::Read(version("Gloves", "might", 4)));
    player.act(Action::OpenOwnWork);
    assert_eq!(player.total("power"), 70.0);
    player.paste_link(&link(&json!({"game": "custom", "formula": version("Gloves", "might", 4), "inputs": {"might": 1}})));
    player.act(CalculatorAction::UpdateFromCopy);
    assert_eq!(player.total("might"), 70.0);
    let said = player.session.notice().unwrap().to_string();
    assert!(
        said.contains("new slot for 1 piece") && said.contains("A set bonus you wear changed"),
        "{said}"
    );
}

#[test]
fn a_game_that_is_made_into_text_again_leaves_the_earlier_text_alone() {
    let mut player = Player::on(&Profile::new(), "deepest_world");
    let text = crate::games::custom::from_game(&player.session.shown().resolved).unwrap();
    let edited = format!("{}\nspare = 1", text.game.rules.source.as_ref().unwrap());
    player.act(CalculatorAction::Edit(text.clone().into()));
    player.act(Action::Edit(Edit::Formula(edited)));
    player.act(CalculatorAction::Edit(text.into()));
    assert_eq!(
        names(&player),
        [
            "Deepest World, as a formula",
            "Deepest World, as a formula 2"
        ]
    );
}

#[test]
fn a_deleted_calculator_comes_back_though_storage_never_had_it() {
    let profile = Profile::new();
    profile.capacity.set(Some(0));
    let mut player = Player::on(&profile, "custom");
    for _ in 0..2 {
        player.act(CalculatorAction::New);
    }
    let before = names(&player);
    let first = player
        .session
        .calculators()
        .into_iter()
        .find(|own| own.name.as_verbatim() == Some("My calculator 1"));
    player.act(CalculatorAction::Delete(first.unwrap().slot));
    assert_eq!(names(&player).len(), before.len() - 1);
    player.act(Action::Undo);
    assert_eq!(names(&player), before);
}

fn source(player: &Player) -> String {
    player
        .session
        .shown()
        .resolved
        .model
        .rules
        .source
        .clone()
        .unwrap()
}

#[test]
fn what_a_visitor_accepted_or_chose_stays_when_the_author_changes_the_defaults() {
    let version = |power: u8, element: &str, banner: &str| {
        format!(
            "title \"Mine\"\ntable elements: factor\n  fire: 2\n  frost: 3\ninput power = {power}\n\
             choice element = {element} from elements\nswitch banner = {banner}\n\
             hit = power * element.factor + banner"
        )
    };
    let first = link_to(&version(10, "fire", "on"));
    let mut accepting = Player::at(&Profile::new(), &first);
    let provenance_keys = accepting.session.shown().document().example_keys();
    accepting.act(Edit::Accept(provenance_keys));
    let mut choosing = Player::at(&Profile::new(), &first);
    choosing.choose("element", "fire");
    for visitor in [&mut accepting, &mut choosing] {
        // The second version keeps the defaults, and the third changes them.
        for text in [
            version(10, "fire", "on") + " + 0",
            version(50, "frost", "off"),
        ] {
            visitor.paste_link(&link_to(&text));
            visitor.act(Action::AdoptCopy);
            visitor.reload();
        }
    }
    assert_eq!(accepting.output("hit"), 10.0 * 2.0 + 1.0);
    assert_eq!(choosing.output("hit"), 50.0 * 2.0);
}

#[test]
fn renamed_inputs_carry_over_by_label_wherever_they_have_moved() {
    let first = "title \"Mine\"\ninput a = 1 \"Attack\"\ninput c = 1 \"Crit\"\nhit = a * c";
    let second = "title \"Mine\"\ninput level = 1\ninput atk = 2 \"Attack\"\ninput crit = 1 \"Crit\"\nhit = atk * crit + level";
    let mut visitor = Player::at(&Profile::new(), &link_to(first));
    visitor.enter_all(&[("a", "70"), ("c", "3")]);
    visitor.paste_link(&link_to(second));
    assert_eq!(visitor.output("hit"), 211.0);
    assert!(visitor.session.shown().resolved.ignored_parts.is_empty());
}

#[test]
fn an_old_build_opens_as_it_was_saved_and_never_rolls_back_its_calculator() {
    for title in ["title \"Mine\"\n", ""] {
        let old = format!("{title}input power = 2\nhit = power * 3");
        let new = old.replace("* 3", "* 4");
        let mut player =
            Player::with(&json!({"game": "custom", "formula": new, "inputs": {"power": 6}}));
        let own = player.slot();
        let scenario = json!({"game": "custom", "formula": old, "inputs": {"power": 5}});
        let file = json!({"breakeven": 1, "builds": [{"name": "Five", "scenario": scenario}]});
        player.act(CharacterAction::Import(file.to_string()));
        player.open_named("Five");
        assert_eq!((player.output("hit"), names(&player).len()), (15.0, 1));
        assert_eq!(player.session.notice(), Some(&Notice::OtherVersion));
        player.act(CalculatorAction::UsePresentText);
        assert_eq!(player.output("hit"), 20.0);
        player.act(Action::Undo);
        player.act(CharacterAction::Open(own));
        assert_eq!((source(&player), player.output("hit")), (new, 24.0));
    }
}

#[test]
fn the_characters_of_a_calculator_follow_its_text_and_go_with_it() {
    let mut player = Player::at(&Profile::new(), &link_to(&text("Mine", "")));
    player.enter(&field("power"), "5");
    player.duplicate_as("Five");
    player.enter(&field("power"), "6");
    player.act(Edit::Formula(
        "title \"Ours\"\ninput might = 2\nhit = might * 3".into(),
    ));
    player.open_named("Five");
    assert_eq!((player.total("might"), player.titles().len()), (5.0, 2));
    assert_eq!(names(&player), ["Ours"]);
    let slot = player.slot();
    player.act(CalculatorAction::New);
    player.act(CalculatorAction::Delete(slot));
    assert_eq!(names(&player), ["My calculator 1"]);
    assert!(player.names().is_empty());
}

#[test]
fn a_friends_calculator_of_the_same_title_replaces_nothing() {
    let profile = Profile::new();
    let mut player = Player::on(&profile, "custom");
    player.act(CalculatorAction::New);
    let own = source(&player);
    let with_another_id = crate::games::custom::new_text("My calculator 1", "other");
    let with_other_inputs = "title \"My calculator 1\"\ninput mana = 1\nspell = mana";
    let with_no_id = "title \"My calculator 1\"\ninput attack = 1\nhit = attack";
    player.act(CalculatorAction::Read(with_another_id.clone()));
    player.act(CalculatorAction::Read(with_other_inputs.into()));
    assert!(player.session.shown().copy().is_none());
    player.act(CalculatorAction::Read(with_no_id.into()));
    assert!(player.session.shown().copy().is_some());
    player.act(CalculatorAction::KeepBoth);
    player.act(Action::Leave);

    let mut later = Player::at(&profile, "");
    let mut sources = Vec::new();
    for calculator in later.session.calculators() {
        later.act(CalculatorAction::Open(calculator.slot));
        sources.push(source(&later));
    }
    assert_eq!(
        sources,
        [&own, &with_another_id, with_other_inputs, with_no_id]
    );
    assert_eq!(names(&later)[1], "My calculator 1 (2)");
}

#[test]
fn a_saved_formula_with_a_comma_in_a_number_opens_on_its_error() {
    let text = "input attack = 50000\nd = min(attack, 9,999) \"Up to 9,999\"";
    let file = json!({"breakeven": 1, "builds": [{"name": "Old", "scenario": {"game": "custom", "formula": text}}]});
    let mut player = Player::at(&Profile::new(), "");
    player.act(CharacterAction::Import(file.to_string()));
    player.open_named("Old");
    assert_eq!(player.sees(&crate::session::ControlId::Formula), text);
    assert_eq!(source(&player), text.replacen("9,999", "9, 999", 1));
}
