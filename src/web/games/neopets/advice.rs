//! What to do about a foe: one move, a plan for the whole fight, and what to buy or train.

use super::fight::{fight_chart, summary_detail, typical_note};
use crate::games::neopets::ids::WEAPON_TO_BUY;
use crate::games::neopets::{
    BestMoveQuery, BestPlanQuery, OddsRow, OddsTable, PlanReport, TrainingQuery, TrainingReport,
    needs_turn_by_turn, typical_values,
};
use crate::message::{Message, ToMessage, message};
use crate::model::MapKind;
use crate::model::Model;
use crate::session::{Action, Edit};
use crate::text::rounded;
use crate::web::context::{ScreenProps, WorkProps, use_answer_context};
use crate::web::design::{Button, Table, cells, headings, note};
use crate::web::forms::labelled_field;
use crate::web::tools::{IfAnswerable, OutcomeMap, Verdict, map_if_for_everyone, use_query};
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

const ABOUT_THE_FOE: &str = "The foe is taken to use two of its weapons at random each turn, of those that it still can, \
    and its ability whenever it can. It does not answer your moves or save its healer, so a cunning foe does better. \
    Healing and drains come before a turn's damage, and a freezer works once.";

const ABOUT_MOVES: &str = "Every pair of your weapons, with each stance or ability that is allowed, repeated against this foe.";
const UNSURE_LEAD: &str =
    "The next move may be as good: their chances are closer than they can be worked out.";

const ABOUT_THE_MAP: &str = "The map repeats the first turn's mean damage, with no healing, freezing or luck, so it may name \
    another winner than the chances do. Trust those, above and under Fight. Its colour is turns to spare.";

const MAP_NAMES_NO_WINNER: &str =
    "This map leaves out healing, freezing and rests, so go by the chances above.";

const ABOUT_ERRORS: &str = "A ± gives how far a chance may be off, where that is a point or more.";

/// How an [`OddsTable`] is shown.
struct TableStyle {
    label: &'static str,
    /// What each row's button says.
    verb: &'static str,
    /// Whether to show a turn's damage. It is that of one move, so it does not describe a plan.
    has_damage: bool,
}

impl TableStyle {
    const MOVES: Self = Self {
        label: "Move",
        verb: "Use",
        has_damage: true,
    };
    const PLANS: Self = Self {
        label: "With perfect play",
        verb: "Try",
        has_damage: false,
    };

    fn figures(&self, row: &OddsRow) -> Vec<String> {
        let error = row
            .notable_error()
            .map(|error| format!("\u{A0}±{}", error.to_message()));
        let mut figures = vec![
            format!("{}{}", row.win.to_message(), error.unwrap_or_default()),
            row.draw.to_message().to_string(),
            row.turns_to_win
                .map_or(Message::none().to_string(), |turns| rounded(turns, 1)),
        ];
        if self.has_damage {
            figures.extend([rounded(row.dealt, 2), rounded(row.taken, 2)]);
        }
        figures
    }

    fn view(&self, table: &OddsTable, model: &Model) -> Html {
        // Training on top of a sample would make that sample the player's own stat.
        let changes_sample = |row: &OddsRow| row.patch.iter().any(|(id, _)| model.is_unknown(id));
        let mut titles = vec![self.label, "Win", "Draw", "Turns"];
        if self.has_damage {
            titles.extend(["Dealt", "Taken"]);
        }
        titles.push("");
        html! {
            <>
                <Table label={self.label} headings={headings(titles)}>
                    for row in &table.rows {
                        <tr>
                            { cells(&row.label, self.figures(row)) }
                            <td class="row-actions">
                                <Button text={self.verb} class="link" disabled={changes_sample(row)}
                                    action={Action::from(Edit::Enter(row.patch.clone()))} />
                            </td>
                        </tr>
                    }
                </Table>
                if table.rows.iter().any(|row| row.notable_error().is_some()) {
                    { note(ABOUT_ERRORS) }
                } else {
                    { note(table.precision()) }
                }
            </>
        }
    }
}

#[component]
pub fn BestMove(WorkProps { work }: &WorkProps) -> Html {
    let assumptions = use_answer_context().assumptions;
    let moves = use_query(&work.document, BestMoveQuery);
    let counterexample = moves.current().and_then(|moves| {
        let detail = |supposing| {
            message!(
                "neopets-best-move-close-call",
                answer = moves.headline,
                supposing
            )
        };
        Some(OpenQuestion::new(
            &work.model,
            moves.counterexample.as_ref()?,
            detail,
        ))
    });
    let is_unsure = moves
        .current()
        .is_some_and(|moves| moves.table.is_lead_unsure());
    let verdict = html! {
        <Verdict headline={moves.headline(|moves| moves.headline.to_string())} preface="" {counterexample}
            detail={if is_unsure { UNSURE_LEAD } else { ABOUT_MOVES }} />
    };
    html! {
        <>
            { moves.holding(verdict) }
            if !assumptions.lacks_required_input() {
                { typical_note(&typical_values(&work.model, &assumptions)) }
                { moves.view(|moves| html! { <div class="tall">{ TableStyle::MOVES.view(&moves.table, &work.model) }</div> }) }
            }
        </>
    }
}

#[component]
pub fn BestPlan(WorkProps { work }: &WorkProps) -> Html {
    let assumptions = use_answer_context().assumptions;
    let plan = use_query(&work.document, BestPlanQuery);
    let typical = typical_values(&work.model, &assumptions);
    let detail = plan
        .current()
        .map(|plan| summary_detail(&plan.summary, &typical));
    let counterexample = plan.current().and_then(|plan| {
        let found = plan.counterexample.as_ref()?;
        let answer = plan.headline();
        let detail = |supposing| match found.has_better_plan {
            true => message!("neopets-plan-close-call", answer, supposing),
            false => message!("neopets-fight-close-call", answer, supposing),
        };
        Some(OpenQuestion::new(&work.model, &found.supposed, detail))
    });
    let rules = |plan: &PlanReport| {
        html! {
            if !plan.perfect_win.rounds_to_zero() {
                { typical_note(&typical) }
                <h3>{ "Each turn, follow the first rule that fits and whose items you can still use" }</h3>
                <ol class="rules">
                    for rule in &plan.rules {
                        <li>{ rule.to_message() }</li>
                    }
                </ol>
                <p>{ format!("{} Perfect play, with the best move in every single state, would win {}.", plan.summary.headline, plan.perfect_win.to_message()) }</p>
                { fight_chart(work, &plan.summary, &typical) }
            }
        }
    };
    let verdict = html! { <Verdict headline={plan.headline(|plan| plan.headline().to_string())} detail={detail.unwrap_or_default()} preface="" {counterexample} /> };
    html! {
        <>
            { plan.holding(verdict) }
            if !assumptions.lacks_required_input() {
                { plan.view(rules) }
            }
            { note(ABOUT_THE_FOE) }
        </>
    }
}

fn training_headline(training: &TrainingReport, model: &Model) -> String {
    let Some(supposed) = &training.counterexample else {
        return training.headline.to_string();
    };
    let detail = |supposing| {
        message!(
            "neopets-training-close-call",
            answer = training.headline,
            supposing
        )
    };
    let OpenQuestion {
        headline, detail, ..
    } = OpenQuestion::new(model, supposed, detail);
    format!("{headline} {detail}")
}

#[component]
pub fn BuyOrTrain(ScreenProps { screen }: &ScreenProps) -> Html {
    let assumptions = use_answer_context().assumptions;
    let model = &screen.work.model;
    let training = use_query(&screen.work.document, TrainingQuery);
    let purchase = training
        .current()
        .and_then(|training| training.purchase.as_ref());
    let advice = html! {
        <div role="status">
            <p><b>{ purchase.map(ToString::to_string).unwrap_or_default() }</b></p>
            <p><b>{ training.headline(|training| training_headline(training, model)) }</b></p>
        </div>
    };
    let headline =
        needs_turn_by_turn(&model.inputs).then_some(AttrValue::from(MAP_NAMES_NO_WINNER));
    html! {
        <>
            <h3>{ "What should I buy or train?" }</h3>
            <div class="row bag">{ labelled_field(screen, &WEAPON_TO_BUY) }</div>
            <IfAnswerable otherwise={map_if_for_everyone(screen, MapKind::Outcome)}>
                { typical_note(&typical_values(model, &assumptions)) }
                { training.holding(advice) }
                { training.view(|training| TableStyle::PLANS.view(&training.table, model)) }
                <h3>{ "The move in the form, repeated" }</h3>
                { note(ABOUT_THE_MAP) }
                <OutcomeMap screen={screen.clone()} ending=" at mean damage." {headline} />
            </IfAnswerable>
        </>
    }
}
