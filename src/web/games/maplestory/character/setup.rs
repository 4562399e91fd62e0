//! The Stats tab: the overview, and the form with the world before it and the check of the range after it.

use super::overview::Overview;
use super::stat_doubts;
use crate::games::maplestory::Tool;
use crate::games::maplestory::ids::GAME_RANGE;
use crate::games::maplestory::page::range_check::RangeCheck;
use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::clears::COMBAT_POWER;
use crate::message::{ToMessage, message};
use crate::model::{GameTool, Resolved, ValueOrigin};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::{Button, Chip, icon, icons, note, warning};
use crate::web::forms::{Form, labelled_field};
use crate::web::import::picture_prompt;
use crate::web::tools::{ResetControls, calculation, warnings};
use strum::IntoEnumIterator;
use yew::prelude::*;

pub fn stats_tool(screen: &Screen) -> Html {
    let work = &screen.work;
    html! {
        <>
            { picture_prompt(message!("maplestory-picture-prompt-stats")) }
            <Overview {work} />
            <Form screen={screen.clone()} start={world_choice(work)} second_end={last_steps(screen)}>
                { stat_doubts::offers(screen) }
            </Form>
            { calculation(work) }
            <ResetControls {work} />
        </>
    }
}

fn world_choice(work: &Resolved) -> Html {
    let document = &work.document;
    let given = World::given(&document.inputs, &document.provenance);
    let choose = |world: World| {
        Action::from(Edit::EnterAs(
            world.patch(&document.inputs),
            ValueOrigin::Confirmed,
        ))
    };
    html! {
        <div class="lines world">
            <p class="note">
                { message!("maplestory-setup-have-file") }{ " " }
                <Button text={message!("maplestory-setup-import")} class="link" action={Action::OpenTool(Tool::Import.id())} />
            </p>
            <p class="field">
                <span>{ message!("maplestory-setup-world") }</span>
                <span class="note">{ message!("maplestory-setup-world-hint") }</span>
            </p>
            <div class="chips" role="group" aria-label={message!("maplestory-setup-world")}>
                for world in World::iter() {
                    <Chip text={world.to_message()} is_pressed={given == Some(world)} action={choose(world)} />
                }
            </div>
        </div>
    }
}

/// The check of the range, the Combat Power, and the way on to the gear.
fn last_steps(screen: &Screen) -> Html {
    let work = &screen.work;
    let verdict = match RangeCheck::of(work) {
        RangeCheck::NotTyped => note(message!("maplestory-range-not-typed")),
        RangeCheck::Needs(id) => note(message!(
            "maplestory-range-needs",
            name = work.model.title(&id)
        )),
        RangeCheck::Matches => {
            html! { <p class="matches">{ icon(icons::LuCircleCheck) }{ message!("maplestory-range-matches") }</p> }
        }
        RangeCheck::Differs { advice, .. } => warning(advice),
    };
    html! {
        <div class="lines range-check">
            { labelled_field(screen, &GAME_RANGE) }
            <div role="status">{ verdict }</div>
            { labelled_field(screen, &COMBAT_POWER) }
            <div class="lines">{ warnings(work) }</div>
            <Button text={message!("maplestory-setup-next")} icon={icons::LuArrowRight} class="primary"
                action={Action::OpenTool(Tool::Equipment.id())} />
        </div>
    }
}
