//! The boxes that a player types a document into: what each shows, and the edit that its text stands for.

use crate::analysis::{assumed_model, shown_axes};
use crate::fault::{GearFault, QuestionFault, Result};
use crate::formats::{number, number_list, table};
use crate::model::{
    Alternative, Bound, ChartKind, ChartSettings, Choice, Direction, Document, DocumentPart, End,
    Extra, Field, FieldId, IgnoredPart, Inputs, Inventory, ItemId, MapKind, ProvenanceKey,
    Resolved, RowId, SetName, StatColumn, Tier, Value, ValueOrigin,
};
use crate::session::edit::{
    AxesEdit, ChartEdit, Edit, GearEdit, OptionEdit, QuestionEdit, SetEdit,
};
use crate::text::{self, slug};

/// A text box. It is identified by ids and not by its position on screen, so its text stays with its row.
#[derive(Clone, Debug, PartialEq)]
pub enum ControlId {
    Field(FieldId),
    Cell {
        list: FieldId,
        row: RowId,
        column: FieldId,
    },
    Amount {
        option: RowId,
        row: RowId,
    },
    OptionName(RowId),
    Title(ChartKind),
    Assumed(MapKind, FieldId),
    AxisEnd(MapKind, Direction, End),
    ExtraValues(MapKind),
    Limit(Bound, FieldId),
    Item(ItemId, ItemCell),
    TierCount(SetName, RowId),
    TierAmount(SetName, RowId),
    Formula,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ItemCell {
    Name,
    Slot,
    Set,
    Stat(StatColumn),
}

impl ControlId {
    /// What the box shows while the player is not typing in it. `None` if the document has no such box.
    pub fn text(&self, work: &Resolved) -> Option<String> {
        let document = &work.document;
        Some(match self {
            Self::Field(id) => field_text(work, work.model.rules.field(id).ok()?),
            Self::Cell { list, row, column } => {
                let cells = work
                    .model
                    .rules
                    .field(list)
                    .ok()?
                    .row(&document.inputs, *row)?;
                value_text(list_column(work, list, column).ok()?, cells)
            }
            Self::OptionName(option) => work.options().row(*option)?.name.clone(),
            Self::Title(kind) => document.question.publication.of(*kind).title.clone(),
            Self::Assumed(kind, id) => {
                let model = assumed_model(work, *kind).ok()?;
                text::number(model.values[model.index_if_set(id).ok()?])
            }
            Self::Amount { option, row } => {
                let amount = work.options().row(*option)?.change.row(*row)?.amount;
                let sign = if amount > 0.0 { "+" } else { "" };
                format!("{sign}{}", text::number(amount))
            }
            Self::AxisEnd(kind, direction, end) => {
                text::number(shown_axes(work, *kind)?.along(*direction).end(*end))
            }
            Self::ExtraValues(kind) => match &work.axes(*kind)?.extra {
                Extra::Values { values, .. } => values
                    .iter()
                    .copied()
                    .map(text::number)
                    .collect::<Vec<_>>()
                    .join("; "),
                _ => return None,
            },
            Self::Limit(bound, id) => {
                work.model.rules.field(id).ok()?;
                let limit = document.question.limits.of(*bound).get(id);
                limit.copied().map(text::number).unwrap_or_default()
            }
            Self::Item(id, cell) => {
                let item = document.inventory.item(*id)?;
                match cell {
                    ItemCell::Name => item.name.clone(),
                    ItemCell::Slot => item.slot.to_string(),
                    ItemCell::Set => item.set.to_string(),
                    ItemCell::Stat(column) if item.stat(column) == 0.0 => String::new(),
                    ItemCell::Stat(column) => text::number(item.stat(column)),
                }
            }
            Self::TierCount(set, row) => tier(document, set, *row)?.count.to_string(),
            Self::TierAmount(set, row) => text::number(tier(document, set, *row)?.amount),
            Self::Formula => document
                .unfinished_formula
                .as_ref()
                .or(document.game.rules.source.as_ref())?
                .clone(),
        })
    }

    /// How many characters the box takes, if it stops at a limit.
    pub fn most_characters(&self) -> Option<usize> {
        match self {
            Self::OptionName(_) => Some(Alternative::LONGEST_NAME),
            Self::Title(_) => Some(ChartSettings::LONGEST_TITLE),
            _ => None,
        }
    }

    /// Whether the box can hold a number below zero.
    pub fn can_be_negative(&self, work: &Resolved) -> bool {
        let is_signed = |id: &FieldId| {
            work.model
                .rules
                .field(id)
                .is_ok_and(|field| field.min < 0.0)
        };
        match self {
            Self::Field(id) | Self::Assumed(_, id) | Self::Limit(_, id) => is_signed(id),
            Self::Cell { list, column, .. } => {
                list_column(work, list, column).is_ok_and(|column| column.min < 0.0)
            }
            Self::AxisEnd(kind, direction, _) => work
                .axes(*kind)
                .is_some_and(|axes| is_signed(&axes.along(*direction).input)),
            Self::Amount { .. } | Self::Item(_, ItemCell::Stat(_)) | Self::TierAmount(..) => true,
            _ => false,
        }
    }

    /// Whether what the box shows is still the example's, or the default of a typed formula's author.
    pub fn is_example(&self, document: &Document) -> bool {
        let origin =
            |provenance_key| document.provenance.of(&provenance_key) == Some(ValueOrigin::Example);
        match self {
            Self::Field(id) if document.game.rules.source.is_some() => document.is_prefilled(id),
            Self::Field(id) => origin(ProvenanceKey::Field(id.clone())),
            Self::Cell { list, row, column } => {
                let cells = document.inputs.rows(list).and_then(|rows| rows.row(*row));
                cells.is_some_and(|cells| {
                    cells.is_sample(column)
                        || document.is_example_row(list, cells)
                        || document.is_example_cell(list, column)
                })
            }
            Self::Item(id, _) => {
                let item = document.inventory.item(*id);
                item.is_some_and(|item| document.is_example_item(item))
            }
            Self::Limit(bound, id) => {
                origin(ProvenanceKey::Limits)
                    && document.question.limits.of(*bound).contains_key(id)
            }
            _ => false,
        }
    }

    /// The edit that gives a field or a cell this value. `None` for any other kind of box.
    pub fn setting(&self, value: Option<Value>) -> Option<Edit> {
        match self.clone() {
            Self::Field(id) => Some(Edit::Set(id, value)),
            Self::Cell { list, row, column } => Some(Edit::SetCell {
                list,
                row,
                column,
                value,
            }),
            _ => None,
        }
    }

    /// The edit that `typed` stands for. `None` if the box has gone.
    pub fn read(&self, typed: &str, work: &Resolved) -> Result<Option<Edit>> {
        let model = &work.model;
        let typed = (self.most_characters()).map_or(typed, |most| text::start(typed, most));
        let is_blank = typed.trim().is_empty();
        let edit = match self {
            Self::Field(id) => return Ok(self.setting(read_value(typed, model.rules.field(id)?)?)),
            Self::Cell { list, column, .. } => {
                return Ok(self.setting(read_value(typed, list_column(work, list, column)?)?));
            }
            Self::OptionName(option) => {
                QuestionEdit::Option(*option, OptionEdit::Name(typed.trim().into())).into()
            }
            Self::Title(kind) => {
                QuestionEdit::Chart(*kind, ChartEdit::Title(typed.trim().into())).into()
            }
            Self::Assumed(kind, id) => {
                let read = || number::read_value(typed, model.rules.field(id)?);
                let edit = ChartEdit::Assume(id.clone(), (!is_blank).then(read).transpose()?);
                QuestionEdit::Chart((*kind).into(), edit).into()
            }
            Self::Amount { option, row } => {
                let options = work.options();
                let Some(control_id) = options.row(*option).and_then(|own| own.change.row(*row))
                else {
                    return Ok(None);
                };
                let amount = if is_blank {
                    0.0
                } else {
                    number::read_amount(typed, &*model.described(&control_id.field)?)?
                };
                QuestionEdit::Option(*option, OptionEdit::SetAmount(*row, amount)).into()
            }
            Self::AxisEnd(kind, direction, end) => {
                let axes = work
                    .axes(*kind)
                    .cloned()
                    .ok_or(QuestionFault::NothingToMap)?;
                let axis = axes.along(*direction);
                let value = number::read_free(typed, &*model.described(&axis.input)?)?;
                QuestionEdit::Axes(*kind, AxesEdit::End(*direction, *end, value)).into()
            }
            Self::ExtraValues(kind) => {
                let Some(Extra::Values { input, .. }) = work.axes(*kind).map(|axes| &axes.extra)
                else {
                    return Ok(None);
                };
                let values =
                    number_list::read(typed, &*model.described(input)?, Extra::MOST_LINES)?;
                QuestionEdit::Axes(*kind, AxesEdit::ExtraValues(values)).into()
            }
            Self::Limit(bound, id) => {
                let limit = if is_blank {
                    None
                } else {
                    Some(number::read_free(typed, model.rules.field(id)?)?)
                };
                QuestionEdit::Limit(*bound, id.clone(), limit).into()
            }
            Self::Item(id, cell) => cell.read(*id, typed.trim(), work)?.into(),
            Self::TierCount(set, row) => {
                let counts = Field::whole(FieldId::default(), 1.0, Inventory::MOST_SLOTS as f64)
                    .none_if_empty();
                Edit::Bonuses(
                    set.clone(),
                    SetEdit::Count(*row, number::read_value(typed, &counts)? as usize),
                )
            }
            Self::TierAmount(set, row) => {
                let Some(tier) = tier(&work.document, set, *row) else {
                    return Ok(None);
                };
                let amount = number::read_source(typed, model.rules.field(&tier.field)?)?;
                Edit::Bonuses(set.clone(), SetEdit::Amount(*row, amount))
            }
            Self::Formula => Edit::Formula(typed.into()),
        };
        Ok(Some(edit))
    }

    /// Whether this edit sets the box's value, so that any refused text in the box should be dropped.
    pub(super) fn is_overwritten_by(&self, edit: &Edit) -> bool {
        match (edit, self) {
            (Edit::ResetToExample | Edit::Replace(_), _) => true,
            (
                Edit::ClearFields | Edit::Enter(_) | Edit::EnterAs(..) | Edit::EnterPictures(_),
                Self::Field(_) | Self::Cell { .. },
            ) => true,
            (
                Edit::Question(
                    QuestionEdit::Preset(_) | QuestionEdit::OpenMap(_) | QuestionEdit::Options(_),
                ),
                Self::Amount { .. } | Self::OptionName(_) | Self::AxisEnd(MapKind::Comparison, ..),
            ) => true,
            (
                Edit::Question(QuestionEdit::Axes(
                    edited,
                    AxesEdit::Automatic | AxesEdit::Replace(_) | AxesEdit::Input(..),
                )),
                Self::AxisEnd(kind, ..),
            ) => edited == kind,
            (
                Edit::Bonuses(edited, SetEdit::Forget),
                Self::TierCount(set, _) | Self::TierAmount(set, _),
            ) => edited == set,
            _ => false,
        }
    }

    /// Whether the list that holds this box differs between the two documents. If so, its row ids no longer match.
    pub(super) fn is_in_changed_list(&self, before: &Resolved, after: &Resolved) -> bool {
        match self {
            Self::Cell { list, .. } => {
                before.document.inputs.get(list) != after.document.inputs.get(list)
            }
            Self::Amount { .. } | Self::OptionName(_) => before.options() != after.options(),
            Self::TierCount(set, _) | Self::TierAmount(set, _) => {
                before.document.sets.named(set) != after.document.sets.named(set)
            }
            _ => false,
        }
    }
}

impl ItemCell {
    fn read(&self, id: ItemId, typed: &str, work: &Resolved) -> Result<GearEdit> {
        let rules = &work.model.rules;
        Ok(match self {
            Self::Name => GearEdit::Name(id, typed.into()),
            Self::Slot => {
                let gear = rules.gear.as_ref().ok_or(GearFault::NoGear)?;
                GearEdit::Slot(
                    id,
                    table::slot_name(typed, gear, &work.document.inventory.slot_names())?,
                )
            }
            Self::Set => GearEdit::Set(id, set_name(typed, &work.document)),
            Self::Stat(column) if typed.is_empty() => GearEdit::Stat(id, column.clone(), 0.0),
            Self::Stat(column) => GearEdit::Stat(
                id,
                column.clone(),
                number::read_source(typed, rules.field(&column.field)?)?,
            ),
        })
    }
}

/// The set that `typed` means. In order of preference, that is a known set in any spelling, the only defined set
/// whose name continues from the middle of a word, or a new set.
fn set_name(typed: &str, document: &Document) -> SetName {
    let key = slug(typed);
    if key.is_empty() {
        return SetName::default();
    }
    if let Some(known) = document
        .all_sets()
        .into_iter()
        .find(|set| set.name.key() == key)
    {
        return known.name;
    }
    let defined = document.defined_sets();
    let continues_word = |name: &&SetName| {
        name.key()
            .strip_prefix(&key)
            .is_some_and(|rest| rest.starts_with(char::is_alphabetic))
    };
    match defined
        .iter()
        .map(|set| &set.name)
        .filter(continues_word)
        .collect::<Vec<_>>()[..]
    {
        [only] => only.clone(),
        _ => SetName::new(typed),
    }
}

fn tier(document: &Document, set: &SetName, row: RowId) -> Option<Tier> {
    document.defined_sets().named(set)?.tiers.row(row).cloned()
}

fn list_column<'a>(work: &'a Resolved, list: &FieldId, column: &FieldId) -> Result<&'a Field> {
    Field::find(work.model.rules.field(list)?.columns(), column)
}

/// A field shows its total after swaps. A field that was never typed stays empty, whatever has been swapped.
fn field_text(work: &Resolved, field: &Field) -> String {
    let typed = &work.document.inputs;
    if field.is_number() && typed.get(&field.id).is_none() && work.model.is_empty(&field.id) {
        return String::new();
    }
    let is_ignored = |ignored_part: &IgnoredPart| matches!(&ignored_part.part, DocumentPart::Input(id) if *id == field.id);
    let before_swaps = typed.number(&field.id).or(shown_neutral(field));
    let total = work.model.inputs.number(&field.id).or(field.neutral);
    match before_swaps.zip(total) {
        Some((before, total)) if total != before && !work.ignored_parts.iter().any(is_ignored) => {
            text::precise(total)
        }
        _ => value_text(field, typed),
    }
}

/// A neutral value of 0 is shown as an empty box. Any other is shown as a number.
fn shown_neutral(field: &Field) -> Option<f64> {
    field.neutral.filter(|neutral| *neutral != 0.0)
}

fn value_text(field: &Field, inputs: &Inputs) -> String {
    if field.is_number() {
        let number = inputs.number(&field.id).or(shown_neutral(field));
        let write = if field.is_minutes {
            number::clock_text
        } else {
            text::number
        };
        return number.map(write).unwrap_or_default();
    }
    match field.chosen(inputs) {
        Some(choice) => choice.label.to_string(),
        None => inputs.text(&field.id).into(),
    }
}

fn read_value(typed: &str, field: &Field) -> Result<Option<Value>> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    if field.is_number() {
        return Ok(Some(number::read_value(typed, field)?.into()));
    }
    let listed = Choice::find(field.choices(), typed);
    let value = listed.map_or(typed, |choice| choice.id.as_str()).into();
    field.check(&value)?;
    Ok(Some(value))
}
