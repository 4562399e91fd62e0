//! The rows in which a player gives their own shares of damage.

use crate::games::maplestory::tools::hexa_skills::fields::{
    CORE, PERCENT_NEXT, PERCENT_NOW, SHARE, SHARES,
};
use crate::games::maplestory::tools::hexa_skills::shares::{core_of, measured_skills};
use crate::message::{Message, ToMessage, message};
use crate::model::{Field, FieldId, Inputs, RowId};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::{Button, Card, RemoveButton, icons, note};
use crate::web::forms::{Cells, use_focus};
use crate::wording::control_labels;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SharesProps {
    pub screen: Screen,
}

#[component]
pub fn Shares(SharesProps { screen }: &SharesProps) -> Html {
    let focus = use_focus();
    let skills = measured_skills(&screen.work.model);
    let stored = screen.work.document.inputs.rows(&SHARES);
    let rows = stored
        .into_iter()
        .flat_map(|rows| rows.with_ids())
        .zip(&skills);
    let add = Edit::AddRow {
        list: SHARES,
        cells: Inputs::default(),
    };
    let first_of_new_row = format!("{SHARES}.{}.{CORE}", skills.len());
    html! {
        <Card title={message!("maplestory-hexa-skill-shares")} icon={icons::LuChartPie}>
            { note(message!("maplestory-hexa-skill-shares-why")) }
            if !skills.is_empty() {
                <ul class="row-cards hexa-shares" aria-label={message!("maplestory-hexa-skill-shares")}>
                    for (index, ((id, cells), skill)) in rows.enumerate() {
                        { row(screen, index, id, cells, skill.as_ref().err()) }
                    }
                </ul>
            }
            <Button text={message!("maplestory-hexa-skill-add-share")} icon={icons::LuPlus} action={Action::from(add)}
                onpress={focus.reform(move |()| first_of_new_row.clone())} disabled={skills.len() >= Field::MOST_ROWS} />
        </Card>
    }
}

fn row(
    screen: &Screen,
    index: usize,
    id: RowId,
    typed: &Inputs,
    problem: Option<&Message>,
) -> Html {
    let cells = Cells::of_row(screen, &SHARES, id);
    let control = |column: &FieldId| {
        html! { <label><span class="note">{ cells.column(column).title() }</span>{ cells.control(column, None) }</label> }
    };
    html! {
        <li key={id.0}>
            { control(&CORE) }
            { control(&SHARE) }
            if core_of(typed).needs_skill_percents() {
                { control(&PERCENT_NOW) }
                { control(&PERCENT_NEXT) }
            }
            <RemoveButton what={control_labels::in_row(&cells.list.label, index)} action={Action::from(Edit::RemoveRow { list: SHARES, row: id })} />
            { note(problem.to_message()) }
        </li>
    }
}
