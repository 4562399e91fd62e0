//! The fields for the player's Combat Power and test of their damage, and for the time limits and party of the fights to come.

use crate::games::maplestory::ids::{
    CLASS, CLASS_STATS, CLEAR_TEST, CUSTOM_TARGET, PARTY_PCT, SHORT_TIMER, TESTED_HIT, TIME_LIMITS,
};
use crate::games::maplestory::rules::bosses;
use crate::message::{Message, ToMessage, message};
use crate::model::{Choice, ChoiceId, Field, FieldId, Inputs, Value};

pub const COMBAT_POWER: FieldId = FieldId::fixed("combat_power");
/// What `tested_hit` is to a test: the hit that went with the Combat Power, kept so that later upgrades count.
pub const COMBAT_POWER_HIT: FieldId = FieldId::fixed("combat_power_hit");

// The columns of the test.
pub const METHOD: FieldId = FieldId::fixed("method");
pub const BOSS: FieldId = FieldId::fixed("boss");
pub const DAMAGE: FieldId = FieldId::fixed("damage");
pub const MINUTES: FieldId = FieldId::fixed("minutes");
pub const OWN_SHARE: FieldId = FieldId::fixed("own_share");
pub const DUMMY_LEVEL: FieldId = FieldId::fixed("dummy_level");
pub const DUMMY_DEFENCE: FieldId = FieldId::fixed("dummy_pdr");
pub const DUMMY_KIND: FieldId = FieldId::fixed("dummy_kind");
pub const DUMMY_ELEMENT: FieldId = FieldId::fixed("dummy_element");

const ANALYSIS: ChoiceId = ChoiceId::fixed("analysis");
const CLEAR: ChoiceId = ChoiceId::fixed("clear");
const DUMMY: ChoiceId = ChoiceId::fixed("dummy");
const NOT_CHOSEN: ChoiceId = ChoiceId::fixed("none");
pub const YES: ChoiceId = ChoiceId::fixed("yes");
const NO: ChoiceId = ChoiceId::fixed("no");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A Battle Analysis on a listed boss.
    Analysis,
    Clear,
    /// A Battle Analysis on a training dummy, or on a boss that is not listed.
    Dummy,
}

impl Method {
    pub fn of(test: &Inputs) -> Self {
        if test.holds(&METHOD, &CLEAR) {
            Self::Clear
        } else if test.holds(&METHOD, &DUMMY) {
            Self::Dummy
        } else {
            Self::Analysis
        }
    }

    pub fn id(self) -> ChoiceId {
        match self {
            Self::Analysis => ANALYSIS,
            Self::Clear => CLEAR,
            Self::Dummy => DUMMY,
        }
    }

    /// The columns that it asks for.
    pub fn columns(self) -> Vec<FieldId> {
        match self {
            Self::Analysis => vec![BOSS, DAMAGE, MINUTES],
            Self::Clear => vec![BOSS, MINUTES, OWN_SHARE],
            Self::Dummy => vec![
                DUMMY_LEVEL,
                DUMMY_DEFENCE,
                DUMMY_KIND,
                DUMMY_ELEMENT,
                DAMAGE,
                MINUTES,
            ],
        }
    }
}

/// Whether nothing in the test says yet which method it uses. The neutral method is a Battle Analysis, but the page
/// begins with a clear, which takes fewer boxes.
pub fn is_method_open(test: &Inputs) -> bool {
    [METHOD, BOSS, DAMAGE]
        .iter()
        .all(|id| test.get(id).is_none())
}

fn minutes(id: FieldId) -> Field {
    Field::minutes(id, 0.1, 120.0).optional()
}

/// The column of a boss's own time limit.
pub fn limit_column(boss: &bosses::Boss) -> FieldId {
    FieldId::new(boss.id.as_str())
}

pub fn boss_choices() -> Vec<Choice> {
    let mut choices = vec![Choice::labelled(
        NOT_CHOSEN,
        message!("maplestory-test-boss-not-chosen"),
    )];
    choices.extend(bosses::choices());
    choices
}

pub fn fields() -> Vec<Field> {
    let yes_or_no = || {
        vec![
            Choice::labelled(NOT_CHOSEN, Message::none()),
            Choice::labelled(YES, message!("maplestory-test-yes")),
            Choice::labelled(NO, message!("maplestory-test-no")),
        ]
    };
    let test = [
        Field::choice(METHOD, [ANALYSIS, CLEAR, DUMMY].map(Choice::new).into()),
        Field::choice(BOSS, boss_choices()),
        Field::number(DAMAGE, 1e6, 1e18).optional(),
        minutes(MINUTES),
        Field::percent(OWN_SHARE, 1.0, 100.0).neutral(100.0),
        Field::whole(DUMMY_LEVEL, 1.0, 300.0).optional(),
        Field::percent(DUMMY_DEFENCE, 0.0, 1000.0).optional(),
        Field::choice(DUMMY_KIND, yes_or_no()),
        Field::choice(DUMMY_ELEMENT, yes_or_no()),
    ];
    // Ids such as `boss` and `damage` are columns of other lists too, so these labels have a family of their own.
    let test = test.map(|column| {
        let label = Message::keyed("maplestory-test-column", column.id.as_str());
        column.labelled(label)
    });
    let limit = |boss: &bosses::Boss| minutes(limit_column(boss)).labelled(boss.to_message());
    vec![
        Field::number(COMBAT_POWER, 0.0, 1e11).optional(),
        Field::number(COMBAT_POWER_HIT, 0.0, f64::MAX).optional(),
        Field::record(CLEAR_TEST, test),
        Field::number(TESTED_HIT, 0.0, f64::MAX).optional(),
        Field::record(
            TIME_LIMITS,
            Vec::from_iter(bosses::BOSSES.iter().map(limit)),
        ),
        // No estimate is made without a class, so choosing one also accepts the timers of a new character.
        Field {
            requires: Some(CLASS),
            ..Field::switch(SHORT_TIMER, false)
        },
        Field::percent(PARTY_PCT, 0.0, 10_000.0).none_if_empty(),
    ]
}

/// Turns a test on a custom target into one on a dummy, which has the columns to describe it. Forgets a kept hit
/// when its test, its Combat Power or the class changes, so that those count as going with the present stats.
pub fn follow(changed: &FieldId, inputs: &mut Inputs) {
    if *changed == CLEAR_TEST && inputs.record(changed).holds(&BOSS, &CUSTOM_TARGET) {
        let mut test = inputs.record(changed).clone();
        test.put(&BOSS, None);
        test.set(&METHOD, DUMMY);
        test.set(&DUMMY_KIND, YES);
        inputs.set(changed, Value::record(test));
    }
    if [CLEAR_TEST, CLASS, CLASS_STATS].contains(changed) {
        inputs.put(&TESTED_HIT, None);
    }
    if [COMBAT_POWER, CLASS, CLASS_STATS].contains(changed) {
        inputs.put(&COMBAT_POWER_HIT, None);
    }
}
