//! The player's weapons and abilities, one by one or as a pasted list.

use crate::games::neopets::{LoadoutSlot, loadout_slots, paste};
use crate::session::{Action, Edit};
use crate::web::context::{ScreenProps, WorkProps};
use crate::web::design::{Button, Problem, note};
use crate::web::forms::{ScratchBox, labelled_field, use_kept_state};
use yew::prelude::*;

const PASTE_BOX: &str = "weapon_list";

#[component]
pub fn LoadoutEditor(ScreenProps { screen }: &ScreenProps) -> Html {
    html! {
        <>
            <h3>{ "Your eight weapons, and the abilities that you would use" }</h3>
            <PasteBox work={&screen.work} />
            for LoadoutSlot { field, in_use, listed, missing_figures } in loadout_slots(&screen.work.model) {
                <div class="row bag" key={field.as_str()}>
                    if let Some(in_use) = in_use {
                        <span>{ in_use }</span>
                    } else {
                        { labelled_field(screen, &field) }
                    }
                    if let Some(request) = missing_figures {
                        <span class="note"><em>{ request }</em></span>
                    }
                    if let Some(listed) = listed {
                        <span class="note">{ listed.notation }{ " " }<em>{ listed.doubts }</em></span>
                        if let Some(edit) = listed.edit {
                            <Button text="Edit" class="link" action={Action::from(Edit::Enter(edit))} />
                        }
                    }
                </div>
            }
        </>
    }
}

#[component]
fn PasteBox(WorkProps { work }: &WorkProps) -> Html {
    let text = use_kept_state::<String>(PASTE_BOX.into());
    let setter = text.setter();
    let preview = match paste::read_list(&text, &work.model) {
        _ if text.trim().is_empty() => Html::default(),
        Err(fault) => html! { <Problem text={fault.to_string()} /> },
        Ok(list) => html! {
            <div class="preview">
                <ol class="rules">
                    for line in &list.lines {
                        <li>{ line }</li>
                    }
                </ol>
                { note("These replace all of your weapons.") }
                <Button text="Use these weapons" class="primary" action={Action::from(Edit::Enter(list.patch))}
                    onpress={move |()| setter.set(String::new())} />
            </div>
        },
    };
    html! {
        <>
            <ScratchBox name={PASTE_BOX} label="Paste your list of weapons, one name a line" {text} is_tall=true />
            { preview }
        </>
    }
}
