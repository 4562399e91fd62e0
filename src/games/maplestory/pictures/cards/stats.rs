//! The cards of the stat window and its pop-outs, and the inputs that they fill.

use super::character::gives_own_range;
use crate::formats::pictures::{Card, Cell, Entry, PanelValues, Wanted};
use crate::games::maplestory::ids::{
    BOSS_PCT, CRIT_DAMAGE, GAME_RANGE, IED, IGNORE_RESISTANCE_PCT, LEVEL, NORMAL_PCT,
};
use crate::games::maplestory::pictures::checks::stats::{
    MOST_HP, check_parts, popout_fields, window_fields,
};
use crate::games::maplestory::pictures::ids::*;
use crate::games::maplestory::rules::buffs::{self, Counting};
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::stats::{self, Tooltip, total_of};
use crate::message::{Message, message};
use crate::model::{Field, FieldId, Inputs, Resolved, Value};

/// These are often outside a picture, and few answers need them from it, so they are no gaps when they are not read.
const OPTIONAL_ROWS: [FieldId; 3] = [LEVEL, NORMAL_PCT, IGNORE_RESISTANCE_PCT];

/// The stat window and the pop-outs of a batch, checked against each other.
pub struct StatPanels {
    pub window: Option<Entry<PanelKind>>,
    popouts: Vec<Entry<PanelKind>>,
}

impl StatPanels {
    pub fn new(entries: &[Entry<PanelKind>], own: &Resolved) -> Self {
        let of_kind = |kind| {
            entries
                .iter()
                .filter(move |entry| entry.kind == kind)
                .cloned()
        };
        let mut window = of_kind(PanelKind::StatWindow).next();
        if let Some(window) = &mut window {
            // The range may come from a weapon multiplier of the player's own.
            let mut unchecked = window.values.clone();
            unchecked.forget_rejections();
            if gives_own_range(&unchecked, Class::of(&own.model.inputs), own) == Some(true) {
                window.values = unchecked;
            }
        }
        let mut popouts = Vec::from_iter(of_kind(PanelKind::StatPopout));
        for popout in &mut popouts {
            let row = row_of(&popout.values);
            if let Some(total) = window
                .as_ref()
                .zip(row)
                .and_then(|(window, row)| window.values.number(&row.id))
            {
                check_parts(&mut popout.values, total);
            }
        }
        Self { window, popouts }
    }

    fn popout(&self, row: &FieldId) -> Option<&PanelValues> {
        let key = window_rows().find(|(_, id)| id == row)?.0;
        let mut popouts = self.popouts.iter().map(|popout| &popout.values);
        popouts.find(|values| values.text(&POPOUT_STAT) == Some(key))
    }

    /// A row's value in the window, or else in its pop-out.
    fn value(&self, row: &FieldId) -> Option<f64> {
        let in_window = self
            .window
            .as_ref()
            .and_then(|window| window.values.number(row));
        in_window.or_else(|| self.popout(row)?.number(&CURRENT))
    }

    /// A stat's base value, percentage and flat value, if a pop-out has any of them for sure.
    fn parts(&self, stat: &Tooltip) -> Option<[Option<f64>; 3]> {
        let popout = self.popout(&total_id(stat.attribute))?;
        let has_any = POPOUT_PARTS.iter().any(|id| popout.get(id).is_some());
        has_any.then(|| POPOUT_PARTS.map(|id| popout.amount(&id)))
    }

    /// The inputs to enter, in order. `present` is what the player has now for this class.
    pub fn inputs(&self, class: &Class, present: &Inputs) -> Vec<(FieldId, Option<Value>)> {
        let mut numbers = Vec::new();
        for stat in stats::tooltips(class) {
            numbers.extend(self.tooltip_inputs(&stat, present));
        }
        for field in window_fields().iter().filter(|field| is_input(&field.id)) {
            let value = self
                .value(&field.id)
                .filter(|&value| field.check(&value.into()).is_ok());
            // An earlier range would not go with the new stats.
            if value.is_some() || field.id == GAME_RANGE && self.window.is_some() {
                numbers.push((field.id.clone(), value));
            }
        }
        numbers
            .into_iter()
            .map(|(id, number)| (id, number.map(Value::from)))
            .collect()
    }

    fn tooltip_inputs(&self, stat: &Tooltip, present: &Inputs) -> Vec<(FieldId, Option<f64>)> {
        let total = self
            .value(&total_id(stat.attribute))
            .filter(|total| (1.0..=MOST_HP).contains(total));
        if let Some(parts) = self.parts(stat) {
            let ids = [&stat.base, &stat.percent, &stat.flat].map(FieldId::clone);
            let total = (stat.total.clone(), total.filter(|_| parts.contains(&None)));
            return ids.into_iter().zip(parts).chain([total]).collect();
        }
        match total {
            Some(total) if present_total(stat, present) != Some(total) => {
                vec![(stat.base.clone(), None), (stat.total.clone(), Some(total))]
            }
            _ => Vec::new(),
        }
    }

    pub fn cards(&self, class: Option<&Class>, present: &Inputs) -> Vec<Card<PanelKind>> {
        let window = self
            .window
            .iter()
            .map(|window| self.window_card(window, class, present));
        window
            .chain(self.popouts.iter().map(|popout| popout_card(popout, class)))
            .collect()
    }

    fn window_card(
        &self,
        window: &Entry<PanelKind>,
        class: Option<&Class>,
        present: &Inputs,
    ) -> Card<PanelKind> {
        let values = &window.values;
        let is_shown = |field: &&Field| {
            let is_left_out = OPTIONAL_ROWS.contains(&field.id) && values.is_unread(&field.id);
            counts_for(class, &field.id) && !is_left_out
        };
        let mut cells = Vec::from_iter(
            window_fields()
                .iter()
                .filter(is_shown)
                .map(|field| Cell::of(field, values)),
        );
        for cell in cells
            .iter_mut()
            .filter(|cell| values.is_unread(&cell.field.id))
        {
            if let Some(from_popout) = self.value(&cell.field.id) {
                (cell.value, cell.doubt) = (Some(from_popout.into()), None);
            }
        }
        let tooltips = class.map(stats::tooltips).unwrap_or_default();
        let has_present_value = |row: &FieldId| match tooltips
            .iter()
            .find(|stat| total_id(stat.attribute) == *row)
        {
            Some(stat) => {
                self.parts(stat).is_none()
                    && [&stat.base, &stat.total]
                        .iter()
                        .any(|id| present.get(id).is_some())
            }
            None => *row != GAME_RANGE && present.get(row).is_some(),
        };
        let kept = cells
            .iter()
            .filter(|cell| cell.doubt.is_some() && has_present_value(&cell.field.id));
        let kept = Message::and(kept.map(|cell| cell.field.label.inline()));
        let keeps_parts = |stat: &&Tooltip| {
            self.parts(stat).is_none()
                && !self.tooltip_inputs(stat, present).is_empty()
                && [&stat.percent, &stat.flat]
                    .iter()
                    .any(|id| present.get(id).is_some())
        };
        let with_old_parts = Message::and(
            tooltips
                .iter()
                .filter(keeps_parts)
                .map(|stat| stat.name().inline()),
        );
        let adds_buffs = buffs::ticked(present).any(|buff| {
            buff.counting() == Counting::OnTop && buff.buff.can_count(Counting::InStats)
        });
        let notes = [
            (!kept.is_empty()).then(|| message!("maplestory-pictures-kept", stats = kept)),
            (!with_old_parts.is_empty())
                .then(|| message!("maplestory-pictures-kept-parts", stats = with_old_parts)),
            (adds_buffs && values.get(&HAS_BUFFS).is_some())
                .then(|| message!("maplestory-pictures-buffed")),
        ];
        Card::new(
            window,
            message!("maplestory-pictures-stat-window"),
            cells,
            notes.into_iter().flatten().collect(),
        )
    }

    /// The window, and the pop-out of each stat that the class uses. What the player has given before is not missing.
    pub fn checklist(&self, class: Option<&Class>, present: &Inputs) -> Vec<Wanted> {
        let has_own_parts = |stat: &Tooltip| {
            present.get(&stat.base).is_some() && self.tooltip_inputs(stat, present).is_empty()
        };
        let popout = |stat: Tooltip| Wanted {
            name: message!("maplestory-pictures-popout", stat = stat.name()),
            is_read: match self.parts(&stat) {
                Some(parts) => !parts.contains(&None),
                None => has_own_parts(&stat),
            },
        };
        let has_own_rows = [BOSS_PCT, IED, CRIT_DAMAGE]
            .iter()
            .all(|id| present.get(id).is_some());
        let window = Wanted {
            name: message!("maplestory-pictures-stat-window"),
            is_read: self.window.is_some() || has_own_rows,
        };
        let tooltips = class.map(stats::tooltips).unwrap_or_default();
        [window]
            .into_iter()
            .chain(tooltips.into_iter().map(popout))
            .collect()
    }
}

fn is_input(row: &FieldId) -> bool {
    WINDOW_INPUTS.iter().any(|(_, id)| id == row)
}

/// Whether the class's damage depends on this row of the window. Any row may while the class is not known.
fn counts_for(class: Option<&Class>, row: &FieldId) -> bool {
    let uses_it = |class| {
        stats::tooltips(class)
            .iter()
            .any(|stat| total_id(stat.attribute) == *row)
    };
    is_input(row) || class.is_none_or(uses_it)
}

/// What the player's inputs give for a stat now.
fn present_total(stat: &Tooltip, present: &Inputs) -> Option<f64> {
    let [percent, flat] = [&stat.percent, &stat.flat].map(|id| present.number(id).unwrap_or(0.0));
    present
        .number(&stat.total)
        .or_else(|| Some(total_of(present.number(&stat.base)?, percent, flat)))
}

/// The field of the window's row that a pop-out is about.
fn row_of(popout: &PanelValues) -> Option<Field> {
    let (_, id) = window_rows().find(|(key, _)| Some(*key) == popout.text(&POPOUT_STAT))?;
    window_fields().into_iter().find(|field| field.id == id)
}

fn popout_card(popout: &Entry<PanelKind>, class: Option<&Class>) -> Card<PanelKind> {
    let values = &popout.values;
    let fields = popout_fields();
    let cells = fields
        .iter()
        .filter(|field| !values.is_absent(&field.id))
        .map(|field| Cell::of(field, values));
    let row = row_of(values);
    let is_used = row.as_ref().is_some_and(|row| counts_for(class, &row.id));
    let stat = row.map_or_else(
        || Message::verbatim(values.text(&POPOUT_STAT).unwrap_or_default()),
        |row| row.label,
    );
    let notes = Vec::from_iter((!is_used).then(|| message!("maplestory-pictures-popout-unused")));
    Card::new(
        popout,
        message!("maplestory-pictures-popout", stat),
        cells.collect(),
        notes,
    )
}
