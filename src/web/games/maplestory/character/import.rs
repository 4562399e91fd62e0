//! The Import tool: takes a character's files, and corrects a percentage afterwards.

use crate::formats::number;
use crate::games::maplestory::Tool;
use crate::games::maplestory::import::{CharacterImporter, corrected};
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::stats;
use crate::message::{ToMessage, message};
use crate::model::{GameTool, ValueOrigin, describe};
use crate::session::{Action, Edit};
use crate::web::context::{Screen, WorkProps};
use crate::web::design::{Button, Card, Fold, Invitation, icons, note};
use crate::web::forms::{Menu, MenuOption, ScratchBox};
use crate::web::import::{ImportPanel, PictureButton};
use yew::prelude::*;

pub fn import_tool(screen: &Screen) -> Html {
    let work = &screen.work;
    let introduction = html! {
        <>
            <h2>{ message!("maplestory-import-title") }</h2>
            <p>{ message!("maplestory-import-instructions") }</p>
        </>
    };
    html! {
        <div class="split">
            <Card><ImportPanel<CharacterImporter> {work} {introduction} /></Card>
            <div class="stack">
                <Invitation icon={icons::LuScanText} title={message!("maplestory-picture-prompt-import")}
                    text={message!("maplestory-picture-prompt-import-text")}>
                    <PictureButton class="primary" />
                </Invitation>
                <Invitation icon={icons::LuKeyRound} title={message!("maplestory-import-key-title")}
                    text={message!("maplestory-import-key-text")}>
                    <a class="key-page" href="nexon.html">{ message!("maplestory-import-key-link") }</a>
                </Invitation>
                <Invitation icon={icons::LuKeyboard} title={message!("maplestory-import-type-title")}
                    text={message!("maplestory-import-type-text")}>
                    <Button text={message!("maplestory-import-type")} action={Action::OpenTool(Tool::Character.id())} />
                </Invitation>
                <Card><Fold title={message!("maplestory-correct-title")}><Correction {work} /></Fold></Card>
            </div>
        </div>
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
        _ if typed.trim().is_empty() => {
            message!("maplestory-correct-how", stat = stat.name_in(model))
        }
        Ok(None) => message!("maplestory-correct-needs", name = model.title(&stat.total)),
        Ok(Some(patch)) if patch.iter().next().is_none() => {
            message!("maplestory-correct-no-change")
        }
        Ok(Some(patch)) => message!(
            "maplestory-changes-stats",
            changes = describe::patch(model, patch)
        ),
        Err(fault) => fault.to_message(),
    };
    let action = patch
        .ok()
        .flatten()
        .map(|patch| Action::from(Edit::EnterAs(patch, ValueOrigin::Confirmed)));
    html! {
        <>
            <div class="row">
                <Menu name="corrected" label={message!("maplestory-correct-stat")} {options} chosen={stat.name_in(model)} onpick={move |at| picked.set(at)} />
                <span class="number"><ScratchBox name="percent" label={message!("maplestory-tooltip-percent")} text={typed} /></span>
                <Button text={message!("maplestory-correct-apply")} disabled={action.is_none()} {action} />
            </div>
            { note(effect) }
        </>
    }
}
