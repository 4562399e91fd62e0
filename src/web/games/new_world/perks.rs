//! The perks and charms on each item, which perk to get next, and the best charms.

use super::conditions::other_conditions;
use crate::games::new_world::ids::{PERK, PERKS, RANKED_ITEM, STACKS};
use crate::games::new_world::page::descriptions;
use crate::games::new_world::page::warnings::{perks_with_unmet_conditions, uncounted_perk};
use crate::games::new_world::rules::equipped_perks::EquippedPerk;
use crate::games::new_world::tables::items::GearItem;
use crate::games::new_world::tables::perks::Perk;
use crate::games::new_world::tables::{ChoiceRow, NamedRow};
use crate::games::new_world::tools::best_charms::BestCharms;
use crate::games::new_world::tools::perk_advice::{PerkAdvice, PerkQuery};
use crate::games::new_world::tools::perk_ranking::RankedPerk;
use crate::message::{Message, message};
use crate::model::{Field, Inputs, RowId};
use crate::session::{Action, Edit};
use crate::web::context::{AnswerContext, Screen, ScreenProps, use_answer_context};
use crate::web::design::{Button, Labelled, RemoveButton, Table, cells, headings, note, warning};
use crate::web::forms::{Cells, control, labelled_field, use_focus};
use crate::web::tools::{Verdict, use_query_if};
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

const RANKING_NOTE: &str = "Gains are in the mean damage of your attack, with extra hits and every part of an ability. \
    “While up” is the gain for as long as the perk's condition holds. A perk marked “older” is from before Season 10. \
    How many perks an item holds is not checked, so on a full one, first remove the perk that would go.";

#[component]
pub fn Perks(ScreenProps { screen }: &ScreenProps) -> Html {
    let AnswerContext { assumptions, model } = use_answer_context();
    let is_lacking = assumptions.lacks_required_input();
    let has_samples = assumptions.rests_on_unknowns(&model);
    let focus = use_focus();
    let advice = use_query_if(!is_lacking, &screen.work.document, PerkQuery);
    let headline = advice.headline(|advice| advice.headline().to_string());
    let supposed = advice
        .current()
        .and_then(|advice| advice.counterexample.as_ref());
    let counterexample = supposed.map(|supposed| {
        OpenQuestion::new(&model, supposed, |condition| {
            message!("new_world-next-perk-depends", condition)
        })
    });
    let equipped = EquippedPerk::all(&screen.work.model.inputs);
    let unmet_conditions = perks_with_unmet_conditions(&screen.work.model.inputs);
    let ranking = |advice: &PerkAdvice| {
        html! {
            <>
                <div class="tall">
                    <Table label="Perks by gain" class="wrapping" headings={headings(["Perk", "Gain", "While up", ""])}>
                        { for advice.ranking.iter().map(|ranked| ranked_row(ranked, advice.is_rough)) }
                    </Table>
                </div>
                { note(RANKING_NOTE) }
                <h3>{ "The best charms" }</h3>
                if let Some(best) = &advice.charms {
                    { charms(best, has_samples, unmet_conditions.as_ref()) }
                } else {
                    <p>{ "Fill in the boxes at the top to get your best charms." }</p>
                }
            </>
        }
    };
    html! {
        <>
            { advice.holding(html! { <Verdict {headline} preface="" {counterexample} /> }) }
            <h3>{ "Your gear" }</h3>
            <ul class="perks">{ for GearItem::all().iter().map(|item| item_card(screen, item, &equipped, &focus)) }</ul>
            <h3>{ "Which perk next?" }</h3>
            <div class="row">{ labelled_field(screen, &RANKED_ITEM) }</div>
            if !is_lacking {
                { advice.view(ranking) }
            }
            { other_conditions(screen, "Conditions of perks that you do not have", Perk::all().iter().flat_map(Perk::bonuses)) }
        </>
    }
}

fn item_card(
    screen: &Screen,
    item: &'static GearItem,
    equipped: &[EquippedPerk],
    focus: &Callback<String>,
) -> Html {
    let warnings = equipped
        .iter()
        .filter(|perk| perk.item == item)
        .filter_map(uncounted_perk);
    let rows = screen.work.document.inputs.rows(&PERKS);
    let own = rows
        .iter()
        .flat_map(|rows| rows.with_ids())
        .filter(|(_, cells)| GearItem::of_perk_row(cells) == item);
    let add = Edit::AddRow {
        list: PERKS,
        cells: item.new_perk_row(),
    };
    let count = rows.map_or(0, |rows| rows.len());
    let focus_new_row = focus.reform(move |()| format!("{PERKS}.{count}.{PERK}"));
    html! {
        <li key={item.id.as_str()}>
            <div class="row">
                <b>{ item.label() }</b>
                if !item.is_weapon() {
                    <Labelled title="Gear score">{ control(screen, &item.gear_score_field()) }</Labelled>
                }
                <Labelled title="Offensive socket">{ control(screen, &item.socket_field()) }</Labelled>
                <Button text="Add a perk" class="link" label={format!("Add a perk to the {}", item.label().inline())} action={Action::from(add)}
                    onpress={focus_new_row} disabled={count >= Field::MOST_ROWS} />
            </div>
            <>{ for own.map(|(row, cells)| perk_row(screen, item, row, cells)) }</>
            <>{ for warnings.map(warning) }</>
        </li>
    }
}

fn perk_row(screen: &Screen, item: &GearItem, row: RowId, typed: &Inputs) -> Html {
    let cells = Cells::of_row(screen, &PERKS, row);
    let perk = Perk::only_match(typed.text(&PERK));
    let description = perk.map(|perk| descriptions::perk(perk, item, &screen.work.model.inputs));
    html! {
        <div class="row" key={row.0}>
            { cells.control(&PERK, None) }
            <RemoveButton what={format!("{} from the {}", perk.map_or("a perk", |perk| perk.name()), item.label().inline())}
                action={Action::from(Edit::RemoveRow { list: PERKS, row })} />
            <span>{ perk.and_then(|perk| perk.most_stacks).map(|most| cells.labelled(&STACKS, Some(most))) }</span>
            <span class="note">{ description.unwrap_or_default() }</span>
        </div>
    }
}

/// While the gains are rough, a perk cannot be added in place of another.
fn ranked_row(ranked: &RankedPerk, is_rough: bool) -> Html {
    let gain = |percent: Option<f64>| match percent {
        Some(_) if is_rough => message!("estimate-about", value = Message::gain(percent)),
        _ => Message::gain(percent),
    };
    html! {
        <tr>
            <th>{ ranked.heading() }<span class="note">{ &ranked.detail }</span></th>
            <td>{ gain(ranked.gain) }</td>
            <td>{ gain(ranked.gain_while_up) }</td>
            <td class="row-actions">
                <Button text="Add" class="link" label={format!("Add {}", ranked.name)} action={Action::from(Edit::Enter(ranked.patch.clone()))}
                    disabled={is_rough && !ranked.replaces.is_empty()} />
            </td>
        </tr>
    }
}

/// `unmet_conditions` warns of perks that count for nothing so far, since any charm would seem to beat them.
fn charms(best: &BestCharms, has_samples: bool, unmet_conditions: Option<&Message>) -> Html {
    let name = |charm: &Option<Message>| charm.clone().unwrap_or_else(Message::none).to_string();
    html! {
        <>
            <p>{ best.summary(has_samples) }</p>
            { unmet_conditions.map(warning) }
            if !best.sockets.is_empty() {
                <Table label="The best charms" headings={headings(["Item", "You have", "Best"])}>
                    for socket in &best.sockets {
                        <tr>{ cells(&socket.item, [name(&socket.current), name(&socket.best)]) }</tr>
                    }
                </Table>
            }
            if best.gain.is_some() {
                <Button text="Use these charms" class="primary" action={Action::from(Edit::Enter(best.patch.clone()))} />
            }
        </>
    }
}
