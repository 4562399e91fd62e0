//! An item's card, and its record.

use super::cells::column_cell;
use super::placing::{self, Placement, holds_item_named, holds_own_item};
use crate::formats::pictures::{Card, Cell, Entry, PanelValues};
use crate::games::maplestory::equipment::columns::{
    LEVEL, NAME, OVERALL, Part, PartStat, SET, STAR_LIMIT, STARS,
};
use crate::games::maplestory::equipment::{Equip, Kind, PotentialLayer, Slot};
use crate::games::maplestory::import::{set_of, with_own_settings};
use crate::games::maplestory::pictures::identity::ItemIdentity;
use crate::games::maplestory::pictures::ids::{CATEGORY, PanelKind, PotentialIds};
use crate::games::maplestory::rules::gain::Gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::rules::world::World;
use crate::message::{Message, message};
use crate::model::{FieldId, Inputs, Value};

/// The player whose items these are.
pub struct Owner<'a> {
    /// Their inputs before any item goes in.
    pub inputs: &'a Inputs,
    /// `None` until they have a class.
    pub wearer: Option<Wearer>,
}

impl Owner<'_> {
    fn counted_stats(&self, part: Part) -> impl Iterator<Item = &'static PartStat> {
        part.stats().filter(|own| {
            self.wearer
                .is_none_or(|wearer| own.stat.is_useful_to(wearer))
        })
    }

    fn has_gap_in(&self, part: Part, values: &PanelValues) -> bool {
        self.counted_stats(part)
            .any(|stat| values.is_doubtful(&part.column(stat)))
    }
}

pub fn card(
    entry: &Entry<PanelKind>,
    placement: Option<Placement>,
    owner: &Owner,
) -> Card<PanelKind> {
    let values = &entry.values;
    let item = ItemIdentity::of(values);
    let mut cells = vec![placing::menu(&item, placement, owner.inputs)];
    cells.extend(
        shown_columns(values, owner)
            .iter()
            .filter_map(|column| column_cell(values, column)),
    );
    let mut notes = Vec::new();
    if let Some(Placement::Worn(slot)) = placement
        && holds_own_item(owner.inputs, slot)
    {
        let worn = Equip::worn(owner.inputs, slot);
        if holds_item_named(owner.inputs, slot, &item) {
            suggest_present_values(&mut cells, &worn);
            notes.push(message!("maplestory-pictures-updates"));
        } else {
            notes.push(message!(
                "maplestory-pictures-replaces",
                item = worn.title()
            ));
        }
    }
    if owner.has_gap_in(Part::Flame, values) {
        notes.push(message!("maplestory-pictures-flame-left-out"));
    }
    if owner.has_gap_in(Part::Scrolls, values) && World::of(owner.inputs) != World::Heroic {
        notes.push(message!("maplestory-pictures-scrolls-left-out"));
    }
    let title = item
        .name
        .map_or_else(|| message!("maplestory-pictures-item"), Message::verbatim);
    Card::new(entry, title, cells, notes)
}

fn shown_columns(values: &PanelValues, owner: &Owner) -> Vec<FieldId> {
    let mut columns = vec![STARS];
    for layer in PotentialLayer::BOTH {
        let ids = PotentialIds::of_item(layer);
        // A tooltip that is cut off may have a bonus potential, but not in a world that has none.
        let is_ruled_out = layer == PotentialLayer::Bonus
            && !World::of(owner.inputs).has_bonus_potential()
            && ids.all().all(|id| values.is_unread(id));
        columns.extend(ids.all().filter(|_| !is_ruled_out).cloned());
    }
    let is_read = |stat: &&PartStat| values.get(&Part::Flame.column(stat)).is_some();
    let is_counted = |stat: &&PartStat| {
        owner
            .counted_stats(Part::Flame)
            .any(|own| own.key == stat.key)
    };
    let flame = Part::Flame
        .stats()
        .filter(|stat| is_read(stat) || is_counted(stat));
    columns.extend(flame.map(|stat| Part::Flame.column(stat)));
    // The catalogue has a listed item's base stats.
    if ItemIdentity::of(values).listed.is_none() {
        columns.extend(
            owner
                .counted_stats(Part::Base)
                .map(|stat| Part::Base.column(stat)),
        );
    }
    let scrolls = owner
        .counted_stats(Part::Scrolls)
        .map(|stat| Part::Scrolls.column(stat));
    columns.extend(scrolls.filter(|column| !values.is_doubtful(column)));
    columns.retain(|column| !values.is_absent(column));
    [vec![NAME, LEVEL], columns].concat()
}

/// What the player has entered for this item before is the likeliest value for a gap.
fn suggest_present_values(cells: &mut [Cell], worn: &Equip) {
    for Cell { field, doubt, .. } in cells {
        if let Some(doubt) = doubt.as_mut().filter(|doubt| doubt.suggestion.is_none()) {
            doubt.suggestion = worn
                .cells
                .get(&field.id)
                .filter(|_| !worn.cells.is_sample(&field.id))
                .cloned();
        }
    }
}

/// The item as it goes into a slot. A doubtful value is left empty, which the tools ask for.
pub fn record(values: &PanelValues, slot: &'static Slot, inputs: &Inputs) -> Option<Value> {
    let item = ItemIdentity::of(values);
    let wearer = Wearer::of(inputs);
    let mut equip = Equip {
        slot,
        cells: values.sure([LEVEL, STARS]),
    };
    equip.cells.put(
        &NAME,
        item.stored_name()
            .filter(|name| !name.is_empty())
            .map(Into::into),
    );
    if item.listed.is_none() {
        let set = item.name.and_then(|name| set_of(name, slot.kind));
        equip.cells.put(&SET, set.map(Into::into));
        let is_overall = slot.kind == Kind::Top && values.text(&CATEGORY) == Some("overall");
        equip.cells.put(&OVERALL, is_overall.then(|| true.into()));
    }
    if values.is_absent(&STARS) && equip.takes_stars(wearer) {
        equip.cells.set(&STAR_LIMIT, 0.0);
    }
    for layer in PotentialLayer::BOTH {
        write_potential(values, layer, &mut equip.cells);
    }
    let owner = Owner {
        inputs,
        wearer: Some(wearer),
    };
    for part in Part::ALL
        .into_iter()
        .filter(|part| !owner.has_gap_in(*part, values))
    {
        write_part(values, part, &owner, &mut equip);
    }
    with_own_settings(Some(Value::record(equip.cells)), inputs.record(&slot.id))
}

fn write_potential(values: &PanelValues, layer: PotentialLayer, cells: &mut Inputs) {
    let ids = PotentialIds::of_item(layer);
    cells.put(&ids.tier, values.get(&ids.tier).cloned());
    if ids.lines.iter().all(|id| values.get(id).is_none()) {
        return;
    }
    // Beside other lines an empty one counts as useless, so a doubtful one is marked as unknown.
    for id in &ids.lines {
        let unknown = values
            .is_doubtful(id)
            .then(|| Gain::UNKNOWN.id().as_str().into());
        cells.put(id, values.get(id).cloned().or(unknown));
    }
}

/// Keeps only the stats that count and that the item's name and stars do not imply, so that links stay short.
fn write_part(values: &PanelValues, part: Part, owner: &Owner, equip: &mut Equip) {
    let is_shown = part
        .stats()
        .any(|stat| !values.is_absent(&part.column(stat)));
    let wearer = Wearer::of(owner.inputs);
    for stat in owner.counted_stats(part).filter(|_| is_shown) {
        let amount = values.amount(&part.column(stat));
        if amount != equip.implied(part, stat, wearer) {
            equip.cells.put(&part.column(stat), amount.map(Into::into));
        }
    }
    if part == Part::Flame && equip.takes_flames() {
        equip.mark_flame_as_given();
    }
}
