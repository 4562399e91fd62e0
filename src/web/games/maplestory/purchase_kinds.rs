//! Tells stars, cubes, flames, symbols and new items apart at a glance.

use crate::games::maplestory::tools::upgrades::ranking::purchase::PurchaseKind;
use crate::message::{Message, message};
use crate::web::design::{icon, icons};
use icondata_core::Icon;
use yew::prelude::*;

pub fn name(kind: PurchaseKind) -> Message {
    match kind {
        PurchaseKind::Item => message!("maplestory-plan-group-new-items"),
        PurchaseKind::Stars => message!("maplestory-plan-kind-stars"),
        PurchaseKind::Cubes => message!("maplestory-plan-kind-cubes"),
        PurchaseKind::Flames => message!("maplestory-plan-kind-flames"),
        PurchaseKind::Symbol => message!("maplestory-plan-kind-symbols"),
    }
}

/// The kind's icon in its colour. It needs words beside it.
pub fn tile(kind: PurchaseKind) -> Html {
    let (class, picture) = match kind {
        PurchaseKind::Item => ("items", icons::LuShirt),
        PurchaseKind::Stars => ("stars", icons::LuStar),
        PurchaseKind::Cubes => ("cubes", icons::LuBox),
        PurchaseKind::Flames => ("flames", icons::LuFlame),
        PurchaseKind::Symbol => ("symbols", icons::LuOrbit),
    };
    icon_tile(picture, Some(class))
}

/// A tile of the same shape for any icon. The class gives its colour.
pub fn icon_tile(picture: Icon, class: Option<&'static str>) -> Html {
    html! { <span class={classes!("badge", "kind-tile", class)}>{ icon(picture) }</span> }
}
