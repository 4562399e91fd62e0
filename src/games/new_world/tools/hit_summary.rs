//! What the player's attack deals, and how many such attacks kill.

use crate::games::new_world::ids::*;
use crate::games::new_world::rules::formula::is_more_than_one_hit;
use crate::games::new_world::rules::target::{creature_class, is_generic_creature};
use crate::games::new_world::tables::ChoiceRow;
use crate::message::{Message, message};
use crate::model::{Model, OutputId};

pub struct HitSummary {
    /// The mean hit or, for an attack that is more than one hit, its whole damage.
    pub headline: Message,
    /// Empty if the target has no health or takes no damage.
    pub to_kill: Message,
}

impl HitSummary {
    /// `figure` gives an output's value or its range, and `None` where it has neither.
    pub fn new(model: &Model, figure: &dyn Fn(&OutputId) -> Option<Message>) -> Self {
        let damage = |id| figure(id).unwrap_or_else(Message::none);
        let (headline, to_kill) = match is_more_than_one_hit(model) {
            true => (
                message!(
                    "new_world-hits-whole-attack",
                    damage = damage(&WHOLE_ATTACK)
                ),
                figure(&ATTACKS_TO_KILL)
                    .map(|count| message!("new_world-hits-attacks-to-kill", count)),
            ),
            false => (
                message!("new_world-hits-mean", damage = damage(&MEAN_HIT)),
                hits_to_kill(figure),
            ),
        };
        let class = to_kill.as_ref().and_then(|_| class_remark(model));
        Self {
            headline,
            to_kill: Message::sentences([to_kill, class]),
        }
    }
}

fn hits_to_kill(figure: &dyn Fn(&OutputId) -> Option<Message>) -> Option<Message> {
    let mean = message!("new_world-hits-to-kill", count = figure(&HITS_TO_KILL)?);
    let spread = figure(&HITS_TO_KILL_BEST)
        .zip(figure(&HITS_TO_KILL_WORST))
        .filter(|(best, worst)| best != worst)
        .map(|(best, worst)| message!("new_world-hits-to-kill-spread", best, worst));
    Some(Message::sentences([Some(mean), spread]))
}

/// Names a creature's class, since its health depends on that.
fn class_remark(model: &Model) -> Option<Message> {
    is_generic_creature(&model.inputs).then(|| {
        message!(
            "new_world-hits-creature-class",
            class = creature_class(&model.inputs).label()
        )
    })
}
