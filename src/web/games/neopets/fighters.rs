//! The cards in which the player enters their pet and its foe.

use super::paste_box::PasteBox;
use crate::games::neopets::ids::*;
use crate::games::neopets::{
    Fighter, HANDS, ListedItem, classic_stats_patch, foe_choice_fields, is_classic, listed_items,
};
use crate::message::message;
use crate::model::FieldId;
use crate::session::{Action, Edit};
use crate::web::context::{Screen, ScreenProps};
use crate::web::design::{Button, Card, Fold, icons, note};
use crate::web::games::shared::{Columns, boxes};
use yew::prelude::*;

const PET_STATS: [FieldId; 4] = [HIT_POINTS, STRENGTH, DEFENCE, LEVEL];
const FOE_STATS: [FieldId; 3] = [FOE_HIT_POINTS, FOE_STRENGTH, FOE_DEFENCE];

/// The numbers that the two cards have boxes for.
pub fn fighter_fields() -> Vec<FieldId> {
    PET_STATS.into_iter().chain(FOE_STATS).collect()
}

#[derive(PartialEq, Properties)]
pub struct PetCardProps {
    pub screen: Screen,
    /// If this is false, the card has only the move that is in use.
    pub has_every_item: bool,
}

#[component]
pub fn PetCard(
    PetCardProps {
        screen,
        has_every_item,
    }: &PetCardProps,
) -> Html {
    let fields = Fighter::Own.fields();
    let weapons = use_slots(screen, fields.weapons, HANDS);
    let abilities = use_slots(screen, fields.abilities, 1);
    let mut items = match has_every_item {
        true => [weapons, abilities].concat(),
        false => [&weapons[..HANDS], &abilities[..1]].concat(),
    };
    let icons = weapon_icons(screen, &items);
    items.extend((!has_every_item && is_classic(&screen.work.model.inputs)).then_some(STANCE));
    html! {
        <Card title={message!("neopets-section-own")} icon={icons::LuPawPrint}>
            { boxes(screen, Columns::Four, &PET_STATS) }
            { boxes(screen, Columns::Two, &items) }
            <div>
                { icons }
                if *has_every_item {
                    <Fold title={message!("neopets-paste-title")}><PasteBox work={&screen.work} /></Fold>
                }
            </div>
        </Card>
    }
}

#[component]
pub fn FoeCard(ScreenProps { screen }: &ScreenProps) -> Html {
    let weapons = use_slots(screen, Fighter::Foe.fields().weapons, HANDS);
    let mut items = [weapons, &[FOE_ABILITY]].concat();
    let icons = weapon_icons(screen, &items);
    items.push(RULES);
    items.extend(is_classic(&screen.work.model.inputs).then_some(FOE_STANCE));
    html! {
        <Card title={message!("neopets-section-foe")} icon={icons::LuSkull}>
            { boxes(screen, Columns::Two, &foe_choice_fields(&screen.work.model.inputs)) }
            { boxes(screen, Columns::Three, &FOE_STATS) }
            if let Some(patch) = classic_stats_patch(&screen.work.document.inputs) {
                <Button text={message!("neopets-use-classic-stats")} icon={icons::LuHistory} action={Action::from(Edit::Enter(patch))} />
            }
            { boxes(screen, Columns::Two, &items) }
            { icons }
        </Card>
    }
}

/// The slots up to the last that is filled, and one more. The list never shrinks, since the player may have
/// emptied a box only to retype it.
#[hook]
fn use_slots(screen: &Screen, slots: &'static [FieldId], fewest: usize) -> &'static [FieldId] {
    let shown = use_mut_ref(|| fewest);
    let inputs = &screen.work.document.inputs;
    let filled = slots
        .iter()
        .rposition(|id| inputs.get(id).is_some())
        .map_or(0, |last| last + 1);
    let count = (*shown.borrow()).max(filled + 1).min(slots.len());
    shown.replace(count);
    &slots[..count]
}

/// A fold with what each listed item does, and how to type one that is not listed.
fn weapon_icons(screen: &Screen, fields: &[FieldId]) -> Html {
    html! {
        <Fold title={message!("neopets-card-icons")}>
            <ul class="weapon-icons">
                for ListedItem { field, name, notation, doubts, edit } in listed_items(&screen.work.model, fields) {
                    <li key={field.as_str()}>
                        <div>{ name }<small>{ notation }</small><small>{ doubts }</small></div>
                        if let Some(edit) = edit {
                            <Button text={message!("neopets-edit-icons")} label={message!("neopets-edit-icons-named", name)}
                                action={Action::from(Edit::Enter(edit))} />
                        }
                    </li>
                }
            </ul>
            { note(message!("neopets-note-notation")) }
        </Fold>
    }
}
