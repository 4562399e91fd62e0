//! The Symbols tab: what the symbols give, and each one's level.

use crate::games::maplestory::ids::{ARCANE_FORCE, OTHER_FLAT, SACRED_FORCE, XENON_SYMBOL_STAT};
use crate::games::maplestory::rules::classes::{Class, Kind};
use crate::games::maplestory::tools::symbols::{self, ARCANE, GRAND, SACRED, Totals};
use crate::message::{Message, ToMessage, message};
use crate::model::{Section, describe};
use crate::session::{Action, Edit};
use crate::web::browser::dom;
use crate::web::context::Screen;
use crate::web::design::{Button, Card, Figure, icons, note};
use crate::web::forms::SectionFields;
use crate::web::tools::ExampleBanner;
use yew::prelude::*;

pub fn symbols_tool(screen: &Screen) -> Html {
    let inputs = &screen.work.model.inputs;
    let levels = |kinds: &[&str]| {
        let columns = vec![
            message!("maplestory-symbols-level"),
            message!("maplestory-symbols-saved"),
        ];
        let section = Section::default().grid(columns, symbols::rows(kinds, inputs));
        html! { <SectionFields screen={screen.clone()} {section} /> }
    };
    let max_arcane = symbols::max_arcane(inputs);
    let max_all = html! {
        <Button text={message!("maplestory-symbols-max")} disabled={max_arcane.iter().next().is_none()}
            action={Action::from(Edit::Enter(max_arcane))} />
    };
    html! {
        <>
            { totals(screen) }
            <div class="columns form symbols" onkeydown={|event: KeyboardEvent| dom::move_to_next_box(&event)}>
                <Card title={message!("maplestory-symbols-arcane")} actions={max_all}>{ levels(&[ARCANE]) }</Card>
                <Card title={message!("maplestory-symbols-sacred")}>{ levels(&[SACRED, GRAND]) }</Card>
                { update_stats(screen) }
            </div>
        </>
    }
}

fn totals(screen: &Screen) -> Html {
    let model = &screen.work.model;
    let totals = Totals::of(model);
    let headline = match totals {
        _ if totals == Totals::default() => message!("maplestory-symbols-empty"),
        _ if model.has_unmade_choice() => message!("maplestory-symbols-need-class"),
        Totals { stat, .. } => message!("maplestory-symbols-give", stat),
    };
    html! {
        <Card class="symbol-totals">
            <ExampleBanner work={&screen.work} />
            <div role="status"><h2>{ headline }</h2></div>
            <div class="figures">
                <Figure label={model.title(&ARCANE_FORCE)} value={totals.arcane_force.to_message()} />
                <Figure label={model.title(&SACRED_FORCE)} value={totals.sacred_force.to_message()} />
            </div>
        </Card>
    }
}

/// The stat window's numbers include the symbols already, so they change only when the player asks.
fn update_stats(screen: &Screen) -> Html {
    let model = &screen.work.model;
    let xenon = (Class::of(&model.inputs).kind == Kind::Xenon).then_some(XENON_SYMBOL_STAT);
    let section = Section::open(Message::default(), [OTHER_FLAT].into_iter().chain(xenon))
        .note(message!("maplestory-symbols-other-flat"));
    let patch = symbols::patch(model);
    let changes = patch.as_ref().map(|patch| describe::patch(model, patch));
    let effect = changes.map(|changes| match changes.is_empty() {
        true => message!("maplestory-symbols-no-change"),
        false => message!("maplestory-changes-stats", changes),
    });
    let enter = patch
        .filter(|patch| patch.iter().next().is_some())
        .map(|patch| Action::from(Edit::Enter(patch)));
    html! {
        <Card title={message!("maplestory-symbols-update-title")}>
            <p>{ message!("maplestory-symbols-update-why") }</p>
            <SectionFields screen={screen.clone()} {section} />
            <Button text={message!("maplestory-symbols-update")} icon={icons::LuRefreshCw} disabled={enter.is_none()} action={enter} />
            { effect.map(note) }
        </Card>
    }
}
