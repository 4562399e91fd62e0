//! The form for the player's test.

use crate::games::maplestory::ids::CLEAR_TEST;
use crate::games::maplestory::tools::clears::measurement::{self, BOSS, METHOD, Method};
use crate::message::{Message, message};
use crate::model::{Choice, FieldId, RowId, Value};
use crate::session::{Action, ControlId, Edit};
use crate::web::context::Screen;
use crate::web::design::{Button, Labelled, icons, note};
use crate::web::forms::{Cells, Menu, MenuOption};
use crate::wording::control_labels;
use yew::prelude::*;

const METHODS: [Method; 3] = [Method::Clear, Method::Analysis, Method::Dummy];

#[derive(PartialEq, Properties)]
pub struct TestFormProps {
    pub screen: Screen,
    pub onremove: Callback<()>,
}

#[component]
pub fn TestForm(TestFormProps { screen, onremove }: &TestFormProps) -> Html {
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
        <div class="test-form" role="group" aria-label={message!("maplestory-clear-my-test")}>
            <div class="card-head">
                <h3>{ message!("maplestory-clear-my-test") }</h3>
                { method_menu(cells, method, onpick.into()) }
                <Button text={message!("maplestory-clear-remove-test")} icon={icons::LuX} class="quiet icon-only remove"
                    action={Action::from(Edit::Set(CLEAR_TEST, None))} onpress={onremove} />
            </div>
            { note(hint(method)) }
            <div class="lines">{ for columns.iter().map(control) }</div>
        </div>
    }
}

fn hint(method: Method) -> Message {
    match method {
        Method::Clear => message!("maplestory-clear-hint-clear"),
        Method::Analysis | Method::Dummy => message!("maplestory-clear-hint-analysis"),
    }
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
