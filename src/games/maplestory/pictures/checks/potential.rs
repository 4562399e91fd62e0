//! A potential line's amount must suit its item's slot, level and tier.

use crate::formats::pictures::PanelValues;
use crate::games::maplestory::equipment::pools::{LevelBand, Place};
use crate::games::maplestory::equipment::{Kind, PotentialLayer, SLOTS, Tier};
use crate::games::maplestory::pictures::ids::{Half, PotentialIds, line_tier_id};
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::high_item_level;
use crate::message::message;

/// The pools' amounts hold from this item level. A lower item gets less.
const LEAST_TABLED_LEVEL: f64 = 100.0;

/// Where lines come from. `None` is not known.
#[derive(Clone, Copy)]
pub struct LineSource {
    pub kind: Option<Kind>,
    pub level: Option<f64>,
    pub layer: PotentialLayer,
}

impl LineSource {
    /// Any item's main potential, or its bonus potential if more of the cube's lines suit that.
    pub fn of_cube(values: &PanelValues) -> Self {
        let [main, bonus] = PotentialLayer::BOTH.map(|layer| Self {
            kind: None,
            level: None,
            layer,
        });
        if bonus.misfits_of_cube(values) < main.misfits_of_cube(values) {
            bonus
        } else {
            main
        }
    }

    /// How many of a cube's lines cannot come from here.
    pub fn misfits_of_cube(self, values: &PanelValues) -> usize {
        let misfits = Half::BOTH.map(|half| self.misfits(values, &PotentialIds::of_cube(half)));
        misfits.iter().map(Vec::len).sum()
    }

    pub(super) fn check(self, values: &mut PanelValues, ids: &PotentialIds) {
        let misfits = self.misfits(values, ids);
        // The first line is always of the item's tier. If it suits another, either could have been misread.
        let doubts_tier = misfits
            .iter()
            .any(|&(at, line)| at == 0 && self.can_roll(line, &Tier::ALL));
        for (at, line) in misfits {
            let reason = message!("maplestory-pictures-impossible-line", line);
            values.reject(&ids.lines[at], &reason);
            if at == 0 && doubts_tier {
                values.reject(&ids.tier, &reason);
            }
        }
    }

    /// The lines that cannot come from here, with their positions.
    fn misfits(self, values: &PanelValues, ids: &PotentialIds) -> Vec<(usize, Gain)> {
        let tier_at = |id| values.text(id).and_then(Tier::with_id);
        let item_tier = tier_at(&ids.tier);
        let mut misfits = Vec::new();
        for (at, id) in ids.lines.iter().enumerate() {
            let Some(line) = values.text(id).and_then(Gain::with_id) else {
                continue;
            };
            let place = Place {
                tier: item_tier,
                is_first: at == 0,
                ..self.place(Kind::Unplaced)
            };
            let mut tiers = Vec::from_iter(place.tiers());
            // A rare item's lesser lines have rare bullets too.
            let bullet = values.text(&line_tier_id(id)).and_then(Tier::with_id);
            if let Some(bullet) = bullet.filter(|bullet| tiers.contains(bullet)) {
                tiers.retain(|&tier| tier.max(Tier::Rare) == bullet);
            }
            if !self.can_roll(line, &tiers) {
                misfits.push((at, line));
            }
        }
        misfits
    }

    fn place(self, kind: Kind) -> Place {
        Place {
            kind,
            layer: self.layer,
            tier: None,
            band: None,
            is_first: false,
        }
    }

    fn can_roll(self, line: Gain, tiers: &[Tier]) -> bool {
        // Items still have lines that cubes no longer roll: most that grow with the level, and crit rate on armour.
        let is_armour = self
            .kind
            .is_some_and(|kind| !matches!(kind, Kind::Weapon | Kind::Secondary | Kind::Emblem));
        let is_retired =
            matches!(line.stat, Stat::PerLevels(_)) || line.stat == Stat::CritRate && is_armour;
        if line.stat.is_junk() || is_retired {
            return true;
        }
        // Flat amounts differ at nearly every low level, and percentages only on items that are hardly ever cubed.
        let may_be_less = match self.level {
            Some(level) => level < LEAST_TABLED_LEVEL,
            None => matches!(line.stat, Stat::Base(_)),
        };
        let suits = |listed: Gain| {
            listed == line || may_be_less && listed.stat == line.stat && listed.value > line.value
        };
        let bands = self.bands();
        let has_it = |place: Place| {
            tiers
                .iter()
                .any(|&tier| bands.iter().any(|&band| place.pool(tier, band).any(suits)))
        };
        self.kinds()
            .into_iter()
            .map(|kind| self.place(kind))
            .any(has_it)
    }

    /// One kind of item for each pool that it may have.
    fn kinds(self) -> Vec<Kind> {
        let mut kinds = match self.kind {
            Some(kind) => vec![kind],
            None => SLOTS.iter().map(|slot| slot.kind).collect(),
        };
        kinds.sort_by_key(|kind| kind.pool());
        kinds.dedup_by_key(|kind| kind.pool());
        kinds
    }

    /// The bands of its level in any region.
    fn bands(self) -> Vec<LevelBand> {
        use LevelBand::{From201, Raised, To100, To110, Usual};
        match self.level {
            None => vec![Usual, Raised, From201, To110, To100],
            // The highest band's amounts are Korea's, and other regions may keep those of the band below.
            Some(level) if level >= LevelBand::HIGHEST_FROM => vec![From201, Raised],
            Some(level) => [false, true]
                .map(|is_korean| LevelBand::of(level, high_item_level(is_korean)))
                .into(),
        }
    }
}
