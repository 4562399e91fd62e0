//! The controls under a map: who it is for, its extra lines, and its axes.

use super::axes::{MapProps, editing};
use super::{axes_editor, publish};
use crate::message::message;
use crate::model::{Extra, MapKind, Resolved, Variation};
use crate::session::AxesEdit;
use crate::web::design::{Chip, Fold};
use crate::web::tools::on_demand::on_demand;
use yew::prelude::*;

#[component]
pub fn MapSettings(map: &MapProps) -> Html {
    let MapProps { screen, kind } = map;
    html! {
        <>
            <div>{ publish::audience(screen, *kind) }</div>
            if screen.work.fitted.question.publication.of(*kind).is_for_everyone {
                { on_demand!(general_tools, assumed_values: MapProps = publish::assumed_values).show(map) }
            }
            if *kind != MapKind::Result && !screen.work.page_setup().variations.is_empty() {
                { variation_chips(&screen.work, *kind) }
            }
            <Fold title={if *kind == MapKind::Result { message!("map-axes") } else { message!("map-axes-and-lines") }}>
                { on_demand!(general_tools, edited_axes: MapProps = axes_editor::view).show(map) }
            </Fold>
            { publish::publishing(screen, (*kind).into()) }
        </>
    }
}

/// A chip for each of the game's preset groups of extra lines, which turns it on or off.
fn variation_chips(work: &Resolved, kind: MapKind) -> Html {
    let chip = |variation: &Variation| {
        let is_pressed = work
            .axes(kind)
            .is_some_and(|axes| axes.extra == Extra::Preset(variation.id.clone()));
        let edit = match is_pressed {
            true => AxesEdit::NoExtraLines,
            false => AxesEdit::ExtraPreset(variation.id.clone()),
        };
        html! { <Chip text={variation.label.clone()} {is_pressed} action={editing(kind, edit)} /> }
    };
    html! {
        <div class="chips small extra-lines" role="group" aria-label={message!("map-extra-lines")}>
            <span class="note">{ message!("map-extra-lines") }</span>
            { for work.page_setup().variations.iter().map(chip) }
        </div>
    }
}
