//! What a published chart says about the values behind it.

use super::estimates;
use super::option_names::OptionNames;
use super::verdict::{self, VerdictText};
use crate::analysis::map::{Subject, Surface};
use crate::analysis::{
    Advice, Comparison, OptionComparison, Plot, Winner, listed_fields, unknown_choices,
    unknown_numbers,
};
use crate::message::{Message, ToMessage, message};
use crate::model::describe;
use crate::model::{Extra, FieldId, MapKind, Model, Resolved, Side, ValueOrigin};

/// A formula may have hundreds of inputs.
const MOST_LISTED: usize = 60;
/// The most fields that the line under a map names.
const MOST_NAMED: usize = 3;

/// `Boss: Lucid`.
pub fn assumption(model: &Model, id: &FieldId) -> Message {
    let Ok(field) = model.described(id) else {
        return Message::default();
    };
    let label = &field.label;
    let value = match field.is_number() {
        true => model.value(id).to_message(),
        false => describe::value(&field, &model.inputs),
    };
    match field.is_percent {
        true => message!("caption-percent", label, value),
        false => message!("caption-value", label, value),
    }
}

/// `Boss: Lucid; Damage: 85%`.
fn values(model: &Model, ids: &[&FieldId]) -> Message {
    let listed = ids.iter().take(MOST_LISTED).map(|id| assumption(model, id));
    let more = (ids.len() > MOST_LISTED)
        .then(|| message!("caption-more", count = ids.len() - MOST_LISTED));
    Message::semicolons(listed.chain(more))
}

/// The values of a player's own chart. Those that the player has not given stand apart from theirs.
pub fn own_values(model: &Model, ids: &[FieldId], work: &Resolved) -> Message {
    let game = &model.rules.name;
    if ids.is_empty() {
        return message!("caption-nothing-assumed", game);
    }
    let origin = |id: &FieldId| work.fitted.provenance.of_field(id);
    let (typical, given): (Vec<_>, Vec<_>) = ids.iter().partition(|id| model.is_unknown(id));
    let (example, own): (Vec<_>, Vec<_>) = given
        .into_iter()
        .partition(|id| origin(id) == Some(ValueOrigin::Example));
    let has_estimate = own
        .iter()
        .any(|id| origin(id) == Some(ValueOrigin::Estimate));
    let listing = |ids: &[&FieldId]| (!ids.is_empty()).then(|| values(model, ids));
    Message::sentences([
        Some(listing(&own).map_or_else(
            || message!("caption-game", game),
            |values| message!("caption-assumed", game, values),
        )),
        has_estimate.then(|| message!("caption-estimates")),
        listing(&typical).map(|values| message!("caption-typical", values)),
        listing(&example).map(|values| message!("caption-example", values)),
    ])
}

/// The values of a chart for everyone.
fn assumed_values(plot: &Plot, ids: &[FieldId]) -> Message {
    let game = &plot.model.rules.name;
    if ids.is_empty() {
        return message!("caption-nothing-assumed", game);
    }
    let values = values(&plot.model, &Vec::from_iter(ids));
    message!("caption-assumed", game, values)
}

/// What the map's figures depend on besides its axes.
pub fn values_behind(plot: &Plot, work: &Resolved) -> Message {
    let ids = listed_fields(plot, work);
    let assumed = match plot.is_personal {
        true => Message::sentences([own_values(&plot.model, &ids, work), not_given(plot)]),
        false => assumed_values(plot, &ids),
    };
    Message::sentences([assumed, extra_values(plot)])
}

/// The author's title for a map, or else what it shows.
pub fn title(plot: &Plot, work: &Resolved) -> Message {
    let own = &work.fitted.question.publication.of(plot.kind).title;
    match plot.kind {
        _ if !own.is_empty() => own.to_message(),
        MapKind::Comparison => OptionNames::under(&plot.model, work.options()).title(),
        MapKind::Result | MapKind::Outcome => {
            let [x, y] = axis_titles(plot);
            message!("map-title", output = plot.output.label, x, y)
        }
    }
}

/// What is along each axis, as it stands inside a sentence.
pub fn axis_titles(plot: &Plot) -> [Message; 2] {
    [&plot.axes.x, &plot.axes.y].map(|axis| plot.model.title(&axis.input).inline())
}

pub fn of_map(plot: &Plot, work: &Resolved) -> Message {
    let output = &plot.output.label;
    let contours = match &plot.subject {
        Subject::Options(options) if options.len() > Side::FEWEST => Message::default(),
        Subject::Options(_) => message!("caption-lead-lines", output),
        Subject::Sign | Subject::Value => message!("caption-value-lines", output),
    };
    Message::sentences([
        at_stage(plot, work).unwrap_or_default(),
        values_behind(plot, work),
        contours,
    ])
}

fn labels(model: &Model, ids: &[FieldId]) -> Vec<Message> {
    ids.iter().map(|id| model.title(id).inline()).collect()
}

/// Names the axes that the player has no number for, and the choices that they have not made.
fn not_given(plot: &Plot) -> Message {
    let mut ids = unknown_on_axes(plot);
    ids.extend(unknown_choices(plot));
    match ids.is_empty() {
        true => Message::default(),
        false => message!(
            "caption-not-given",
            names = Message::and(labels(&plot.model, &ids))
        ),
    }
}

/// The fields along the axes that the player has not given.
fn unknown_on_axes(plot: &Plot) -> Vec<FieldId> {
    let mut ids = Vec::new();
    for axis in [&plot.axes.x, &plot.axes.y] {
        match plot.model.rules.sum(&axis.input) {
            Some(sum) => ids.extend(sum.plus.iter().chain([&sum.field]).cloned()),
            None => ids.push(axis.input.clone()),
        }
    }
    ids.retain(|id| plot.model.is_unknown(id));
    ids
}

/// The comparison's gains and verdict with the same doubt as the page has, for a map that is read without the page.
pub fn answer(work: &Resolved) -> Option<Message> {
    let names = OptionNames::new(work);
    let compared = OptionComparison::new(work).ok()?;
    let advice = Advice::on_options(&work.model, work.output(), &work.options().changes()).ok()?;
    let text = VerdictText::new(work, &names, &compared, &advice, None);
    let recommend = |winner| verdict::recommendation(&names, winner);
    Some(match estimates::open_question(work, &advice, recommend) {
        Some(open) => Message::sentences([text.preface, open.headline, open.detail]),
        None => Message::sentences([text.preface, text.headline, text.detail]),
    })
}

/// Whether the result at the player's marker rests on a typical value.
pub fn is_marker_uncertain(plot: &Plot) -> bool {
    !unknown_on_axes(plot).is_empty() || !unknown_numbers(plot).is_empty()
}

/// One line for a player's own map that rests on typical values. It is empty for any other map.
pub fn typical_values(plot: &Plot) -> Message {
    let ids = unknown_numbers(plot);
    let names = Message::and_at_most(labels(&plot.model, &ids), MOST_NAMED);
    match ids.is_empty() {
        true => Message::default(),
        false => message!("map-rests-on-typical", names),
    }
}

/// Who wins for the typical player, and by how much. The map's line may be far from any real player.
pub fn at_stage(plot: &Plot, work: &Resolved) -> Option<Message> {
    let stage = plot.stage_name.as_ref()?;
    let Surface {
        model,
        output,
        subject,
        scales,
        values,
    } = &plot.surface()?;
    let Subject::Options(options) = subject else {
        return None;
    };
    let comparison = Comparison::at(model, output, values, options);
    let names = OptionNames::under(model, work.options());
    let place = Message::and(
        scales
            .iter()
            .map(|scale| scale.shown.phrase(values[scale.field] + scale.offset)),
    );
    let [best, second] = [0, 1].map(|place| comparison.ranking[place]);
    let [gain, other_gain] =
        [best, second].map(|side| Message::gain(comparison.gains[side.index()]));
    let [winner, other] = [best, second].map(|side| names.short(side));
    match comparison.winner {
        Winner::Side(_) => Some(message!(
            "caption-stage-winner",
            stage,
            place,
            winner,
            gain,
            other,
            other_gain
        )),
        Winner::Tie => Some(message!(
            "caption-stage-tie",
            stage,
            place,
            winner,
            other,
            gain
        )),
        Winner::Undefined => None,
    }
}

/// The values behind a game's own extra lines, which a label such as "without symbols" does not give.
fn extra_values(plot: &Plot) -> Message {
    let mut amounts: Vec<&(FieldId, f64)> = Vec::new();
    if let Extra::Preset(_) = plot.axes.extra {
        for amount in plot.variants.iter().flat_map(|variant| &variant.values) {
            let (id, value) = amount;
            if *value != plot.model.value(id) && !amounts.contains(&amount) {
                amounts.push(amount);
            }
        }
    }
    let phrases = amounts
        .iter()
        .map(|(id, value)| plot.model.phrase(id, value));
    match amounts.is_empty() {
        true => Message::default(),
        false => message!("caption-extra-values", values = Message::or(phrases)),
    }
}
