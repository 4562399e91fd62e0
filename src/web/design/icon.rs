//! Icons, from the Lucide set.

use crate::model::Destination;
pub use icondata_lu as icons;
use yew::prelude::*;

/// One of [`icons`].
pub type Icon = &'static icondata_core::IconData;

/// An icon in the colour and size of the text around it. Screen readers skip it, so it needs words beside it.
pub fn icon(icon: Icon) -> Html {
    let svg = format!(
        r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{}</svg>"#,
        icon.data
    );
    Html::from_html_unchecked(svg.into())
}

pub fn destination_icon(destination: Destination) -> Icon {
    match destination {
        Destination::Compare => icons::LuScale,
        Destination::Character => icons::LuUserRound,
        Destination::Gear => icons::LuShield,
        Destination::Fight => icons::LuSwords,
        Destination::Upgrade => icons::LuTrendingUp,
        Destination::Bosses => icons::LuSkull,
        Destination::Calculators => icons::LuCalculator,
        Destination::Formula => icons::LuSquareFunction,
    }
}
