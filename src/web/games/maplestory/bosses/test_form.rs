//! The form for the player's test, with boxes for the stats that it depends on.

use crate::games::maplestory::ids::{CLEAR_TEST, TESTED_HIT};
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::Forecast;
use crate::games::maplestory::tools::clears::estimate::clock;
use crate::games::maplestory::tools::clears::measurement::{self, BOSS, METHOD, Method};
use crate::games::maplestory::tools::clears::outlook::{missing_fields, uses_sample_test};
use crate::message::{Message, message};
use crate::model::{Choice, FieldId, ProvenanceKey, Resolved, RowId, Value};
use crate::session::{Action, ControlId, Edit};
use crate::web::context::{Screen, ScreenProps};
use crate::web::design::{Button, Card, Labelled, icons, note};
use crate::web::forms::{Cells, Menu, MenuOption, asked_field};
use crate::wording::control_labels;
use yew::prelude::*;

const METHODS: [Method; 3] = [Method::Clear, Method::Analysis, Method::Dummy];

#[component]
pub fn TestForm(ScreenProps { screen }: &ScreenProps) -> Html {
    let work = &screen.work;
    let test = work.model.inputs.record(&CLEAR_TEST);
    let cells = Cells::of_record(screen, &CLEAR_TEST);
    // The document cannot tell a Battle Analysis with no boss yet from a test that has not been begun.
    let is_analysis_picked = use_state_eq(|| false);
    let is_open = measurement::is_method_open(test);
    let method = match is_open && !*is_analysis_picked {
        true => Method::Clear,
        false => Method::of(test),
    };
    let onpick = move |index: usize| is_analysis_picked.set(METHODS[index] == Method::Analysis);
    let control = |column: &FieldId| match column {
        _ if *column == BOSS => boss_menu(cells, method),
        _ => cells.labelled(column, None),
    };
    let mut columns = method.columns();
    columns.retain(|column| !is_open || *column != measurement::OWN_SHARE);
    html! {
        <Card title={message!("maplestory-clear-my-test")} icon={icons::LuTimer} class="boss-test"
            actions={method_menu(cells, method, onpick.into())}>
            { note(hint(method)) }
            <div class="lines">{ for columns.iter().map(control) }</div>
            if uses_sample_test(work) {
                <p class="sample-note">{ sample_note() }</p>
            }
            <NeededStats screen={screen.clone()} />
            { growth(work).unwrap_or_default() }
        </Card>
    }
}

fn hint(method: Method) -> Message {
    match method {
        Method::Clear => message!("maplestory-clear-hint-clear"),
        Method::Analysis | Method::Dummy => message!("maplestory-clear-hint-analysis"),
    }
}

fn sample_note() -> Message {
    let (boss, minutes) = measurement::SAMPLE_CLEAR;
    let boss = Boss::with_id(boss.as_str());
    message!("maplestory-clear-sample-test", boss, time = clock(minutes))
}

fn method_menu(cells: Cells, chosen: Method, onpick: Callback<usize>) -> Html {
    let option = |method: Method| {
        let id = method.id();
        let edit = Edit::SetCell {
            list: CLEAR_TEST,
            row: RowId::default(),
            column: METHOD,
            value: Some(id.clone().into()),
        };
        MenuOption::new(
            id.as_str(),
            Message::keyed("maplestory-choice-method", id.as_str()),
            edit,
        )
    };
    html! {
        <Menu name={format!("{CLEAR_TEST}.{METHOD}")} label={control_labels::in_record(cells.list, cells.column(&METHOD))}
            options={Vec::from(METHODS.map(option))} chosen={chosen.id().to_string()} {onpick} />
    }
}

/// Picking a boss also stores the method that the form shows.
fn boss_menu(cells: Cells, method: Method) -> Html {
    let column = cells.column(&BOSS);
    let test = cells.screen.work.model.inputs.record(&CLEAR_TEST);
    let option = |choice: &Choice| {
        let mut test = test.clone();
        cells
            .column(&METHOD)
            .store(&mut test, Some(method.id().into()));
        column.store(&mut test, Some(choice.id.clone().into()));
        MenuOption::new(
            choice.id.as_str(),
            &choice.label,
            Edit::Set(CLEAR_TEST, Some(Value::record(test))),
        )
    };
    let control_id = ControlId::Cell {
        list: CLEAR_TEST,
        row: RowId::default(),
        column: BOSS,
    };
    html! {
        <Labelled key={BOSS.as_str()} title={column.title()}>
            <Menu name={format!("{CLEAR_TEST}.{BOSS}")} label={control_labels::in_record(cells.list, column)}
                options={Vec::from_iter(column.choices().iter().map(option))} chosen={test.text(&BOSS).to_string()}
                {control_id} placeholder={message!("maplestory-clear-pick-boss")} />
        </Labelled>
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

/// Says whether upgrades since the test are counted, with a button to start counting them.
fn growth(work: &Resolved) -> Option<Html> {
    const NO_CHANGE: f64 = 0.005;
    const MOST_NAMED: usize = 3;
    let model = &work.model;
    let forecast = Forecast::new(model)
        .ok()
        .filter(|_| missing_fields(work).is_empty())?;
    let (text, button) = match forecast.growth().map(|growth| 100.0 * (growth - 1.0)) {
        None => (Message::default(), message!("maplestory-clear-keep")),
        Some(percent) if percent.abs() < NO_CHANGE => {
            return Some(note(message!("maplestory-clear-kept")));
        }
        Some(percent) => (
            message!(
                "maplestory-clear-grown",
                gain = Message::gain(Some(percent))
            ),
            message!("maplestory-clear-already-had"),
        ),
    };
    let keep = Action::from(Edit::Set(TESTED_HIT, Some(forecast.hit_on_tested().into())));
    let unknown = forecast.unknowns_of_hit();
    if !unknown.is_empty() {
        let names = Message::and_at_most(
            unknown.iter().map(|id| model.title(id).inline()),
            MOST_NAMED,
        );
        return Some(note(message!("maplestory-clear-keep-needs", names)));
    }
    Some(html! {
        <>
            { note(text) }
            <Button text={button} icon={icons::LuTrendingUp} action={keep} />
        </>
    })
}
