//! What the panels do not show of a character: its class, its level and its world.

use crate::formats::pictures::{Cell, Doubt, PanelValues};
use crate::games::maplestory::ids::{CLASS, CUSTOM_CLASS, LEVEL};
use crate::games::maplestory::pictures::checks::stats::{
    fitting_classes, gives_range, has_stats_of,
};
use crate::games::maplestory::rules::classes::{self, Class};
use crate::games::maplestory::rules::world::World;
use crate::message::{Message, ToMessage, message};
use crate::model::{Choice, ChoiceId, Field, FieldId, Inputs, Resolved, Value};
use strum::IntoEnumIterator;

const WORLD: FieldId = FieldId::fixed("world");
const MOST_NAMED_CLASSES: usize = 4;

pub struct Character {
    /// `None` until the player says.
    pub class: Option<&'static Class>,
    pub questions: Vec<Cell>,
    /// Says where the class came from, or that it does not suit the stat window.
    pub note: Option<Message>,
    pub new_level: Option<Value>,
    pub new_world: Option<World>,
}

impl Character {
    /// `own` is the player's document without the example's values.
    pub fn new(window: Option<&PanelValues>, answers: &Inputs, own: &Resolved) -> Self {
        let mut character = Self {
            class: None,
            questions: Vec::new(),
            note: None,
            new_level: answers.get(&LEVEL).cloned(),
            new_world: World::iter().find(|world| answers.holds(&WORLD, &world_id(*world))),
        };
        character.find_class(window, answers, own);
        let is_level_read = window.is_some_and(|window| window.get(&LEVEL).is_some());
        if own.model.inputs.get(&LEVEL).is_none() && !is_level_read {
            let field = own.model.rules.field(&LEVEL).ok().cloned();
            character
                .questions
                .extend(field.map(|field| question(field, answers)));
        }
        if World::given(&own.document.inputs, &own.document.provenance).is_none() {
            let choices =
                World::iter().map(|world| Choice::labelled(world_id(world), world.to_message()));
            let field = Field::choice(WORLD, choices.collect())
                .labelled(message!("maplestory-setup-world"));
            character.questions.push(question(field, answers));
        }
        character
    }

    fn find_class(&mut self, window: Option<&PanelValues>, answers: &Inputs, own: &Resolved) {
        let present = own_class(own);
        let suits = |class: &Class| window.is_none_or(|window| suits(window, class, own));
        if present.is_some_and(suits) && answers.get(&CLASS).is_none() {
            self.class = present;
            return;
        }
        let fitting = window.map(fitting_classes).unwrap_or_default();
        let is_proven = |class: &&Class| {
            window.is_some_and(|window| gives_range(window, class, None) == Some(true))
        };
        let only = fitting
            .first()
            .copied()
            .filter(|_| fitting.len() == 1)
            .filter(is_proven);
        let answered = answered_class(answers, &own.model.inputs);
        // The player's own class never changes unless they say so.
        self.class = answered.or(only.filter(|_| present.is_none()));
        self.note = match (answered, self.class) {
            (Some(class), _) if !suits(class) => {
                Some(message!("maplestory-pictures-class-differs", class))
            }
            (None, Some(class)) => Some(message!("maplestory-pictures-class-worked-out", class)),
            _ => None,
        };
        let reason = match present {
            Some(class) => message!("maplestory-pictures-class-differs", class),
            None if (1..=MOST_NAMED_CLASSES).contains(&fitting.len()) => {
                message!(
                    "maplestory-pictures-class-among",
                    classes = Message::or(&fitting)
                )
            }
            None => message!("maplestory-pictures-pick-class"),
        };
        let mut choices = classes::choices();
        choices.sort_by_key(|choice| !fitting.iter().any(|class| class.id == choice.id));
        self.questions.push(Cell {
            field: Field::choice(CLASS, choices).labelled(message!("maplestory-field-class")),
            value: self.class.map(|class| choice_of(class).into()),
            doubt: self.class.is_none().then(|| Doubt {
                reason,
                suggestion: only.map(|class| choice_of(class).into()),
            }),
        });
    }
}

fn question(field: Field, answers: &Inputs) -> Cell {
    Cell {
        value: answers.get(&field.id).cloned(),
        doubt: None,
        field,
    }
}

fn world_id(world: World) -> ChoiceId {
    ChoiceId::fixed(world.into())
}

pub fn choice_of(class: &Class) -> ChoiceId {
    if class.is_custom() {
        CUSTOM_CLASS
    } else {
        class.id.clone()
    }
}

pub fn own_class(own: &Resolved) -> Option<&'static Class> {
    (!own.model.has_unmade_choice()).then(|| Class::of(&own.model.inputs))
}

/// A custom class has the stats that the document gives it.
pub fn answered_class(answers: &Inputs, inputs: &Inputs) -> Option<&'static Class> {
    Some(Class::of(
        &inputs.clone().with(&CLASS, answers.get(&CLASS)?.clone()),
    ))
}

/// Whether the class's formula gives the window's range. `None` if that cannot be worked out.
pub fn gives_own_range(window: &PanelValues, class: &Class, own: &Resolved) -> Option<bool> {
    let multiplier = own.model.inputs.number(&class.multiplier_field());
    // A custom class's multiplier is only a placeholder until the player gives it.
    gives_range(window, class, multiplier).filter(|_| multiplier.is_some() || !class.is_custom())
}

fn suits(window: &PanelValues, class: &Class, own: &Resolved) -> bool {
    has_stats_of(window, class) && gives_own_range(window, class, own) != Some(false)
}
