//! The editors for the options, and their ranking.

use crate::formula::Interval;
use crate::model::{Alternative, Amount, FieldId, Question, Resolved, RowId, Side};
use crate::session::{Action, ControlId, OptionEdit, QuestionEdit};
use crate::web::context::Screen;
use crate::web::design::{Button, RemoveButton};
use crate::web::forms::{BoxKind, Menu, TextBox, Typed, use_focus};
use crate::web::tools::maps::axes::{field_options, numeric_fields};
use crate::wording::estimates;
use crate::wording::verdict::OptionNames;
use yew::prelude::*;

pub fn editors(screen: &Screen, gains: &[Option<Interval>]) -> Html {
    let options = screen.work.options();
    let is_several = options.len() > Side::FEWEST;
    let gain = |side: Side| gains.get(side.index()).copied().flatten();
    html! {
        <div class={classes!("options", is_several.then_some("several"))}>
            for (side, (id, option)) in Side::all().zip(options.with_ids()) {
                <OptionEditor key={id.0} screen={screen.clone()} {side} {id} option={option.clone()}
                    gain={gain(side)} {is_several} />
            }
        </div>
    }
}

/// The button that adds an option. It starts as the first common line whose stat no other option changes.
pub fn add_button(work: &Resolved) -> Html {
    let options = work.options();
    let amounts = || options.iter().flat_map(|option| option.change.iter());
    let mut lines = work.page_setup().common_lines.iter();
    let unused = lines.find(|line| amounts().all(|amount| amount.field != line.field));
    let change = unused.cloned().map(Amount::alone).unwrap_or_default();
    html! {
        <Button text="Add an option" class="link" disabled={options.len() >= Side::MOST}
            action={Action::from(QuestionEdit::AddOption(change.into()))} />
    }
}

/// The options in order of gain. It is only shown for three or more.
pub fn ranking(names: &OptionNames, ranking: &[Side], gains: &[Option<Interval>]) -> Html {
    html! {
        if ranking.len() > Side::FEWEST {
            <ol class="ranking" aria-label="Ranking">
                for &side in ranking {
                    <li class={side.id()}>
                        <b>{ side.letter() }</b>
                        <span>{ names.full(side) }</span>
                        <strong>{ estimates::gain(gains[side.index()]) }</strong>
                    </li>
                }
            </ol>
        }
    }
}

#[derive(PartialEq, Properties)]
struct OptionEditorProps {
    screen: Screen,
    side: Side,
    id: RowId,
    option: Alternative,
    gain: Option<Interval>,
    /// Whether there are more options than the fewest.
    is_several: bool,
}

#[component]
fn OptionEditor(props: &OptionEditorProps) -> Html {
    let OptionEditorProps { screen, option, .. } = props;
    let &OptionEditorProps {
        side,
        id,
        gain,
        is_several,
        ..
    } = props;
    let is_naming = use_state(|| false);
    let model = &screen.work.model;
    let amounts = &option.change;
    let editing = |edit| Action::from(QuestionEdit::Option(id, edit));
    let mut changeable: Vec<FieldId> = numeric_fields(model);
    changeable.extend(model.lines.iter().map(|line| line.id.clone()));
    let row = |(index, (row, Amount { field, .. })): (usize, (RowId, &Amount))| {
        let name = |part: &str| format!("{}.{index}.{part}", side.id());
        let label = AttrValue::from(format!("{}, stat {}", side.letter(), index + 1));
        let choosing = |stat| editing(OptionEdit::SetStat(row, stat));
        let options = field_options(model, &changeable, Some(field), &choosing);
        html! {
            <div class="entry" key={row.0}>
                <TextBox name={name("amount")} kind={BoxKind::Amount}
                    typed={Typed::new(screen, ControlId::Amount { option: id, row })} />
                <Menu name={name("stat")} label={&label} {options} chosen={field.to_string()} />
                <RemoveButton what={label} action={editing(OptionEdit::RemoveAmount(row))} />
            </div>
        }
    };
    let first = changeable
        .first()
        .filter(|_| amounts.len() < Question::MOST_AMOUNTS);
    let add = first.map(|first| editing(OptionEdit::AddAmount(first.clone())));
    let has_name_box = is_several
        || *is_naming
        || !option.name.is_empty()
        || screen
            .pending_texts
            .of(&ControlId::OptionName(id))
            .is_some();
    let name = AttrValue::from(format!("{}.name", side.id()));
    let start_naming = use_focus().reform({
        let is_naming = is_naming.setter();
        let name = name.clone();
        move |()| {
            is_naming.set(true);
            name.to_string()
        }
    });
    html! {
        <div class={classes!("option", side.id())}>
            <b>{ side.letter() }</b>
            if has_name_box {
                <TextBox {name} kind={BoxKind::Words} placeholder="Name"
                    typed={Typed::new(screen, ControlId::OptionName(id))} />
            }
            <div class="entries">
                <>{ for amounts.with_ids().enumerate().map(row) }</>
                if amounts.len() > 1 {
                    <span class="note">{ "Minus removes a line" }</span>
                }
            </div>
            <div class="row">
                <Button text="Add a stat" class="link" disabled={add.is_none()} action={add} />
                if !has_name_box {
                    <Button text="Name it" label={format!("Name it: {}", side.letter())} class="link"
                        onpress={start_naming} />
                }
                if is_several {
                    <Button text="Remove" label={format!("Remove option {}", side.letter())} class="link"
                        action={Action::from(QuestionEdit::RemoveOption(id))} />
                }
            </div>
            <strong data-gain={side.letter()}>{ estimates::gain(gain) }</strong>
        </div>
    }
}
