//! A panel as the API's `readPicture` gives it. `docs/api.md` lists the keys, none of which can ever change.

use super::identity::ItemIdentity;
use super::ids::*;
use crate::formats::json::Number;
use crate::formats::pictures::{PanelResponse, PanelValues};
use crate::games::maplestory::equipment::columns::{self, Part};
use crate::games::maplestory::equipment::{PotentialLayer, Slot};
use crate::games::maplestory::ids::{IGNORE_RESISTANCE_PCT, LEVEL, NORMAL_PCT};
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::tools::clears::COMBAT_POWER;
use serde_json::{Map, Value as Json, json};

pub fn response(kind: PanelKind, values: &PanelValues) -> PanelResponse {
    let mut response = PanelResponse::new(kind.into(), values);
    match kind {
        PanelKind::Item => add_item(&mut response, values),
        PanelKind::StatWindow => add_window(&mut response, values),
        PanelKind::StatPopout => {
            for id in [POPOUT_STAT, CURRENT].iter().chain(&POPOUT_PARTS) {
                response.add_value(id.as_str(), values, id);
            }
        }
        PanelKind::Cube => {
            let halves = [("before", "before_tier"), ("after", "tier")];
            for (half, (key, tier_key)) in Half::BOTH.into_iter().zip(halves) {
                let ids = PotentialIds::of_cube(half);
                add_lines(&mut response, key, values, &ids);
                response.add_detail(tier_key, values, &ids.tier);
            }
        }
        PanelKind::Flame => {
            add_flame(&mut response, "before", values, Half::Before);
            add_flame(&mut response, "flame", values, Half::After);
            response.add_detail("name", values, &columns::NAME);
        }
    }
    response
}

fn add_item(response: &mut PanelResponse, values: &PanelValues) {
    for id in [columns::NAME, columns::LEVEL, columns::STARS] {
        response.add_value(id.as_str(), values, &id);
    }
    for (layer, key) in PotentialLayer::BOTH
        .into_iter()
        .zip(["potential", "bonus_potential"])
    {
        let ids = PotentialIds::of_item(layer);
        response.add_value(ids.tier.as_str(), values, &ids.tier);
        add_lines(response, key, values, &ids);
    }
    add_flame(response, "flame", values, Half::After);
    let slot = ItemIdentity::of(values)
        .kind
        .and_then(|kind| Slot::of_kind(kind).next());
    // A tooltip does not say which ring or pendant it is.
    let slot = slot.map(|slot| slot.id.as_str().trim_end_matches("_1"));
    response
        .details
        .extend(slot.map(|slot| ("slot".into(), slot.into())));
}

fn add_window(response: &mut PanelResponse, values: &PanelValues) {
    for (key, id) in window_rows() {
        if ![COMBAT_POWER, LEVEL, NORMAL_PCT, IGNORE_RESISTANCE_PCT].contains(&id) {
            response.add_value(key, values, &id);
        } else if !values.is_unread(&id) {
            response.add_detail(key, values, &id);
        }
    }
}

fn add_lines(response: &mut PanelResponse, key: &str, values: &PanelValues, ids: &PotentialIds) {
    if ids.all().all(|id| values.is_unread(id)) {
        return response.doubtful.push(key.into());
    }
    let mut lines = Vec::new();
    for (at, id) in ids
        .lines
        .iter()
        .enumerate()
        .filter(|(_, id)| !values.is_absent(id))
    {
        let line = values
            .text(id)
            .and_then(Gain::with_id)
            .map(|line| match line.stat {
                Stat::Drop | Stat::Meso => Gain::NOTHING,
                stat if stat.is_junk() => Gain::NOTHING,
                _ => line,
            });
        response
            .doubtful
            .extend(line.is_none().then(|| format!("{key}[{at}]")));
        lines.push(json!(line.map(|line| (line.stat.id(), Number(line.value)))));
    }
    if !lines.is_empty() {
        response.values.insert(key.into(), lines.into());
    }
}

fn add_flame(response: &mut PanelResponse, key: &str, values: &PanelValues, half: Half) {
    let mut sure = Map::new();
    let mut doubtful = Vec::new();
    for stat in Part::Flame.stats() {
        let id = half.flame_id(stat.key);
        sure.extend(
            values
                .get(&id)
                .map(|amount| (stat.key.into(), json!(amount))),
        );
        doubtful.extend(
            values
                .is_doubtful(&id)
                .then(|| format!("{key}.{}", stat.key)),
        );
    }
    if values.is_doubtful(&half.id(&HAS_ALL_LINES)) || sure.is_empty() && !doubtful.is_empty() {
        doubtful = vec![key.into()];
    }
    response.doubtful.extend(doubtful);
    if !sure.is_empty() {
        response.values.insert(key.into(), Json::Object(sure));
    }
}
