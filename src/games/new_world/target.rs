//! What is being hit: a creature, a player or a custom target.

use super::weapons::DamageType::{
    self, Arcane, Fire, Ice, Lightning, Nature, Slash, Strike, Thrust, Void,
};
use crate::formula::Expr;
use crate::model::{Model, Sheet};
use crate::text::slug;

/// The extra damage that each family takes, in percent.
pub const FAMILIES: [(&str, &[(DamageType, f64)]); 6] = [
    (
        "Ancient",
        &[(Strike, 20.0), (Lightning, 30.0), (Void, 15.0)],
    ),
    ("Angry Earth", &[(Slash, 20.0), (Fire, 30.0)]),
    (
        "Corrupted",
        &[(Thrust, 20.0), (Arcane, 30.0), (Nature, 15.0)],
    ),
    ("Lost", &[(Strike, 10.0), (Ice, 15.0), (Nature, 30.0)]),
    ("Beast", &[(Thrust, 20.0)]),
    ("Human", &[(Slash, 15.0)]),
];

/// What each class multiplies base health by.
pub const CLASSES: [(&str, f64); 5] = [
    ("Solo", 1.0),
    ("Elite", 3.0),
    ("Dungeon", 3.2),
    ("Dungeon boss", 30.0),
    ("Boss", 40.0),
];

/// From level 1.
#[rustfmt::skip]
const BASE_HEALTH: [u16; 80] = [
    337, 375, 412, 466, 520, 609, 698, 787, 876, 965,
    1056, 1146, 1237, 1328, 1418, 1509, 1600, 1690, 1781, 1872,
    1962, 2053, 2144, 2234, 2325, 2491, 2656, 2822, 2988, 3153,
    3319, 3485, 3650, 3816, 3982, 4237, 4492, 4747, 5002, 5257,
    5512, 5767, 6022, 6277, 6532, 6831, 7131, 7430, 7708, 7986,
    8548, 9111, 9674, 10236, 10799, 11361, 11924, 12486, 13049, 13611,
    14174, 14736, 15299, 15549, 15798, 16048, 16298, 16548, 16798, 17047,
    17985, 18923, 19861, 20799, 21737, 22047, 22358, 22668, 22979, 23290,
];

const ARMOUR_EXPONENT: f64 = 1.2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Creature,
    Player,
    Custom,
}

pub struct Target<'g> {
    sheet: &'g Sheet<'g>,
    pub kind: Kind,
    /// Physical and elemental ratings.
    armour: [Expr<'g>; 2],
    /// The rating that would stop half of a hit.
    pub even_armour: Expr<'g>,
    pub health: Option<Expr<'g>>,
    /// For the gap in level between players, or for a boss's phase.
    pub factor: Option<Expr<'g>>,
}

impl<'g> Target<'g> {
    pub fn new(sheet: &'g Sheet) -> Self {
        let own = |id, neutral| sheet.inputs.number(id).unwrap_or(neutral);
        let (level, mut gear_score) = (
            sheet.stat_or("target_level", own("level", 1.0)),
            sheet.stat("gear_score"),
        );
        let mut armour = [
            sheet.stat("target_physical_armour"),
            sheet.stat("target_elemental_armour"),
        ];
        let mut health = sheet.optional("target_health", None);
        let (kind, factor) = match sheet.inputs.text("target") {
            "player" => {
                let mean = sheet.stat_or("mean_gear_score", own("gear_score", 100.0));
                let theirs = sheet.stat_or(
                    "target_gear_score",
                    own("mean_gear_score", own("gear_score", 100.0)),
                );
                gear_score = (gear_score + theirs - mean)
                    .max(100.0)
                    .named("Gear score against this player");
                let lead = sheet.stat("level") - level;
                (
                    Kind::Player,
                    Some(
                        (1.0 - 0.0225 * lead.min(0.0) - 0.015 * lead.max(0.0))
                            .max(0.0)
                            .named("Level gap"),
                    ),
                )
            }
            "custom" => (Kind::Custom, Some(sheet.stat("target_phase_pct") / 100.0)),
            _ => {
                armour = [creature_armour(level, sheet.stat("target_mitigation_pct")); 2];
                health = Some(creature_health(level, sheet.inputs.text("target_class")));
                (Kind::Creature, None)
            }
        };
        Self {
            sheet,
            kind,
            armour,
            even_armour: gear_score
                .pow(ARMOUR_EXPONENT)
                .named("Armour that stops half"),
            health,
            factor,
        }
    }

    pub fn armour(&self, damage_type: DamageType) -> Expr<'g> {
        self.armour[usize::from(!damage_type.is_physical())]
    }

    /// Extra damage taken, in percent.
    pub fn weakness(&self, damage_type: DamageType) -> Expr<'g> {
        let family = FAMILIES.iter().find(|family| {
            self.kind == Kind::Creature && slug(family.0) == self.sheet.inputs.text("target_family")
        });
        let listed =
            family.and_then(|family| family.1.iter().find(|weakness| weakness.0 == damage_type));
        self.custom(&format!("{}_weakness_pct", damage_type.id()))
            .unwrap_or_else(|| {
                self.sheet
                    .constant(listed.map_or(0.0, |weakness| weakness.1))
            })
    }

    /// A field that only a custom target has.
    pub fn custom(&self, id: &str) -> Option<Expr<'g>> {
        (self.kind == Kind::Custom).then(|| self.sheet.stat(id))
    }
}

fn creature_armour<'g>(level: Expr<'g>, mitigation: Expr<'g>) -> Expr<'g> {
    ((10.0 * level).max(50.0).pow(ARMOUR_EXPONENT) * mitigation / (100.0 - mitigation))
        .display_floor()
        .named("Creature armour")
}

fn creature_health<'g>(level: Expr<'g>, class: &str) -> Expr<'g> {
    let rows: Vec<(f64, f64)> = (1..)
        .zip(BASE_HEALTH)
        .map(|(level, health)| (f64::from(level), health.into()))
        .collect();
    let multiplier = CLASSES
        .iter()
        .find(|known| slug(known.0) == class)
        .map_or(1.0, |known| known.1);
    (level.steps(rows[0].1, &rows) * multiplier).named("Creature health")
}

pub fn warnings(model: &Model) -> Vec<String> {
    let is_player = model.inputs.text("target") == "player";
    let is_armoured =
        model.value("target_physical_armour") + model.value("target_elemental_armour") > 0.0;
    let warnings = [
        (
            is_armoured && model.value("level") < model.value("target_level"),
            "Against an armoured player of a higher level, recorded hits were up to a third above this formula.",
        ),
        (
            !model.inputs.text("target_load").is_empty(),
            "Our source gives a target's equip load no effect beyond its armour. Enter any that you know as a reduction.",
        ),
    ];
    warnings
        .into_iter()
        .filter(|warning| is_player && warning.0)
        .map(|warning| warning.1.into())
        .collect()
}
