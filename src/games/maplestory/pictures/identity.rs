//! Which item a panel is about, and whether two readings are of one panel.

use super::ids::{CATEGORY, POPOUT_STAT, PanelKind};
use crate::formats::pictures::{Entry, PanelValues, Relation};
use crate::games::maplestory::equipment::columns::{LEVEL, NAME};
use crate::games::maplestory::equipment::{CatalogueItem, Kind};
use crate::games::maplestory::import::kind_named;
use crate::games::maplestory::rules::item_names::{ItemGroup, is_among};

/// Readings that differ in more values than this are of different things, and not one of them misread.
const MOST_MISREAD_VALUES: usize = 1;

/// What is known of the item in a tooltip or a flame's window. `None` is what is not.
pub struct ItemIdentity<'a> {
    pub name: Option<&'a str>,
    pub listed: Option<&'static CatalogueItem>,
    pub kind: Option<Kind>,
    pub level: Option<f64>,
}

impl<'a> ItemIdentity<'a> {
    pub fn of(values: &'a PanelValues) -> Self {
        let name = values.text(&NAME);
        let listed = name.and_then(CatalogueItem::called_in_game);
        let shown_kind = values.text(&CATEGORY).and_then(kind_named);
        Self {
            name,
            listed,
            kind: shown_kind.or(listed.map(|item| item.kind)),
            level: values
                .number(&LEVEL)
                .or(listed.map(|item| item.level.into())),
        }
    }

    /// The name for its record. The catalogue's name is what brings a listed item's set and successors.
    pub fn stored_name(&self) -> Option<&'a str> {
        self.listed.map(|item| item.name.as_str()).or(self.name)
    }

    pub fn is_among(&self, group: ItemGroup) -> bool {
        self.name.is_some_and(|name| is_among(name, group))
    }
}

pub fn relation(earlier: &Entry<PanelKind>, later: &Entry<PanelKind>) -> Relation {
    let (old, new) = (&earlier.values, &later.values);
    let disagreements = old.disagreements(new);
    let is_alike = disagreements <= MOST_MISREAD_VALUES;
    let is_part_of_other = old.covers(new) || new.covers(old);
    let has_same_name = old.text(&NAME).is_some() && old.text(&NAME) == new.text(&NAME);
    match later.kind {
        PanelKind::Item => {
            let is_same = is_alike && (has_same_name || earlier.has_not_moved(later));
            if is_same || is_part_of_other {
                Relation::SamePanel
            } else {
                Relation::Unrelated
            }
        }
        PanelKind::StatPopout if old.disagrees_on(new, &POPOUT_STAT) => Relation::Unrelated,
        // Hovering and clicking give different rows of one stat, and a buff changes many rows at once.
        PanelKind::StatPopout | PanelKind::StatWindow if is_alike => Relation::SamePanel,
        PanelKind::StatPopout | PanelKind::StatWindow => Relation::Newer,
        // A shared window shows one roll after another, while each picture of a roll deserves its own answer.
        PanelKind::Cube | PanelKind::Flame => {
            let is_live = earlier.origin.is_frame() && later.origin.is_frame();
            match is_live && !old.disagrees_on(new, &NAME) {
                true if is_alike => Relation::SamePanel,
                true => Relation::Newer,
                false if old.covers(new) && new.covers(old) => Relation::SamePanel,
                false => Relation::Unrelated,
            }
        }
    }
}
