//! A comparison as minutes saved on the chosen boss.

use crate::analysis::Estimate;
use crate::games::maplestory::ids::{CLEAR_TEST, MOBBING, MODE};
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::clears::outlook::missing_fields;
use crate::games::maplestory::tools::clears::{COMBAT_POWER, Forecast, duration};
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::message::{Message, message};
use crate::model::{Alternative, Change, FieldId, Model, Side};
use crate::web::context::Screen;
use crate::web::tools::on_demand;
use yew::prelude::*;

pub struct NamedChange {
    pub name: String,
    pub change: Change,
}

pub fn minutes_saved(screen: &Screen) -> Html {
    // The example has a Combat Power too, but a first visit should not fetch this code.
    let document = &screen.work.fitted;
    let is_own = |id: &FieldId| document.inputs.get(id).is_some() && !document.is_prefilled(id);
    match [CLEAR_TEST, COMBAT_POWER].iter().any(is_own) {
        true => on_demand!(maplestory, minutes_of_options: Screen = of_options).show(screen),
        false => Html::default(),
    }
}

fn of_options(Screen { work, .. }: &Screen) -> Html {
    if !missing_fields(work).is_empty() {
        return Html::default();
    }
    let named = |(side, option): (Side, &Alternative)| NamedChange {
        name: side.letter().into(),
        change: option.change.clone(),
    };
    paragraph(
        &work.model,
        &Vec::from_iter(Side::all().zip(work.options().iter()).map(named)),
    )
}

/// Nothing until the player has a Combat Power or a test, and a listed boss to fight, and no empty field changes the minutes.
pub fn paragraph(model: &Model, changes: &[NamedChange]) -> Html {
    html! {
        if let Some(text) = sentence(model, changes) {
            <p class="minutes">{ text }</p>
        }
    }
}

fn sentence(model: &Model, changes: &[NamedChange]) -> Option<Message> {
    const DIGITS: i32 = 2;
    let boss = Boss::of(&model.inputs).filter(|_| !model.inputs.holds(&MODE, &MOBBING))?;
    let forecast = Forecast::new(model).ok()?;
    let now = forecast.estimate(boss).ok()?;
    let gains = EstimatedGain::of_changes(
        model,
        &Vec::from_iter(changes.iter().map(|named| &named.change[..])),
    );
    if gains.iter().any(|gain| gain.estimate != Estimate::Exact) {
        return None;
    }
    let saving = |NamedChange { name, change }: &NamedChange| {
        let values = model.stacked(&model.values, &model.sources(change).ok()?);
        Some(
            match forecast
                .estimate_with(boss, &values)
                .map(|after| now.minutes - after.minutes)
            {
                Ok(saved) if saved >= 0.0 => message!(
                    "maplestory-minutes-saved",
                    name,
                    minutes = Message::significant(saved, DIGITS)
                ),
                Ok(saved) => message!(
                    "maplestory-minutes-lost",
                    name,
                    minutes = Message::significant(-saved, DIGITS)
                ),
                Err(_) => message!("maplestory-minutes-no-damage", name),
            },
        )
    };
    let savings: Vec<Message> = changes.iter().map(saving).collect::<Option<_>>()?;
    Some(message!(
        "maplestory-minutes",
        boss = boss.name,
        minutes = duration(now.minutes),
        savings = Message::commas(savings)
    ))
}
