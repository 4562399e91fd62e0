//! Fight or avoid: the character against the monster in the form, and against each listed one.

use super::assessment::{Assessment, Decision};
use super::fields::HIGHEST_LEVEL;
use super::formula::level_for;
use super::ids::*;
use super::monster::{self, select};
use super::skills::ListedSkill;
use crate::analysis::Estimate;
use crate::message::{Message, message};
use crate::model::{FieldId, Inputs, Model, NotGiven, Patch};
use std::cell::OnceCell;
use std::rc::Rc;

/// The advice about the monster in the form. It is empty while there is none.
pub fn headline(model: &Model, matchups: &[Matchup]) -> Message {
    let selected = matchups.iter().find(|matchup| matchup.is_selected);
    let advice = Assessment::of(model).sentence(selected.map(|matchup| &matchup.name));
    advice.unwrap_or_default()
}

/// Says how many of the listed monsters are safe to fight, if there are several.
pub fn safe_count(matchups: &[Matchup]) -> Message {
    let count_of = |decision| {
        let alike = matchups
            .iter()
            .filter(|matchup| matchup.assessment().decision == decision);
        alike.count()
    };
    let (safe, open, count) = (
        count_of(Some(Decision::Fight)),
        count_of(None),
        matchups.len(),
    );
    Message::sentences([
        (count > 1).then(|| message!("deepest_world-safe-monsters", safe, count)),
        (count > 1 && open > 0).then(|| message!("deepest_world-open-monsters", open)),
    ])
}

/// Says how strong a monster with the HP and traits in the form can be, and still be safe to fight.
///
/// The limit is a level, unless the monster's damage is known and so does not follow from its level. There is none
/// while an empty field changes the character's score.
pub fn safe_limit(model: &Model) -> Option<Message> {
    if Estimate::of_outputs(model, &[CHARACTER_SCORE]) != [Estimate::Exact] {
        return None;
    }
    let hp = model.value(&MONSTER_HP);
    let Some(known_damage) = model.inputs.number(&MONSTER_DAMAGE) else {
        return Some(match highest_safe_level(model) {
            Some(level) => message!("deepest_world-safe-level", hp, level),
            None => message!("deepest_world-no-safe-level", hp),
        });
    };
    let trait_factor = model.watched(&MONSTER_FULL_DAMAGE) / known_damage;
    let damage = model.shown(&CHARACTER_SCORE).powi(2) / hp / trait_factor;
    damage.is_finite().then(|| {
        message!(
            "deepest_world-safe-damage",
            hp,
            damage = approximate(damage)
        )
    })
}

fn highest_safe_level(model: &Model) -> Option<f64> {
    let level_field = model.index(&MONSTER_LEVEL).ok()?;
    let monster_score = model.output(&MONSTER_SCORE).ok()?;
    let own_score = model.shown(&CHARACTER_SCORE);
    let mut values = model.values.clone();
    let is_safe = |level: &f64| {
        values[level_field] = *level;
        model.smooth(monster_score, &values) < own_score
    };
    let levels = (0..=HIGHEST_LEVEL as u16).map(f64::from);
    levels.take_while(is_safe).last()
}

/// Says which listed skill the character's score comes from.
pub fn counted_skill(model: &Model) -> Option<Message> {
    let best = ListedSkill::best(&model.inputs)?;
    let number = best.position + 1;
    Some(match best.name() {
        "" => message!("deepest_world-counted-skill", number),
        name => message!("deepest_world-counted-skill-named", number, name),
    })
}

/// Shows a result with three significant digits, or as a dash if it is undefined.
pub fn approximate(value: f64) -> Message {
    if value.is_finite() {
        Message::significant(value, 3)
    } else {
        Message::none()
    }
}

/// The character against one listed monster.
pub struct Matchup {
    pub name: Message,
    /// Its level, HP and traits.
    pub details: Message,
    /// The model with this monster in the form.
    pub model: Model,
    /// Whether it is the monster in the form.
    pub is_selected: bool,
    /// The model that places its marker on the map. It is `None` if the monster's score is unknown, or if the monster is
    /// weaker than any point on the map.
    pub marker_model: Option<Rc<Model>>,
    /// The patch that makes it the monster in the form.
    pub select: Patch,
    assessment: OnceCell<Assessment>,
}

impl Matchup {
    pub fn assessment(&self) -> &Assessment {
        self.assessment.get_or_init(|| Assessment::of(&self.model))
    }
}

/// Returns one matchup for each monster that is listed in `typed`, in order. Unlike a model's inputs, a document's tell a
/// typed 0 from an empty cell.
pub fn listed(model: &Model, typed: &Inputs) -> Vec<Matchup> {
    // Each matchup's model would otherwise carry a copy of the whole list.
    let mut without_list = model.inputs.clone();
    without_list.put(&MONSTERS, None);
    let matchup = |(monster, number): (&Inputs, usize)| {
        let mut with_monster = without_list.clone();
        select(&mut with_monster, monster);
        let against = Model::with_unknowns(&model.rules, &with_monster, not_given(model, monster));
        let has = |id: FieldId| monster.number(&id).is_some();
        let has_score = has(MONSTER_HP) && (has(MONSTER_LEVEL) || has(MONSTER_DAMAGE));
        let marker_model = has_score.then(|| marker_model(model, &without_list, &against));
        Matchup {
            name: monster::name(monster, number),
            details: monster::details(monster),
            is_selected: against.inputs == without_list,
            model: against,
            marker_model: marker_model.flatten().map(Rc::new),
            select: Patch::between(&without_list, &with_monster),
            assessment: OnceCell::new(),
        }
    };
    let monsters = typed.list(&MONSTERS).iter();
    monsters.zip(1..).map(matchup).collect()
}

/// What the player has not given of their character, and of this listed monster.
fn not_given(model: &Model, monster: &Inputs) -> Vec<NotGiven> {
    let of_character = model
        .not_given
        .iter()
        .filter(|field| !MONSTER_FIELDS.contains(&field.id));
    let empty_cells = [MONSTER_LEVEL, MONSTER_HP]
        .into_iter()
        .filter(|id| monster.number(id).is_none());
    let of_monster = empty_cells.map(|id| NotGiven {
        id,
        is_choice: false,
        is_sample: false,
        typical: None,
    });
    of_character.cloned().chain(of_monster).collect()
}

/// Makes a monster with the traits of the `selected` one that is exactly as dangerous as the `listed` one, by adjusting
/// its level or its known damage.
///
/// The map is drawn for the selected monster's traits, so this puts a marker on the side of the line that the table gives.
fn marker_model(selected: &Model, inputs: &Inputs, listed: &Model) -> Option<Model> {
    let trait_factor =
        selected.watched(&MONSTER_FULL_DAMAGE) / selected.watched(&MONSTER_BASE_DAMAGE);
    let damage = listed.watched(&MONSTER_FULL_DAMAGE) / trait_factor;
    let (field, value) = match inputs.number(&MONSTER_DAMAGE) {
        Some(_) => (MONSTER_DAMAGE, damage),
        None => (MONSTER_LEVEL, level_for(damage, inputs)),
    };
    let alike = inputs.clone().with(&MONSTER_HP, listed.value(&MONSTER_HP));
    (value >= 0.0).then(|| selected.with(&alike.with(&field, value)))
}
