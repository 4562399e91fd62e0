//! Weapons, their attacks, damage types and converting gems.

use crate::model::{Choice, Inputs};
use crate::text::slug;
use DamageType::{Arcane, Fire, Ice, Lightning, Nature, Slash, Strike, Thrust, Void};
use Style::{Magic, Melee, Ranged};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageType {
    Slash,
    Thrust,
    Strike,
    Fire,
    Ice,
    Lightning,
    Arcane,
    Void,
    Nature,
}

impl DamageType {
    pub const ALL: [Self; 9] = [
        Slash, Thrust, Strike, Fire, Ice, Lightning, Arcane, Void, Nature,
    ];

    pub fn name(self) -> &'static str {
        [
            "Slash",
            "Thrust",
            "Strike",
            "Fire",
            "Ice",
            "Lightning",
            "Arcane",
            "Void",
            "Nature",
        ][self as usize]
    }

    pub fn id(self) -> String {
        self.name().to_ascii_lowercase()
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(id))
    }

    pub fn is_physical(self) -> bool {
        matches!(self, Slash | Thrust | Strike)
    }

    /// Every type, after a neutral choice.
    pub fn choices(neutral: Choice) -> Vec<Choice> {
        [neutral]
            .into_iter()
            .chain(Self::ALL.map(|kind| Choice::named(kind.name())))
            .collect()
    }
}

pub const GEMS: [(&str, DamageType); 6] = [
    ("Ruby", Fire),
    ("Aquamarine", Ice),
    ("Topaz", Lightning),
    ("Sapphire", Arcane),
    ("Amethyst", Void),
    ("Amber", Nature),
];

pub const ATTACKS: [(&str, &str); 5] = [
    ("light", "Light"),
    ("heavy", "Heavy"),
    ("charged_heavy", "Charged heavy"),
    ("third_light", "Third light (greatsword)"),
    ("third_heavy", "Third heavy (greatsword)"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Melee,
    Ranged,
    Magic,
}

#[derive(Clone, Copy)]
pub struct Weapon {
    pub name: &'static str,
    pub base_damage: f64,
    /// For strength, dexterity, intelligence and focus, in ten-thousandths.
    pub scaling: [u8; 4],
    pub crit_chance: f64,
    pub crit_multiplier: f64,
    damage_type: DamageType,
    pub style: Style,
    /// The percent of weapon damage that each of [`ATTACKS`] deals. 0 where the weapon has no such attack.
    attacks: [u8; 5],
    /// Percent more damage against players.
    pub against_players: f64,
}

type Row = (
    &'static str,
    f64,
    [u8; 4],
    f64,
    f64,
    DamageType,
    Style,
    [u8; 5],
    f64,
);

#[rustfmt::skip]
const WEAPONS: [Row; 16] = [
    // Name            Base  STR DEX INT FOC   Crit  times Type    Style   Attacks                     PvP
    ("Sword",          64.0, [85, 65,  0,  0],  7.0, 1.30, Slash,  Melee,  [100, 120, 160,   0,   0],   0.0),
    ("Rapier",         61.0, [ 0, 85, 65,  0],  9.0, 1.40, Thrust, Melee,  [100, 133, 166,   0,   0],   0.0),
    ("Hatchet",        67.0, [75, 75,  0,  0],  8.0, 1.40, Slash,  Melee,  [100, 120, 160,   0,   0],  -5.97),
    ("Flail",          64.0, [85,  0,  0, 65],  6.0, 1.20, Strike, Melee,  [100, 150,   0,   0,   0], -12.5),
    ("Spear",          70.0, [65, 85,  0,  0],  9.0, 1.30, Thrust, Melee,  [100, 130, 165,   0,   0],   0.0),
    ("Great Axe",      89.0, [95,  0, 40,  0],  7.0, 1.35, Slash,  Melee,  [100, 120, 160,   0,   0],  -7.86),
    ("War Hammer",     93.0, [95, 40,  0,  0],  6.0, 1.20, Strike, Melee,  [100, 130, 170,   0,   0],  -6.67),
    ("Greatsword",     77.0, [75, 75,  0,  0],  7.0, 1.25, Slash,  Melee,  [ 90, 150,   0, 130, 170],   0.0),
    ("Bow",            84.0, [40, 95,  0,  0],  8.0, 1.30, Thrust, Ranged, [100, 150,   0,   0,   0], -25.3),
    ("Musket",         98.0, [ 0, 85, 65,  0],  7.0, 1.30, Thrust, Ranged, [100,   0,   0,   0,   0], -24.66),
    ("Blunderbuss",    93.0, [85,  0, 65,  0],  6.0, 1.15, Thrust, Ranged, [ 19,   0,   0,   0,   0], -27.0),
    ("Fire Staff",     65.0, [ 0, 40, 95,  0], 10.0, 1.25, Fire,   Magic,  [100, 140,   0,   0,   0], -15.0),
    ("Life Staff",     55.0, [ 0,  0, 40, 95],  6.0, 1.20, Nature, Magic,  [107, 151,   0,   0,   0],  -5.0),
    ("Ice Gauntlet",   67.0, [40,  0, 95,  0],  9.0, 1.30, Ice,    Magic,  [100, 140,   0,   0,   0], -16.9),
    ("Void Gauntlet",  64.0, [ 0,  0, 85, 65],  8.0, 1.30, Void,   Magic,  [100, 125,   0,   0,   0], -11.25),
    ("Custom",         64.0, [85, 65,  0,  0],  7.0, 1.30, Slash,  Melee,  [100, 120, 160,   0,   0],   0.0),
];

/// The weapon's own part of a hit, or the part that a gem converts.
#[derive(Clone, Copy)]
pub struct Part {
    pub damage_type: DamageType,
    pub is_gem: bool,
}

impl Part {
    pub fn name(self) -> String {
        format!(
            "{}{}",
            self.damage_type.name(),
            if self.is_gem { " from the gem" } else { "" }
        )
    }
}

fn attack(inputs: &Inputs) -> usize {
    ATTACKS
        .iter()
        .position(|attack| attack.0 == inputs.text("attack"))
        .unwrap_or(0)
}

impl Weapon {
    pub fn choices() -> Vec<Choice> {
        WEAPONS
            .iter()
            .map(|weapon| Choice::named(weapon.0))
            .collect()
    }

    fn listed(id: &str) -> Self {
        let &(
            name,
            base_damage,
            scaling,
            crit_chance,
            crit_multiplier,
            damage_type,
            style,
            attacks,
            against_players,
        ) = WEAPONS
            .iter()
            .find(|weapon| slug(weapon.0) == id)
            .unwrap_or(&WEAPONS[0]);
        Self {
            name,
            base_damage,
            scaling,
            crit_chance,
            crit_multiplier,
            damage_type,
            style,
            attacks,
            against_players,
        }
    }

    /// The player's weapon, with the style and damage type that they have given it.
    pub fn of(inputs: &Inputs) -> Self {
        let listed = Self::listed(inputs.text("weapon")).attacking(inputs);
        let styles = [("melee", Melee), ("ranged", Ranged), ("magic", Magic)];
        Self {
            damage_type: DamageType::find(inputs.text("damage_type")).unwrap_or(listed.damage_type),
            style: styles
                .iter()
                .find(|style| style.0 == inputs.text("weapon_style"))
                .map_or(listed.style, |style| style.1),
            ..listed
        }
    }

    /// The other weapon of a pair, as listed.
    pub fn second(inputs: &Inputs) -> Option<Self> {
        Some(inputs.text("second_weapon"))
            .filter(|id| !id.is_empty())
            .map(|id| Self::listed(id).attacking(inputs))
    }

    /// A sword's heavy attacks thrust.
    fn attacking(self, inputs: &Inputs) -> Self {
        if self.name == "Sword" && matches!(attack(inputs), 1 | 2) {
            Self {
                damage_type: Thrust,
                ..self
            }
        } else {
            self
        }
    }

    /// The chosen attack's percent of weapon damage, if the weapon has that attack.
    pub fn coefficient(&self, inputs: &Inputs) -> Option<f64> {
        Some(f64::from(self.attacks[attack(inputs)])).filter(|percent| *percent > 0.0)
    }

    pub fn light_coefficient(&self) -> f64 {
        self.attacks[0].into()
    }

    pub fn pellets(&self) -> f64 {
        if self.name == "Blunderbuss" { 6.0 } else { 1.0 }
    }

    /// The kind of hit that always crits for where it lands, if there is one.
    pub fn positional(&self, inputs: &Inputs) -> Option<Landing> {
        let is_immune = inputs.text("target") == "custom" && inputs.is_on("target_headshot_immune");
        match self.style {
            Melee => Some(Landing::Backstab),
            Ranged if !is_immune => Some(Landing::Headshot),
            _ => None,
        }
    }

    pub fn parts(&self, inputs: &Inputs) -> Vec<Part> {
        let gem = GEMS
            .iter()
            .find(|gem| gem.0.eq_ignore_ascii_case(inputs.text("gem")));
        let converted = gem.map(|gem| Part {
            damage_type: gem.1,
            is_gem: true,
        });
        [Part {
            damage_type: self.damage_type,
            is_gem: false,
        }]
        .into_iter()
        .chain(converted)
        .collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landing {
    Normal,
    Crit,
    Headshot,
    Backstab,
}

impl Landing {
    pub const ALL: [Self; 4] = [Self::Normal, Self::Crit, Self::Headshot, Self::Backstab];

    pub fn output(self) -> &'static str {
        ["hit", "crit_hit", "headshot_hit", "backstab_hit"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Normal hit", "Crit", "Headshot", "Backstab"][self as usize]
    }

    /// The labels of a part's steps in the working, before and after armour.
    pub fn step_labels(self, part: Part) -> [String; 2] {
        ["before", "after"].map(|when| {
            format!(
                "{}: {} {when} armour",
                self.name(),
                part.name().to_ascii_lowercase()
            )
        })
    }
}
