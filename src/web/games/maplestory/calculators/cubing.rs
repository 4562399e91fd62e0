//! The cubing tool: the item's lines beside those that a cube offers, and which to take.

use crate::analysis::Assumptions;
use crate::games::maplestory::equipment::pools::Place;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, columns};
use crate::games::maplestory::ids::{CLASS, CUBE_OFFER, CUBED_ITEM, CUBES_BONUS};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::cubing;
use crate::message::{Message, ToMessage, message};
use crate::model::{Choice, Field, Model};
use crate::web::context::{Screen, ScreenProps};
use crate::web::design::{Card, HowCalculated, Labelled, Problem, icon, icons, note, warning};
use crate::web::forms::{Cells, asked_field, control_for, labelled_field};
use crate::web::games::maplestory::gear::exchange::KeepOrTake;
use crate::web::games::maplestory::gear::potential;
use crate::web::tools::Verdict;
use yew::prelude::*;

#[component]
pub fn Cubing(ScreenProps { screen }: &ScreenProps) -> Html {
    let model = &screen.work.model;
    // The box for the class stays once it has appeared, so that it keeps the focus.
    let asks_class = use_mut_ref(|| false);
    *asks_class.borrow_mut() |= model.has_unmade_choice();
    let item = Equip::worn(&model.inputs, cubing::slot(&model.inputs));
    html! {
        <div class="stack calculator">
            <Card>
                <span class="badge cubes">{ icon(icons::LuBox) }{ message!("maplestory-cubing-title") }</span>
                { answer(screen, &item) }
            </Card>
            <Card class="calculator-form">
                if *asks_class.borrow() {
                    { asked_field(screen, &CLASS) }
                }
                if !model.has_unmade_choice() {
                    { form(screen, &item) }
                }
            </Card>
            <HowCalculated>{ note(message!("maplestory-cubing-how")) }</HowCalculated>
        </div>
    }
}

fn form(screen: &Screen, item: &Equip) -> Html {
    let Model { rules, inputs, .. } = &*screen.work.model;
    let cells = Cells::of_record(screen, &item.slot.id);
    let items = rules
        .field(&CUBED_ITEM)
        .map(|field| control_for(screen, &cubing::item_menu(field, inputs)));
    let offers_bonus = World::of(inputs).has_bonus_potential()
        || inputs.is_on(&CUBES_BONUS)
        || !item.potential(PotentialLayer::Bonus).is_blank();
    let heading = message!("maplestory-cubing-mine").to_string();
    html! {
        <>
            <div class="lines">
                <Labelled title={message!("maplestory-field-cubed_item")}>{ items.unwrap_or_default() }</Labelled>
                <>{ cells.labelled(&columns::LEVEL, item.level()) }</>
                <>{ offers_bonus.then(|| labelled_field(screen, &CUBES_BONUS)) }</>
            </div>
            <div class="cube-lines">
                { potential::editor(cells, item, cubing::layer(inputs), &heading) }
                { offer(screen, item) }
            </div>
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
                <h3>{ message!("maplestory-cubing-new") }</h3>
                if has_choice {
                    { cells.control_for(&Field::choice(tiers.id.clone(), choices).labelled(tiers.label.clone()), None) }
                }
            </div>
            { for (0..columns.len()).map(line) }
        </div>
    }
}

fn invitation(detail: Message) -> Html {
    html! { <Verdict headline={message!("maplestory-cubing-invitation")} {detail} assumptions={Assumptions::default()} /> }
}

fn answer(screen: &Screen, item: &Equip) -> Html {
    let work = &screen.work;
    if work.model.has_unmade_choice() {
        return invitation(message!("maplestory-cubing-pick-class"));
    }
    let advice = match cubing::advice(work) {
        None => return invitation(message!("maplestory-cubing-pick-lines")),
        Some(Err(fault)) => return html! { <Problem text={fault.to_message()} /> },
        Some(Ok(advice)) => advice,
    };
    html! {
        <KeepOrTake {work} {advice}>
            if item.is_locked() {
                { warning(message!("maplestory-cubing-locked")) }
            }
        </KeepOrTake>
    }
}
