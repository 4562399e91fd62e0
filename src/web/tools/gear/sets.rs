//! The editor for sets and their bonuses.

use crate::message::message;
use crate::model::{RowId, Set, SetName, Sets, Tier};
use crate::session::{Action, ControlId, Edit, SetEdit};
use crate::web::context::{Screen, ScreenProps, use_dispatch};
use crate::web::design::{Button, RemoveButton, note};
use crate::web::forms::{Menu, ScratchBox, TextBox, Typed};
use crate::web::tools::maps::axes::field_options;
use yew::prelude::*;

#[component]
pub fn SetsEditor(ScreenProps { screen }: &ScreenProps) -> Html {
    let dispatch = use_dispatch();
    let typed_name = use_state(String::new);
    let mut sets = screen.work.document.all_sets();
    // The player's sets follow the game's, sorted by name, so that a set does not move when it is defined.
    let listed = screen
        .work
        .model
        .rules
        .gear
        .as_ref()
        .map_or(0, |gear| gear.sets.len());
    sets[listed..].sort_by_key(|set| set.name.key());
    let name = SetName::new(typed_name.trim());
    let is_new = !name.key().is_empty() && sets.iter().all(|set| set.name.key() != name.key());
    let add = {
        let typed_name = typed_name.setter();
        Callback::from(move |()| {
            if is_new {
                dispatch.send(Edit::Bonuses(name.clone(), SetEdit::Define));
                typed_name.set(String::new());
            }
        })
    };
    html! {
        <>
            { note(message!("sets-note")) }
            for set in sets.into_iter().take(Sets::MOST) {
                <SetEditor key={set.name.key()} screen={screen.clone()} set={set.clone()} />
            }
            <div class="row">
                <ScratchBox name="set_name" label={message!("sets-new-name")} text={typed_name}
                    onenter={&add} />
                <Button text={message!("sets-add")} disabled={!is_new} onpress={add} />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SetEditorProps {
    screen: Screen,
    set: Set,
}

#[component]
fn SetEditor(SetEditorProps { screen, set }: &SetEditorProps) -> Html {
    let work = &screen.work;
    let Some(gear) = &work.model.rules.gear else {
        return Html::default();
    };
    let editing = |edit: SetEdit| Action::from(Edit::Bonuses(set.name.clone(), edit));
    let row = |(index, (row, tier)): (usize, (RowId, &Tier))| {
        let name = |part: &str| format!("sets.{}.{index}.{part}", set.name.key());
        let number = index + 1;
        let options = field_options(&work.model, &gear.stats, Some(&tier.field), &|id| {
            editing(SetEdit::Stat(row, id))
        });
        html! {
            <div key={row.0} class="set-bonus">
                <TextBox name={name("count")} typed={Typed::new(screen, ControlId::TierCount(set.name.clone(), row))} />
                <Menu name={name("stat")} label={message!("sets-bonus-stat", set = set.name, number)} {options}
                    chosen={tier.field.to_string()} />
                <TextBox name={name("amount")} typed={Typed::new(screen, ControlId::TierAmount(set.name.clone(), row))} />
                <RemoveButton what={message!("sets-bonus", set = set.name, number)} action={editing(SetEdit::RemoveTier(row))} />
            </div>
        }
    };
    let first_stat = gear
        .stats
        .first()
        .filter(|_| set.tiers.len() < Set::MOST_TIERS);
    let add = first_stat.map(|stat| editing(SetEdit::AddTier(stat.clone())));
    let is_listed = gear.sets.named(&set.name).is_some();
    html! {
        <div class="set-editor">
            <h3>{ set.name.as_str() }</h3>
            if !set.tiers.is_empty() {
                <div class="set-bonus note">
                    <span>{ message!("sets-pieces") }</span>
                    <span>{ message!("sets-stat") }</span>
                    <span>{ message!("sets-amount") }</span>
                </div>
            }
            <>{ for set.tiers.with_ids().enumerate().map(row) }</>
            <div class="row">
                <Button text={message!("sets-add-bonus")} class="link" disabled={add.is_none()} action={add} />
                <Button text={if is_listed { message!("sets-reset") } else { message!("sets-remove") }} class="link"
                    disabled={work.document.sets.named(&set.name).is_none()}
                    action={editing(SetEdit::Forget)} />
            </div>
        </div>
    }
}
