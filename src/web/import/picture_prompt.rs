//! The buttons that open the dialog for pictures of the game.

use crate::message::{Message, message};
use crate::web::context::OpenPictures;
use crate::web::design::{Button, icons};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PictureButtonProps {
    #[prop_or_default]
    pub class: Option<&'static str>,
}

#[component]
pub fn PictureButton(&PictureButtonProps { class }: &PictureButtonProps) -> Html {
    let OpenPictures(onpress) =
        use_context().expect("the workspace provides a way to open the dialog");
    html! { <Button text={message!("read-my-screen")} icon={icons::LuScanText} {class} {onpress} /> }
}

/// A strip that offers pictures in place of the typing that a screen asks for. `text` says what to snip.
pub fn picture_prompt(text: Message) -> Html {
    html! {
        <div class="picture-prompt">
            <PictureButton class="primary" />
            <p><b>{ text }</b><span class="note with-keyboard">{ message!("picture-review-how-to-snip") }</span></p>
        </div>
    }
}
