//! What a perk or an attribute step waits for, and whether that is so.

use super::ids::OWN_HEALTH_PCT;
use super::target::{TargetKind, bane};
use crate::model::{Field, FieldId, Inputs, Value};

/// Holds while any capped empower is up, as well as by its switch.
pub const EMPOWERED: &str = "empowered";

#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Switch,
    /// For the share of hits that have it.
    Uptime,
}
use Asked::{Switch, Uptime};

/// One that the player is asked about. Its word is the table's, and its field's id too, with `_pct` for an uptime.
pub struct Condition {
    word: &'static str,
    pub label: &'static str,
    asked: Asked,
}

const fn ask(word: &'static str, asked: Asked, label: &'static str) -> Condition {
    Condition { word, label, asked }
}

#[rustfmt::skip]
static ASKED: [Condition; 29] = [
    ask("own_stamina_below_100",  Switch, "Your stamina is not full"),
    ask("exhausted",              Switch, "You are exhausted"),
    ask("own_grit",               Switch, "You have grit"),
    ask(EMPOWERED,                Switch, "You are empowered anyway"),
    ask("metres_below_10",        Switch, "The target is within 10 m"),
    ask("target_health_below_50", Switch, "The target is below half health"),
    ask("target_controlled",      Switch, "The target is stunned, slowed or rooted"),
    ask("target_has_dot",         Switch, "The target has damage over time"),
    ask("target_has_own_dot",     Switch, "The target has your damage over time"),
    ask("target_grit",            Switch, "The target has grit"),
    ask("target_taunted",         Switch, "The target is taunted"),
    ask("target_empowered",       Switch, "The target is empowered"),
    ask("target_hasted",          Switch, "The target is hasted"),
    ask("per_target_buff",        Switch, "The target has buffs"),
    ask("after_crit",             Uptime, "Uptime after a crit"),
    ask("after_hit",              Uptime, "Uptime after a hit"),
    ask("after_melee_hit",        Uptime, "Uptime after a melee hit"),
    ask("after_melee_heavy_hit",  Uptime, "Uptime after a melee heavy"),
    ask("after_dodging_a_hit",    Uptime, "Uptime after dodging a hit"),
    ask("after_kill",             Uptime, "Uptime after a kill"),
    ask("after_blocking",         Uptime, "Uptime after blocking"),
    ask("after_hit_is_blocked",   Uptime, "Uptime after being blocked"),
    ask("after_block_break",      Uptime, "Uptime after breaking a block"),
    ask("after_taking_a_crit",    Uptime, "Uptime after taking a crit"),
    ask("after_potion",           Uptime, "Uptime after a potion"),
    ask("after_swap",             Uptime, "Hits just after a weapon swap"),
    ask("attunement",             Uptime, "Hits that set off an attunement"),
    ask("shirking",               Uptime, "Hits just after a dodge"),
    ask("bleeding",               Uptime, "Hits that start a bleed"),
];

impl Condition {
    pub fn named(word: &str) -> Option<&'static Self> {
        ASKED.iter().find(|condition| condition.word == word)
    }

    pub fn is_uptime(&self) -> bool {
        self.asked == Uptime
    }

    fn id(&self) -> FieldId {
        match self.asked {
            Switch => FieldId::fixed(self.word),
            Uptime => FieldId::new(&format!("{}_pct", self.word)),
        }
    }
}

pub fn fields() -> Vec<Field> {
    let field = |condition: &Condition| match condition.asked {
        Switch => Field::switch(condition.id(), condition.label, false),
        Uptime => Field::percent(condition.id(), condition.label, 0.0, 100.0),
    };
    let health = Field::percent(OWN_HEALTH_PCT, "Your health", 1.0, 100.0).optional();
    [health]
        .into_iter()
        .chain(ASKED.iter().map(field))
        .collect()
}

/// The percentage in `own_health_below_50` or `own_health_at_100`.
pub fn health_in(word: &str) -> Option<f64> {
    word.strip_prefix("own_health_")?
        .rsplit('_')
        .next()?
        .parse()
        .ok()
}

/// The field that says whether it holds. `None` for one that follows from the target.
pub fn field_for(word: &str) -> Option<FieldId> {
    let asked = Condition::named(word).map(Condition::id);
    asked.or(health_in(word).map(|_| OWN_HEALTH_PCT))
}

/// Makes it hold, if that is the player's to say.
pub fn grant(word: &str, inputs: &mut Inputs) {
    let value: Value = match (Condition::named(word), health_in(word)) {
        _ if share(word, inputs) == 1.0 => return,
        (Some(condition), _) if condition.is_uptime() => 100.0.into(),
        (Some(_), _) => true.into(),
        (None, Some(100.0)) => 100.0.into(),
        (None, Some(limit)) => (limit - 1.0).into(),
        (None, None) => return,
    };
    if let Some(field) = field_for(word) {
        inputs.set(&field, value);
    }
}

/// The share of hits for which it holds.
pub fn share(word: &str, inputs: &Inputs) -> f64 {
    let health = inputs.number(&OWN_HEALTH_PCT);
    let is_player = TargetKind::of(inputs) == TargetKind::Player;
    let holds = match (Condition::named(word), health_in(word)) {
        (Some(condition), _) if condition.is_uptime() => {
            return inputs.number(&condition.id()).unwrap_or(0.0) / 100.0;
        }
        (Some(condition), _) => inputs.is_on(&condition.id()),
        (None, Some(100.0)) => health == Some(100.0),
        (None, Some(limit)) => health.is_some_and(|health| health < limit),
        _ if word == "pvp" => is_player,
        _ if word == "pve" => !is_player,
        _ => word.strip_prefix("target_") == Some(bane(inputs)),
    };
    f64::from(holds)
}
