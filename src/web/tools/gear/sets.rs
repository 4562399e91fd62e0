//! The editor for sets and their bonuses.

use crate::model::{RowId, Set, SetName, Sets, Tier};
use crate::session::{Action, ControlId, Edit, SetEdit};
use crate::web::context::{Screen, ScreenProps, use_dispatch};
use crate::web::design::{Button, RemoveButton, Table, headings, note};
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
            { note("A bonus applies at its count of pieces or above, and bonuses add up.") }
            for set in sets.into_iter().take(Sets::MOST) {
                <SetEditor key={set.name.key()} screen={screen.clone()} set={set.clone()} />
            }
            <div class="row">
                <ScratchBox name="set_name" label="Name of a new set" text={typed_name}
                    onenter={&add} />
                <Button text="Add the set" disabled={!is_new} onpress={add} />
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
        let label = |part: &str| format!("{}, bonus {}, {part}", set.name, index + 1);
        let options = field_options(&work.model, &gear.stats, Some(&tier.field), &|id| {
            editing(SetEdit::Stat(row, id))
        });
        html! {
            <tr key={row.0}>
                <td>
                    <TextBox name={name("count")}
                        typed={Typed::new(screen, ControlId::TierCount(set.name.clone(), row))} />
                </td>
                <td>
                    <Menu name={name("stat")} label={label("stat")} {options}
                        chosen={tier.field.to_string()} />
                </td>
                <td>
                    <TextBox name={name("amount")}
                        typed={Typed::new(screen, ControlId::TierAmount(set.name.clone(), row))} />
                </td>
                <td>
                    <RemoveButton what={label("whole")} action={editing(SetEdit::RemoveTier(row))} />
                </td>
            </tr>
        }
    };
    let first_stat = gear
        .stats
        .first()
        .filter(|_| set.tiers.len() < Set::MOST_TIERS);
    let add = first_stat.map(|stat| editing(SetEdit::AddTier(stat.clone())));
    let is_listed = gear.sets.named(&set.name).is_some();
    html! {
        <div class="set">
            <h4>{ set.name.as_str() }</h4>
            if !set.tiers.is_empty() {
                <Table label={set.name.to_string()} class="editor"
                    headings={headings(["Pieces", "Stat", "Amount", ""])}>
                    { for set.tiers.with_ids().enumerate().map(row) }
                </Table>
            }
            <div class="row">
                <Button text="Add a bonus" class="link" disabled={add.is_none()} action={add} />
                <Button text={if is_listed { "Undo my edits" } else { "Remove the set" }} class="link"
                    disabled={work.document.sets.named(&set.name).is_none()}
                    action={editing(SetEdit::Forget)} />
            </div>
        </div>
    }
}
