//! An item's lines and flame in a few words.

use crate::games::maplestory::equipment::columns::{Guess, Part};
use crate::games::maplestory::equipment::{Equip, PotentialLayer, samples};
use crate::games::maplestory::rules::attribute::Attribute::{All, Att, Matt};
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::{Message, ToMessage, message};
use crate::web::design::{icon, icons};
use yew::prelude::*;

/// As players write it: `ATT +12%`.
fn short_gain(gain: &Gain) -> Message {
    let name = match gain.stat {
        Stat::Base(own @ (All | Att | Matt)) | Stat::Percent(own @ (All | Att | Matt)) => {
            Message::keyed("maplestory-short-stat", own.id())
        }
        Stat::Boss | Stat::CritDamage => Message::keyed("maplestory-short-stat", &gain.stat.id()),
        _ => return gain.to_message(),
    };
    match gain.stat.is_percent() {
        true => message!("maplestory-gain-percent", name, value = gain.value),
        false => message!("maplestory-gain-flat", name, value = gain.value),
    }
}

fn summary_text(item: &Equip, guess: Guess, gains: &[Gain]) -> Html {
    let is_sample = samples::is_guessed(&item.cells, guess);
    html! {
        <span class={classes!("short-gains", is_sample.then_some("is-sample"))} title={is_sample.then(|| message!("maplestory-item-samples").to_string())}>
            if gains.is_empty() {
                { Gain::NOTHING.to_message() }
            }
            for gain in gains {
                <span>{ short_gain(gain) }</span>{ " " }
            }
        </span>
    }
}

pub fn lines(item: &Equip) -> Html {
    let is_entered = |layer: &PotentialLayer| item.potential(*layer) != Default::default();
    let layers = Vec::from_iter(PotentialLayer::BOTH.into_iter().filter(is_entered));
    html! {
        <>
            if layers.is_empty() {
                <span class="note">{ icon(icons::LuBox) }{ message!("maplestory-gear-add-lines") }</span>
            }
            for layer in layers {
                <span>
                    { tier_badge(item, layer) }
                    if !item.potential(layer).is_blank() {
                        { summary_text(item, Guess::of_layer(layer), &item.potential(layer).totals()) }
                    }
                </span>
            }
        </>
    }
}

fn tier_badge(item: &Equip, layer: PotentialLayer) -> Html {
    let tier = item.potential(layer).tier;
    let class = tier.map_or("cubes".into(), |tier| format!("tier-{}", tier.id()));
    let title = message!(
        "maplestory-gear-tier-title",
        potential = layer.name(),
        tier = tier.map_or_else(Message::none, |tier| tier.name())
    );
    html! {
        <span class={classes!("badge", class)} title={title.to_string()}>
            { icon(if layer == PotentialLayer::Main { icons::LuBox } else { icons::LuPlus }) }
            { tier.map(|tier| Message::keyed("maplestory-short-tier", tier.id())).unwrap_or_default() }
        </span>
    }
}

pub fn flame(item: &Equip, wearer: Wearer) -> Html {
    if !item.has(Part::Flame) {
        return html! { <span class="note">{ icon(icons::LuFlame) }{ message!("maplestory-gear-add-flame") }</span> };
    }
    let mut gains = item.flame();
    gains.retain(|gain| gain.value != 0.0 && gain.stat.is_useful_to(wearer));
    html! { <span><span class="badge flames">{ icon(icons::LuFlame) }</span>{ summary_text(item, Guess::Flame, &gains) }</span> }
}
