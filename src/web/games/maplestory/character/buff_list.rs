//! The tick boxes of one group of buffs, with what each buff is worth.

use crate::games::maplestory::ids::BUFFS;
use crate::games::maplestory::rules::buff_table::{Buff, Group, LISTED_BUFFS};
use crate::games::maplestory::rules::buffs::{self, Counting, Ticked};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::buff_worth::worth;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::message::{Message, ToMessage, message};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::{Checkbox, gain, note, warning};
use crate::web::forms::Cells;
use crate::web::games::maplestory::gain_text::gain_text;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BuffListProps {
    pub screen: Screen,
    pub group: Group,
}

#[component]
pub fn BuffList(BuffListProps { screen, group }: &BuffListProps) -> Html {
    let listed = Vec::from_iter(LISTED_BUFFS.iter().filter(|buff| buff.group == *group));
    let worths = worth(&screen.work.model, &listed);
    html! {
        <>
            <table class="buffs" aria-label={group.to_message()}>
                <thead>
                    <tr>
                        <td />
                        <th>{ message!("maplestory-buffs-on-top") }</th>
                        <th>{ message!("maplestory-buff-column-in-stats") }</th>
                    </tr>
                </thead>
                <tbody>{ for listed.iter().zip(&worths).map(|(buff, worth)| row(screen, buff, worth)) }</tbody>
            </table>
            if *group == Group::Familiars {
                { note(message!("maplestory-buffs-familiar-limit", most = buffs::MOST_FAMILIAR_BOSS)) }
            }
        </>
    }
}

/// A name that tells a buff from every other. A familiar's or an ability's line is named by what it gives.
pub fn full_name(buff: &Buff) -> Message {
    match buff.group {
        Group::Familiars | Group::Ability => message!(
            "maplestory-buffs-line-name",
            gain = buff.gains[0],
            group = buff.group
        ),
        _ => buff.label(),
    }
}

fn effect(buff: &Buff, wearer: Wearer) -> Message {
    let useful = buff
        .gains
        .iter()
        .filter(|gain| gain.stat.is_useful_to(wearer));
    let gains = Message::commas(useful.map(|gain| gain.in_words_of(wearer.class)));
    match buff.uptime {
        _ if buff.gains.is_empty() => message!("maplestory-buffs-type-amount"),
        _ if gains.is_empty() => message!("maplestory-buffs-useless"),
        Some(uptime) if uptime < 100.0 => message!("maplestory-buffs-uptime", gains, uptime),
        _ => gains,
    }
}

fn row(screen: &Screen, buff: &'static Buff, worth: &EstimatedGain) -> Html {
    let typed = &screen.work.document.inputs;
    let ticked = buffs::ticked(typed).find(|own| own.buff == buff);
    let effect = effect(buff, Wearer::of(typed));
    let tick = |counting: Counting, id: &str, column: Message| {
        let checked = ticked.is_some_and(|own| own.counting() == counting);
        let list = buffs::with(typed, buff, (!checked).then_some(counting));
        html! {
            <td>
                if buff.can_count(counting) {
                    <label>
                        <Checkbox name={format!("{}.{id}", buff.id)} label={message!("maplestory-buffs-tick", buff, effect, column)}
                            {checked} action={Action::from(Edit::Set(BUFFS, Some(list)))} />
                    </label>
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
                <div class="buff-name">
                    <span>{ buff.label() }</span>
                    { is_known.then(|| gain(gain_text(&screen.work.model, worth), worth.typical)) }
                </div>
                <small>{ Message::dots([Some(effect.clone()), buff.remark()]) }</small>
                { ticked.map(|own| details(screen, own)) }
            </th>
            { tick(Counting::OnTop, "on_top", message!("maplestory-buffs-on-top")) }
            { tick(Counting::InStats, "in_stats", message!("maplestory-buff-column-in-stats")) }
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
                { warning(message!("maplestory-buffs-unfinished")) }
            }
        </>
    }
}
