//! Where the player says how much damage they do: Combat Power, the stats that it needs, and a test.

use super::test_form::TestForm;
use crate::games::maplestory::ids::CLEAR_TEST;
use crate::games::maplestory::tools::clears::measurement::METHOD;
use crate::games::maplestory::tools::clears::outlook::missing_fields;
use crate::games::maplestory::tools::clears::{COMBAT_POWER, Forecast};
use crate::message::{Message, message};
use crate::model::{FieldId, ProvenanceKey, Resolved};
use crate::session::{Action, Edit};
use crate::web::context::{Screen, ScreenProps};
use crate::web::design::{Button, Card, icons, note};
use crate::web::forms::{asked_field, labelled_field, use_focus};
use yew::prelude::*;

#[component]
pub fn DamageCard(ScreenProps { screen }: &ScreenProps) -> Html {
    let work = &screen.work;
    let has_test = !work.model.inputs.record(&CLEAR_TEST).is_empty();
    // The form stays once it has appeared, so that it does not vanish when its last box is emptied.
    let is_test_open = use_state_eq(|| has_test);
    use_effect_with((has_test, is_test_open.setter()), |(has_test, is_open)| {
        if *has_test {
            is_open.set(true);
        }
    });
    let focus = use_focus();
    let set_test_open = |is_open: bool| {
        let setter = is_test_open.setter();
        let focus = focus.clone();
        Callback::from(move |()| {
            setter.set(is_open);
            focus.emit(match is_open {
                true => format!("{CLEAR_TEST}.{METHOD}"),
                false => COMBAT_POWER.to_string(),
            });
        })
    };
    let is_tested = Forecast::new(&work.model).is_ok_and(|forecast| forecast.baseline.is_test());
    html! {
        <Card title={message!("maplestory-clear-my-damage")} icon={icons::LuGauge} class="boss-test">
            <div class="lines">{ labelled_field(screen, &COMBAT_POWER) }</div>
            { note(message!("maplestory-clear-combat-power-hint", is_tested)) }
            // Without an element of its own, Yew would place the new form before the button that it has just removed.
            <div hidden={!*is_test_open}>
                if *is_test_open {
                    <TestForm screen={screen.clone()} onremove={set_test_open(false)} />
                }
            </div>
            <NeededStats screen={screen.clone()} />
            { growth(work).unwrap_or_default() }
            if !*is_test_open {
                <Button text={message!("maplestory-clear-add-test")} icon={icons::LuTimer} onpress={set_test_open(true)} />
            }
        </Card>
    }
}

/// A box stays once it has appeared, so that it does not vanish at the first digit.
#[component]
fn NeededStats(ScreenProps { screen }: &ScreenProps) -> Html {
    let Screen { work, .. } = screen;
    let missing = missing_fields(work);
    let shown = use_mut_ref(Vec::<FieldId>::new);
    let mut shown = shown.borrow_mut();
    for id in &missing {
        if !shown.contains(id) {
            shown.push(id.clone());
        }
    }
    let is_sample = |id: &FieldId| work.fitted.is_prefilled(id) && !work.model.is_empty(id);
    let samples: Vec<ProvenanceKey> = missing
        .into_iter()
        .filter(is_sample)
        .map(ProvenanceKey::Field)
        .collect();
    html! {
        if !shown.is_empty() {
            <div class="asked" role="group" aria-label={message!("maplestory-clear-needed-stats")}>
                { for shown.iter().map(|id| asked_field(screen, id)) }
            </div>
            if !samples.is_empty() {
                <Button text={message!("maplestory-clear-accept-samples")} class="link" action={Action::from(Edit::Accept(samples))} />
            }
        }
    }
}

/// Says what upgrades have added since the Combat Power or the test. Until the pace is kept, which recording an upgrade
/// does, it offers to count the stats that the player types from now on.
fn growth(work: &Resolved) -> Option<Html> {
    const NO_CHANGE: f64 = 0.005;
    const MOST_NAMED: usize = 3;
    let model = &work.model;
    let forecast = Forecast::new(model)
        .ok()
        .filter(|_| missing_fields(work).is_empty() && !work.fitted.is_all_example())?;
    let unknown = forecast.unknowns_of_hit();
    if !unknown.is_empty() {
        let names = Message::and_at_most(
            unknown.iter().map(|id| model.title(id).inline()),
            MOST_NAMED,
        );
        return Some(note(message!("maplestory-clear-keep-needs", names)));
    }
    let is_tested = forecast.baseline.is_test();
    let (text, button) = match forecast.growth().map(|growth| 100.0 * (growth - 1.0)) {
        None => (Message::default(), message!("maplestory-clear-keep")),
        Some(percent) if percent.abs() < NO_CHANGE => {
            return Some(note(message!("maplestory-clear-kept")));
        }
        Some(percent) => (
            message!(
                "maplestory-clear-grown",
                gain = Message::gain(Some(percent)),
                is_tested
            ),
            message!("maplestory-clear-already-had"),
        ),
    };
    let keep = Edit::Set(
        forecast.baseline.kept_hit_field(),
        Some(forecast.baseline_hit().into()),
    );
    Some(html! {
        <>
            { note(text) }
            <Button text={button} class="link" action={Action::from(keep)} />
        </>
    })
}
