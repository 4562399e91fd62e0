//! The buttons that fill the slots with a ready-made set, and those that accept or clear its samples.

use crate::games::maplestory::equipment::ready_made::{self, Stage};
use crate::games::maplestory::equipment::{Equip, SLOTS, samples};
use crate::games::maplestory::ids::CLASS;
use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::unknown_stats::is_empty;
use crate::message::{Message, ToMessage, message};
use crate::model::{Inputs, Patch, ValueOrigin};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::context::use_dispatch;
use crate::web::design::{Button, Card, icons};
use crate::web::forms::{Menu, MenuOption, control};
use strum::IntoEnumIterator;
use yew::prelude::*;

pub fn ready_made_card(screen: &Screen) -> Html {
    let model = &screen.work.model;
    let inputs = &model.inputs;
    let mut items = Vec::from_iter(SLOTS.iter().map(|slot| Equip::worn(inputs, slot)));
    items.retain(|item| !item.cells.is_empty());
    let provenance = &screen.work.document.provenance;
    let is_example = items
        .iter()
        .any(|item| provenance.of_field(&item.slot.id) == Some(ValueOrigin::Example));
    let has_samples = items.iter().any(|item| samples::has_any(&item.cells));
    let lacks_class = is_empty(model, &CLASS);
    let stars: usize = items.iter().filter_map(Equip::stars).sum();
    let title = match items.len() {
        0 => message!("maplestory-gear-empty"),
        count if is_example => message!("maplestory-gear-of-example", count),
        count => message!("maplestory-gear-total", count, stars),
    };
    let hint = match () {
        () if is_example => message!("maplestory-gear-hint-example"),
        () if lacks_class => message!("maplestory-gear-hint-class"),
        () if has_samples => message!("maplestory-gear-hint-samples"),
        () if items.is_empty() => message!("maplestory-gear-hint-empty"),
        () => message!("maplestory-gear-hint-own"),
    };
    let stage_in_use = items.iter().find_map(|item| Stage::of(&item.cells));
    let wearer =
        html! { <div class="gear-wearer">{ control(screen, &CLASS) }{ world_menu(inputs) }</div> };
    html! {
        <Card class="ready-made" {title} icon={icons::LuShirt} actions={wearer}>
            <div class="stages" role="group" aria-label={message!("maplestory-ready-made-sets")}>
                for stage in Stage::iter() {
                    <StageButton {stage} is_pressed={stage_in_use == Some(stage)} disabled={lacks_class} />
                }
            </div>
            <div class={classes!("sample-bar", has_samples.then_some("has-samples"))}>
                <p>{ hint }</p>
                <div class="row">
                    if !is_example {
                        <ItemsButton text={message!("maplestory-accept-samples")} change={ItemsChange::Accept} />
                    }
                    <ItemsButton text={message!("maplestory-clear-samples")} change={ItemsChange::Clear} />
                </div>
            </div>
        </Card>
    }
}

fn world_menu(inputs: &Inputs) -> Html {
    let id = |world: World| <&str>::from(world);
    let option = |world: World| {
        MenuOption::new(
            id(world),
            world.to_message(),
            Edit::EnterAs(world.patch(inputs), ValueOrigin::Confirmed),
        )
    };
    let options = Vec::from_iter(World::iter().map(option));
    html! { <Menu name="gear_world" label={message!("maplestory-gear-world")} {options} chosen={id(World::of(inputs))} /> }
}

/// Makes one edit of a change to the inputs. The change is worked out at the press, and not on every render.
#[hook]
fn use_change(change: impl Fn(&mut Inputs) + 'static) -> Callback<()> {
    let dispatch = use_dispatch();
    Callback::from(move |()| {
        let before = dispatch.peek(|session| session.shown().resolved.model.inputs.clone());
        let mut after = before.clone();
        change(&mut after);
        dispatch.send(Action::from(Edit::Enter(Patch::between(&before, &after))));
    })
}

#[derive(PartialEq, Properties)]
struct StageButtonProps {
    stage: Stage,
    is_pressed: bool,
    disabled: bool,
}

#[component]
fn StageButton(
    &StageButtonProps {
        stage,
        is_pressed,
        disabled,
    }: &StageButtonProps,
) -> Html {
    let fill = use_change(move |inputs: &mut Inputs| ready_made::fill(stage, inputs));
    html! {
        <button type="button" aria-pressed={is_pressed.to_string()} {disabled} onclick={fill.reform(|_| ())}>
            <span>{ Message::keyed("maplestory-ready-made", stage.id()) }</span>
            <small>{ Message::keyed("maplestory-ready-made-summary", stage.id()) }</small>
        </button>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ItemsChange {
    Accept,
    Clear,
}

#[derive(PartialEq, Properties)]
struct ItemsButtonProps {
    text: AttrValue,
    change: ItemsChange,
}

#[component]
fn ItemsButton(ItemsButtonProps { text, change }: &ItemsButtonProps) -> Html {
    let (change, icon): (fn(&mut Inputs), _) = match change {
        ItemsChange::Accept => (samples::accept_all, icons::LuCheck),
        ItemsChange::Clear => (samples::clear_all, icons::LuEraser),
    };
    let onpress = use_change(change);
    html! { <Button {text} {icon} class="quiet" {onpress} /> }
}
