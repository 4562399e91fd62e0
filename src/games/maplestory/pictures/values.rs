//! Gives each value of a reading its id.

use super::ids::*;
use crate::formats::pictures::PanelValues;
use crate::games::maplestory::equipment::columns::{LEVEL, NAME, Part, STARS};
use crate::games::maplestory::equipment::{PotentialLayer, Tier};
use crate::games::maplestory::rules::gain::{Gain, Stat};
use pictures::reading::Value as Read;
use pictures::reading::maplestory as read;

pub fn of_panel(panel: &read::Panel) -> (PanelKind, PanelValues) {
    let mut values = PanelValues::default();
    let kind = match panel {
        read::Panel::Item(item) => {
            put_item(&mut values, item);
            PanelKind::Item
        }
        read::Panel::StatWindow(window) => {
            put_window(&mut values, window);
            PanelKind::StatWindow
        }
        read::Panel::StatPopout(popout) => {
            put_popout(&mut values, popout);
            PanelKind::StatPopout
        }
        read::Panel::Cube(cube) => {
            let after = Read::Sure(cube.after.clone());
            put_potential(
                &mut values,
                &PotentialIds::of_cube(Half::Before),
                &cube.before,
            );
            put_potential(&mut values, &PotentialIds::of_cube(Half::After), &after);
            PanelKind::Cube
        }
        read::Panel::Flame(result) => {
            put_flame_result(&mut values, result);
            PanelKind::Flame
        }
    };
    (kind, values)
}

fn amount(stats: &read::Stats, key: &str) -> Read<f64> {
    stats.get(key).copied().unwrap_or(Read::Absent)
}

/// A tooltip may write a part as 0 or leave it out, which mean the same.
fn part_amount(stats: &read::Stats, key: &str) -> Read<f64> {
    match amount(stats, key) {
        Read::Sure(0.0) => Read::Absent,
        other => other,
    }
}

fn put_item(values: &mut PanelValues, item: &read::Item) {
    values.put_text(&NAME, &item.name);
    values.put_text(&CATEGORY, &item.category);
    values.put_number(&LEVEL, item.level);
    values.put_number(&STARS, item.stars);
    let parts = [
        &item.base_stats,
        &item.scroll_stats,
        &item.star_stats,
        &item.flame,
    ];
    for (part, stats) in Part::ALL.into_iter().zip(parts) {
        for stat in part.stats() {
            values.put(&part.column(stat), part_amount(stats, stat.key));
        }
    }
    let potentials = [&item.potential, &item.bonus_potential];
    for (layer, potential) in PotentialLayer::BOTH.into_iter().zip(potentials) {
        put_potential(values, &PotentialIds::of_item(layer), potential);
    }
}

fn put_window(values: &mut PanelValues, window: &read::StatWindow) {
    for (key, id) in window_rows() {
        // A row that this picture does not show may be in the next.
        let row = match amount(&window.stats, key) {
            Read::Absent => Read::Doubtful,
            row => row,
        };
        values.put(&id, row);
    }
    // The marks can be hidden too, so a window without any says nothing.
    let has_buffs = if window.has_buffs {
        Read::Sure(true)
    } else {
        Read::Doubtful
    };
    values.put(&HAS_BUFFS, has_buffs);
}

fn put_popout(values: &mut PanelValues, popout: &read::StatPopout) {
    values.put(&POPOUT_STAT, Read::Sure(popout.stat.as_str()));
    values.put(&CURRENT, popout.current);
    for (id, part) in POPOUT_PARTS
        .iter()
        .zip([popout.base, popout.pct, popout.not_applied])
    {
        values.put(id, part);
    }
}

fn tier_id(tier: read::Tier) -> &'static str {
    let tier = match tier {
        read::Tier::Rare => Tier::Rare,
        read::Tier::Epic => Tier::Epic,
        read::Tier::Unique => Tier::Unique,
        read::Tier::Legendary => Tier::Legendary,
    };
    tier.id()
}

fn put_potential(values: &mut PanelValues, ids: &PotentialIds, potential: &Read<read::Potential>) {
    let unread = read::Potential {
        tier: Read::Doubtful,
        lines: vec![Read::Doubtful; ids.lines.len()],
    };
    let potential = match potential {
        Read::Sure(potential) => potential,
        Read::Doubtful => &unread,
        Read::Absent => return,
    };
    let tier = match potential.tier {
        Read::Sure(tier) => Read::Sure(tier_id(tier)),
        Read::Doubtful => Read::Doubtful,
        Read::Absent => Read::Absent,
    };
    values.put(&ids.tier, tier);
    for (id, line) in ids.lines.iter().zip(&potential.lines) {
        let (gain, tier) = match line {
            Read::Sure(line) => (gain_of(line), line.tier),
            Read::Doubtful => (None, None),
            Read::Absent => continue,
        };
        values.put_text(
            id,
            &gain.map_or(Read::Doubtful, |gain| Read::Sure(gain.id())),
        );
        let tier = tier.map_or(Read::Doubtful, |tier| Read::Sure(tier_id(tier)));
        values.put(&line_tier_id(id), tier);
    }
}

/// `None` for a line that no item could have.
fn gain_of(line: &read::Line) -> Option<Gain> {
    Some(Gain::new(Stat::with_id(&line.id)?, line.amount)).filter(|gain| gain.is_possible())
}

fn put_flame_result(values: &mut PanelValues, result: &read::FlameResult) {
    values.put_text(&NAME, &result.item_name);
    let unread = read::Flame {
        may_have_more: true,
        ..read::Flame::default()
    };
    match &result.before {
        Read::Sure(before) => put_flame(values, Half::Before, before),
        Read::Doubtful => put_flame(values, Half::Before, &unread),
        Read::Absent => {}
    }
    put_flame(values, Half::After, &result.after);
}

fn put_flame(values: &mut PanelValues, half: Half, flame: &read::Flame) {
    for key in flame_keys() {
        values.put(&half.flame_id(key), part_amount(&flame.stats, key));
    }
    values.put_number(&half.id(&TIER_SUM), flame.tier_sum);
    let has_all_lines = if flame.may_have_more {
        Read::Doubtful
    } else {
        Read::Sure(true)
    };
    values.put(&half.id(&HAS_ALL_LINES), has_all_lines);
}
