//! The Import tool: takes a character's files, and corrects a percentage afterwards.

use crate::formats::number;
use crate::games::maplestory::import::{CharacterImporter, corrected};
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::stats;
use crate::model::ValueOrigin;
use crate::model::describe;
use crate::session::{Action, Edit};
use crate::web::context::{Screen, WorkProps};
use crate::web::design::{Button, Fold, Labelled, note};
use crate::web::forms::{Menu, MenuOption, ScratchBox};
use crate::web::import::ImportPanel;
use yew::prelude::*;

const INSTRUCTIONS: &str = "Drop or pick the file that MapleScouter's manual input or MapleDoro saves, or responses of Nexon's Open API: \
    any of them, in any order. They are read here, and go nowhere.";

pub fn import_tool(screen: &Screen) -> Html {
    let introduction = html! { <p>{ INSTRUCTIONS }</p> };
    let beside_picker =
        html! { <a href="nexon.html">{ "KMS, MSEA or TMS: fetch it with my own API key" }</a> };
    html! {
        <ImportPanel<CharacterImporter> work={&screen.work} {introduction} {beside_picker}>
            <Fold title="Correct a % Value, and keep the total"><Correction work={&screen.work} /></Fold>
        </ImportPanel<CharacterImporter>>
    }
}

#[component]
fn Correction(WorkProps { work }: &WorkProps) -> Html {
    let model = &work.model;
    let tooltips = stats::tooltips(Class::of(&model.inputs));
    let picked = use_state(|| usize::MAX);
    let typed = use_state(String::new);
    let stat = &tooltips[(*picked).min(tooltips.len() - 1)];
    let options: Vec<MenuOption> = tooltips
        .iter()
        .map(|stat| MenuOption::plain(stat.name_in(model).to_string()))
        .collect();
    let percent = model
        .rules
        .field(&stat.percent)
        .and_then(|field| number::read_value(&typed, field));
    let patch = percent.map(|percent| corrected(model, stat, percent));
    let effect = match &patch {
        _ if typed.trim().is_empty() => format!(
            "Hover {} in the game's stat window, and type its % Value.",
            stat.name_in(model).inline()
        ),
        Ok(None) => format!("Add your {} first.", model.title(&stat.total).inline()),
        Ok(Some(patch)) if patch.iter().next().is_none() => "That is what you have.".into(),
        Ok(Some(patch)) => format!("This changes your {}.", describe::patch(model, patch)),
        Err(fault) => fault.to_string(),
    };
    let action = patch
        .ok()
        .flatten()
        .map(|patch| Action::from(Edit::EnterAs(patch, ValueOrigin::Confirmed)));
    html! {
        <>
            <div class="row">
                <Menu name="corrected" label="Stat to correct" {options} chosen={stat.name_in(model)} onpick={move |at| picked.set(at)} />
                <Labelled title="% Value"><ScratchBox name="percent" label="% Value in the game" text={typed} /></Labelled>
                <Button text="Correct it" disabled={action.is_none()} {action} />
            </div>
            { note(effect) }
        </>
    }
}
