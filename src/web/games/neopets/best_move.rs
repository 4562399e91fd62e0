//! The single move that wins most often when it is repeated.

use super::layout::FightLayout;
use super::odds::{Choices, guess_note, odds_table, win_bar};
use crate::games::neopets::{BestMoveQuery, MoveRanking, OddsRow, typical_values};
use crate::message::{Message, message};
use crate::session::{Action, Edit};
use crate::web::context::{ScreenProps, use_answer_context};
use crate::web::design::{Button, Card, Fold, badge};
use crate::web::games::shared::titled_bars;
use crate::web::tools::{Verdict, use_query};
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

/// The other moves are only in the table.
const MOST_BARS: usize = 4;

#[component]
pub fn BestMove(ScreenProps { screen }: &ScreenProps) -> Html {
    let assumptions = use_answer_context().assumptions;
    let model = &screen.work.model;
    let moves = use_query(&screen.work.document, BestMoveQuery);
    let typical = typical_values(model, &assumptions);
    let headline = moves.headline(|moves| moves.headline.to_string());
    let best = moves.current().and_then(|moves| moves.table.rows.first());
    let detail = best
        .filter(|best| typical.is_empty() && !best.win.rounds_to_zero())
        .map(|best| message!("neopets-odds", win = best.win));
    let counterexample = moves.current().and_then(|moves| {
        let detail = |supposing| {
            message!(
                "neopets-best-move-close-call",
                answer = moves.headline,
                supposing
            )
        };
        Some(OpenQuestion::new(
            model,
            moves.counterexample.as_ref()?,
            detail,
        ))
    });
    let verdict = moves.holding(html! { <Verdict {headline} detail={detail.unwrap_or_default()} preface="" {counterexample} /> });
    let picture = html! { <>{ guess_note(&typical) }{ moves.view(leaders) }</> };
    let caveat = moves
        .latest()
        .filter(|moves| moves.table.is_lead_unsure())
        .map(|_| message!("neopets-best-move-unsure"));
    let methods = vec![
        message!("neopets-moves-how"),
        moves
            .latest()
            .map(|moves| moves.table.precision())
            .unwrap_or_default(),
    ];
    html! {
        <FightLayout screen={screen.clone()} {verdict} {picture} {caveat} has_every_item=true {methods}>
            if !assumptions.lacks_required_input() {
                { moves.view(every_move) }
            }
        </FightLayout>
    }
}

fn leaders(moves: &MoveRanking) -> Html {
    let rows = moves.table.rows.iter().take(MOST_BARS);
    let list = rows.map(|row| win_bar(row, choose_button(row))).collect();
    titled_bars(&message!("neopets-moves-chances"), Some(1.0), list)
}

fn every_move(moves: &MoveRanking) -> Html {
    const TITLE: Message = message!("neopets-moves-all");
    html! { <Card><Fold title={TITLE}>{ odds_table(&TITLE, Choices::Moves, &moves.table.rows, &choose_button) }</Fold></Card> }
}

fn choose_button(row: &OddsRow) -> Html {
    if row.patch.iter().next().is_none() {
        return badge("", message!("neopets-moves-in-use"));
    }
    html! {
        <Button text={message!("neopets-moves-use")} label={message!("neopets-moves-use-named", change = row.label)}
            action={Action::from(Edit::Enter(row.patch.clone()))} />
    }
}
