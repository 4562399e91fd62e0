//! The stats that pieces give, their slots and their sets.

use crate::model::{Gear, Set};

pub const STATS: [(&str, &str); 13] = [
    ("attack_power", "Attack power"),
    ("crit_rating", "Critical rate"),
    ("crit_damage_rating", "Critical damage"),
    ("accuracy", "Accuracy"),
    ("piercing", "Piercing"),
    ("hp", "HP"),
    ("defense", "Defense"),
    ("evasion", "Evasion"),
    ("block", "Block"),
    ("health_regen", "Health regen"),
    ("debuff_resistance", "Debuff resistance"),
    ("critical_hit_defense", "Critical hit defense"),
    ("critical_damage_defense", "Critical damage defense"),
];

const SPELLINGS: &[(&str, &str)] = &[
    ("AP", "attack_power"),
    ("Critical hit", "crit_rating"),
    ("Critical", "crit_rating"),
    ("Crit", "crit_rating"),
    ("Crit rate", "crit_rating"),
    ("Crit damage", "crit_damage_rating"),
    ("cdmg", "crit_damage_rating"),
    ("Defence", "defense"),
    ("Soulshield", "set"),
    ("Piece", "slot"),
];

#[rustfmt::skip]
const SLOTS: &[&str] = &[
    "1", "2", "3", "4", "5", "6", "7", "8",
    "Weapon", "Ring", "Earring", "Necklace", "Bracelet", "Belt", "Gloves", "Soul badge", "Mystic badge",
];

pub fn gear() -> Gear {
    let sets = vec![
        Set::new(
            "Profane",
            &[
                (3, "crit_rating", 85.0),
                (5, "hp", 12_451.0),
                (8, "debuff_resistance", 258.0),
            ],
        ),
        Set::new(
            "Forgotten Brightstone",
            &[
                (3, "accuracy", 77.0),
                (5, "crit_rating", 177.0),
                (8, "piercing", 187.0),
                (8, "block", 106.0),
            ],
        ),
        Set::new(
            "Kaari",
            &[(3, "crit_damage_rating", 76.0), (5, "hp", 9682.0)],
        ),
        Set::new(
            "Safiji",
            &[
                (3, "accuracy", 73.0),
                (5, "defense", 290.0),
                (8, "debuff_resistance", 310.0),
            ],
        ),
        Set::new(
            "Sacrifice",
            &[
                (3, "crit_rating", 56.0),
                (5, "evasion", 71.0),
                (8, "crit_damage_rating", 147.0),
                (8, "piercing", 68.0),
            ],
        ),
    ];
    Gear {
        stats: STATS.map(|stat| stat.0.into()).into(),
        spellings: SPELLINGS,
        slots: SLOTS,
        sets,
        always_wanted: &["accuracy"],
    }
}
