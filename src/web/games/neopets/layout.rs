//! What every screen about a fight has around its own answer: the caveat, both fighters' boxes and the methods.

use super::fighters::{FoeCard, PetCard, fighter_fields};
use crate::games::neopets::caveat;
use crate::message::{Message, message};
use crate::web::context::{Screen, use_answer_context};
use crate::web::design::{Card, warning};
use crate::web::games::shared::AnswerLayout;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FightLayoutProps {
    pub screen: Screen,
    pub verdict: Html,
    /// Shown under the verdict, once there is an answer.
    pub picture: Html,
    /// Replaces the usual caveat, which is about the foe or a weapon.
    #[prop_or_default]
    pub caveat: Option<Message>,
    /// A card before the fighters'.
    #[prop_or_default]
    pub first_input: Html,
    /// Whether the tool chooses among all of the pet's items, and does not just repeat one move.
    pub has_every_item: bool,
    /// The paragraphs under "How this is calculated".
    pub methods: Vec<Message>,
    /// The details.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn FightLayout(props: &FightLayoutProps) -> Html {
    let is_lacking = use_answer_context().assumptions.lacks_required_input();
    let screen = &props.screen;
    let model = &screen.work.model;
    let caveat = props.caveat.clone().or_else(|| caveat(model));
    let answer = html! {
        <Card>
            <>{ props.verdict.clone() }</>
            if !is_lacking {
                { props.picture.clone() }
                { caveat.as_ref().map(warning) }
            }
        </Card>
    };
    let inputs = html! {
        <>
            <>{ props.first_input.clone() }</>
            <PetCard screen={screen.clone()} has_every_item={props.has_every_item} />
            <FoeCard screen={screen.clone()} />
        </>
    };
    let warnings = screen.work.game().adviser.warnings(model);
    let doubts = warnings
        .iter()
        .filter(|doubt| Some(*doubt) != caveat.as_ref());
    let methods: Vec<Message> = props
        .methods
        .iter()
        .chain([&message!("neopets-how-foe")])
        .chain(doubts)
        .cloned()
        .collect();
    html! {
        <AnswerLayout screen={screen.clone()} {answer} {inputs} {methods} boxed_fields={fighter_fields()} more={message!("neopets-more-stats")}>
            { props.children.clone() }
        </AnswerLayout>
    }
}
