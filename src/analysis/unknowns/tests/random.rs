//! Leaves random fields unknown, and checks the advice against plain comparisons of random completions.

use crate::analysis::{Advice, Comparison, OptionComparison, Winner};
use crate::games::custom;
use crate::games::{self, test_support::scramble};
use crate::model::{
    Alternative, Amount, Document, Field, FieldId, Inputs, Resolved, Value, WhenEmpty,
};
use fastrand::Rng;
use std::rc::Rc;

const COMPLETIONS: usize = 25;

/// Counts the outcomes, so that the test fails if the method stops proving anything.
#[derive(Debug, Default)]
struct Tally {
    proven: usize,
    asked: usize,
    too_close: usize,
}

fn left_out(document: &Document, inputs: &Inputs) -> Option<Resolved> {
    let inputs = inputs.clone();
    Resolved::with_left_out_unknown(Rc::new(Document {
        inputs,
        ..document.clone()
    }))
    .ok()
}

/// Gives a value to each unknown field that `is_filled` accepts. Choices come first, since ranges follow them.
fn fill(
    rng: &mut Rng,
    document: &Document,
    is_filled: &mut dyn FnMut(&mut Rng) -> bool,
) -> Option<Inputs> {
    let mut inputs = document.inputs.clone();
    for (field, _) in left_out(document, &inputs)?.model.unknown_choices() {
        if is_filled(rng) {
            inputs.set(&field.id, rng.choice(field.choices())?.id.clone());
        }
    }
    let model = left_out(document, &inputs)?.model;
    for unknown in &model.unknown_numbers {
        let share = match rng.u8(..8) {
            0 => 0.0,
            1 => 1.0,
            _ => rng.f64(),
        };
        if is_filled(rng) {
            let value = (unknown.range.low + share * unknown.range.width()).min(unknown.range.high);
            inputs.set(&model.field(unknown.field).id, value);
        }
    }
    Some(inputs)
}

/// The comparison as `compare` makes it, from a formula that is built anew.
fn compared(document: &Document, inputs: &Inputs) -> Option<Comparison> {
    let inputs = inputs.clone();
    let work = Resolved::strictly(Document {
        inputs,
        ..document.clone()
    })
    .ok()?;
    Some(OptionComparison::new(&work).ok()?.comparison)
}

/// Checks one question, and gives the fields that it asks for.
fn check(rng: &mut Rng, document: &Document, tally: &mut Tally) -> Vec<FieldId> {
    let Some(work) = left_out(document, &document.inputs) else {
        return Vec::new();
    };
    let advice = Advice::on_options(&work.model, work.output(), &work.options().changes()).unwrap();
    let context = || {
        format!(
            "{advice:?}\nfor {:?}\n{:?}\n{:?}",
            document.game,
            document.inputs,
            work.options()
        )
    };
    for _ in 0..COMPLETIONS {
        let Some((inputs, comparison)) = fill(rng, document, &mut |_| true).and_then(|inputs| {
            let comparison = compared(document, &inputs)?;
            Some((inputs, comparison))
        }) else {
            continue;
        };
        if let Some(winner) = advice
            .winner
            .filter(|_| comparison.winner != Winner::Undefined)
        {
            assert_eq!(comparison.winner, winner, "{}\nwith {inputs:?}", context());
        }
        for (gain, range) in comparison.gains.iter().zip(&advice.gains) {
            let Some(gain) = gain.filter(|_| comparison.winner != Winner::Undefined) else {
                continue;
            };
            let noise = 1e-7 * gain.abs().max(1.0);
            let is_inside =
                range.is_some_and(|range| range.low - noise <= gain && gain <= range.high + noise);
            assert!(
                is_inside,
                "{gain} is outside {}\nwith {inputs:?}",
                context()
            );
        }
    }
    assert!(
        advice.winner.is_none() || advice.ask.is_empty(),
        "{}",
        context()
    );
    assert!(
        advice
            .ask
            .iter()
            .all(|id| document.inputs.get(id).is_none()),
        "{}",
        context()
    );
    match advice.winner {
        Some(_) => tally.proven += 1,
        None if advice.is_too_close => tally.too_close += 1,
        None => tally.asked += 1,
    }
    advice.ask
}

/// Whether changing this field alone moves the gains or the winner of some completion.
fn has_effect(rng: &mut Rng, document: &Document, id: &FieldId) -> bool {
    const TRIES: usize = 400;
    let mut try_once = || {
        let first = fill(rng, document, &mut |_| true)?;
        let value: Value = fill(rng, document, &mut |_| true)?.get(id)?.clone();
        let [first, second] =
            [first.clone(), first.with(id, value)].map(|inputs| compared(document, &inputs));
        let (first, second) = (first?, second?);
        let differ = |(first, second): (&Option<f64>, &Option<f64>)| {
            first
                .zip(*second)
                .is_some_and(|(first, second)| (first - second).abs() > 1e-9)
        };
        let are_defined = first.winner != Winner::Undefined && second.winner != Winner::Undefined;
        Some(
            are_defined
                && (first.winner != second.winner
                    || first.gains.iter().zip(&second.gains).any(differ)),
        )
    };
    (0..TRIES).any(|_| try_once() == Some(true))
}

fn random_options(rng: &mut Rng, lines: &[Amount]) -> Vec<Alternative> {
    let amount = |rng: &mut Rng| {
        let line = rng.choice(lines).unwrap();
        Amount::new(
            line.field.clone(),
            line.amount * f64::from(rng.u8(1..9)) / 4.0,
        )
    };
    let option = |rng: &mut Rng| Alternative {
        name: String::new(),
        change: (0..rng.usize(1..3)).map(|_| amount(rng)).collect(),
    };
    (0..rng.usize(2..4)).map(|_| option(rng)).collect()
}

#[test]
fn advice_holds_for_every_game() {
    for game in games::all() {
        let mut tally = Tally::default();
        let can_be_unknown = |field: &&Field| field.when_empty != WhenEmpty::Default;
        let is_setting = |field: &&Field| {
            !field.is_number() && field.columns().is_empty() && !can_be_unknown(field)
        };
        let settings: Vec<Field> = game
            .rules
            .fields
            .iter()
            .filter(is_setting)
            .cloned()
            .collect();
        for seed in 0..40 {
            let rng = &mut Rng::with_seed(seed);
            let mut document = Document::blank(&game);
            document.inputs = game.example.inputs.clone();
            scramble(rng, &settings, &mut document.inputs, 12);
            for field in game.rules.fields.iter().filter(can_be_unknown) {
                document.inputs.put(&field.id, None);
            }
            let given_in_eight = rng.u8(2..8);
            let Some(inputs) = fill(rng, &document, &mut |rng| rng.u8(..8) < given_in_eight) else {
                continue;
            };
            document.inputs = inputs;
            let lines = left_out(&document, &document.inputs)
                .unwrap()
                .page_setup()
                .common_lines
                .clone();
            document.question.options = Some(random_options(rng, &lines).into());
            for id in check(rng, &document, &mut tally) {
                assert!(
                    has_effect(rng, &document, &id),
                    "{game:?} asks for {id} with seed {seed}"
                );
            }
        }
        let judged = tally.proven + tally.asked;
        assert!(
            tally.proven >= 3 && tally.asked >= 3 && tally.too_close * 5 <= judged,
            "{game:?}: {tally:?}"
        );
    }
}

fn random_expression(rng: &mut Rng, depth: u8) -> String {
    const FORMS: [&str; 18] = [
        "(X + Y)",
        "(X + Y)",
        "(X - Y)",
        "X * Y",
        "X * Y",
        "X * (1 + Y / 10)",
        "X / (Y)",
        "min(X, Y)",
        "max(X, Y)",
        "sqrt(X)",
        "abs(X)",
        "floor(X)",
        "ln(X)",
        "exp(X / 20)",
        "(X) ^ 2",
        "if(X > Y, X, 3)",
        "steps(X, 1, 4: 3, 8: 2)",
        "(k * X + k * Y)",
    ];
    if depth == 0 {
        return ["x", "y", "z", "k", "2", "5.5"][rng.usize(..6)].into();
    }
    let [first, second] = [(); 2].map(|()| {
        let depth = rng.u8(..depth);
        random_expression(rng, depth)
    });
    FORMS[rng.usize(..FORMS.len())]
        .replace('X', &first)
        .replace('Y', &second)
}

#[test]
fn advice_holds_for_random_typed_formulas() {
    let mut tally = Tally::default();
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        // `scale` multiplies the whole result and nothing reads `idle`, so neither can change an answer.
        let text = format!(
            "table kinds: factor\n    weak: 1\n    strong: 2.5\nchoice kind = weak from kinds\n\
             input x = 3 from 1 to 9\ninput y = 2 from -4 to 6\ninput z = 5\ninput scale = 2 from 1 to 5\ninput idle = 1\n\
             k = kind.factor\nhit = scale * (x + {})",
            random_expression(rng, 4)
        );
        let mut document = Document::blank(&Rc::new(custom::game(&text).unwrap()));
        let lines = ["x", "y", "z"].map(|id| Amount::new(FieldId::new(id), 1.0));
        document.question.options = Some(random_options(rng, &lines).into());
        document.inputs = fill(rng, &document, &mut Rng::bool).unwrap();
        let ask = check(rng, &document, &mut tally);
        assert!(
            ask.iter()
                .all(|id| !["scale", "idle"].contains(&id.as_str())),
            "{text} asks for {ask:?}"
        );
    }
    assert!(
        tally.proven >= 150 && tally.asked >= 50 && tally.too_close <= 40,
        "{tally:?}"
    );
}
