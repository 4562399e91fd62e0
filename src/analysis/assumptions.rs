//! Lists what a tool's answer rests on that the player has not given.

use super::compare::{Comparison, Winner};
use super::counterexample::{AnswerSummary, AnswerTrial, Counterexample};
use super::unknowns::influences_on;
use crate::formula::Step;
use crate::message::Message;
use crate::model::{
    Amount, Basis, Document, DoubtKind, FieldId, Inputs, Kind, Model, OutputId, Precondition,
    ProvenanceKey, Resolved, SlotName, ToolId, ValueOrigin, WhenEmpty,
};

/// There is no answer while an empty field can move one of its figures by more than this share.
const WIDEST_ESTIMATE: f64 = 0.35;
/// Figures this close, relative to their size, differ by rounding error alone.
const SAME_FIGURE: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Assumption {
    pub reason: Reason,
    /// The entries that are marked as confirmed if the player accepts the assumption.
    pub provenance_keys: Vec<ProvenanceKey>,
    /// For a doubt, other values that the fields may really have.
    plausible: Vec<Inputs>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The answer depends so much on this empty field that there is none.
    Required(FieldId),
    /// Something other than a field of the formula is missing, so there is no answer.
    Missing {
        name: Message,
    },
    /// What the player has now is not entered. There is no answer until they enter it or confirm that they have none.
    NothingHeld {
        name: Message,
    },
    /// The game does not allow what is entered. The request says what to change.
    NotAllowed {
        request: Message,
    },
    Example(FieldId),
    ExampleItems {
        count: usize,
    },
    ExampleLimits,
    Starter(FieldId),
    /// The figures are estimated with a typical value for this empty field.
    Empty(FieldId),
    /// No item is marked as worn in these slots, so the best item's stats would be added on top of the real one's.
    NothingWorn {
        slots: Vec<SlotName>,
    },
    Doubt(Message),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assumptions {
    /// Among the unknown fields, the one that moves the answer most comes first.
    pub list: Vec<Assumption>,
    /// Doubts that join the assumptions only if a test shows that they would change the winner.
    untested_doubts: Vec<(DoubtKind, Assumption)>,
    /// Whether no number is the player's yet. The answer is then about the example, and exact for that.
    pub is_example: bool,
    /// `None` if there is none, or if the assumptions have not been tested yet.
    pub counterexample: Option<Counterexample>,
}

impl Assumption {
    fn about(id: &FieldId, reason: fn(FieldId) -> Reason) -> Self {
        Self {
            reason: reason(id.clone()),
            provenance_keys: vec![ProvenanceKey::Field(id.clone())],
            plausible: Vec::new(),
        }
    }

    pub fn field(&self) -> Option<&FieldId> {
        match &self.reason {
            Reason::Required(id)
            | Reason::Example(id)
            | Reason::Starter(id)
            | Reason::Empty(id) => Some(id),
            _ => None,
        }
    }
}

impl Assumptions {
    /// Everything that the tool's answer rests on.
    pub fn new(work: &Resolved, tool: &ToolId) -> Self {
        let document = &work.fitted;
        let adviser = &work.game().adviser;
        let basis = work.basis(tool);
        let mut list = prefilled_settings(work);
        list.retain(|setting| {
            !setting
                .field()
                .is_some_and(|id| basis.unread_fields.contains(id))
        });
        list.extend(unknown_fields(work, &basis));
        list.extend(
            basis
                .preconditions
                .into_iter()
                .filter_map(|precondition| unmet(precondition, document)),
        );
        if !document.is_all_example() {
            list.extend(basis.guesses.into_iter().map(|guess| Assumption {
                reason: Reason::Doubt(guess),
                provenance_keys: Vec::new(),
                plausible: Vec::new(),
            }));
        }
        let mut untested_doubts = Vec::new();
        for doubt in adviser.doubts(&work.model, &document.provenance) {
            let assumption = Assumption {
                reason: Reason::Doubt(doubt.message),
                provenance_keys: Vec::new(),
                plausible: doubt.plausible,
            };
            match doubt.kind {
                DoubtKind::Serious => list.push(assumption),
                kind => untested_doubts.push((kind, assumption)),
            }
        }
        if *tool == ToolId::GEAR {
            list.extend(gear_assumptions(document));
        }
        Self {
            is_example: document.is_all_example(),
            list,
            untested_doubts,
            counterexample: None,
        }
    }

    /// Tries an answer over the ranges of the unknown fields, and with each doubt's values. Doubts that change no figure
    /// are dropped.
    pub fn tested(&self, model: &Model, answer_for: &dyn Fn(&[f64]) -> AnswerSummary) -> Self {
        let trial = AnswerTrial::new(model, answer_for);
        if trial.present.winner == Winner::Undefined || self.lacks_required_input() {
            return self.clone();
        }
        let counterexample_from =
            |doubt: &Assumption| doubt.plausible.iter().find_map(|values| trial.at(values));
        let changes_answer = |values: &Inputs| {
            let AnswerSummary { winner, figures } = trial.answer_with(values);
            winner != trial.present.winner || differ(&figures, &trial.present.figures)
        };
        let mut list = self.list.clone();
        list.retain(|assumption| {
            assumption.plausible.is_empty() || assumption.plausible.iter().any(changes_answer)
        });
        let mut counterexample = None;
        if !self.is_example {
            let changing_winner = |wanted: DoubtKind| {
                let doubts = self.untested_doubts.iter();
                doubts
                    .filter(move |(kind, doubt)| {
                        *kind == wanted && counterexample_from(doubt).is_some()
                    })
                    .map(|(_, doubt)| doubt.clone())
            };
            list.extend(changing_winner(DoubtKind::Slight));
            let fields: Vec<&FieldId> = list.iter().filter_map(Assumption::field).collect();
            counterexample = trial
                .over_ranges(&fields)
                .or_else(|| list.iter().find_map(counterexample_from));
            if counterexample.is_none() {
                list.extend(changing_winner(DoubtKind::Refinement));
            }
        }
        Self {
            list,
            untested_doubts: Vec::new(),
            is_example: self.is_example,
            counterexample,
        }
    }

    /// Tests the assumptions against which option wins. A prefilled setting that changes no gain is dropped.
    pub fn for_options(&self, model: &Model, output: &Step, changes: &[&[Amount]]) -> Self {
        let compared = |model: &Model, values: &[f64]| {
            let options = changes.iter().map(|change| model.sources(change).ok());
            let output = model.graph.output(&output.id)?;
            Some(Comparison::at(
                model,
                output,
                values,
                &options.collect::<Option<Vec<_>>>()?,
            ))
        };
        let Some(present) = compared(model, &model.values) else {
            return self.clone();
        };
        let mut tested = self.tested(model, &|values| {
            let Comparison { winner, gains, .. } =
                compared(model, values).unwrap_or_else(|| present.clone());
            AnswerSummary {
                winner,
                figures: gains,
            }
        });
        let is_idle_setting = |id: &FieldId| {
            let other = with_other_setting(model, id);
            let without = other.and_then(|other| compared(&other, &other.values));
            without.is_some_and(|without| {
                without.winner == present.winner && !differ(&without.gains, &present.gains)
            })
        };
        tested
            .list
            .retain(|assumption| !assumption.field().is_some_and(is_idle_setting));
        tested
    }

    /// Tests the assumptions against whether an output is above zero.
    pub fn for_sign(&self, model: &Model, output: &Step) -> Self {
        self.tested(model, &|values| {
            let value = model.smooth(output, values);
            AnswerSummary {
                winner: Winner::of(value),
                figures: vec![Some(value)],
            }
        })
    }

    /// The empty fields that the answer depends on, the one that moves it most first.
    pub fn empty_fields(&self) -> impl Iterator<Item = &FieldId> {
        let is_empty = |assumption: &&Assumption| {
            matches!(assumption.reason, Reason::Required(_) | Reason::Empty(_))
        };
        self.list
            .iter()
            .filter(is_empty)
            .filter_map(Assumption::field)
    }

    /// Whether the answer depends on a field that is empty or holds a sample.
    pub fn rests_on_unknowns(&self, model: &Model) -> bool {
        self.list
            .iter()
            .filter_map(Assumption::field)
            .any(|id| model.is_unknown(id))
    }

    /// Whether something must be given before there is an answer.
    pub fn lacks_required_input(&self) -> bool {
        let mut reasons = self.list.iter().map(|assumption| &assumption.reason);
        reasons.any(|reason| {
            matches!(
                reason,
                Reason::Required(_)
                    | Reason::Missing { .. }
                    | Reason::NothingHeld { .. }
                    | Reason::NotAllowed { .. }
            )
        })
    }

    /// Whether it is known what the player has now, which a gain is measured against.
    pub fn knows_baseline(&self) -> bool {
        let mut reasons = self.list.iter().map(|assumption| &assumption.reason);
        !reasons.any(|reason| {
            matches!(
                reason,
                Reason::NothingHeld { .. } | Reason::NothingWorn { .. }
            )
        })
    }
}

/// The model with a switch flipped, or with any other stored setting emptied. `None` for an unknown or empty field.
fn with_other_setting(model: &Model, id: &FieldId) -> Option<Model> {
    let field = model.rules.field(id).ok()?;
    if matches!(field.kind, Kind::Switch { .. }) {
        let is_on = field.is_on(&model.inputs);
        return Some(model.with(&model.inputs.clone().with(id, !is_on)));
    }
    (!model.is_unknown(id) && model.inputs.get(id).is_some()).then(|| model.emptied(id))
}

/// Whether any figure differs by more than rounding error. Missing figures are skipped, since a stat that can reduce
/// damage to zero leaves a gain undefined without otherwise affecting it.
pub(super) fn differ(first: &[Option<f64>], second: &[Option<f64>]) -> bool {
    first.iter().zip(second).any(|pair| match pair {
        (Some(first), Some(second)) => {
            (first - second).abs() > SAME_FIGURE * first.abs().max(second.abs()).max(1.0)
        }
        _ => false,
    })
}

/// The unknown fields that the tool's own code reads, and those that the graph shows its figures to depend on.
fn unknown_fields(work: &Resolved, basis: &Basis) -> Vec<Assumption> {
    let model = &work.model;
    let changes: Vec<&[Amount]> = basis.gains.iter().map(std::slice::from_ref).collect();
    let influences = influences_on(
        model,
        &basis.outputs,
        &OutputId::new(&work.output().id),
        &changes,
    );
    let read_outside = basis
        .fields
        .iter()
        .filter(|id| model.is_unknown(id))
        .map(|id| (id, f64::INFINITY));
    let in_formula = influences
        .iter()
        .map(|influence| (&influence.field, influence.largest()));
    let tried_by_tool = basis
        .rough_fields
        .iter()
        .filter(|id| model.is_unknown(id))
        .map(|id| (id, 0.0));
    let mut list: Vec<Assumption> = Vec::new();
    for (id, swing) in read_outside.chain(in_formula).chain(tried_by_tool) {
        // A choice that is not made can bring in fields that the form does not show yet. That choice is asked for first.
        if !is_asked_for(work, id) || list.iter().any(|listed| listed.field() == Some(id)) {
            continue;
        }
        let reason = match model.is_sample(id) {
            true => prefilled_reason(work, id),
            false if swing > WIDEST_ESTIMATE => Reason::Required,
            false => Reason::Empty,
        };
        list.push(Assumption::about(id, reason));
    }
    list
}

/// Whether the player can give this field as their choices stand.
pub fn is_asked_for(work: &Resolved, id: &FieldId) -> bool {
    let model = &work.model;
    work.page_setup().is_in_form(id) || model.unknown_choices().next().is_none()
}

fn prefilled_reason(work: &Resolved, id: &FieldId) -> fn(FieldId) -> Reason {
    match work.fitted.provenance.of_field(id) {
        Some(ValueOrigin::Example) => Reason::Example,
        _ => Reason::Starter,
    }
}

/// The switches, choices, names and lists that hold the example's value or a starter's, and that count as they stand.
fn prefilled_settings(work: &Resolved) -> Vec<Assumption> {
    if work.fitted.is_all_example() {
        return Vec::new();
    }
    let mut list = Vec::new();
    for field in work
        .model
        .rules
        .fields
        .iter()
        .filter(|field| work.fitted.is_prefilled(&field.id))
    {
        let can_be_unknown = field.is_number() || field.when_empty != WhenEmpty::Default;
        let is_waiting = field
            .requires
            .as_ref()
            .is_some_and(|choice| work.model.is_unknown(choice));
        // Examples are a switch that belongs to one tool, and a boss while the target is a normal monster.
        let is_hidden = matches!(field.kind, Kind::Switch { .. } | Kind::Choice(_))
            && !work.page_setup().is_in_form(&field.id);
        let is_extra = work.game().example.extras.contains(&field.id);
        if !(can_be_unknown || is_waiting || is_hidden || is_extra) {
            list.push(Assumption::about(
                &field.id,
                prefilled_reason(work, &field.id),
            ));
        }
    }
    list
}

fn unmet(precondition: Precondition, document: &Document) -> Option<Assumption> {
    let (reason, key) = match precondition {
        Precondition::Missing { name } => (Reason::Missing { name }, None),
        Precondition::NotAllowed { request } => (Reason::NotAllowed { request }, None),
        Precondition::Held { fields, .. } if fields.iter().any(|id| document.has_given(id)) => {
            return None;
        }
        Precondition::Held { name, fields } => {
            (Reason::NothingHeld { name }, fields.into_iter().next())
        }
    };
    Some(Assumption {
        reason,
        provenance_keys: Vec::from_iter(key.map(ProvenanceKey::Field)),
        plausible: Vec::new(),
    })
}

fn gear_assumptions(document: &Document) -> Vec<Assumption> {
    let Document {
        inventory,
        provenance,
        ..
    } = document;
    let mut list = Vec::new();
    let mut assume = |reason, provenance_key| {
        list.push(Assumption {
            reason,
            provenance_keys: vec![provenance_key],
            plausible: Vec::new(),
        })
    };
    let items = inventory.items.iter();
    let count = items.filter(|item| document.is_example_item(item)).count();
    if count > 0 {
        assume(Reason::ExampleItems { count }, ProvenanceKey::Items);
    }
    if provenance.of(&ProvenanceKey::Limits) == Some(ValueOrigin::Example) {
        assume(Reason::ExampleLimits, ProvenanceKey::Limits);
    }
    let slots = document.layout().not_worn(inventory);
    if !slots.is_empty() && provenance.of(&ProvenanceKey::Worn).is_none() {
        assume(Reason::NothingWorn { slots }, ProvenanceKey::Worn);
    }
    list
}
