//! The picker's entries for a potential line, and what a line's box shows.

use super::line_aliases::aliases;
use super::line_search::{LineEntry, search};
use crate::fault::{Fault, Result};
use crate::games::maplestory::equipment::Tier;
use crate::games::maplestory::equipment::pools::{LevelBand, Place, wanted_lines};
use crate::games::maplestory::rules::attribute::Attribute::{
    All, Att, Dex, Hp, Int, Luk, Matt, Str,
};
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::{Message, ToMessage, message};
use crate::model::{PickerEntry, PickerList};

/// Every stat that a line can raise.
fn line_stats() -> impl Iterator<Item = Stat> {
    let attributes = [Str, Dex, Int, Luk, Hp, All, Att, Matt];
    [
        Stat::Boss,
        Stat::Ied,
        Stat::CritDamage,
        Stat::Damage,
        Stat::CritRate,
    ]
    .into_iter()
    .chain(attributes.map(Stat::Percent))
    .chain(attributes.map(Stat::Base))
    .chain([Str, Dex, Int, Luk, Att, Matt].map(Stat::PerLevels))
    .chain([Stat::Cooldown, Stat::Drop, Stat::Meso])
}

/// Lists the lines that cubes roll in that place, and one entry for all lines of no use. Typing finds any stat with
/// any amount too. An entry's id is its [`Gain::id`].
pub fn list(place: Place, wearer: Wearer) -> PickerList {
    let rolled = wanted_lines(place, wearer)
        .into_iter()
        .map(|line| rolled_entry(line, place, wearer));
    let listed: Vec<LineEntry> = rolled.chain([useless_entry(wearer)]).collect();
    let lines_of_amount = move |amount| {
        line_stats()
            .map(|stat| unlisted_entry(Gain::new(stat, amount), wearer))
            .collect()
    };
    PickerList::with_search(
        listed.iter().map(LineEntry::entry).collect(),
        move |typed| search(typed, &listed, lines_of_amount),
    )
}

fn entry(line: Gain, detail: Message, wearer: Wearer) -> PickerEntry {
    PickerEntry::new(&line.id(), line.to_message(), detail).also_called(aliases(line.stat, wearer))
}

fn rolled_entry(line: Gain, place: Place, wearer: Wearer) -> LineEntry {
    let details = [
        effect(line.stat, wearer),
        tiers_rolling(line, place, wearer),
    ];
    LineEntry::new(line, entry(line, Message::dots(details), wearer))
}

fn unlisted_entry(line: Gain, wearer: Wearer) -> LineEntry {
    let doubt = line
        .stat
        .is_wanted_by(wearer)
        .then(|| message!("maplestory-line-own-entry"));
    LineEntry::new(
        line,
        entry(line, effect(line.stat, wearer), wearer).doubted(doubt.unwrap_or_default()),
    )
}

fn useless_entry(wearer: Wearer) -> LineEntry {
    let line = Gain::NOTHING;
    let entry = PickerEntry::fallback(
        &line.id(),
        line.to_message(),
        message!("maplestory-line-any-useless"),
    );
    LineEntry::new(line, entry.also_called(aliases(line.stat, wearer)))
}

/// The line for an entry's id. It is refused if the player typed an amount that no line can have.
pub fn picked_line(id: &str) -> Result<Gain> {
    let read = || {
        let (stat, amount) = id.split_once(' ')?;
        Some(Gain::new(Stat::with_id(stat)?, amount.parse().ok()?))
    };
    match read() {
        Some(line) if line.is_possible() => Ok(line),
        Some(line) => Err(message!("maplestory-line-impossible", line).into()),
        None => Err(not_a_line(id)),
    }
}

/// Why a text that means no entry is refused.
pub fn not_a_line(text: &str) -> Fault {
    message!("maplestory-line-not-understood", text = text.trim()).into()
}

/// What a line's box shows, with a remark on a line that is for another class or that cubes do not roll there.
pub fn box_text(line: Gain, place: Place, wearer: Wearer) -> Message {
    let at_any_tier = Place {
        tier: None,
        ..place
    };
    match line.stat {
        Stat::Unknown => message!("maplestory-line-box-unknown", line),
        Stat::DecentSkill
        | Stat::LongerInvincibility
        | Stat::IgnoreDamage
        | Stat::Invincible
        | Stat::Other => line.to_message(),
        stat if !stat.is_wanted_by(wearer) => message!("maplestory-line-box-other-class", line),
        _ if place.rolls(line) => line.to_message(),
        _ if at_any_tier.rolls(line) => message!("maplestory-line-box-other-tier", line),
        _ => message!("maplestory-line-box-unlisted", line),
    }
}

/// What a line of one of the [`line_stats`] does for the wearer.
fn effect(stat: Stat, wearer: Wearer) -> Message {
    match stat {
        _ if !stat.is_wanted_by(wearer) => message!("maplestory-line-effect-other-class"),
        _ if stat.is_wanted_otherwise() => message!("maplestory-line-effect-utility"),
        Stat::Percent(All) => message!("maplestory-line-effect-all-percent"),
        Stat::Base(All) => message!("maplestory-line-effect-all-base"),
        Stat::Percent(_) => message!("maplestory-line-effect-percent"),
        Stat::Base(_) | Stat::PerLevels(_) => message!("maplestory-line-effect-base"),
        Stat::Ied => message!("maplestory-line-effect-ied"),
        Stat::CritRate => message!("maplestory-line-effect-crit-rate"),
        Stat::Boss => message!("maplestory-line-effect-boss"),
        Stat::CritDamage => message!("maplestory-line-effect-crit-damage"),
        _ => message!("maplestory-line-effect-damage"),
    }
}

/// The tiers that roll a line. If the item's level is not known and matters, each tier comes with its levels.
fn tiers_rolling(line: Gain, place: Place, wearer: Wearer) -> Message {
    let high = wearer.high_item_level;
    let highest = LevelBand::HIGHEST_FROM;
    let in_tier = |tier: Tier| {
        let rolls = |level| {
            place
                .pool(tier, LevelBand::of(level, high))
                .any(|own| own == line)
        };
        let name = message!("maplestory-line-tier", tier = tier.id());
        let below = |level: f64| message!("maplestory-line-tier-below-level", tier = name, level);
        let from = |level: f64| message!("maplestory-line-tier-from-level", tier = name, level);
        match [high - 1.0, high, highest].map(rolls) {
            [true, true, true] => Some(name.clone()),
            [true, true, false] => Some(below(highest)),
            [true, false, _] => Some(below(high)),
            [false, true, _] => Some(from(high)),
            [false, false, true] => Some(from(highest)),
            [false, false, false] => None,
        }
    };
    let either =
        |higher: Message, lower: Message| message!("maplestory-line-either-tier", higher, lower);
    place
        .tiers()
        .rev()
        .filter_map(in_tier)
        .reduce(either)
        .unwrap_or_default()
}
