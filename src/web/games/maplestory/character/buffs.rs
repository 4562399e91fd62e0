//! Tick boxes for buffs, links, familiars and inner ability.

use crate::analysis::Estimate;
use crate::games::maplestory::ids::BUFFS;
use crate::games::maplestory::rules::buff_table::{Buff, Group, LISTED_BUFFS};
use crate::games::maplestory::rules::buffs;
use crate::games::maplestory::rules::buffs::{Counting, Ticked};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::buff_worth::{total_worth, worth};
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::message::{Message, ToMessage};
use crate::model::Model;
use crate::session::{Action, Edit};
use crate::web::context::{Screen, ScreenProps};
use crate::web::design::{Checkbox, Fold, Table, headings, note, warning};
use crate::web::forms::Cells;
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::tools::Verdict;
use strum::IntoEnumIterator;
use yew::prelude::*;

const HOW: &str = "Tick “In my stats” for what was on when you read your stat window, and “On top” for what you have in a \
    fight besides. Only that is added, by its uptime, so nothing counts twice. Where two do not stack, one on top takes \
    the other's place.";

#[component]
pub fn Buffs(ScreenProps { screen }: &ScreenProps) -> Html {
    let model = &screen.work.model;
    let title = |group: Group| match buffs::ticked(&model.inputs)
        .filter(|own| own.buff.group == group)
        .count()
    {
        0 => group.to_message().to_string(),
        ticked => format!("{} ({ticked} ticked)", group.to_message()),
    };
    html! {
        <>
            <Verdict headline={headline(model)} />
            { note(HOW) }
            for group in Group::iter() {
                <Fold title={title(group)}><BuffGroup screen={screen.clone()} {group} /></Fold>
            }
        </>
    }
}

fn headline(model: &Model) -> String {
    if buffs::additions(&model.inputs).is_empty() {
        return "No buff counts beyond your stats.".into();
    }
    let total = total_worth(model);
    match &total.estimate {
        Estimate::Needs(id) => format!(
            "Add {} to see what your buffs give.",
            model.title(id).inline()
        ),
        _ => format!(
            "Your buffs change a fight's damage by {}.",
            gain_text(model, &total)
        ),
    }
}

#[derive(PartialEq, Properties)]
struct BuffGroupProps {
    screen: Screen,
    group: Group,
}

#[component]
fn BuffGroup(BuffGroupProps { screen, group }: &BuffGroupProps) -> Html {
    let listed = Vec::from_iter(LISTED_BUFFS.iter().filter(|buff| buff.group == *group));
    let worths = worth(&screen.work.model, &listed);
    html! {
        <>
            <Table label={group.to_message()} class="buffs" headings={headings(["", "In my stats", "On top", "Worth"])}>
                { for listed.iter().zip(&worths).map(|(buff, worth)| row(screen, buff, worth)) }
            </Table>
            if *group == Group::Familiars {
                { note(format!("All familiars together give {}% boss damage at most.", buffs::MOST_FAMILIAR_BOSS)) }
            }
        </>
    }
}

fn effect(buff: &Buff, wearer: Wearer) -> String {
    let useful = buff
        .gains
        .iter()
        .filter(|gain| gain.stat.is_useful_to(wearer));
    let gains = Message::commas(useful.map(|gain| gain.in_words_of(wearer.class)));
    match buff.uptime {
        _ if buff.gains.is_empty() => "No amount is known: tick it and type one".into(),
        _ if gains.is_empty() => "Nothing for your class".into(),
        Some(uptime) if uptime < 100.0 => format!("{gains}, {uptime}% of the time"),
        _ => gains.to_string(),
    }
}

fn row(screen: &Screen, buff: &'static Buff, worth: &EstimatedGain) -> Html {
    let model = &screen.work.model;
    let typed = &screen.work.document.inputs;
    let ticked = buffs::ticked(typed).find(|own| own.buff == buff);
    let effect = effect(buff, Wearer::of(typed));
    let tick = |counting: Counting, id: &str, meaning: &str| {
        let checked = ticked.is_some_and(|own| own.counting() == counting);
        let edit = Edit::Set(
            BUFFS,
            Some(buffs::with(typed, buff, (!checked).then_some(counting))),
        );
        html! {
            <td>
                if buff.can_count(counting) {
                    <Checkbox name={format!("{}.{id}", buff.id)} label={format!("{}, {effect}: {meaning}", buff.label())}
                        {checked} action={Action::from(edit)} />
                }
            </td>
        }
    };
    let is_known = ticked.map_or(!buff.gains.is_empty() && buff.uptime.is_some(), |own| {
        !own.is_unfinished()
    });
    html! {
        <tr key={buff.id.as_str()}>
            <th>
                { buff.label() }
                <small>{ &effect }{ buff.remark().map(|remark| format!(". {remark}")) }</small>
                { ticked.map(|own| details(screen, own)) }
            </th>
            { tick(Counting::InStats, "in_stats", "in my stats") }
            { tick(Counting::OnTop, "on_top", "on top") }
            <td>{ is_known.then(|| gain_text(model, worth)) }</td>
        </tr>
    }
}

/// The boxes for the amount, copies or uptime of a ticked buff.
fn details(screen: &Screen, own: Ticked) -> Html {
    let cells = Cells::of_row(screen, &BUFFS, own.row);
    let buff = own.buff;
    let mut columns = Vec::new();
    if buff.gains.is_empty() {
        columns.extend([buffs::STAT, buffs::AMOUNT]);
    }
    if buff.group == Group::Familiars {
        columns.push(buffs::COPIES);
    } else if buff.gains.is_empty()
        || buff.uptime != Some(100.0)
        || buff.group == Group::ConditionalLinks
    {
        columns.push(buffs::UPTIME);
    }
    html! {
        <>
            <div class="row">
                for column in columns {
                    { cells.labelled(&column, buff.uptime.filter(|_| column == buffs::UPTIME)) }
                }
            </div>
            if own.is_unfinished() {
                { warning("It counts for nothing until this is filled in.") }
            }
        </>
    }
}
