//! The form for one item.

use super::potential;
use crate::games::maplestory::equipment::columns::{self, PART_STATS, Part, PartStat};
use crate::games::maplestory::equipment::{Equip, Kind, PotentialLayer};
use crate::games::maplestory::ids::{KMS, REGION, SWAP_ITEM};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::{ToMessage, message};
use crate::model::{Field, FieldId, Value};
use crate::session::{Action, ControlId, Edit};
use crate::web::context::Screen;
use crate::web::design::{Button, Labelled, Table, note, warning};
use crate::web::forms::{BoxKind, Cells, TextBox, Typed};
use yew::prelude::*;

/// The name of the control that gets the focus when an item is opened.
pub fn name_control(record: &FieldId) -> String {
    format!("{record}.{}", columns::NAME)
}

#[derive(PartialEq, Properties)]
pub struct ItemProps {
    pub screen: Screen,
    /// The field that holds the item: a slot's record, or that of the other item in a swap.
    pub record: FieldId,
    pub item: Equip,
}

#[component]
pub fn Item(
    ItemProps {
        screen,
        record,
        item,
    }: &ItemProps,
) -> Html {
    let cells = Cells::of_record(screen, record);
    let kind = item.slot.kind;
    let name = ControlId::Cell {
        list: record.clone(),
        row: cells.row,
        column: columns::NAME,
    };
    let name = html! {
        <Labelled title="Name">
            <TextBox name={name_control(record)} kind={BoxKind::Name} typed={Typed::new(screen, name)}
                placeholder="Pick or type" />
        </Labelled>
    };
    let wearer = Wearer::of(&screen.work.model.inputs);
    let has_utility_lines = PotentialLayer::BOTH
        .iter()
        .any(|&layer| item.potential(layer).has_utility_lines());
    let is_worn = *record != SWAP_ITEM;
    let is_korean = screen.work.model.inputs.holds(&REGION, &KMS);
    let has_pity = |layer| {
        is_korean
            && item
                .potential(layer)
                .tier
                .is_some_and(|tier| tier.above().is_some())
    };
    let others = [
        // These two switches are hidden where the catalogue already says so.
        (columns::OVERALL, kind == Kind::Top && !item.is_overall()),
        (
            columns::LUCKY,
            matches!(kind, Kind::Weapon | Kind::Hat) && !item.is_lucky(),
        ),
        (columns::LOCKED, is_worn),
        (columns::DAMAGE_ONLY, is_worn && has_utility_lines),
        (
            columns::ADVANTAGED,
            is_worn && item.takes_flames() && item.may_have_flame_advantage(wearer),
        ),
        (columns::STAR_LIMIT, is_worn && item.takes_stars(wearer)),
        (columns::SPARE_PRICE, is_worn && item.takes_stars(wearer)),
        (
            columns::failures(PotentialLayer::Main),
            is_worn && has_pity(PotentialLayer::Main),
        ),
        (
            columns::failures(PotentialLayer::Bonus),
            is_worn && has_pity(PotentialLayer::Bonus),
        ),
    ];
    if item.is_second_sword(wearer) && is_worn {
        const SHARED: &str = "Your two swords share their potentials, stars and flame. Enter those on your weapon. \
            If you wear an Astra Hourglass, type its name here.";
        return html! { <div class="item"><div class="row">{ name }</div>{ note(SHARED) }</div> };
    }
    let is_shown = |(column, suits): &(FieldId, bool)| *suits || item.cells.get(column).is_some();
    html! {
        <div class="item">
            <div class="row">
                { name }
                <>{ cells.labelled(&columns::LEVEL, item.level()) }</>
                if item.takes_stars(wearer) || item.stars().is_some() {
                    { cells.labelled(&columns::STARS, None) }
                }
                <Labelled title="Set">{ cells.control_for(&set_menu(cells, item), None) }</Labelled>
            </div>
            <div>{ item.exceeded_star_limit().map(|most| warning(format!("This item takes {most} stars at most."))) }</div>
            <div>{ item.as_listed(wearer).map(|listed| mismatch(record, listed)) }</div>
            if kind.pool().is_some() {
                <div class="options">
                    for layer in PotentialLayer::BOTH {
                        { potential::editor(cells, item, layer, &layer.name().to_string()) }
                    }
                </div>
            }
            { parts(cells, item) }
            <div class="row">
                for (column, _) in others.into_iter().filter(is_shown) {
                    { cells.labelled(&column, None) }
                }
            </div>
        </div>
    }
}

fn mismatch(record: &FieldId, listed: Equip) -> Html {
    let text = format!(
        "The level, set or base stats here are not those of the listed {}. ",
        listed.name()
    );
    let edit = Edit::Set(record.clone(), Some(Value::record(listed.cells)));
    html! { <p class="warning">{ text }<Button text="Use the listed ones" class="link" action={Action::from(edit)} /></p> }
}

/// The menu of sets. Its neutral choice shows the set that the item's name implies, if any.
fn set_menu(cells: Cells, item: &Equip) -> Field {
    let column = cells.column(&columns::SET);
    let mut choices = column.choices().to_vec();
    let mut named = item.clone();
    named.cells.put(&columns::SET, None);
    if let Some(set) = named.set() {
        choices[column.neutral_choice].label =
            message!("maplestory-item-set-by-name", set = set.name);
    }
    Field::choice(column.id.clone(), choices).labelled(column.label.clone())
}

/// A row for each part, and a column for each stat that the class has a use for.
fn parts(cells: Cells, item: &Equip) -> Html {
    let wearer = Wearer::of(&cells.screen.work.model.inputs);
    let mut stats: Vec<&PartStat> = PART_STATS
        .iter()
        .filter(|own| own.stat.is_useful_to(wearer))
        .collect();
    stats.sort_by_key(|own| !own.stat.is_main_of(wearer));
    let mut headings = vec![AttrValue::default()];
    headings.extend(stats.iter().map(|own| own.stat.to_message().into()));
    let kind = item.slot.kind;
    let is_shown = |part: &Part| match part {
        Part::Flame => kind.takes_flames() || item.has(*part),
        Part::Stars => kind.takes_stars() || item.has(*part),
        Part::Base | Part::Scrolls => true,
    };
    let cell = |part: Part, own: &PartStat| {
        let implied = item
            .implied(part, own, wearer)
            .filter(|value| *value != 0.0);
        part.can_give(own.stat)
            .then(|| cells.control(&part.column(own), implied))
    };
    html! {
        <Table label={format!("{}: stats", cells.list.label)} class="editor parts" {headings}>
            for part in [Part::Flame, Part::Base, Part::Stars, Part::Scrolls].into_iter().filter(is_shown) {
                <tr key={part.id()}>
                    <th>{ part.name() }</th>
                    for own in &stats {
                        <td key={own.key}>{ cell(part, own) }</td>
                    }
                </tr>
            }
        </Table>
    }
}
