//! What a Blade & Soul player can enter.

use super::curves::CURVES;
use super::gear::STATS;
use super::ids::*;
use crate::model::{Choice, Field, FieldId};

pub fn all() -> Vec<Field> {
    let entries = vec![
        Choice::new(RATING, "Ratings"),
        Choice::new(PERCENT, "Percentages"),
    ];
    let presets = vec![
        Choice::new(NEO, "NEO"),
        Choice::new(LEVEL_55, "Level 55"),
        Choice::new(LEVEL_60, "Level 60"),
    ];
    let mut fields = vec![
        Field::choice(ENTRY, "Crit as", entries),
        Field::percent(CRIT_PCT, "Crit chance", 0.0, 100.0),
        Field::percent(CRIT_DAMAGE_PCT, "Crit multiplier", 0.0, 1000.0).neutral(100.0),
        Field::percent(SKILL_PCT, "Skill multiplier", 0.0, 100_000.0).neutral(100.0),
        Field::choice(CURVE, "Preset", presets),
        Field::whole(BOSS_HP, "Boss HP", 0.0, 1e12),
        Field::number(HITS_PER_SECOND, "Hits a second", 0.01, 1000.0).neutral(1.0),
        Field::number(ENRAGE_SECONDS, "Enrage timer in seconds", 0.0, 100_000.0).optional(),
    ];
    fields.extend(STATS.map(|(id, label)| Field::whole(id, label, 0.0, 1e7)));
    for curve in CURVES {
        let constant = |id: FieldId, name, least, most| {
            Field::number(id, &format!("{} {name}", curve.name), least, most).optional()
        };
        fields.extend([
            constant(curve.base, "base", 0.0, 1000.0),
            constant(curve.cap, "cap", 1.0, 1000.0),
            constant(curve.k, "k", 1.0, 1e6),
        ]);
    }
    fields
}
