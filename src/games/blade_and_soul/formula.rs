//! From ratings to damage and the time to kill.

use crate::formula::Expr;
use crate::model::{Inputs, Sheet};

/// How a rating becomes a percentage: `base + cap × rating / (rating + k)`.
pub struct Curve {
    pub name: &'static str,
    pub rating: &'static str,
    pub percent: &'static str,
    /// Base, cap and k for NEO, level 55 and level 60.
    presets: [[f64; 3]; 3],
    /// The percentage that has no effect, and the highest that can be typed.
    span: [f64; 2],
}

pub const CURVES: [Curve; 2] = [
    Curve {
        name: "Crit chance",
        rating: "crit_rating",
        percent: "crit_pct",
        presets: [
            [0.0, 96.98979, 1124.069],
            [1.0, 97.85, 2509.9756],
            [1.0, 99.68, 8922.5043],
        ],
        span: [0.0, 100.0],
    },
    Curve {
        name: "Crit multiplier",
        rating: "crit_damage_rating",
        percent: "crit_damage_pct",
        presets: [
            [125.0, 290.8, 2102.36],
            [125.0, 292.62, 3371.1439],
            [125.0, 289.69, 8377.3824],
        ],
        span: [100.0, 1000.0],
    },
];

/// No rating reaches the cap, so a typed percentage counts as at most this share of the way there.
const NEAREST_TO_CAP: f64 = 0.9995;

pub fn is_in_percent(inputs: &Inputs) -> bool {
    inputs.text("entry") == "percent"
}

impl Curve {
    pub fn constant_ids(&self) -> [String; 3] {
        ["base", "cap", "k"]
            .map(|constant| format!("{}_{constant}", self.rating.trim_end_matches("_rating")))
    }

    /// The preset's base, cap and k, with the player's edits.
    pub fn constants(&self, inputs: &Inputs) -> [f64; 3] {
        let preset = self.presets[["level_55", "level_60"]
            .iter()
            .position(|id| *id == inputs.text("curve"))
            .map_or(0, |at| at + 1)];
        let ids = self.constant_ids();
        [0, 1, 2].map(|at| inputs.number(&ids[at]).unwrap_or(preset[at]))
    }

    /// The typed percentage, and the rating that it stands for.
    fn typed(&self, inputs: &Inputs) -> (f64, f64) {
        let ([base, cap, half], percent) = (
            self.constants(inputs),
            inputs.number(self.percent).unwrap_or(self.span[0]),
        );
        let share = ((percent - base) / cap).clamp(0.0, NEAREST_TO_CAP);
        (percent, half * share / (1.0 - share))
    }

    /// Moves the typed percentage to where this rating puts it.
    pub fn write_rating(&self, inputs: &mut Inputs, rating: f64) {
        let ([_, cap, half], (percent, present)) = (self.constants(inputs), self.typed(inputs));
        let moved = percent + cap * (rating / (rating + half) - present / (present + half));
        inputs.set(self.percent, moved.clamp(0.0, self.span[1]));
    }

    fn percentage<'g>(&self, sheet: &'g Sheet) -> Expr<'g> {
        let (ids, constants) = (self.constant_ids(), self.constants(sheet.inputs));
        let [base, cap, half] = [0, 1, 2].map(|at| sheet.stat_or(&ids[at], constants[at]));
        if !is_in_percent(sheet.inputs) {
            let rating = sheet.stat(self.rating);
            return base + cap * rating / (rating + half);
        }
        // Items and changes give ratings, so the curve is inverted before they are added.
        let (typed, present) = (sheet.stat(self.percent), self.typed(sheet.inputs).1);
        let share = ((typed - base) / cap)
            .clamp(0.0, NEAREST_TO_CAP)
            .named(&format!("{} as a share of its cap", self.name));
        let added = sheet.derived(self.rating, present) - present;
        let rating =
            (half * share / (1.0 - share) + added).named(&format!("{} as a rating", self.name));
        typed + cap * (rating / (rating + half) - share)
    }
}

pub fn write(sheet: &Sheet) {
    let chance = CURVES[0]
        .percentage(sheet)
        .min(100.0)
        .output("crit_chance", "Crit chance %");
    let multiplier = CURVES[1]
        .percentage(sheet)
        .output("crit_multiplier", "Crit multiplier %");
    let crits = (1.0 + chance / 100.0 * (multiplier / 100.0 - 1.0)).named("Critical hits");
    let damage = (sheet.stat("attack_power") * crits * (sheet.stat("skill_pct") / 100.0))
        .output("damage", "Damage");
    if sheet.inputs.number("boss_hp").is_some() {
        let time = (sheet.stat("boss_hp") / (damage * sheet.stat("hits_per_second")))
            .output("time_to_kill", "Seconds to kill");
        if let Some(timer) = sheet.optional("enrage_seconds", None) {
            (timer - time).output("time_to_spare", "Seconds to spare");
        }
    }
}
