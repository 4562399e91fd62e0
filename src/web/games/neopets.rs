//! Neopets' own views: the fight, the best move, and training.

use crate::games::neopets::ids::{FIGHT_TOOL, MOVES_TOOL, TRAINING_TOOL};
use crate::games::neopets::{
    self, BagSlot, Breakdown, Damage, FightSummary, Fighter, Trial, Trials,
};
use crate::model::describe::NONE;
use crate::model::{Model, ToolId};
use crate::session::{Action, Edit};
use crate::text::rounded;
use crate::web::charts::{BarChart, BarSpec};
use crate::web::context::{Screen, ScreenProps};
use crate::web::forms::{Button, Table, cells, headings, labelled_field, note};
use crate::web::tools::{OutcomeMap, Search, Verdict};
use std::rc::Rc;
use yew::prelude::*;

const FIGHT_NOTE: &str = "Both sides repeat their moves, and a once-per-battle weapon counts on the first turn only. \
    A range of icons is taken as uniform. Percent blockers act before defence icons. Damage is not rounded.";
const BREAKDOWN_HEADINGS: [&str; 7] = [
    "Icon",
    "Dealt",
    "Lowest",
    "Highest",
    "Blocked",
    "Resisted",
    "Reflected",
];

/// Fights are costly to work out, so these components take the model alone, and are rendered only when it changes.
#[derive(PartialEq, Properties)]
struct ModelProps {
    model: Rc<Model>,
}

pub fn tool(screen: Screen, id: &ToolId, _: Search) -> Option<Html> {
    if *id == FIGHT_TOOL {
        Some(html! { <Fight model={&screen.work.model} /> })
    } else if *id == MOVES_TOOL {
        Some(html! { <><BestMove model={&screen.work.model} /><Bag screen={screen.clone()} /></> })
    } else {
        (*id == TRAINING_TOOL).then(|| html! { <Training {screen} /> })
    }
}

#[component]
fn Fight(ModelProps { model }: &ModelProps) -> Html {
    let FightSummary {
        headline,
        detail,
        bars,
    } = FightSummary::new(model);
    let summary = format!("{headline} {detail}");
    let title = format!("How the fight ends, by turn. {summary}");
    let spec = bars.map(|bars| BarSpec {
        bars,
        titles: ["Turn", "Chance that it ends, %"],
        legend: ["Win", "Draw", "Loss"],
    });
    html! {
        <>
            <Verdict headline={headline.to_string()} detail={detail.to_string()} {summary} />
            if let Some(spec) = spec {
                <BarChart spec={Rc::new(spec)} {title} {model} />
            }
            { breakdown("Your first turn", &Breakdown::new(model, Fighter::Own)) }
            { breakdown("The foe's first turn", &Breakdown::new(model, Fighter::Foe)) }
            { note(FIGHT_NOTE) }
        </>
    }
}

fn breakdown(title: &'static str, Breakdown { rows, total }: &Breakdown) -> Html {
    let figures = |&Damage {
                       dealt,
                       lowest,
                       highest,
                       blocked,
                       resisted,
                       reflected,
                   }: &Damage| {
        [dealt, lowest, highest, blocked, resisted, reflected].map(|value| rounded(value, 2))
    };
    html! {
        <>
            <h3>{ title }</h3>
            <Table label={title} headings={headings(BREAKDOWN_HEADINGS)}>
                for row in rows {
                    <tr>{ cells(row.icon.label(), figures(&row.damage)) }</tr>
                }
                <tr>{ cells("Total", figures(total)) }</tr>
            </Table>
        </>
    }
}

fn trials_table(label: &'static str, trials: &Trials, verb: &'static str) -> Html {
    let figures = |trial: &Trial| {
        [
            trial.win.to_string(),
            trial.draw.to_string(),
            trial
                .turns_to_win
                .map_or(NONE.into(), |turns| rounded(turns, 1)),
            rounded(trial.dealt, 2),
            rounded(trial.taken, 2),
        ]
    };
    html! {
        <>
            <Table {label} headings={headings([label, "Win", "Draw", "Turns", "Dealt", "Taken", ""])}>
                for trial in &trials.rows {
                    <tr>
                        { cells(&trial.tactic, figures(trial)) }
                        <td>
                            <Button text={verb} class="link"
                                action={Action::from(Edit::Enter(trial.patch.clone()))} />
                        </td>
                    </tr>
                }
            </Table>
            { note(trials.precision) }
        </>
    }
}

#[component]
fn BestMove(ModelProps { model }: &ModelProps) -> Html {
    let moves = neopets::moves(model);
    let headline = AttrValue::from(moves.best.to_string());
    html! {
        <>
            <Verdict headline={&headline} summary={&headline}
                detail="Every pair of your weapons, in every stance that is allowed, against this foe." />
            <div class="tall">{ trials_table("Move", &moves.trials, "Use") }</div>
        </>
    }
}

#[component]
fn Bag(ScreenProps { screen }: &ScreenProps) -> Html {
    html! {
        <>
            <h3>{ "Your eight weapons" }</h3>
            for BagSlot { field, in_use, icons } in neopets::bag(&screen.work.model) {
                <div class="row" key={field.as_str()}>
                    if let Some(in_use) = in_use {
                        <span>{ in_use.to_string() }</span>
                    } else {
                        { labelled_field(screen, &field) }
                    }
                    if let Some(icons) = icons {
                        <span class="note">{ icons.notation }</span>
                        <Button text="Edit" class="link"
                            action={Action::from(Edit::Enter(icons.edit))} />
                    }
                </div>
            }
        </>
    }
}

#[component]
fn Training(ScreenProps { screen }: &ScreenProps) -> Html {
    let trials = use_memo(screen.work.model.clone(), |model| neopets::training(model));
    html! {
        <>
            <OutcomeMap screen={screen.clone()} ending=" at mean damage." />
            { note("The colour is turns to spare. The chances below count every roll.") }
            <h3>{ "What the next boosts buy" }</h3>
            { trials_table("Training", &trials, "Try") }
        </>
    }
}
