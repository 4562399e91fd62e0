//! What to buy or train for a fight.

use super::layout::FightLayout;
use super::odds::{Choices, guess_note, odds_table, win_bar};
use crate::games::neopets::ids::WEAPON_TO_BUY;
use crate::games::neopets::{
    OddsRow, TrainingQuery, TrainingReport, needs_turn_by_turn, typical_values,
};
use crate::message::{Message, message};
use crate::model::{MapKind, Model};
use crate::session::{Action, Edit};
use crate::web::context::{ScreenProps, use_answer_context};
use crate::web::design::{Button, Card, Fold, icons, note};
use crate::web::games::shared::{Columns, boxes, titled_bars};
use crate::web::tools::{OutcomeMap, Verdict, map_if_for_everyone, use_query};
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

#[component]
pub fn BuyOrTrain(ScreenProps { screen }: &ScreenProps) -> Html {
    const ALL: Message = message!("neopets-training-all");
    let assumptions = use_answer_context().assumptions;
    let model = &screen.work.model;
    let training = use_query(&screen.work.document, TrainingQuery);
    let headline = training.headline(|training| training.headline.to_string());
    let detail = training.current().map(|training| training.detail.clone());
    let counterexample = training.current().and_then(|training| {
        let answer = Message::sentences([&training.headline, &training.detail]);
        let detail = |supposing| message!("neopets-training-close-call", answer, supposing);
        Some(OpenQuestion::new(
            model,
            training.counterexample.as_ref()?,
            detail,
        ))
    });
    let verdict = training.holding(html! { <Verdict {headline} detail={detail.unwrap_or_default()} preface="" {counterexample} /> });
    let action = |row: &OddsRow| try_button(row, model);
    let chances = |training: &TrainingReport| {
        let rows = &training.table.rows;
        let list = rows.iter().map(|row| win_bar(row, action(row))).collect();
        html! {
            <>
                { titled_bars(&message!("neopets-training-chances"), Some(1.0), list) }
                if rows.iter().any(|row| row.notable_error().is_some()) {
                    { note(training.table.precision()) }
                }
                <Fold title={ALL}>{ odds_table(&ALL, Choices::Upgrades, rows, &action) }</Fold>
            </>
        }
    };
    let picture = html! { <>{ guess_note(&typical_values(model, &assumptions)) }{ training.view(chances) }</> };
    let first_input = html! {
        <Card title={message!("neopets-training-shopping")} icon={icons::LuShoppingBag}>
            { boxes(screen, Columns::Two, &[WEAPON_TO_BUY]) }
        </Card>
    };
    let methods = vec![
        message!("neopets-training-how"),
        message!("neopets-training-how-map"),
    ];
    html! {
        <FightLayout screen={screen.clone()} {verdict} {picture} {first_input} has_every_item=true {methods}>
            if assumptions.lacks_required_input() {
                { map_if_for_everyone(screen, MapKind::Outcome) }
            } else {
                <OutcomeMap screen={screen.clone()} title={message!("neopets-training-map")}>
                    if needs_turn_by_turn(&model.inputs) {
                        { note(message!("neopets-training-map-rough")) }
                    }
                </OutcomeMap>
            }
        </FightLayout>
    }
}

/// The row for the pet as it is has no button. It is disabled for a stat that is still a sample, since training would
/// make that number the player's own.
fn try_button(row: &OddsRow, model: &Model) -> Html {
    let changes_sample = row.patch.iter().any(|(id, _)| model.is_unknown(id));
    html! {
        if row.patch.iter().next().is_some() {
            <Button text={message!("neopets-training-try")} label={message!("neopets-training-try-named", change = row.label)}
                disabled={changes_sample} action={Action::from(Edit::Enter(row.patch.clone()))} />
        }
    }
}
