use super::{EXAMPLES, STARTERS, from_game, with_formula};
use crate::analysis::{Advice, Assumptions};
use crate::api;
use crate::formats::json;
use crate::formats::request::Request;
use crate::games;
use crate::games::test_support::{assert_close, on_page, random_documents, with};
use crate::model::{Amount, Document, FieldId, Inputs, OutputId, Resolved, ToolId, WhenEmpty};
use serde_json::{Value, json};

fn read(request: Value) -> Resolved {
    api::read(&request.to_string()).unwrap()
}

fn as_request(document: Document) -> Value {
    let request = Request::new(&Resolved::new(document).unwrap(), None);
    serde_json::from_str(&json::write(&request)).unwrap()
}

#[test]
fn each_game_matches_its_own_exported_text() {
    for own in random_documents(30) {
        let exported = Resolved::new(from_game(&own).unwrap()).unwrap();
        let results = |Resolved { model, .. }: &Resolved| {
            let main = model.main_output();
            [
                model.displayed[main.node],
                model.smooth(main, &model.values),
            ]
            .map(f64::to_bits)
        };
        assert_eq!(results(&own), results(&exported), "{:?}", exported.game());
    }
}

#[test]
fn what_the_player_had_not_given_stays_unknown_in_an_exported_text() {
    let own = on_page(
        json!({"game": "blade_and_soul", "inputs": {"attack_power": 801, "crit_damage_rating": 900}}),
    );
    let exported = Resolved::new(from_game(&own).unwrap()).unwrap();
    let is_unknown = |id| exported.model.is_unknown(&FieldId::new(id));
    assert_eq!(
        ["attack_power", "crit_rating", "crit_damage_rating"].map(is_unknown),
        [false, true, false]
    );
    let text = exported.model.rules.source.as_ref().unwrap();
    assert!(
        text.contains("Guessed, since you had not given them: critical rate."),
        "{text}"
    );
}

#[test]
fn one_sample_does_not_make_an_exported_character_the_example() {
    let game = on_page(json!({"game": "blade_and_soul"})).game().clone();
    let mut document = Document::example(&game);
    let power = FieldId::new("attack_power");
    document.inputs.set(&power, 801.0);
    document.provenance.put_field(&power, None);
    let exported = Resolved::new(from_game(&Resolved::new(document).unwrap()).unwrap()).unwrap();
    assert!(!exported.fitted.is_all_example() && !exported.model.is_unknown(&power));
    assert!(exported.model.is_sample(&FieldId::new("crit_rating")));
}

#[test]
fn an_unknown_input_has_its_declared_range_or_one_around_its_default() {
    let game =
        super::game("input a = 5 from 1 to 9\ninput b = 40\ninput c = 0\nz = a + b + c").unwrap();
    assert_eq!(
        Vec::from_iter(game.rules.fields.iter().map(|field| field.when_empty)),
        [(1.0, 9.0), (20.0, 80.0), (0.0, 100.0)].map(|(low, high)| WhenEmpty::between(low, high))
    );
}

#[test]
fn the_examples_give_their_results() {
    let outputs = |example: usize| {
        api::calculate(&json!({"game": "custom", "formula": EXAMPLES[example].text})).unwrap()["outputs"].clone()
    };
    assert_close(outputs(0)["damage"].as_f64().unwrap(), 637.5);
    assert_eq!(outputs(1)["damage"], 588);
    assert_close(
        outputs(2)["damage_a_second"].as_f64().unwrap(),
        90.0 * 25.0 / 13.0,
    );
}

#[test]
fn lines_that_each_use_the_one_before_twice_do_not_multiply_the_work() {
    let lines: String = (1..=200)
        .map(|line| format!("v{line} = (v{0} + v{0}) / 2\n", line - 1))
        .collect();
    let axis = |input| json!({"input": input, "from": 0, "to": 1});
    let request = json!({
        "game": "custom",
        "formula": format!("input x = 3\ninput y = 1\nv0 = x - y\n{lines}"),
        "x": axis("x"),
        "y": axis("y"),
        "items": "Slot,x\n1,1\n1,2",
    });
    assert_eq!(api::calculate(&request).unwrap()["outputs"]["v200"], 2);
    assert_eq!(
        api::boundary(&request).unwrap()["lines"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(api::optimise(&request).unwrap()["builds"][0]["value"], 4.0);
}

#[test]
fn division_by_zero_is_null_with_a_warning() {
    let result =
        api::calculate(&json!({"game": "custom", "formula": "input x = 0\nratio = 1 / x"}))
            .unwrap();
    assert!(result["outputs"]["ratio"].is_null());
    assert!(
        result["warnings"][0]
            .as_str()
            .unwrap()
            .contains("“ratio” is undefined")
    );
}

#[test]
fn blade_and_soul_as_text_keeps_its_accuracy_floor_and_finds_the_same_top_ten() {
    let free = json!({
        "game": "blade_and_soul",
        "inputs": {"attack_power": 700, "crit_rating": 1000, "crit_damage_rating": 800, "accuracy": 300},
        "items": include_str!("../../../tests/cases/inventories/random-800.csv"),
    });
    let floored = with(free.clone(), json!({"minimum": {"accuracy": 700}}));
    let builds = |request: &Value| api::optimise(request).unwrap()["builds"].clone();
    let typed = as_request(from_game(&read(floored.clone())).unwrap());
    assert_eq!(builds(&typed), builds(&floored));
    assert_ne!(builds(&free), builds(&floored), "the floor must bind");
}

/// A document in which everything that can name an input names `crit`.
fn about(crit: &str, top: u32) -> Value {
    let axis = |input| json!({"input": input, "from": 0, "to": 9});
    json!({
        "game": "custom",
        "formula": format!("input {crit} = 5 from 0 to {top}\ninput attack = 2\nhit = attack * {crit}"),
        "inputs": {crit: 55},
        "a": {crit: 30},
        "b": {"attack": 1},
        "x": axis(crit),
        "y": axis("attack"),
        "extra": {"input": crit, "values": [1]},
        "items": format!("Set,Slot,{crit}\nMine,1,40"),
        "sets": {"Mine": {"1": {crit: 25}}},
        "minimum": {crit: 10},
    })
}

fn typed(request: Value, texts: &[&str]) -> Document {
    let start = Document::clone(&read(request).document);
    texts
        .iter()
        .fold(start, |document, text| with_formula(&document, text))
}

#[test]
fn retyping_a_range_key_by_key_drops_nothing() {
    let texts = ["10", "1", "", "2", "20", "200"].map(|top| {
        format!("input crit = 0 from 0 to {top}\ninput attack = 2\nhit = attack * crit")
    });
    let mut texts: Vec<&str> = texts.iter().map(String::as_str).collect();
    let midway = Resolved::new(typed(about("crit", 100), &texts[..5])).unwrap();
    assert_eq!(midway.model.value(&FieldId::new("crit")), 0.0);
    assert_eq!(
        midway.ignored_parts[0].fault.to_string(),
        "crit: Must be a number from 0 to 20."
    );
    let goal = about("crit", 200);
    texts.push(goal["formula"].as_str().unwrap());
    assert_eq!(
        typed(about("crit", 100), &texts),
        *read(goal.clone()).document
    );
}

#[test]
fn a_renamed_input_keeps_everything_that_was_about_it() {
    let halfway = "input luck = 5 from 0 to 100\ninput attack = 2\nhit = attack * crit";
    let goal = about("luck", 100);
    let renamed = typed(
        about("crit", 100),
        &[halfway, goal["formula"].as_str().unwrap()],
    );
    assert_eq!(renamed, *read(goal.clone()).document);
}

#[test]
fn another_formula_takes_nothing_over_and_the_first_gets_it_all_back() {
    let own = about("crit", 100);
    let other = "input speed = 3\ninput reach = 2\nhit = speed + reach";
    assert_eq!(
        Resolved::new(typed(own.clone(), &[other]))
            .unwrap()
            .model
            .inputs,
        Inputs::default()
    );
    assert_eq!(
        typed(own.clone(), &[other, own["formula"].as_str().unwrap()]),
        *read(own.clone()).document
    );
}

#[test]
fn a_column_of_notes_counts_once_the_formula_has_its_input() {
    let before = json!({"game": "custom", "formula": "input x = 1\nz = x", "items": "Slot,x,y,Owner\n1,1,4,Ann\n1,2,,Bo"});
    let after = as_request(typed(before, &["input x = 1\ninput y = 0\nz = x + y"]));
    assert_eq!(
        api::optimise(&after).unwrap()["builds"][0],
        json!({"value": 6.0, "items": [1]})
    );
}

#[test]
fn an_input_with_another_name_and_value_is_another_input() {
    let before =
        json!({"game": "custom", "formula": "input crit = 150\nz = 1", "inputs": {"crit": 210}});
    let after = Resolved::new(typed(before, &["input haste = 5\nz = 1"])).unwrap();
    assert_eq!(after.model.value(&FieldId::new("haste")), 5.0);
}

#[test]
fn a_game_as_text_opens_on_the_same_map() {
    // The preset's total damage runs from 100 to 700, of which 85 is not boss damage.
    let own = read(json!({"game": "maplestory", "inputs": {"damage_pct": 85}}));
    let typed = as_request(from_game(&own).unwrap());
    assert_eq!(
        typed["x"],
        json!({"input": "boss_pct", "from": 15, "to": 615, "fit": true})
    );
    assert_eq!(typed["y"]["input"], "att_pct");
}

#[test]
fn a_comma_inside_a_number_is_refused_only_where_it_is_likely() {
    let split = |line: &str| {
        let error = crate::formula::parse(&format!("input x = 5\nd = {line}")).err()?;
        match error.problem {
            crate::formula::SyntaxProblem::CommaInNumber { typed } => Some(typed),
            other => panic!("{line}: {other}"),
        }
    };
    assert_eq!(split("min(x, 9,999)").unwrap(), "9,999");
    assert_eq!(split("min(x,9,999)").unwrap(), "9,999");
    assert_eq!(split("MAX(x * 1,5; 2)").unwrap(), "1,5");
    for line in [
        "min(x/1000,75)",
        "min(100,5*x)",
        "max(1,2,3)",
        "max(0,1 - x) * if(x, 1, 2)",
        "clamp(x, 1,100)",
        "min(x, 9, 999)",
        "max(if(x>1,2,3), 4)",
    ] {
        assert_eq!(split(line), None, "{line}");
    }
}

#[test]
fn full_width_marks_are_operators_unless_they_make_sense_in_names() {
    let outputs = |formula: &str| {
        let request = serde_json::json!({"game": "custom", "formula": formula});
        crate::calculate(&request).unwrap()["outputs"].take()
    };
    assert_eq!(
        outputs("input 攻击＝１０。５\n伤害＝min（攻击，99）＊２")["伤害"],
        21
    );
    assert_eq!(
        outputs("input 攻击（基础） = 3\n伤害（平均） = 攻击（基础） * 2")["伤害（平均）"],
        6
    );
}

#[test]
fn each_choice_of_a_game_as_text_gives_what_the_game_does() {
    let mut choices = 0;
    for game in games::all()
        .into_iter()
        .filter(|game| game.rules.source.is_none())
    {
        let own = Resolved::new(Document::example(&game)).unwrap();
        let exported = Resolved::new(from_game(&own).unwrap()).unwrap();
        assert!(
            !exported.page_setup().comparisons.is_empty() && exported.page_setup().form.len() > 1,
            "{game:?}"
        );
        for field in &exported.model.rules.fields {
            let own_choices = game.rules.field(&field.id).unwrap().choices();
            for choice in field.choices() {
                let Some(own_choice) = own_choices
                    .iter()
                    .find(|own| own.label.to_string() == choice.label.to_string())
                else {
                    continue;
                };
                let [typed, built_in] =
                    [(&exported, choice), (&own, own_choice)].map(|(work, choice)| {
                        let model = work
                            .model
                            .with(&work.model.inputs.clone().with(&field.id, choice.id.clone()));
                        model.displayed[model.main_output().node]
                    });
                assert_eq!(typed, built_in, "{game:?} {}", choice.label);
                choices += 1;
            }
        }
    }
    assert!(choices > 60, "{choices}");
}

#[test]
fn the_sample_has_the_form_the_lines_and_the_presets_that_it_asks_for() {
    let items = "Slot,Set,Worn\nWeapon + Shield,Ember,x\nHelm,ember,x\nRing,Ember,x\nRing,Ember,x\nRing,Ember,";
    let work = read(
        json!({"game": "custom", "formula": include_str!("../../../tests/cases/spellblade.txt"), "items": items}),
    );
    let setup = work.page_setup();
    let amount = |id, amount| Amount::new(FieldId::new(id), amount);
    assert_eq!(
        Vec::from_iter(setup.form.iter().map(|section| (
            section.title.to_string().trim().to_owned(),
            section.fields.len()
        ))),
        [("Character", 6), ("Enemy", 1), ("Sets worn", 0)]
            .map(|(title, count)| (title.to_owned(), count))
    );
    assert_eq!(
        setup.common_lines,
        [
            amount("attack", 50.0),
            amount("crit", 3.9),
            amount("crit_damage", 7.8)
        ]
    );
    assert_eq!(
        (
            setup.comparisons[0].map.name.as_verbatim().unwrap(),
            &setup.comparisons[0].b
        ),
        ("Crit or crit damage", &amount("crit_damage", 7.8))
    );
    assert_eq!(setup.measures, [OutputId::new("hit")]);
    // Four pieces add the crit chance of 30 to the bonus.
    assert_close(work.model.shown(&OutputId::new("damage")), 2008.8 * 1.3);
}

#[test]
fn every_starter_has_gear_to_improve_on() {
    for starter in STARTERS {
        let work = Resolved::strictly(Document::example(
            &super::game(starter.text).unwrap().into(),
        ))
        .unwrap();
        assert_eq!(
            work.document.inventory.items.len(),
            starter.items.lines().count() - 1
        );
        assert!(
            work.warnings().is_empty() && work.table_warnings(&work.document.inventory).is_empty()
        );
        let best = api::optimise(&as_request(Document::clone(&work.document))).unwrap();
        let present = work.model.smooth(work.output(), &work.model.values);
        assert!(
            best["builds"][0]["value"].as_f64().unwrap() > present,
            "{}: {best}",
            starter.title
        );
    }
}

#[test]
fn spreadsheet_functions_give_what_a_spreadsheet_does() {
    // The values follow the definitions in OpenFormula (OpenDocument 1.2, part 2).
    let cases = [
        ("INT(-8.9)", -9.0),
        ("ROUNDDOWN(-3.14159, 1)", -3.1),
        ("ROUNDDOWN(31415.9, -2)", 31400.0),
        ("ROUNDUP(-3.14159, 1)", -3.2),
        ("ROUNDUP(3.2)", 4.0),
        ("MOD(-3, 2)", 1.0),
        ("MOD(3, -2)", -1.0),
        ("LOG(1000) + LOG(8, 2)", 6.0),
        ("POWER(2, 5)", 32.0),
        ("AND(1, 5, 0) + 10 * OR(0, 0, 7)", 10.0),
    ];
    for (call, expected) in cases {
        let request = json!({"game": "custom", "formula": format!("d = {call}")});
        let value = crate::api::calculate(&request).unwrap()["outputs"]["d"].as_f64();
        assert!((value.unwrap() - expected).abs() < 1e-9, "{call}");
    }
    let own = json!({"game": "custom", "formula": "function mod(a) = a + 1\nd = mod(1)"});
    assert_eq!(crate::api::calculate(&own).unwrap()["outputs"]["d"], 2);
}

#[test]
fn each_starter_declares_the_title_that_it_is_listed_under() {
    for starter in STARTERS {
        assert_eq!(
            super::title(&super::game(starter.text).unwrap().rules),
            Some(starter.title)
        );
    }
}

#[test]
fn an_input_with_an_empty_label_goes_by_its_name() {
    let game = super::game("input crit_rate = 5 \"\"\nhit = crit_rate").unwrap();
    assert_eq!(game.rules.fields[0].label.to_string(), "crit rate");
}

#[test]
fn a_templates_crit_gains_need_only_the_two_crit_stats() {
    let genshin = super::game(include_str!("examples/genshin.txt")).unwrap();
    let mut document = Document::example(&genshin.into());
    for (id, value) in [("cr", 70.0), ("cd", 120.0)] {
        document.inputs.set(&FieldId::new(id), value);
        document.provenance.put_field(&FieldId::new(id), None);
    }
    let work = Resolved::new(document).unwrap();
    assert!(work.model.is_unknown(&FieldId::new("resistance")));
    let advice = Advice::on_options(&work.model, work.output(), &work.options().changes()).unwrap();
    assert!(advice.has_exact_gains());
    // 3.9% crit rate and 7.8% crit damage, on a crit factor of 1 + 0.7 × 1.2.
    assert_close(advice.gains[0].unwrap().low, 3.9 * 1.2 / 1.84);
    assert_close(advice.gains[1].unwrap().low, 7.8 * 0.7 / 1.84);
    // Nor does the verdict name the template's switch as a sample that counts.
    let all = Assumptions::new(&work, &ToolId::COMPARE);
    let tested = all.for_options(&work.model, work.output(), &work.options().changes());
    assert_eq!([all.list.len(), tested.list.len()], [1, 0]);
}
