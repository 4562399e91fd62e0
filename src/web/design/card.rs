//! The panels that a screen is made of.

use super::icon::{Icon, icon};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CardProps {
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// Controls beside the title.
    #[prop_or_default]
    pub actions: Html,
    #[prop_or_default]
    pub class: Option<&'static str>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Card(props: &CardProps) -> Html {
    html! {
        <section class={classes!("card", props.class)}>
            if let Some(title) = &props.title {
                <div class="card-head">
                    <h2>{ props.icon.map(icon) }{ title }</h2>
                    { props.actions.clone() }
                </div>
            }
            { props.children.clone() }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub icon: Icon,
    pub title: AttrValue,
    #[prop_or_default]
    pub text: AttrValue,
    /// The buttons for what to do next.
    #[prop_or_default]
    pub children: Html,
}

/// Says what a player can do next. An empty screen shows one in place of warnings.
#[component]
pub fn Invitation(props: &InvitationProps) -> Html {
    html! {
        <section class="card invitation">
            { icon(props.icon) }
            <h2>{ &props.title }</h2>
            <p>{ &props.text }</p>
            <div class="row">{ props.children.clone() }</div>
        </section>
    }
}
