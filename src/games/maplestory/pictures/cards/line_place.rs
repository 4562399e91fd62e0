//! Which lines to offer in the cell of a potential line.

use super::character::answered_class;
use super::roll::Roll;
use crate::formats::pictures::Entry;
use crate::games::maplestory::equipment::pools::{LevelBand, Place};
use crate::games::maplestory::equipment::{Equip, Kind, PotentialLayer, Tier};
use crate::games::maplestory::ids::CLASS;
use crate::games::maplestory::pictures::identity::ItemIdentity;
use crate::games::maplestory::pictures::ids::{Half, PanelKind, PotentialIds};
use crate::games::maplestory::rules::classes::CLASSES;
use crate::games::maplestory::rules::gain::Gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::model::{FieldId, Inputs, Resolved};

pub fn line_place(
    entry: &Entry<PanelKind>,
    field: &FieldId,
    answers: &Inputs,
    work: &Resolved,
) -> Option<(Place, Wearer)> {
    let inputs = &work.model.inputs;
    let wearer = wearer(entry, answers, work);
    let (kind, level, potentials) = match entry.kind {
        PanelKind::Item => {
            let item = ItemIdentity::of(&entry.values);
            (
                item.kind,
                item.level,
                PotentialLayer::BOTH.map(|layer| (layer, PotentialIds::of_item(layer))),
            )
        }
        PanelKind::Cube => {
            let roll = Roll::new(entry, inputs);
            let level = roll.slot.and_then(|slot| Equip::worn(inputs, slot).level());
            (
                roll.slot.map(|slot| slot.kind),
                level,
                Half::BOTH.map(|half| (roll.layer, PotentialIds::of_cube(half))),
            )
        }
        _ => return None,
    };
    let (layer, ids) = potentials
        .into_iter()
        .find(|(_, ids)| ids.lines.contains(field))?;
    let place = Place {
        // A weapon has the widest choice of lines.
        kind: kind.unwrap_or(Kind::Weapon),
        layer,
        tier: entry.values.text(&ids.tier).and_then(Tier::with_id),
        band: level.map(|level| LevelBand::of(level, wearer.high_item_level)),
        is_first: ids.lines[0] == *field,
    };
    Some((place, wearer))
}

/// Until the player has a class, an item is taken to be for one that can use the most of its lines.
fn wearer(entry: &Entry<PanelKind>, answers: &Inputs, work: &Resolved) -> Wearer {
    let present = Wearer::of(&work.model.inputs);
    let as_class = |class| Wearer { class, ..present };
    if let Some(class) = answered_class(answers, &work.model.inputs) {
        return as_class(class);
    }
    if entry.kind != PanelKind::Item || !work.document.is_prefilled(&CLASS) {
        return present;
    }
    let ids = PotentialLayer::BOTH
        .map(PotentialLayer::line_columns)
        .concat();
    let lines = Vec::from_iter(
        ids.iter()
            .filter_map(|id| Gain::with_id(entry.values.text(id)?)),
    );
    let useless_lines = |wearer: &Wearer| {
        lines
            .iter()
            .filter(|line| !line.stat.is_useful_to(*wearer))
            .count()
    };
    CLASSES
        .iter()
        .map(as_class)
        .min_by_key(useless_lines)
        .unwrap_or(present)
}
