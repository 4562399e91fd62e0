//! The total of a player's recorded upgrades, and the charts of their progress and their luck.

use super::rows::Rows;
use crate::analysis::Assumptions;
use crate::chart::Curve;
use crate::games::maplestory::Tool;
use crate::games::maplestory::tools::history::{Entry, HISTORY, Kind, Luck, running_totals};
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::message::{Message, message};
use crate::model::{Field, GameTool, Inputs};
use crate::session::Action;
use crate::web::charts::CurveChart;
use crate::web::context::Screen;
use crate::web::design::{Button, Card, HowCalculated, Invitation, icons, note};
use crate::web::tools::Verdict;
use std::iter::once;
use yew::prelude::*;

pub fn view(screen: &Screen) -> Html {
    let inputs = &screen.work.model.inputs;
    let totals = running_totals(inputs);
    let Some(total) = totals.last() else {
        return html! {
            <Invitation icon={icons::LuHistory} title={message!("maplestory-history-invitation")} text={message!("maplestory-history-invitation-text")}>
                <Button text={message!("maplestory-history-open-plan")} class="primary" action={Action::OpenTool(Tool::Upgrades.id())} />
                <Button text={message!("maplestory-history-open-hexa")} action={Action::OpenTool(Tool::HexaSkills.id())} />
            </Invitation>
        };
    };
    let progress = curve(&totals, message!("maplestory-history-axis-gain"), |total| {
        total.gain
    });
    let saved = |total: &Entry| total.luck().map_or(0.0, Luck::saved);
    html! {
        <div class="stack">
            <Verdict headline={headline(total)} detail={detail(inputs, total)} preface="" assumptions={Assumptions::default()} />
            <div class="columns history-charts">
                <Card title={message!("maplestory-history-progress")} icon={icons::LuTrendingUp}>
                    <CurveChart curve={progress} description={message!("maplestory-history-progress-chart", gain = Message::gain(Some(total.gain)))} />
                </Card>
                <Card title={message!("maplestory-history-luck")} icon={icons::LuClover}>
                    if let Some(luck) = total.luck() {
                        <CurveChart curve={curve(&totals, message!("maplestory-history-axis-saved"), saved)} description={luck_sum(luck)} />
                        { note(luck_sum(luck)) }
                    } else {
                        { note(message!("maplestory-history-luck-invitation")) }
                    }
                </Card>
            </div>
            <Card title={message!("maplestory-history-list")}><Rows work={&screen.work} /></Card>
            <HowCalculated>
                <p>{ message!("maplestory-history-how-luck") }</p>
                <p>{ message!("maplestory-history-how-gain") }</p>
                <p>{ message!("maplestory-history-how-kept", rows = Field::MOST_ROWS - 1) }</p>
            </HowCalculated>
        </div>
    }
}

/// A figure of the running total, against the number of upgrades.
fn curve(totals: &[Entry], title: Message, figure: impl Fn(&Entry) -> f64) -> Curve {
    let points = totals.iter().map(|total| [total.count, figure(total)]);
    Curve {
        points: once([0.0; 2]).chain(points).collect(),
        titles: [message!("maplestory-history-axis-upgrades"), title],
        is_stepped: false,
        mark: None,
    }
}

fn headline(total: &Entry) -> Message {
    let gain = Message::gain(Some(total.gain));
    let progress = match total.spent.filter(|spent| *spent > 0.0) {
        Some(spent) => message!("maplestory-history-gain-for", gain, spent = meso(spent)),
        None => message!("maplestory-history-gain", gain),
    };
    let Some(luck) = total.luck() else {
        return progress;
    };
    let luck = match luck.saved_percent().map(f64::round) {
        Some(percent) if percent > 0.0 => message!("maplestory-history-lucky", percent),
        Some(percent) if percent < 0.0 => {
            message!("maplestory-history-unlucky", percent = -percent)
        }
        Some(_) => message!("maplestory-history-even"),
        None => message!("maplestory-history-lost", spent = meso(luck.spent)),
    };
    message!("maplestory-history-headline", progress, luck)
}

fn detail(inputs: &Inputs, total: &Entry) -> Message {
    let entries = inputs.list(&HISTORY).iter().map(Entry::read);
    let lacks_cost = |entry: &Entry| {
        entry.spent.is_none() && !matches!(entry.kind, Kind::HexaSkill | Kind::Earlier)
    };
    let count = entries.filter(lacks_cost).count();
    Message::sentences([
        Some(message!("maplestory-history-count", count = total.count)),
        (count > 0 && total.spent.is_some())
            .then(|| message!("maplestory-history-without-cost", count)),
        (total.fragments > 0.0).then(|| {
            message!(
                "maplestory-history-fragments-used",
                fragments = total.fragments
            )
        }),
    ])
}

fn luck_sum(luck: Luck) -> Message {
    message!(
        "maplestory-history-luck-sum",
        spent = meso(luck.spent),
        mean = meso(luck.mean_cost)
    )
}
