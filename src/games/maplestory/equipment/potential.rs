//! An item's potential: a tier and three lines.

use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::message::{Message, ToMessage, message};
use crate::model::{FieldId, Inputs};
use serde::{Deserialize, Serialize};

pub const LINES_PER_ITEM: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    /// No item has this tier, but a rare item's second and third lines can come from its pool.
    Normal,
    Rare,
    Epic,
    Unique,
    Legendary,
}

impl Tier {
    pub const ALL: [Self; 5] = [
        Self::Normal,
        Self::Rare,
        Self::Epic,
        Self::Unique,
        Self::Legendary,
    ];
    pub const OF_ITEMS: [Self; 4] = [Self::Legendary, Self::Unique, Self::Epic, Self::Rare];

    pub fn id(self) -> &'static str {
        ["normal", "rare", "epic", "unique", "legendary"][self as usize]
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tier| tier.id() == id)
    }

    pub fn name(self) -> Message {
        match self {
            Self::Normal => message!("maplestory-potential-tier-normal"),
            Self::Rare => message!("maplestory-potential-tier-rare"),
            Self::Epic => message!("maplestory-potential-tier-epic"),
            Self::Unique => message!("maplestory-potential-tier-unique"),
            Self::Legendary => message!("maplestory-potential-tier-legendary"),
        }
    }

    pub fn below(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }

    pub fn above(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

impl ToMessage for Tier {
    fn to_message(&self) -> Message {
        self.name()
    }
}

/// Which of an item's two potentials is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PotentialLayer {
    Main,
    Bonus,
}

impl PotentialLayer {
    pub const BOTH: [Self; 2] = [Self::Main, Self::Bonus];

    pub fn name(self) -> Message {
        match self {
            Self::Main => message!("maplestory-potential-main"),
            Self::Bonus => message!("maplestory-potential-bonus"),
        }
    }

    pub fn tier_column(self) -> FieldId {
        FieldId::fixed(match self {
            Self::Main => "tier",
            Self::Bonus => "bonus_tier",
        })
    }

    pub fn line_columns(self) -> [FieldId; LINES_PER_ITEM] {
        let ids = match self {
            Self::Main => ["line_1", "line_2", "line_3"],
            Self::Bonus => ["bonus_1", "bonus_2", "bonus_3"],
        };
        ids.map(FieldId::fixed)
    }
}

/// A tier or line is `None` until the player enters it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Potential {
    pub tier: Option<Tier>,
    pub lines: [Option<Gain>; LINES_PER_ITEM],
}

impl Potential {
    pub fn read(cells: &Inputs, layer: PotentialLayer) -> Self {
        Self {
            tier: Tier::with_id(cells.text(&layer.tier_column())),
            lines: layer
                .line_columns()
                .map(|column| Gain::with_id(cells.text(&column))),
        }
    }

    pub fn write(self, cells: &mut Inputs, layer: PotentialLayer) {
        cells.put(&layer.tier_column(), self.tier.map(|tier| tier.id().into()));
        for (column, line) in layer.line_columns().iter().zip(self.lines) {
            cells.put(column, line.map(|line| line.id().as_str().into()));
        }
    }

    pub fn gains(self) -> impl Iterator<Item = Gain> {
        self.lines.into_iter().flatten()
    }

    /// Whether no line has been given.
    pub fn is_blank(self) -> bool {
        self.gains().next().is_none()
    }

    /// Whether some lines are given and others are not. That is allowed, since an item may have only two lines.
    pub fn is_partial(self) -> bool {
        !self.is_blank() && self.lines.contains(&None)
    }

    pub fn has_unknown_line(self) -> bool {
        self.count(Stat::Unknown) > 0
    }

    /// Whether it has cooldown, drop or meso lines.
    pub fn has_utility_lines(self) -> bool {
        self.gains().any(|line| line.stat.is_wanted_otherwise())
    }

    pub fn count(self, stat: Stat) -> usize {
        self.gains().filter(|line| line.stat == stat).count()
    }

    /// Its useful lines, with those of one stat added up. IED does not add, so its lines stay apart.
    pub fn totals(self) -> Vec<Gain> {
        let mut merged = Self::default();
        for line in self.gains().filter(|line| !line.stat.is_junk()) {
            let takes_it = |own: &&mut Option<Gain>| {
                own.is_none_or(|own| own.stat == line.stat && line.stat != Stat::Ied)
            };
            if let Some(own) = merged.lines.iter_mut().find(takes_it) {
                own.get_or_insert(Gain::new(line.stat, 0.0)).value += line.value;
            }
        }
        merged.gains().collect()
    }

    /// Fills each missing line with "Nothing useful".
    pub fn completed(self) -> Self {
        Self {
            lines: self.lines.map(|line| line.or(Some(Gain::NOTHING))),
            ..self
        }
    }
}

/// `Boss damage +40%, Attack +9%`. Useless lines are left out, unless there are no others.
impl ToMessage for Potential {
    fn to_message(&self) -> Message {
        let useful = Message::commas(self.gains().filter(|line| !line.stat.is_junk()));
        if useful.is_empty() && !self.is_blank() {
            Gain::NOTHING.to_message()
        } else {
            useful
        }
    }
}
