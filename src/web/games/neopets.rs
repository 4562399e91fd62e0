//! Neopets' own views: the fight, the best move, and training.

use crate::analysis::{Basis, Plot, Winner};
use crate::games::neopets::ids::{FIGHT_TOOL, MOVES_TOOL};
use crate::games::neopets::{
    self, BagSlot, Breakdown, Damage, FightSummary, Fighter, Trial, Trials,
};
use crate::model::describe::NONE;
use crate::model::{MapKind, Model, Resolved};
use crate::session::{Action, Edit};
use crate::text::rounded;
use crate::web::charts::{BarChart, BarSpec};
use crate::web::context::{ScreenProps, use_grounds};
use crate::web::forms::{Button, Table, cells, headings, labelled_field, note};
use crate::web::tools::{OpenTool, OutcomeMap, Publish, Verdict};
use crate::wording::basis::CloseCall;
use crate::wording::verdict::outcome_upset;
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

/// Fights are costly to work out, so this takes the model alone, and is rendered only when it changes.
#[derive(PartialEq, Properties)]
struct ModelProps {
    model: Rc<Model>,
}

pub fn tool(tool: &OpenTool) -> Html {
    let screen = tool.screen.clone();
    if tool.id == FIGHT_TOOL {
        html! { <Fight {screen} /> }
    } else if tool.id == MOVES_TOOL {
        html! { <><BestMove model={&screen.work.model} /><Bag screen={screen.clone()} /></> }
    } else {
        html! { <Training {screen} /> }
    }
}

pub fn chart_alone(tool: &OpenTool) -> Html {
    let work = &tool.screen.work;
    fight_chart(work, &FightSummary::new(&work.model))
}

#[component]
fn Fight(ScreenProps { screen }: &ScreenProps) -> Html {
    let grounds = use_grounds();
    let work = &screen.work;
    let model = &work.model;
    let summary = use_memo(model.clone(), |model| FightSummary::new(model));
    html! {
        <>
            <Verdict headline={summary.headline.to_string()} detail={summary.detail.to_string()} preface=""
                upset={fight_upset(work, &grounds.basis)} />
            if summary.bars.is_some() && !grounds.basis.is_lacking() {
                { fight_chart(work, &summary) }
                <Publish screen={screen.clone()} />
            }
            { breakdown("Your first turn", &Breakdown::new(model, Fighter::Own)) }
            { breakdown("The foe's first turn", &Breakdown::new(model, Fighter::Foe)) }
            { note(FIGHT_NOTE) }
        </>
    }
}

/// The odds are too costly to work out for every plausible value, so those are judged at mean damage.
fn fight_upset(work: &Resolved, basis: &Basis) -> Option<CloseCall> {
    let model = &work.model;
    let output = Plot::output_of(work, MapKind::Outcome).ok()?;
    let present = Winner::of(model.smooth(output, &model.values));
    let upset = basis.for_sign(model, output).upset?;
    Some(outcome_upset(
        work,
        work.guide().outcome.as_ref()?,
        present,
        &upset,
    ))
}

fn fight_chart(
    work: &Resolved,
    FightSummary {
        headline,
        detail,
        bars,
    }: &FightSummary,
) -> Html {
    const TITLE: &str = "How the fight ends, by turn";
    let Some(bars) = bars.clone() else {
        return note(headline);
    };
    let spec = BarSpec {
        bars,
        titles: ["Turn", "Chance that it ends, %"],
        legend: ["Win", "Draw", "Loss"],
    };
    let own_title = &work.fitted.question.publication.title;
    let title = if own_title.is_empty() {
        TITLE
    } else {
        own_title
    };
    html! { <BarChart spec={Rc::new(spec)} title={title.to_owned()} description={format!("{TITLE}. {headline} {detail}")} /> }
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
                        <td class="row-actions">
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
    let basis = use_grounds().basis;
    let moves = neopets::moves(model);
    // An answer about the example is exact, and fights are costly.
    let tested = (!basis.is_example && !basis.assumptions.is_empty())
        .then(|| basis.tested(model, &|values| moves.judge(model, values)));
    let upset = tested.and_then(|basis| basis.upset).map(|upset| {
        CloseCall::new(model, &upset.supposition, &|supposing| {
            format!(
                "For now: {} But {supposing}, another move is clearly better.",
                moves.best
            )
        })
    });
    html! {
        <>
            <Verdict headline={moves.best.to_string()} preface="" {upset}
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
