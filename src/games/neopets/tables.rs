//! Boosts, stances, species and weapons. The last two are in the notation that players type their own in.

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

pub const STANCES: [(&str, f64); 7] = [
    ("None", 1.0),
    ("Defend", 0.8),
    ("Cautious", 1.0),
    ("Normal", 1.2),
    ("Jump & Attack", 1.3),
    ("Fierce", 1.4),
    ("Berserk", 1.5),
];
pub const BERSERK_LEVEL: f64 = 50.0;

/// Factors on the damage that each takes under classic rules.
pub const SPECIES: [(&str, &str); 24] = [
    ("Blumaroo", "air .9"),
    ("Bruce", "water .8"),
    ("Buzz", "air .8"),
    ("Chomby", "fire .9, physical .8"),
    ("Cybunny", "earth .8"),
    ("Draik", "fire .9, earth .9"),
    ("Elephante", "physical .8"),
    ("Eyrie", "air .8"),
    ("Grarrl", "physical .8"),
    ("Grundo", "dark .7"),
    ("Ixi", "earth .7, dark 1.2"),
    ("JubJub", "air .7, physical .8, fire 1.2"),
    ("Kau", "all .9, dark 1"),
    ("Korbat", "dark .7, light 1.3"),
    ("Nimmo", "water .8"),
    ("Peophin", "water .8, earth .9, fire 1.15"),
    ("Poogle", "fire .9, earth .9"),
    ("Pteri", "air .6"),
    ("Scorchio", "fire .7, earth .9, air .9"),
    ("Shoyru", "fire .8"),
    ("Skeith", "fire .9, earth .9, physical .9"),
    ("Tonu", "physical .85"),
    ("Tuskaninny", "water .8"),
    ("Usul", "dark .8, water .9, fire 1.1"),
];

pub const ABILITIES: &[(&str, &str)] = &[("Static Cling", "light 3")];

pub const WEAPONS: &[(&str, &str)] = &[
    ("Attack Pea", "earth 24"),
    ("Bow of Destiny", "earth 5, air 5, fire 3"),
    ("Combo Battle Mirror", "reflect light 75%"),
    ("Dark Battle Duck", "water 5, dark 3"),
    ("Downsize!", "block all 50%; once"),
    (
        "Fan of Swords",
        "air 5, earth 3, water 3, light 3, dark 3, physical 3; block physical 5",
    ),
    ("Ghostkerbomb", "earth 10, fire 10, physical 1-10; once"),
    (
        "Ghostkershield",
        "block earth 5, air 3, light 3, physical 5, dark 100%",
    ),
    ("Ghostkersword", "air 8-23, dark 3, physical 5"),
    ("Golden Butter Knife", "physical 10"),
    ("Golden Compass", "air 3, fire 3, light 3; block dark 3"),
    (
        "Greater Orb of the Fire Faerie",
        "fire 7; block fire 2, water 2",
    ),
    ("Hanso Charisma Charm", "earth 5, light 5; block dark 100%"),
    ("Honey Potion", "earth 13, physical 0.3-3; once"),
    (
        "Illusen's Staff",
        "earth 13, physical 6; block dark 100%; heals",
    ),
    ("Kelpbeard's Trident", "water 11.25-19, physical 5"),
    ("Leaf Shield", "block earth 5, water 5, physical 3"),
    (
        "Moehog Skull",
        "air 10, dark 5; block dark 5, earth 5; freezes; once",
    ),
    ("Pike Pike", "water 4.5, light 4.5"),
    ("Portable Kiln", "fire 11"),
    ("Ramtor's Spellbook", "light 5, dark 5"),
    (
        "Rod of Dark Nova",
        "fire 1.75, dark 1.75; block fire 100%, dark 100%",
    ),
    (
        "Scarab Ring",
        "water 2, dark 2, physical 2; block fire 3, physical 3",
    ),
    ("Scuzzy's Comb", "light 5, physical 5"),
    ("Seasonal Attack Pea", "earth 20, light 8"),
    ("Shield of Faerieland", "block fire 5, physical 5, air 100%"),
    ("Shovel Plus", "reflect earth 50%"),
    ("Sparkshooter", "fire 1, light 1, physical 1"),
    ("Super Attack Pea", "earth 20, air 12"),
    ("Sword of Ari", "air 15, physical 1.25-9"),
    ("Sword of Reif", "fire 15, physical 1.25-9"),
    ("Sword of Skardsen", "dark 15, physical 1.25-9"),
    ("Sword of Tawre", "water 15, physical 1.25-9"),
    ("Sword of Thigl", "light 15, physical 1.25-9"),
    ("Thyora's Tear", "block all 100%; once"),
    ("Triple Turbo Dryer", "reflect air 75%"),
    ("Turned Tooth", "earth 8-12, physical 5-10"),
    ("U-Bend of Great Justice", "reflect water 81-100%"),
    ("Ultra Dual Shovel", "reflect earth 75%"),
    (
        "Wand of the Dark Faerie",
        "dark 20, physical 0.9-9; reflect light 75%",
    ),
];
