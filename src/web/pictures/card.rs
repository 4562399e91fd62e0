//! The review's cards: a picture beside the values that were read from it, or beside the reason that none were.

use super::collection::RefusedFile;
use crate::formats::pictures::{EntryId, refusal_message};
use crate::message::{Message, message};
use crate::model::FieldId;
use crate::web::design::{Button, icon, icons};
use yew::prelude::*;

/// The `name` attribute of a cell's control.
pub fn cell_name(entry: EntryId, field: &FieldId) -> String {
    format!("pictures.{}.{field}", entry.0)
}

#[derive(PartialEq, Properties)]
pub struct PanelCardProps {
    pub title: Message,
    pub crop: Option<AttrValue>,
    pub notes: Vec<Message>,
    /// Shown first, for a choice that the game offers.
    #[prop_or_default]
    pub verdict: Option<Html>,
    pub onremove: Callback<()>,
    /// The cells.
    pub children: Html,
}

#[component]
pub fn PanelCard(props: &PanelCardProps) -> Html {
    let title = &props.title;
    html! {
        <div class="picture-card" role="group" aria-label={title}>
            <div class="picture-card-head">
                <h3>{ title }</h3>
                <Button text={message!("remove-named", what = title)} icon={icons::LuTrash2} class="quiet icon-only remove"
                    onpress={&props.onremove} />
            </div>
            if let Some(verdict) = &props.verdict {
                <div class="picture-verdict">{ verdict.clone() }</div>
            }
            if let Some(src) = &props.crop {
                <img {src} alt={message!("picture-review-picture-of", title)} />
            }
            <div class="picture-values">
                <div class="picture-cells">{ props.children.clone() }</div>
                for text in &props.notes {
                    <p class="with-icon">{ icon(icons::LuInfo) }{ text }</p>
                }
            </div>
        </div>
    }
}

pub fn refused_file(file: &RefusedFile, ondismiss: Callback<()>) -> Html {
    html! {
        <div key={file.number} class="picture-refused problem">
            if let Some(src) = &file.picture {
                <img {src} alt={message!("picture-review-refused-picture")} />
            }
            <p role="alert">{ refusal_message(file.refusal) }</p>
            <Button text={message!("dismiss")} icon={icons::LuX} class="quiet icon-only" onpress={ondismiss} />
        </div>
    }
}
