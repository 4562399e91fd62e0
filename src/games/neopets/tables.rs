//! Boosts, stances, species and weapons. The last two are in the notation that players type their own in.

use super::ids::{BERSERK, NONE};
use crate::model::{Choice, ChoiceId};

/// Hit points an icon, from each strength or defence. Below the first, 0.5. Classic rules lack the last.
#[rustfmt::skip]
const BOOSTS: [(f64, f64); 19] = [
    (8.0, 0.75), (13.0, 1.0), (20.0, 1.25), (35.0, 1.5), (55.0, 2.0), (85.0, 2.5), (125.0, 3.0), (200.0, 4.5),
    (250.0, 5.5), (300.0, 6.5), (350.0, 7.5), (400.0, 8.5), (450.0, 9.75), (500.0, 11.0), (550.0, 12.0),
    (600.0, 13.0), (650.0, 14.0), (700.0, 15.0), (750.0, 16.0),
];
pub const LOWEST_BOOST: f64 = 0.5;

pub fn boosts(is_classic: bool) -> &'static [(f64, f64)] {
    &BOOSTS[..BOOSTS.len() - usize::from(is_classic)]
}

pub struct Stance {
    pub id: ChoiceId,
    pub label: &'static str,
    pub factor: f64,
}

const fn stance(id: ChoiceId, label: &'static str, factor: f64) -> Stance {
    Stance { id, label, factor }
}

pub static STANCES: [Stance; 7] = [
    stance(NONE, "None", 1.0),
    stance(ChoiceId::fixed("defend"), "Defend", 0.8),
    stance(ChoiceId::fixed("cautious"), "Cautious", 1.0),
    stance(ChoiceId::fixed("normal"), "Normal", 1.2),
    stance(ChoiceId::fixed("jump_attack"), "Jump & Attack", 1.3),
    stance(ChoiceId::fixed("fierce"), "Fierce", 1.4),
    stance(BERSERK, "Berserk", 1.5),
];
pub const BERSERK_LEVEL: f64 = 50.0;

/// A species, an ability or a weapon.
pub struct Listed {
    pub id: ChoiceId,
    pub label: &'static str,
    pub notation: &'static str,
}

impl Listed {
    pub fn choice(&self) -> Choice {
        Choice::new(self.id.clone(), self.label)
    }
}

const fn row(id: &'static str, label: &'static str, notation: &'static str) -> Listed {
    Listed {
        id: ChoiceId::fixed(id),
        label,
        notation,
    }
}

/// Factors on the damage that each takes under classic rules.
#[rustfmt::skip]
pub static SPECIES_FACTORS: [Listed; 24] = [
    row("blumaroo",   "Blumaroo",   "air .9"),
    row("bruce",      "Bruce",      "water .8"),
    row("buzz",       "Buzz",       "air .8"),
    row("chomby",     "Chomby",     "fire .9, physical .8"),
    row("cybunny",    "Cybunny",    "earth .8"),
    row("draik",      "Draik",      "fire .9, earth .9"),
    row("elephante",  "Elephante",  "physical .8"),
    row("eyrie",      "Eyrie",      "air .8"),
    row("grarrl",     "Grarrl",     "physical .8"),
    row("grundo",     "Grundo",     "dark .7"),
    row("ixi",        "Ixi",        "earth .7, dark 1.2"),
    row("jubjub",     "JubJub",     "air .7, physical .8, fire 1.2"),
    row("kau",        "Kau",        "all .9, dark 1"),
    row("korbat",     "Korbat",     "dark .7, light 1.3"),
    row("nimmo",      "Nimmo",      "water .8"),
    row("peophin",    "Peophin",    "water .8, earth .9, fire 1.15"),
    row("poogle",     "Poogle",     "fire .9, earth .9"),
    row("pteri",      "Pteri",      "air .6"),
    row("scorchio",   "Scorchio",   "fire .7, earth .9, air .9"),
    row("shoyru",     "Shoyru",     "fire .8"),
    row("skeith",     "Skeith",     "fire .9, earth .9, physical .9"),
    row("tonu",       "Tonu",       "physical .85"),
    row("tuskaninny", "Tuskaninny", "water .8"),
    row("usul",       "Usul",       "dark .8, water .9, fire 1.1"),
];

pub static ABILITIES: [Listed; 1] = [row("static_cling", "Static Cling", "light 3")];

#[rustfmt::skip]
pub static WEAPONS: [Listed; 40] = [
    row("attack_pea",                     "Attack Pea",                     "earth 24"),
    row("bow_of_destiny",                 "Bow of Destiny",                 "earth 5, air 5, fire 3"),
    row("combo_battle_mirror",            "Combo Battle Mirror",            "reflect light 75%"),
    row("dark_battle_duck",               "Dark Battle Duck",               "water 5, dark 3"),
    row("downsize",                       "Downsize!",                      "block all 50%; once"),
    row("fan_of_swords",                  "Fan of Swords",                  "air 5, earth 3, water 3, light 3, dark 3, physical 3; block physical 5"),
    row("ghostkerbomb",                   "Ghostkerbomb",                   "earth 10, fire 10, physical 1-10; once"),
    row("ghostkershield",                 "Ghostkershield",                 "block earth 5, air 3, light 3, physical 5, dark 100%"),
    row("ghostkersword",                  "Ghostkersword",                  "air 8-23, dark 3, physical 5"),
    row("golden_butter_knife",            "Golden Butter Knife",            "physical 10"),
    row("golden_compass",                 "Golden Compass",                 "air 3, fire 3, light 3; block dark 3"),
    row("greater_orb_of_the_fire_faerie", "Greater Orb of the Fire Faerie", "fire 7; block fire 2, water 2"),
    row("hanso_charisma_charm",           "Hanso Charisma Charm",           "earth 5, light 5; block dark 100%"),
    row("honey_potion",                   "Honey Potion",                   "earth 13, physical 0.3-3; once"),
    row("illusens_staff",                 "Illusen's Staff",                "earth 13, physical 6; block dark 100%; heals"),
    row("kelpbeards_trident",             "Kelpbeard's Trident",            "water 11.25-19, physical 5"),
    row("leaf_shield",                    "Leaf Shield",                    "block earth 5, water 5, physical 3"),
    row("moehog_skull",                   "Moehog Skull",                   "air 10, dark 5; block dark 5, earth 5; freezes; once"),
    row("pike_pike",                      "Pike Pike",                      "water 4.5, light 4.5"),
    row("portable_kiln",                  "Portable Kiln",                  "fire 11"),
    row("ramtors_spellbook",              "Ramtor's Spellbook",             "light 5, dark 5"),
    row("rod_of_dark_nova",               "Rod of Dark Nova",               "fire 1.75, dark 1.75; block fire 100%, dark 100%"),
    row("scarab_ring",                    "Scarab Ring",                    "water 2, dark 2, physical 2; block fire 3, physical 3"),
    row("scuzzys_comb",                   "Scuzzy's Comb",                  "light 5, physical 5"),
    row("seasonal_attack_pea",            "Seasonal Attack Pea",            "earth 20, light 8"),
    row("shield_of_faerieland",           "Shield of Faerieland",           "block fire 5, physical 5, air 100%"),
    row("shovel_plus",                    "Shovel Plus",                    "reflect earth 50%"),
    row("sparkshooter",                   "Sparkshooter",                   "fire 1, light 1, physical 1"),
    row("super_attack_pea",               "Super Attack Pea",               "earth 20, air 12"),
    row("sword_of_ari",                   "Sword of Ari",                   "air 15, physical 1.25-9"),
    row("sword_of_reif",                  "Sword of Reif",                  "fire 15, physical 1.25-9"),
    row("sword_of_skardsen",              "Sword of Skardsen",              "dark 15, physical 1.25-9"),
    row("sword_of_tawre",                 "Sword of Tawre",                 "water 15, physical 1.25-9"),
    row("sword_of_thigl",                 "Sword of Thigl",                 "light 15, physical 1.25-9"),
    row("thyoras_tear",                   "Thyora's Tear",                  "block all 100%; once"),
    row("triple_turbo_dryer",             "Triple Turbo Dryer",             "reflect air 75%"),
    row("turned_tooth",                   "Turned Tooth",                   "earth 8-12, physical 5-10"),
    row("u_bend_of_great_justice",        "U-Bend of Great Justice",        "reflect water 81-100%"),
    row("ultra_dual_shovel",              "Ultra Dual Shovel",              "reflect earth 75%"),
    row("wand_of_the_dark_faerie",        "Wand of the Dark Faerie",        "dark 20, physical 0.9-9; reflect light 75%"),
];
