//! The header's menu of the player's characters.

use crate::message::message;
use crate::web::design::{Button, PopoverMenu};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CharacterMenuProps {
    pub onbuilds: Callback<()>,
}

#[component]
pub fn CharacterMenu(CharacterMenuProps { onbuilds }: &CharacterMenuProps) -> Html {
    html! {
        <PopoverMenu label={message!("character-menu")} text="Example">
            <Button text="Builds" onpress={onbuilds} />
        </PopoverMenu>
    }
}
