//! Edits to the options, the maps and what a search is for.

use crate::analysis::shown_axes;
use crate::fault::{QuestionFault, Result};
use crate::model::{
    Amount, Axes, Axis, Bound, Change, Direction, End, Extra, FieldId, MapKind, Model, OutputId,
    Preset, Question, Resolved, RowId, Side, VariationId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum QuestionEdit {
    Preset(Preset),
    Options([Change; 2]),
    AddAmount(Side, FieldId),
    SetAmount(Side, RowId, f64),
    SetStat(Side, RowId, FieldId),
    RemoveAmount(Side, RowId),
    Axes(MapKind, AxesEdit),
    Measure(OutputId),
    Limit(Bound, FieldId, Option<f64>),
    Top(usize),
}

/// All but `Replace` start from the axes as they are shown.
#[derive(Clone, Debug, PartialEq)]
pub enum AxesEdit {
    Replace(Axes),
    Input(Direction, FieldId),
    End(Direction, End, f64),
    Fit(Direction, bool),
    NoExtraLines,
    ExtraPreset(VariationId),
    /// One extra line, at the player's own value.
    ExtraInput(FieldId),
    ExtraValues(Vec<f64>),
}

impl QuestionEdit {
    pub(super) fn change(&self, question: &mut Question, work: &Resolved) -> Result<()> {
        match self {
            Self::Preset(Preset { map, options }) => {
                question.options = Some(options.clone());
                // The player's own ranges and extra lines stay while the stats on the axes do.
                let own = work.fitted.question.maps.get(&MapKind::Comparison);
                let axes = own
                    .filter(|own| own.has_inputs_of(&map.axes))
                    .unwrap_or(&map.axes);
                question.maps.insert(MapKind::Comparison, axes.clone());
            }
            Self::Options(options) => question.options = Some(options.clone()),
            Self::AddAmount(side, field) => {
                option(question, work, *side).push(Amount::new(field.clone(), 0.0))
            }
            Self::SetAmount(side, row, amount) => {
                if let Some(entry) = option(question, work, *side).row_mut(*row) {
                    entry.amount = *amount;
                }
            }
            Self::SetStat(side, row, field) => {
                if let Some(entry) = option(question, work, *side).row_mut(*row) {
                    let still_fits = work
                        .model
                        .described(field)?
                        .check_amount(entry.amount)
                        .is_ok();
                    *entry =
                        Amount::new(field.clone(), if still_fits { entry.amount } else { 0.0 });
                }
            }
            Self::RemoveAmount(side, row) => option(question, work, *side).remove(*row),
            Self::Axes(kind, AxesEdit::Replace(axes)) => {
                question.maps.insert(*kind, axes.clone());
            }
            Self::Axes(kind, edit) => {
                let mut axes = shown_axes(work, *kind).ok_or(QuestionFault::NothingToMap)?;
                edit.change(&mut axes, &work.model)?;
                question.maps.insert(*kind, axes);
            }
            Self::Measure(output) => {
                question.output =
                    Some(output.clone()).filter(|output| *output != work.model.rules.main_output);
            }
            Self::Limit(bound, field, limit) => {
                let limits = question.limits.of_mut(*bound);
                limits.remove(field);
                limits.extend(limit.map(|limit| (field.clone(), limit)));
            }
            Self::Top(top) => question.top = *top,
        }
        Ok(())
    }
}

/// One of the options on screen. The first edit of a preset makes it the player's own.
fn option<'a>(question: &'a mut Question, work: &Resolved, side: Side) -> &'a mut Change {
    &mut question.options.insert(work.options())[side.index()]
}

impl AxesEdit {
    fn change(&self, axes: &mut Axes, model: &Model) -> Result<()> {
        match self {
            Self::Replace(other) => *axes = other.clone(),
            Self::Input(direction, id) if axes.along(*direction).input == *id => {}
            Self::Input(direction, id) if axes.along(direction.other()).input == *id => {
                std::mem::swap(&mut axes.x, &mut axes.y);
            }
            Self::Input(direction, id) => {
                *axes.along_mut(*direction) = Axis::around(&*model.described(id)?, model.value(id));
            }
            Self::End(direction, end, value) => {
                let axis = axes.along_mut(*direction);
                *axis.end_mut(*end) = *value;
                axis.fits = false;
                axis.check()?;
            }
            Self::Fit(direction, fits) => axes.along_mut(*direction).fits = *fits,
            Self::NoExtraLines => axes.extra = Extra::None,
            Self::ExtraPreset(id) => axes.extra = Extra::Preset(id.clone()),
            Self::ExtraInput(id) => {
                let values = vec![model.values[model.index_if_set(id)?]];
                axes.extra = Extra::Values {
                    input: id.clone(),
                    values,
                };
            }
            Self::ExtraValues(typed) => {
                if let Extra::Values { values, .. } = &mut axes.extra {
                    values.clone_from(typed);
                }
            }
        }
        Ok(())
    }
}
