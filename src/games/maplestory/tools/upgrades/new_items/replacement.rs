//! A new item, paired with the worn one that it would replace.

use super::marks::Marks;
use super::path::{PathItem, Position};
use crate::games::maplestory::equipment::columns::{self, Part};
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Slot};
use crate::games::maplestory::rules::item_names;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::rules::world::World;
use crate::model::Inputs;

/// A transfer hammer moves stars to an item that is at most this many levels higher.
const HAMMER_LEVELS: f64 = 10.0;
/// From an item up to [`LOW_ITEM_LEVEL`], it reaches this far.
const HAMMER_LEVELS_FROM_LOW_ITEM: f64 = 20.0;
const LOW_ITEM_LEVEL: f64 = 99.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Replacement {
    pub(super) path_item: &'static PathItem,
    pub(super) position: Position,
    pub(super) marks: Marks,
    /// It is empty for a bottom while an overall is worn.
    pub(super) worn: Equip,
    /// The new item without stars, and with the worn one's lines and flame.
    pub(super) item: Equip,
    /// The most stars that the new item can have, as far as it is known what they give.
    pub(super) most_stars: usize,
    /// Whether it is a top or a bottom that takes the place of an overall, so that it only makes sense with the other.
    pub(super) is_half_of_overall: bool,
}

impl Replacement {
    pub(super) fn new(
        inputs: &Inputs,
        path_item: &'static PathItem,
        slot: &'static Slot,
        worn: &Equip,
    ) -> Self {
        let world = World::of(inputs);
        let marks = Marks::of(inputs, &path_item.id);
        let position = path_item.position(worn, world);
        let is_half_of_overall = worn.is_overall();
        let worn = if worn.slot == slot {
            worn.clone()
        } else {
            Equip {
                slot,
                cells: Inputs::default(),
            }
        };
        let mut cells = Inputs::default().with(&columns::NAME, path_item.listed().name.as_str());
        let mut copied = vec![columns::DAMAGE_ONLY];
        copied.extend(Part::Flame.stats().map(|stat| Part::Flame.column(stat)));
        // Heroic worlds have no scrolls, apart from those that belong to an event ring.
        if world != World::Heroic && !item_names::is_among(worn.name(), item_names::EVENT_RINGS) {
            copied.extend(Part::Scrolls.stats().map(|stat| Part::Scrolls.column(stat)));
        }
        for column in &copied {
            cells.put(column, worn.cells.get(column).cloned());
        }
        for layer in PotentialLayer::BOTH {
            worn.potential(layer).write(&mut cells, layer);
        }
        if let Some(limit) = path_item.star_limit {
            cells.set(&columns::STAR_LIMIT, limit as f64);
        }
        if marks.spares > 0 {
            cells.set(&columns::SPARES, marks.spares as f64);
        }
        if let Some(price) = marks.price.filter(|_| world != World::Heroic) {
            cells.set(&columns::SPARE_PRICE, price);
        }
        let item = Equip { slot, cells };
        let most_stars = path_item
            .fixed_stars
            .unwrap_or_else(|| most_stars(&item, Wearer::of(inputs)));
        Self {
            path_item,
            position,
            marks,
            worn,
            item,
            most_stars,
            is_half_of_overall,
        }
    }

    pub fn slot(&self) -> &'static Slot {
        self.item.slot
    }

    pub fn name(&self) -> &'static str {
        &self.path_item.listed().name
    }

    pub(super) fn is_available(&self) -> bool {
        self.marks.cost().is_some()
    }

    /// Whether the player owns it and it is further along the path or of a higher level, so that the worn item is on its way out.
    pub fn retires_worn(&self) -> bool {
        self.marks.is_owned
            && (self.position >= Position::Next || self.item.level() > self.worn.level())
    }

    /// The stars that a transfer hammer leaves on the new item, or `None` if the game allows no transfer.
    ///
    /// A transfer starts the item with no fewer stars and no lower a tier than it would have had, so it is never the dearer way.
    pub(super) fn hammered_stars(&self, wearer: Wearer) -> Option<usize> {
        let (from, to) = (self.worn.level()?, self.item.level()?);
        let reach = match from <= LOW_ITEM_LEVEL {
            true => HAMMER_LEVELS_FROM_LOW_ITEM,
            false => HAMMER_LEVELS,
        };
        let is_ordinary = |item: &Equip| item.takes_stars(wearer) && !item.has_special_stars();
        let is_allowed =
            from < to && to <= from + reach && is_ordinary(&self.worn) && is_ordinary(&self.item);
        let stars = self.worn.stars()?.checked_sub(1)?;
        is_allowed.then(|| stars.min(self.most_stars))
    }

    /// How many stars it gets where a player aims at `stars` for a whole set.
    pub(super) fn stars_at(&self, stars: usize) -> usize {
        let fixed = self.path_item.fixed_stars;
        fixed.unwrap_or_else(|| stars.min(self.most_stars))
    }

    /// The stars that it has before any meso is spent on them.
    pub(super) fn first_stars(&self, wearer: Wearer) -> usize {
        let fixed = self.path_item.fixed_stars;
        fixed.or_else(|| self.hammered_stars(wearer)).unwrap_or(0)
    }
}

/// The item with this many stars. One that takes none is left as it is.
pub fn with_stars(item: &Equip, stars: usize, wearer: Wearer) -> Equip {
    let mut starred = item.clone();
    if item.takes_stars(wearer) {
        starred.cells.set(&columns::STARS, stars as f64);
    }
    starred
}

/// The most stars that the item takes and whose stats are known.
pub fn most_stars(item: &Equip, wearer: Wearer) -> usize {
    let limit = item.star_limit().filter(|_| item.takes_stars(wearer));
    let is_known = |stars: &usize| item.star_gains(*stars, wearer).is_some();
    (0..=limit.unwrap_or(0)).rfind(is_known).unwrap_or(0)
}
