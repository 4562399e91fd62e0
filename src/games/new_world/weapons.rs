//! The table of weapons and their attacks.

use super::character::Scaling;
use super::damage::DamageType::{self, Fire, Ice, Nature, Slash, Strike, Thrust, Void};
use super::ids::CUSTOM_WEAPON;
use super::menu::{Entry, entry, id};
use Style::{Magic, Melee, Ranged};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    Light,
    Finisher,
    Heavy,
    ChargedHeavy,
    ThirdLight,
    ThirdHeavy,
}

#[rustfmt::skip]
pub static ATTACKS: [Entry<Attack>; 6] = [
    entry(id("light"),         "Light",                    Attack::Light),
    entry(id("finisher"),      "Last light of a chain",    Attack::Finisher),
    entry(id("heavy"),         "Heavy",                    Attack::Heavy),
    entry(id("charged_heavy"), "Charged heavy",            Attack::ChargedHeavy),
    entry(id("third_light"),   "Third light (greatsword)", Attack::ThirdLight),
    entry(id("third_heavy"),   "Third heavy (greatsword)", Attack::ThirdHeavy),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Melee,
    Ranged,
    Magic,
}

pub static STYLES: [Entry<Style>; 3] = [
    entry(id("melee"), "Melee", Melee),
    entry(id("ranged"), "Ranged", Ranged),
    entry(id("magic"), "Magic", Magic),
];

/// The percent of weapon damage that each attack deals. 0 where the weapon has no such attack.
struct Coefficients {
    light: u8,
    heavy: u8,
    charged_heavy: u8,
    third_light: u8,
    third_heavy: u8,
}

/// A weapon's numbers as the game lists them.
pub struct Listed {
    pub base_damage: f64,
    pub damage_type: DamageType,
    /// The type of its heavy and charged heavy attacks.
    pub heavy_type: DamageType,
    pub style: Style,
    pub scaling: Scaling,
    pub crit_chance: f64,
    pub crit_multiplier: f64,
    coefficients: Coefficients,
    /// Percent more damage against players.
    pub against_players: f64,
    pub pellets: f64,
}

#[rustfmt::skip]
pub static WEAPONS: [Entry<Listed>; 16] = [
    //                                                                           STR DEX INT FOC                          Light Heavy Charged
    entry(id("sword"),         "Sword",         base(64.0, Slash,  Melee ).scales(85, 65,  0,  0).crits( 7.0, 1.30).attacks(100, 120, 160).heavy_type(Thrust)),
    entry(id("rapier"),        "Rapier",        base(61.0, Thrust, Melee ).scales( 0, 85, 65,  0).crits( 9.0, 1.40).attacks(100, 133, 166)),
    entry(id("hatchet"),       "Hatchet",       base(67.0, Slash,  Melee ).scales(75, 75,  0,  0).crits( 8.0, 1.40).attacks(100, 120, 160).pvp( -5.97)),
    entry(id("flail"),         "Flail",         base(64.0, Strike, Melee ).scales(85,  0,  0, 65).crits( 6.0, 1.20).attacks(100, 150,   0).pvp(-12.5)),
    entry(id("spear"),         "Spear",         base(70.0, Thrust, Melee ).scales(65, 85,  0,  0).crits( 9.0, 1.30).attacks(100, 130, 165)),
    entry(id("great_axe"),     "Great Axe",     base(89.0, Slash,  Melee ).scales(95,  0, 40,  0).crits( 7.0, 1.35).attacks(100, 120, 160).pvp( -7.86)),
    entry(id("war_hammer"),    "War Hammer",    base(93.0, Strike, Melee ).scales(95, 40,  0,  0).crits( 6.0, 1.20).attacks(100, 130, 170).pvp( -6.67)),
    entry(id("greatsword"),    "Greatsword",    base(77.0, Slash,  Melee ).scales(75, 75,  0,  0).crits( 7.0, 1.25).attacks( 90, 150,   0).third_attacks(130, 170)),
    entry(id("bow"),           "Bow",           base(84.0, Thrust, Ranged).scales(40, 95,  0,  0).crits( 8.0, 1.30).attacks(100, 150,   0).pvp(-25.3)),
    entry(id("musket"),        "Musket",        base(98.0, Thrust, Ranged).scales( 0, 85, 65,  0).crits( 7.0, 1.30).attacks(100,   0,   0).pvp(-24.66)),
    entry(id("blunderbuss"),   "Blunderbuss",   base(93.0, Thrust, Ranged).scales(85,  0, 65,  0).crits( 6.0, 1.15).attacks( 19,   0,   0).pvp(-27.0).pellets(6.0)),
    entry(id("fire_staff"),    "Fire Staff",    base(65.0, Fire,   Magic ).scales( 0, 40, 95,  0).crits(10.0, 1.25).attacks(100, 140,   0).pvp(-15.0)),
    entry(id("life_staff"),    "Life Staff",    base(55.0, Nature, Magic ).scales( 0,  0, 40, 95).crits( 6.0, 1.20).attacks(107, 151,   0).pvp( -5.0)),
    entry(id("ice_gauntlet"),  "Ice Gauntlet",  base(67.0, Ice,    Magic ).scales(40,  0, 95,  0).crits( 9.0, 1.30).attacks(100, 140,   0).pvp(-16.9)),
    entry(id("void_gauntlet"), "Void Gauntlet", base(64.0, Void,   Magic ).scales( 0,  0, 85, 65).crits( 8.0, 1.30).attacks(100, 125,   0).pvp(-11.25)),
    entry(CUSTOM_WEAPON,       "Custom",        base(64.0, Slash,  Melee ).scales(85, 65,  0,  0).crits( 7.0, 1.30).attacks(100, 120, 160)),
];

/// The start of a row of the table, which the methods below fill in.
const fn base(base_damage: f64, damage_type: DamageType, style: Style) -> Listed {
    Listed {
        base_damage,
        damage_type,
        heavy_type: damage_type,
        style,
        scaling: Scaling {
            strength: 0,
            dexterity: 0,
            intelligence: 0,
            focus: 0,
        },
        crit_chance: 0.0,
        crit_multiplier: 1.0,
        coefficients: Coefficients {
            light: 0,
            heavy: 0,
            charged_heavy: 0,
            third_light: 0,
            third_heavy: 0,
        },
        against_players: 0.0,
        pellets: 1.0,
    }
}

impl Listed {
    const fn scales(mut self, strength: u8, dexterity: u8, intelligence: u8, focus: u8) -> Self {
        self.scaling = Scaling {
            strength,
            dexterity,
            intelligence,
            focus,
        };
        self
    }

    const fn crits(mut self, chance: f64, multiplier: f64) -> Self {
        self.crit_chance = chance;
        self.crit_multiplier = multiplier;
        self
    }

    const fn attacks(mut self, light: u8, heavy: u8, charged_heavy: u8) -> Self {
        self.coefficients.light = light;
        self.coefficients.heavy = heavy;
        self.coefficients.charged_heavy = charged_heavy;
        self
    }

    const fn third_attacks(mut self, light: u8, heavy: u8) -> Self {
        self.coefficients.third_light = light;
        self.coefficients.third_heavy = heavy;
        self
    }

    const fn heavy_type(mut self, damage_type: DamageType) -> Self {
        self.heavy_type = damage_type;
        self
    }

    const fn pvp(mut self, percent_more: f64) -> Self {
        self.against_players = percent_more;
        self
    }

    const fn pellets(mut self, pellets: f64) -> Self {
        self.pellets = pellets;
        self
    }

    pub fn coefficient(&self, attack: Attack) -> u8 {
        match attack {
            Attack::Light => self.coefficients.light,
            Attack::Finisher if self.style == Melee => {
                self.coefficients.light.max(self.coefficients.third_light)
            }
            Attack::Finisher => 0,
            Attack::Heavy => self.coefficients.heavy,
            Attack::ChargedHeavy => self.coefficients.charged_heavy,
            Attack::ThirdLight => self.coefficients.third_light,
            Attack::ThirdHeavy => self.coefficients.third_heavy,
        }
    }
}
