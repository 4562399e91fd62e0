//! What the open list shows for a typed text, and which row each key would take.

use crate::matching::{Confidence, normalised};
use crate::message::message;
use crate::model::{PickerEntry, PickerList};
use std::rc::Rc;
use yew::AttrValue;

const MOST_ROWS: usize = 70;

#[derive(Clone, PartialEq)]
pub struct Row {
    /// The entry's id. It is empty for the player's own text.
    pub id: String,
    pub name: AttrValue,
    pub detail: AttrValue,
    pub doubt: AttrValue,
}

impl Row {
    fn of(entry: &PickerEntry) -> Self {
        Self {
            id: entry.id.clone(),
            name: (&entry.name).into(),
            detail: (&entry.detail).into(),
            doubt: (&entry.doubt).into(),
        }
    }

    fn own_text(typed: &str) -> Self {
        Self {
            id: String::new(),
            name: typed.to_owned().into(),
            detail: message!("picker-own").into(),
            doubt: AttrValue::default(),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Dropdown {
    /// The text that was searched for. It is empty when the list is opened without typing.
    pub query: AttrValue,
    pub rows: Rc<[Row]>,
    /// What to do, shown above the rows when nothing matched.
    pub advice: Option<AttrValue>,
    /// How many more matches there are than rows for them.
    pub hidden: usize,
    /// The highlighted row, which Enter takes.
    pub active: Option<usize>,
    /// Whether Tab takes it too. Tab must not replace a player's own name with a guess at what they meant.
    pub tab_takes_active: bool,
    /// Whether leaving the box in any way takes it.
    pub leaving_takes_active: bool,
    /// Whether the list is closed and the text clearly means none of its entries.
    pub is_unmatched: bool,
}

impl Dropdown {
    /// `box_text` is what the box shows. A closed list takes nothing but its entries.
    pub fn new(list: &PickerList, query: &str, box_text: &str, is_closed: bool) -> Self {
        let found = list.search(query);
        let has_query = !query.trim().is_empty();
        let needs_advice = is_closed && found.entries.is_empty();
        let fallbacks = || list.entries.iter().filter(|entry| entry.is_fallback);
        let entries: Vec<&PickerEntry> = if needs_advice {
            fallbacks()
                .chain(list.entries.iter().filter(|entry| !entry.is_fallback))
                .collect()
        } else {
            found.entries.iter().collect()
        };

        let mut rows: Vec<Row> = entries
            .iter()
            .copied()
            .take(MOST_ROWS)
            .map(Row::of)
            .collect();
        let typed_name = normalised(query);
        if has_query && !is_closed && !rows.iter().any(|row| normalised(&row.name) == typed_name) {
            rows.push(Row::own_text(query));
        } else {
            let missing: Vec<Row> = fallbacks()
                .map(Row::of)
                .filter(|row| !rows.contains(row))
                .collect();
            rows.extend(missing);
        }

        // Enter must not replace a player's own figures or name with an entry that has little to do with them.
        let starts_first_name = entries
            .first()
            .is_some_and(|first| normalised(&Row::of(first).name).starts_with(&typed_name));
        let has_own_figures = !is_closed
            && !starts_first_name
            && query.contains(|letter: char| letter.is_ascii_digit() || letter == ':');
        let is_remote = found.confidence == Confidence::Remote;
        let suggests_first =
            has_query && !found.entries.is_empty() && !is_remote && !has_own_figures;
        let advice = found
            .advice
            .as_ref()
            .map_or(message!("picker-no-match").into(), AttrValue::from);
        Self {
            query: query.to_owned().into(),
            advice: needs_advice.then_some(advice),
            hidden: entries.len().saturating_sub(MOST_ROWS),
            active: if suggests_first {
                Some(0)
            } else {
                rows.iter().position(|row| *row.name == *box_text)
            },
            tab_takes_active: suggests_first
                && (is_closed || found.confidence == Confidence::Named),
            leaving_takes_active: found.is_complete,
            is_unmatched: needs_advice || (is_closed && is_remote),
            rows: rows.into(),
        }
    }

    pub fn active_row(&self) -> Option<&Row> {
        self.rows.get(self.active?)
    }

    /// Moves the highlight by `step` rows, and stops at either end.
    pub fn move_active(&mut self, step: isize) {
        let wanted = self
            .active
            .map_or(0, |active| active.saturating_add_signed(step));
        self.active = self.rows.len().checked_sub(1).map(|last| wanted.min(last));
        self.tab_takes_active = true;
    }
}
