//! Where new items overtake the worn ones, by the stars on each.

use super::wording;
use crate::chart::Regions;
use crate::games::maplestory::tools::upgrades::new_items::offer::Offer;
use crate::games::maplestory::tools::upgrades::new_items::star_map::plot;
use crate::message::message;
use crate::model::Model;
use crate::web::charts::{MapChart, MapSpec};
use crate::web::design::Problem;
use std::rc::Rc;
use yew::prelude::*;

/// The marker stands at the worn items' stars and at `new_stars`. There is nothing to draw unless both sides take stars.
pub fn star_map(model: &Model, offer: &Offer, new_stars: usize) -> Html {
    let plot = match plot(model, offer, new_stars) {
        Ok(Some(plot)) => plot,
        Ok(None) => return Html::default(),
        Err(fault) => return html! { <Problem text={fault.to_string()} /> },
    };
    let marked = plot.model.clone();
    let mut spec = MapSpec {
        plot,
        regions: Regions::of_sign(
            &message!("maplestory-star-map-keep"),
            &message!("maplestory-star-map-switch"),
            &message!("maplestory-star-map-equal"),
        ),
        options: Vec::new(),
        player: None,
        markers: Vec::new(),
    };
    spec.mark(
        &message!("maplestory-star-map-goal", stars = new_stars).to_string(),
        &marked,
    );
    let title = message!("maplestory-star-map-title", name = offer.name);
    let description = message!(
        "maplestory-star-map-description",
        name = offer.name,
        break_even = wording::break_even(offer)
    );
    html! { <MapChart spec={Rc::new(spec)} {title} {description} is_title_shown=false caption={None::<AttrValue>} /> }
}
