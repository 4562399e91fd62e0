//! Which checks each kind of panel gets.

use super::potential::LineSource;
use super::{flame, stars, stats};
use crate::formats::pictures::PanelValues;
use crate::games::maplestory::equipment::PotentialLayer;
use crate::games::maplestory::equipment::columns::{self, LEVEL, NAME};
use crate::games::maplestory::pictures::identity::ItemIdentity;
use crate::games::maplestory::pictures::ids::{CATEGORY, Half, PanelKind, PotentialIds};
use crate::games::maplestory::rules::item_names::FIXED_ITEMS;
use crate::message::message;

pub fn check(kind: PanelKind, values: &mut PanelValues) {
    match kind {
        PanelKind::Item => check_item(values),
        PanelKind::StatWindow => stats::check_window(values),
        PanelKind::StatPopout => stats::check_popout(values),
        PanelKind::Cube => check_cube(values),
        PanelKind::Flame => {
            values.reject_out_of_range(&columns::all());
            for half in Half::BOTH {
                flame::check(values, half);
            }
        }
    }
}

fn check_item(values: &mut PanelValues) {
    values.reject_out_of_range(&columns::all());
    check_name(values);
    stars::check(values);
    flame::check(values, Half::After);
    let item = ItemIdentity::of(values);
    if item.is_among(FIXED_ITEMS) {
        return;
    }
    let (kind, level) = (item.kind, item.level);
    for layer in PotentialLayer::BOTH {
        LineSource { kind, level, layer }.check(values, &PotentialIds::of_item(layer));
    }
}

/// A listed item has its own slot and level.
fn check_name(values: &mut PanelValues) {
    let ItemIdentity {
        listed: Some(listed),
        kind,
        level,
        ..
    } = ItemIdentity::of(values)
    else {
        return;
    };
    if kind != Some(listed.kind) {
        let reason = message!("maplestory-pictures-wrong-slot", name = listed.name);
        values.reject(&NAME, &reason);
        values.reject(&CATEGORY, &reason);
    } else if level != Some(listed.level.into()) && listed.doubt().is_none() {
        let level = f64::from(listed.level);
        values.reject(
            &LEVEL,
            &message!("maplestory-pictures-wrong-level", name = listed.name, level),
        );
    }
}

fn check_cube(values: &mut PanelValues) {
    let source = LineSource::of_cube(values);
    for half in Half::BOTH {
        source.check(values, &PotentialIds::of_cube(half));
    }
}
