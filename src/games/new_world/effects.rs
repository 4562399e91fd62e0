//! The list of buffs and debuffs: their sums, caps and uptimes.

use super::weapons::{DamageType, Part};
use crate::error::Result;
use crate::formula::Expr;
use crate::model::{Choice, Field, Inputs, Model, Sheet};
use crate::text;

/// Each one doubles the cases that the mean is taken over.
const MOST_UPTIMES: usize = 4;

/// Each kind's id and label, the field that it adds to, and its sign there.
const KINDS: [(&str, &str, &str, f64); 12] = [
    ("empower", "Empower", "empower_pct", 1.0),
    ("weaken", "Weaken", "empower_pct", -1.0),
    ("fortify", "Fortify (absorption)", "target_absorb_pct", 1.0),
    ("rend", "Rend (absorption)", "target_absorb_pct", -1.0),
    (
        "armour_fortify",
        "Fortify (armour)",
        "target_armour_pct",
        1.0,
    ),
    ("armour_rend", "Rend (armour)", "target_armour_pct", -1.0),
    ("base_damage", "Base damage", "base_bonus_pct", 1.0),
    ("crit_chance", "Crit chance", "crit_chance_pct", 1.0),
    ("crit_damage", "Crit damage", "crit_damage_pct", 1.0),
    ("headshot", "Headshot damage", "headshot_pct", 1.0),
    ("backstab", "Backstab damage", "backstab_pct", 1.0),
    ("penetration", "Armour penetration", "penetration_pct", 1.0),
];

/// Each capped field, with the name and size of its lower and upper cap.
const CAPS: [(&str, [(&str, f64); 2]); 3] = [
    ("empower_pct", [("Weaken", -50.0), ("Empower", 50.0)]),
    ("target_absorb_pct", [("Rend", -30.0), ("Fortify", 50.0)]),
    (
        "target_armour_pct",
        [("Armour rend", -70.0), ("Armour fortify", 200.0)],
    ),
];

pub fn field() -> Field {
    let columns = vec![
        Field::switch("on", "On"),
        Field::text("name", "Name"),
        Field::choice(
            "kind",
            "Kind",
            KINDS
                .iter()
                .map(|kind| Choice::new(kind.0, kind.1))
                .collect(),
        ),
        Field::percent("amount", "Amount", 0.0, 1000.0),
        Field::choice(
            "damage_type",
            "Type",
            DamageType::choices(Choice::new("all", "All")),
        ),
        Field::percent("uptime_pct", "Uptime", 0.0, 100.0).neutral(100.0),
        Field::switch("exempt", "Exempt from cap"),
    ];
    Field::list("effects", "Buffs and debuffs", columns)
}

pub fn check(inputs: &Inputs) -> Result<()> {
    if inputs
        .list("effects")
        .iter()
        .filter(|entry| entry.number("uptime_pct").is_some())
        .count()
        > MOST_UPTIMES
    {
        bail!("At most four effects can have an uptime.");
    }
    Ok(())
}

/// The entries that are up at one moment.
pub struct Effects<'a>(Vec<&'a Inputs>);

impl<'a> Effects<'a> {
    /// Every entry that is switched on and is ever up.
    pub fn all(inputs: &'a Inputs) -> Self {
        Self(
            inputs
                .list("effects")
                .iter()
                .filter(|entry| entry.is_on("on") && entry.number("uptime_pct") != Some(0.0))
                .collect(),
        )
    }

    /// Each way that the entries with an uptime can be up or down, with its chance. In the first, all are up.
    pub fn cases(&self) -> Vec<(f64, Self)> {
        let mut cases = vec![(1.0, Self(Vec::new()))];
        for &entry in &self.0 {
            let (uptime, count) = (
                entry
                    .number("uptime_pct")
                    .map_or(1.0, |percent| percent / 100.0),
                cases.len(),
            );
            for index in 0..count {
                if uptime < 1.0 {
                    cases.push((
                        cases[index].0 * (1.0 - uptime),
                        Self(cases[index].1.0.clone()),
                    ));
                }
                cases[index].0 *= uptime;
                cases[index].1.0.push(entry);
            }
        }
        cases
    }

    /// What the entries add to a field for one damage type: under its cap, and exempt from it.
    fn sums(&self, field: &str, damage_type: DamageType) -> [f64; 2] {
        let mut sums = [0.0; 2];
        for entry in &self.0 {
            let &(_, _, target, sign) = KINDS
                .iter()
                .find(|kind| kind.0 == entry.text("kind"))
                .unwrap_or(&KINDS[0]);
            if target == field
                && DamageType::find(entry.text("damage_type"))
                    .is_none_or(|only| only == damage_type)
            {
                sums[usize::from(entry.is_on("exempt"))] +=
                    sign * entry.number("amount").unwrap_or(0.0);
            }
        }
        sums
    }

    /// A field with the entries added, within its caps, in percent.
    pub fn total<'g>(&self, sheet: &'g Sheet, field: &str, damage_type: DamageType) -> Expr<'g> {
        let plus =
            |total: Expr<'g>, amount: f64| if amount == 0.0 { total } else { total + amount };
        let [capped, exempt] = self.sums(field, damage_type);
        let total = plus(sheet.stat(field), capped);
        plus(
            CAPS.iter()
                .find(|cap| cap.0 == field)
                .map_or(total, |(_, [low, high])| total.clamp(low.1, high.1)),
            exempt,
        )
    }
}

/// A warning for each cap that wastes something while every entry is up.
pub fn waste(model: &Model, parts: &[Part]) -> Vec<String> {
    let mut warnings = Vec::new();
    for (field, [low, high]) in CAPS {
        for part in parts {
            let sum =
                model.value(field) + Effects::all(&model.inputs).sums(field, part.damage_type)[0];
            let (name, cap) = if sum < 0.0 { low } else { high };
            let [total, limit, wasted] =
                [sum, cap, sum - cap].map(|percent| text::number(percent.abs()));
            let warning = format!(
                "{name} adds up to {total}% but stops at {limit}%, so {wasted}% is wasted."
            );
            if sum.abs() > cap.abs() + 1e-9 && !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
    }
    warnings
}
