//! The ids that links and programs use. None can ever change.

use crate::model::{ChoiceId, FieldId, OutputId, StepId, VariationId};

pub const MAX_HP: FieldId = FieldId::fixed("max_hp");
pub const SKILL_DAMAGE: FieldId = FieldId::fixed("skill_damage");
/// Makes a listed skill count even though it is named like a heal or a shield.
pub const DOES_DAMAGE: FieldId = FieldId::fixed("does_damage");
pub const CRIT_PCT: FieldId = FieldId::fixed("crit_pct");
pub const CRIT_MULT: FieldId = FieldId::fixed("crit_mult");
pub const MONSTER_LEVEL: FieldId = FieldId::fixed("monster_level");
pub const MONSTER_HP: FieldId = FieldId::fixed("monster_hp");
pub const SKULLS: FieldId = FieldId::fixed("skulls");
pub const BOSS: FieldId = FieldId::fixed("boss");
pub const POWERFUL: FieldId = FieldId::fixed("powerful");
pub const QUICK: FieldId = FieldId::fixed("quick");
pub const MONSTER_DAMAGE: FieldId = FieldId::fixed("monster_damage");
pub const MONSTER_CRIT: FieldId = FieldId::fixed("monster_crit");
pub const SKILLS: FieldId = FieldId::fixed("skills");
pub const MONSTERS: FieldId = FieldId::fixed("monsters");
pub const NAME: FieldId = FieldId::fixed("name");

/// The fields of one skill. [`SKILLS`] has the same columns, after a name.
pub const SKILL_FIELDS: [FieldId; 3] = [SKILL_DAMAGE, CRIT_PCT, CRIT_MULT];
/// The fields of one monster. [`MONSTERS`] has the same columns, after a name.
pub const MONSTER_FIELDS: [FieldId; 7] = [
    MONSTER_LEVEL,
    MONSTER_HP,
    SKULLS,
    BOSS,
    POWERFUL,
    QUICK,
    MONSTER_DAMAGE,
];
pub const MONSTER_TRAITS: [FieldId; 3] = [BOSS, POWERFUL, QUICK];

pub const PUBLISHED: ChoiceId = ChoiceId::fixed("published");
pub const MULTIPLIED: ChoiceId = ChoiceId::fixed("multiplied");

pub const CHARACTER_SCORE: OutputId = OutputId::fixed("character_score");
pub const MONSTER_SCORE: OutputId = OutputId::fixed("monster_score");
pub const ROUNDS_TO_KILL: OutputId = OutputId::fixed("rounds_to_kill");
pub const ROUNDS_TO_DIE: OutputId = OutputId::fixed("rounds_to_die");
pub const MARGIN_PCT: OutputId = OutputId::fixed("margin_pct");

/// The monster's damage before and after its skulls and traits are applied.
pub const MONSTER_BASE_DAMAGE: StepId = StepId::fixed("monster_base_damage");
pub const MONSTER_FULL_DAMAGE: StepId = StepId::fixed("monster_full_damage");

pub const BY_SKULLS: VariationId = VariationId::fixed("skulls");
