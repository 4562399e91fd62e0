//! Items to draw, and what the reader should find in them.

use crate::reading::Value;
use crate::reading::maplestory::{Item, Line, Potential, Stats, Tier};
use fastrand::Rng;

const ROWS: [(&str, &str); 12] = [
    ("STR", "str"),
    ("DEX", "dex"),
    ("INT", "int"),
    ("LUK", "luk"),
    ("All Stats", "all_pct"),
    ("Max HP", "hp"),
    ("Max MP", ""),
    ("Attack Power", "att"),
    ("Magic ATT", "matt"),
    ("Defense", ""),
    ("Boss Damage", "boss"),
    ("Damage", "damage"),
];
/// `#` stands for the amount.
const LINES: [(&str, &str); 14] = [
    ("STR: +#%", "str_pct"),
    ("DEX: +#%", "dex_pct"),
    ("INT: +#%", "int_pct"),
    ("LUK: +#", "luk_flat"),
    ("All Stats +#%", "all_pct"),
    ("Max HP +#%", "hp_pct"),
    ("Max MP +#%", "other"),
    ("Attack Power +#%", "att_pct"),
    ("Magic ATT +#", "matt_flat"),
    ("Boss Damage +#%", "boss"),
    ("Damage +#%", "damage"),
    ("Ignore Defense +#%", "ied"),
    ("Critical Damage +#%", "crit_damage"),
    ("Skill Cooldowns -# sec", "cooldown"),
];
const SLOTS: [(Pills, &str); 5] = [
    ([&["Weapon", "One-handed"], &["Sword"]], "weapon"),
    ([&["Armor"], &["Hat"]], "hat"),
    ([&["Armor"], &["Gloves"]], "gloves"),
    ([&["Sub Weapon"], &["Medal"]], "secondary weapon"),
    ([&[], &["Mech Heart"]], "mechanical heart"),
];
/// Between them, these have every letter.
const NAME_WORDS: &str = "Quartz Vixen's Jumpy Whisk Fabled Zealot Yoke Xenon Ugly Iron Oblique Major Night Pack Royal Sword Twin Arcane Black Cape Dawn Eye Gem Helm Knight Lv.150";
const TIERS: [Tier; 4] = [Tier::Rare, Tier::Epic, Tier::Unique, Tier::Legendary];

type Pills = [&'static [&'static str]; 2];

#[derive(Clone, Debug)]
pub struct MadeUpRow {
    pub label: &'static str,
    /// It is empty for a stat that is not kept.
    id: &'static str,
    /// The base, stars, scrolls and flame.
    pub amounts: [u32; 4],
}

impl MadeUpRow {
    fn new(label: &'static str, amounts: [u32; 4]) -> Self {
        let id = ROWS.iter().find(|row| row.0 == label).unwrap().1;
        Self { label, id, amounts }
    }

    pub fn is_percent(&self) -> bool {
        ["all_pct", "boss", "damage"].contains(&self.id)
    }
}

#[derive(Clone, Debug)]
pub struct MadeUpPotential {
    pub tier: Tier,
    pub lines: Vec<(String, Line)>,
}

impl MadeUpPotential {
    /// Each line is an id, an amount, and whether it has the item's own tier.
    fn new(tier: Tier, lines: &[(&str, u32, bool)]) -> Self {
        let line = |&(id, amount, is_prime): &(&str, u32, bool)| {
            let text = LINES
                .iter()
                .find(|line| line.1 == id)
                .unwrap()
                .0
                .replace('#', &amount.to_string());
            let amount = if id == "other" { 0.0 } else { amount.into() };
            let tier = Some(TIERS[(tier as usize).saturating_sub(usize::from(!is_prime))]);
            (
                text,
                Line {
                    id: id.into(),
                    amount,
                    tier,
                },
            )
        };
        Self {
            tier,
            lines: lines.iter().map(line).collect(),
        }
    }

    fn random(random: &mut Rng) -> Self {
        let lines = Vec::from_iter((0..random.usize(2..=3)).map(|index| {
            (
                random.choice(LINES).unwrap().1,
                random.u32(1..=40),
                index == 0 || random.bool(),
            )
        }));
        Self::new(random.choice(TIERS).unwrap(), &lines)
    }

    fn expected(potential: Option<&Self>) -> Value<Potential> {
        potential.map_or(Value::Absent, |potential| {
            let lines = potential
                .lines
                .iter()
                .map(|(_, line)| Value::Sure(line.clone()))
                .collect();
            Value::Sure(Potential {
                tier: Value::Sure(potential.tier),
                lines,
            })
        })
    }
}

#[derive(Clone, Debug)]
pub struct MadeUpItem {
    pub name: String,
    pub pills: Pills,
    category: &'static str,
    pub is_equipped: bool,
    /// Those of the job and of the level.
    pub labels: [&'static str; 2],
    pub level: u32,
    pub level_reduction: u32,
    pub stars: usize,
    pub star_places: usize,
    pub rows: Vec<MadeUpRow>,
    pub potential: Option<MadeUpPotential>,
    pub bonus_potential: Option<MadeUpPotential>,
    pub has_soul: bool,
}

impl MadeUpItem {
    /// A worn, legendary item with 22 stars.
    fn new(
        name: &str,
        category: &str,
        level: u32,
        rows: &[(&'static str, [u32; 4])],
        lines: &[(&str, u32, bool)],
    ) -> Self {
        let (pills, category) = SLOTS.into_iter().find(|slot| slot.1 == category).unwrap();
        Self {
            name: name.into(),
            pills,
            category,
            is_equipped: true,
            labels: ["Required Job", "Required Level"],
            level,
            level_reduction: 0,
            stars: 22,
            star_places: 30,
            rows: rows
                .iter()
                .map(|&(label, amounts)| MadeUpRow::new(label, amounts))
                .collect(),
            potential: Some(MadeUpPotential::new(Tier::Legendary, lines)),
            bonus_potential: None,
            has_soul: false,
        }
    }

    // These three have numbers that the game gave, so that they pass the calculator's checks.

    pub fn weapon() -> Self {
        let rows = [
            ("STR", [150, 145, 0, 0]),
            ("DEX", [150, 145, 0, 30]),
            ("LUK", [0, 0, 0, 85]),
            ("Max HP", [0, 255, 0, 0]),
            ("Attack Power", [340, 228, 0, 210]),
            ("Boss Damage", [30, 0, 0, 10]),
        ];
        let lines = [
            ("att_pct", 13, true),
            ("boss", 30, false),
            ("att_pct", 13, true),
        ];
        Self {
            star_places: 22,
            has_soul: true,
            ..Self::new("Genesis Sword", "weapon", 200, &rows, &lines)
        }
    }

    pub fn hat() -> Self {
        let rows = [
            ("STR", [80, 159, 0, 149]),
            ("DEX", [80, 159, 0, 35]),
            ("LUK", [0, 0, 0, 42]),
            ("All Stats", [0, 0, 0, 5]),
            ("Max HP", [0, 255, 0, 0]),
            ("Attack Power", [10, 120, 0, 0]),
            ("Magic ATT", [0, 120, 0, 0]),
        ];
        let lines = [
            ("cooldown", 2, true),
            ("cooldown", 2, true),
            ("str_pct", 10, false),
        ];
        Self::new("Eternal Knight Helm", "hat", 250, &rows, &lines)
    }

    pub fn gloves() -> Self {
        let rows = [
            ("STR", [40, 145, 0, 36]),
            ("DEX", [40, 145, 0, 0]),
            ("INT", [0, 0, 0, 72]),
            ("LUK", [0, 0, 0, 36]),
            ("All Stats", [0, 0, 0, 7]),
            ("Attack Power", [9, 113, 0, 5]),
            ("Magic ATT", [0, 106, 0, 0]),
        ];
        let lines = [
            ("crit_damage", 8, true),
            ("str_pct", 10, false),
            ("all_pct", 7, false),
        ];
        Self::new("Arcane Umbra Knight Gloves", "gloves", 200, &rows, &lines)
    }

    /// Its numbers follow no rule of the game, so that every digit turns up everywhere.
    pub fn random(random: &mut Rng) -> Self {
        let words = Vec::from_iter(NAME_WORDS.split(' '));
        let name =
            Vec::from_iter((0..random.usize(2..=4)).map(|_| *random.choice(&words).unwrap()))
                .join(" ");
        let star_places = random
            .choice([0, 5, 8, 10, 15, 20, 22, 25, 30, 30])
            .unwrap();
        let stars = random.usize(..=star_places);
        let mut rows = vec![("STR", [random.u32(1..99), stars as u32 * 7, 0, 0])];
        for &(label, _) in &ROWS[1..] {
            let [base, from_stars, scrolls, flame] =
                [(); 4].map(|()| random.u32(1..300) * u32::from(random.bool()));
            let amounts = [base, from_stars * u32::from(stars > 0), scrolls, flame];
            if random.bool() && amounts != [0; 4] {
                rows.push((label, amounts));
            }
        }
        let potential = (random.u8(..8) > 0).then(|| MadeUpPotential::random(random));
        Self {
            is_equipped: random.bool(),
            level_reduction: random.choice([0, 0, 25]).unwrap(),
            stars,
            star_places,
            bonus_potential: random.bool().then(|| MadeUpPotential::random(random)),
            potential,
            has_soul: random.bool(),
            ..Self::new(
                &name,
                random.choice(SLOTS).unwrap().1,
                random.u32(30..=250),
                &rows,
                &[],
            )
        }
    }

    pub fn expected(&self) -> Item {
        let [base_stats, star_stats, scroll_stats, flame] = [0, 1, 2, 3].map(|part| {
            let rows = self
                .rows
                .iter()
                .filter(|row| !row.id.is_empty() && row.amounts[part] > 0);
            Stats::from_iter(rows.map(|row| (row.id.into(), Value::Sure(row.amounts[part].into()))))
        });
        Item {
            name: Value::Sure(self.name.clone()),
            category: Value::Sure(self.category.into()),
            level: Value::Sure(self.level),
            stars: if self.star_places == 0 {
                Value::Absent
            } else {
                Value::Sure(self.stars as u32)
            },
            base_stats,
            star_stats,
            scroll_stats,
            flame,
            potential: MadeUpPotential::expected(self.potential.as_ref()),
            bonus_potential: MadeUpPotential::expected(self.bonus_potential.as_ref()),
        }
    }
}
