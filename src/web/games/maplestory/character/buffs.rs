//! The Buffs tab: what the buffs give, the usual set, and the folded groups of all the others.

use super::buff_list::{BuffList, full_name};
use crate::analysis::Estimate;
use crate::games::maplestory::ids::BUFFS;
use crate::games::maplestory::rules::buff_table::Group;
use crate::games::maplestory::rules::buffs::{self, Counting};
use crate::games::maplestory::rules::usual_buffs;
use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::buff_worth::{total_worth, usual_worth};
use crate::message::{Message, ToMessage, message};
use crate::model::{Inputs, Model, Patch};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::{Button, Card, Fold, HowCalculated, badge, icons, note};
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::tools::Verdict;
use strum::IntoEnumIterator;
use yew::prelude::*;

pub fn buffs_tool(screen: &Screen) -> Html {
    let model = &screen.work.model;
    let inputs = &screen.work.document.inputs;
    let usual = Patch::between(inputs, &usual_buffs::added_to(inputs));
    html! {
        <>
            <Card>
                <Verdict headline={headline(model)} />
                <div class="row">
                    <Button text={message!("maplestory-buffs-add-usual")} icon={icons::LuFlaskConical} class="primary"
                        disabled={usual.iter().next().is_none()} action={Action::from(Edit::Enter(usual))} />
                    <Button text={message!("maplestory-buffs-clear")} class="link" disabled={buffs::ticked(inputs).next().is_none()}
                        action={Action::from(Edit::Set(BUFFS, None))} />
                </div>
            </Card>
            <div class="split">
                <Card title={message!("maplestory-buffs-pick")}>
                    { note(message!("maplestory-buffs-how-to-tick")) }
                    { for Group::iter().filter_map(|group| folded_group(screen, group)) }
                </Card>
                { ticked_buffs(inputs) }
            </div>
            <HowCalculated>
                <p>{ message!("maplestory-buffs-method") }</p>
                <p>{ message!("maplestory-buffs-source") }</p>
            </HowCalculated>
        </>
    }
}

fn headline(model: &Model) -> Message {
    let adds_nothing = buffs::additions(&model.inputs).is_empty();
    if adds_nothing && usual_buffs::missing(&model.inputs).is_empty() {
        return message!("maplestory-buffs-all-in-stats");
    }
    let worth = if adds_nothing {
        usual_worth(model)
    } else {
        total_worth(model)
    };
    let gain = gain_text(model, &worth);
    match &worth.estimate {
        Estimate::Needs(id) => message!("maplestory-buffs-need", name = model.title(id)),
        _ if adds_nothing => message!("maplestory-buffs-usual-give", gain),
        _ => message!("maplestory-buffs-give", gain),
    }
}

/// `None` for a group that the player's world lacks, unless something in it is ticked.
fn folded_group(screen: &Screen, group: Group) -> Option<Html> {
    let inputs = &screen.work.model.inputs;
    let count = buffs::ticked(inputs)
        .filter(|own| own.buff.group == group)
        .count();
    let title = match count {
        0 if group == Group::Familiars && !World::of(inputs).has_familiars() => return None,
        0 => group.to_message(),
        _ => message!("maplestory-buffs-group-ticked", group, count),
    };
    Some(
        html! { <Fold key={<&str>::from(group)} {title}><BuffList screen={screen.clone()} {group} /></Fold> },
    )
}

fn ticked_buffs(inputs: &Inputs) -> Html {
    let list = |counting: Counting, title: Message| {
        let ticked = Vec::from_iter(buffs::ticked(inputs).filter(|own| own.counting() == counting));
        html! {
            if !ticked.is_empty() {
                <h3>{ &title }</h3>
                <ul class="chips ticked-buffs" aria-label={title}>
                    for own in ticked {
                        <li>{ badge("", full_name(own.buff)) }</li>
                    }
                </ul>
            }
        }
    };
    html! {
        if buffs::ticked(inputs).next().is_some() {
            <Card title={message!("maplestory-buffs-yours")}>
                { list(Counting::OnTop, message!("maplestory-buffs-on-top")) }
                { list(Counting::InStats, message!("maplestory-buff-column-in-stats")) }
            </Card>
        }
    }
}
