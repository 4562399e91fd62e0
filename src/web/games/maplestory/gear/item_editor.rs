//! The boxes that describe one item. They serve both a worn item and the new item of a swap.

use super::potential;
use crate::games::maplestory::equipment::columns::{self, Part, PartStat};
use crate::games::maplestory::equipment::{Equip, Kind, PotentialLayer};
use crate::games::maplestory::ids::SWAP_ITEM;
use crate::games::maplestory::rules::gain::Stat;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::rules::world::World;
use crate::message::{Message, ToMessage, message};
use crate::model::{Field, FieldId, Value};
use crate::session::{Action, ControlId, Edit};
use crate::web::design::{Button, Fold, Labelled, icon, icons, note, warning};
use crate::web::forms::{BoxKind, Cells, TextBox, Typed};
use yew::prelude::*;

pub fn name_box(cells: Cells) -> Html {
    let control_id = ControlId::Cell {
        list: cells.list.id.clone(),
        row: cells.row,
        column: columns::NAME,
    };
    html! {
        <TextBox name={format!("{}.{}", cells.list.id, columns::NAME)} kind={BoxKind::Name}
            typed={Typed::new(cells.screen, control_id)} placeholder={message!("maplestory-gear-name-hint")} />
    }
}

/// Everything but the name and the stars. What the player's world lacks is shown only if it holds a value.
pub fn details(cells: Cells, item: &Equip) -> Html {
    let inputs = &cells.screen.work.model.inputs;
    let wearer = Wearer::of(inputs);
    if item.is_second_sword(wearer) && cells.list.id != SWAP_ITEM {
        return note(message!("maplestory-gear-second-sword"));
    }
    let has_layer = |layer: &PotentialLayer| {
        let is_in_world = *layer == PotentialLayer::Main || World::of(inputs).has_bonus_potential();
        is_in_world && (item.takes_cubes(wearer) || item.is_fixed())
            || item.potential(*layer) != Default::default()
    };
    html! {
        <div class="item-editor">
            <div class="item-parts">
                for layer in PotentialLayer::BOTH.into_iter().filter(has_layer) {
                    { potential::editor(cells, item, layer, &layer.name().to_string()) }
                }
                if item.takes_flames() || item.has(Part::Flame) {
                    { stat_boxes(cells, item, Part::Flame, flame_stats(item, wearer)) }
                }
            </div>
            <div class="row">
                { cells.labelled(&columns::LEVEL, item.level()) }
                <Labelled key="set" title={message!("maplestory-item-set")}>{ cells.control_for(&set_menu(cells, item), None) }</Labelled>
            </div>
            <>{ item.exceeded_star_limit().map(|most| warning(message!("maplestory-gear-too-many-stars", most))) }</>
            <>{ item.as_listed(wearer).map(|listed| mismatch(&cells.list.id, listed)) }</>
            <Fold title={message!("maplestory-gear-more")}>{ more(cells, item) }</Fold>
        </div>
    }
}

fn useful_stats(part: Part, wearer: Wearer) -> Vec<&'static PartStat> {
    let mut stats = Vec::from_iter(part.stats().filter(|own| own.stat.is_useful_to(wearer)));
    stats.sort_by_key(|own| !own.stat.is_main_of(wearer));
    stats
}

/// The main stat comes first. Only a weapon's flame can roll boss damage or damage.
pub fn flame_stats(item: &Equip, wearer: Wearer) -> Vec<&'static PartStat> {
    let mut stats = useful_stats(Part::Flame, wearer);
    stats.retain(|own| {
        let can_roll =
            item.slot.kind == Kind::Weapon || !matches!(own.stat, Stat::Boss | Stat::Damage);
        can_roll || item.cells.get(&Part::Flame.column(own)).is_some()
    });
    stats
}

fn stat_boxes(cells: Cells, item: &Equip, part: Part, stats: Vec<&PartStat>) -> Html {
    let wearer = Wearer::of(&cells.screen.work.model.inputs);
    let implied = |own| {
        item.implied(part, own, wearer)
            .filter(|value| *value != 0.0)
    };
    html! {
        <div class={classes!("stat-boxes", part.id())}>
            <h3>{ (part == Part::Flame).then(|| icon(icons::LuFlame)) }{ part.name() }</h3>
            for own in stats {
                <label><span>{ own.stat.to_message() }</span>{ cells.control(&part.column(own), implied(own)) }</label>
            }
        </div>
    }
}

/// The boxes that few players need: the stats that a name implies, and the settings for the plan.
fn more(cells: Cells, item: &Equip) -> Html {
    let inputs = &cells.screen.work.model.inputs;
    let (wearer, world) = (Wearer::of(inputs), World::of(inputs));
    let has_part = |part: &Part| match part {
        Part::Stars => item.slot.kind.takes_stars() || item.has(*part),
        Part::Scrolls => world != World::Heroic || item.has(*part),
        _ => true,
    };
    let is_shown = |(column, suits): &(FieldId, bool)| *suits || item.cells.get(column).is_some();
    let settings = settings(item, wearer, world, cells.list.id != SWAP_ITEM);
    html! {
        <>
            for part in [Part::Base, Part::Stars, Part::Scrolls].into_iter().filter(has_part) {
                { stat_boxes(cells, item, part, useful_stats(part, wearer)) }
            }
            <div class="row item-settings">
                for (column, _) in settings.into_iter().filter(is_shown) {
                    { cells.labelled(&column, None) }
                }
            </div>
        </>
    }
}

/// Each setting's column, and whether it suits this item.
fn settings(item: &Equip, wearer: Wearer, world: World, is_worn: bool) -> [(FieldId, bool); 11] {
    let kind = item.slot.kind;
    let has_utility_lines = PotentialLayer::BOTH
        .iter()
        .any(|&layer| item.potential(layer).has_utility_lines());
    let takes_stars = is_worn && item.takes_stars(wearer);
    let failures = |layer| {
        let can_tier_up = item
            .potential(layer)
            .tier
            .is_some_and(|tier| tier.above().is_some());
        (
            columns::failures(layer),
            is_worn && world == World::Korean && can_tier_up,
        )
    };
    [
        // These two switches are hidden where the catalogue already says so.
        (columns::OVERALL, kind == Kind::Top && !item.is_overall()),
        (
            columns::LUCKY,
            matches!(kind, Kind::Weapon | Kind::Hat) && !item.is_lucky(),
        ),
        (columns::LOCKED, is_worn),
        (columns::REPLACING, is_worn),
        (columns::DAMAGE_ONLY, is_worn && has_utility_lines),
        (
            columns::ADVANTAGED,
            is_worn && item.takes_flames() && item.may_have_flame_advantage(wearer),
        ),
        (columns::STAR_LIMIT, takes_stars),
        (columns::SPARES, takes_stars),
        (columns::SPARE_PRICE, takes_stars && world != World::Heroic),
        failures(PotentialLayer::Main),
        failures(PotentialLayer::Bonus),
    ]
}

fn mismatch(record: &FieldId, listed: Equip) -> Html {
    let text = message!("maplestory-gear-unlike-listed", name = listed.name());
    let edit = Edit::Set(record.clone(), Some(Value::record(listed.cells)));
    html! {
        <div class="warning row">
            <p>{ text }</p>
            <Button text={message!("maplestory-gear-use-listed")} class="link" action={Action::from(edit)} />
        </div>
    }
}

/// The menu of sets. Its neutral choice shows the set that the item's name implies, if any.
fn set_menu(cells: Cells, item: &Equip) -> Field {
    let column = cells.column(&columns::SET);
    let mut choices = column.choices().to_vec();
    if let Some(set) = item.listed().and_then(|listed| listed.set()) {
        choices[column.neutral_choice].label = message!(
            "maplestory-item-set-by-name",
            set = Message::verbatim(&set.name)
        );
    }
    Field::choice(column.id.clone(), choices).labelled(column.label.clone())
}
