//! What a player can say about their HEXA skills. Links and saves hold these ids, so none can change.

use super::cores::{Core, HIGHEST_LEVEL};
use crate::message::{Message, ToMessage};
use crate::model::{Choice, ChoiceId, Field, FieldId, Inputs};
use strum::IntoEnumIterator;

/// A record with a column for each [`Core`].
pub const LEVELS: FieldId = FieldId::fixed("hexa_levels");

/// A record of what the player has to spend.
pub const HELD: FieldId = FieldId::fixed("hexa_held");
pub const FRAGMENTS: FieldId = FieldId::fixed("fragments");
pub const ERDA: FieldId = FieldId::fixed("erda");

/// A list with a row for each skill of the player's Battle Analysis.
pub const SHARES: FieldId = FieldId::fixed("hexa_shares");
pub const CORE: FieldId = FieldId::fixed("core");
pub const SHARE: FieldId = FieldId::fixed("share");
pub const PERCENT_NOW: FieldId = FieldId::fixed("percent_now");
pub const PERCENT_NEXT: FieldId = FieldId::fixed("percent_next");

pub const MOST_SKILL_PERCENT: f64 = 100_000.0;

pub fn fields() -> Vec<Field> {
    let level = |core: Core| {
        let level = Field::whole(
            core.column(),
            core.starting_level() as f64,
            HIGHEST_LEVEL as f64,
        );
        level.optional().labelled(core.to_message())
    };
    let labelled = |column: Field| {
        let label = Message::keyed("maplestory-hexa-skill-column", column.id.as_str());
        column.labelled(label)
    };
    let held = [FRAGMENTS, ERDA].map(|id| Field::whole(id, 0.0, 1e6).optional());
    let cores =
        Core::iter().map(|core| Choice::labelled(ChoiceId::fixed(core.id()), core.to_message()));
    let skill_percent = |id| Field::percent(id, 1.0, MOST_SKILL_PERCENT).optional();
    let share = [
        Field::choice(CORE, cores.collect()),
        Field::percent(SHARE, 0.0, 100.0).optional(),
        skill_percent(PERCENT_NOW),
        skill_percent(PERCENT_NEXT),
    ];
    vec![
        Field::record(LEVELS, Vec::from_iter(Core::iter().map(level))),
        Field::record(HELD, held.map(labelled)),
        Field::list(SHARES, share.map(labelled).into()),
    ]
}

/// The level that the player has given, if they have.
pub fn level(inputs: &Inputs, core: Core) -> Option<usize> {
    let level = inputs.record(&LEVELS).number(&core.column())?;
    Some(level as usize)
}
