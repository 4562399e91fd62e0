//! The cubing tool: the item's lines beside those that a cube offers, and which to take.

use crate::games::maplestory::equipment::pools::Place;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, columns};
use crate::games::maplestory::ids::{CUBE_OFFER, CUBED_ITEM, CUBES_BONUS};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::cubing;
use crate::message::{ToMessage, message};
use crate::model::{Choice, Field};
use crate::web::context::{Screen, ScreenProps};
use crate::web::design::{Labelled, Problem, note, warning};
use crate::web::forms::{Cells, control_for, labelled_field};
use crate::web::games::maplestory::gear::exchange::KeepOrTake;
use crate::web::games::maplestory::gear::potential;
use crate::web::tools::Verdict;
use yew::prelude::*;

#[component]
pub fn Cubing(ScreenProps { screen }: &ScreenProps) -> Html {
    let model = &screen.work.model;
    let item = Equip::worn(&model.inputs, cubing::slot(&model.inputs));
    let cells = Cells::of_record(screen, &item.slot.id);
    let items = model
        .rules
        .field(&CUBED_ITEM)
        .map(|field| control_for(screen, &cubing::item_menu(field, &model.inputs)));
    html! {
        <>
            <div class="row">
                <Labelled title="Item">{ items.unwrap_or_default() }</Labelled>
                <>{ cells.labelled(&columns::LEVEL, item.level()) }</>
                <>{ labelled_field(screen, &CUBES_BONUS) }</>
            </div>
            <div class="options">
                { potential::editor(cells, &item, cubing::layer(&model.inputs), "Mine") }
                { offer(screen, &item) }
            </div>
            { note("Your stats already include the lines that you have, so those are taken off first.") }
            { answer(screen, &item) }
        </>
    }
}

fn offer(screen: &Screen, item: &Equip) -> Html {
    let inputs = &screen.work.model.inputs;
    let cells = Cells::of_record(screen, &CUBE_OFFER);
    let layer = cubing::layer(inputs);
    let offer = cubing::offer(inputs);
    let columns = PotentialLayer::Main.line_columns();
    let line = |at: usize| {
        let place = Place {
            tier: offer.tier,
            ..item.place(layer, at, Wearer::of(inputs))
        };
        potential::line_box(cells, &columns[at], place, offer, at)
    };
    // A cube keeps the tier, or raises it by one.
    let tiers = cells.column(&PotentialLayer::Main.tier_column());
    let present = item.potential(layer).tier;
    let raised = present.and_then(|tier| tier.above());
    let is_shown = |choice: &&Choice| {
        let mut shown = [raised, offer.tier.filter(|_| offer.tier != present)]
            .into_iter()
            .flatten();
        shown.any(|tier| tier.id() == choice.id.as_str())
    };
    let mut choices = vec![Choice::labelled(
        tiers.choices()[tiers.neutral_choice].id.clone(),
        message!("maplestory-cubing-same-tier"),
    )];
    choices.extend(tiers.choices().iter().filter(is_shown).cloned());
    let has_choice = choices.len() > 1;
    html! {
        <div class="lines">
            <div class="field">
                <h3>{ "The new three" }</h3>
                if has_choice {
                    { cells.control_for(&Field::choice(tiers.id.clone(), choices).labelled(tiers.label.clone()), None) }
                }
            </div>
            { for (0..columns.len()).map(line) }
        </div>
    }
}

fn answer(screen: &Screen, item: &Equip) -> Html {
    let work = &screen.work;
    let advice = match cubing::advice(work) {
        None => return html! { <Verdict headline="Pick the lines that the cube offers." /> },
        Some(Err(fault)) => return html! { <Problem text={fault.to_message()} /> },
        Some(Ok(advice)) => advice,
    };
    html! {
        <KeepOrTake {work} {advice}>
            if item.is_locked() {
                { warning("You have locked this item.") }
            }
        </KeepOrTake>
    }
}
