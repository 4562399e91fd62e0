//! Symbol levels, below the form.

use crate::games::maplestory::tools::symbols;
use crate::message::ToMessage;
use crate::model::describe;
use crate::session::{Action, Edit};
use crate::web::context::ScreenProps;
use crate::web::design::{Button, note};
use crate::web::forms::SectionFields;
use yew::prelude::*;

#[component]
pub fn SymbolLevels(ScreenProps { screen }: &ScreenProps) -> Html {
    let model = &screen.work.model;
    let patch = symbols::patch(model);
    let totals = symbols::Totals::of(model);
    let effect = patch
        .as_ref()
        .map(|patch| describe::patch(model, patch))
        .filter(|effect| !effect.is_empty());
    let enter = patch.map(|patch| Action::from(Edit::Enter(patch)));
    html! {
        <>
            <SectionFields screen={screen.clone()} section={symbols::section(&model.inputs)} />
            if model.has_unmade_choice() {
                { note("Pick your class to see what they give.") }
            } else {
                <p>{ totals.to_message() }</p>
            }
            <Button text="Use as my flat stat and force" disabled={enter.is_none()} action={enter} />
            { effect.map(|effect| note(format!("This changes your {effect}."))) }
        </>
    }
}
