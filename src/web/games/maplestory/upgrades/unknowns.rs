//! What these screens show in place of an answer that would rest on samples or on empty fields.

use crate::analysis::Assumption;
use crate::games::maplestory::Tool;
use crate::games::maplestory::tools::unknown_stats::leftover_samples;
use crate::message::{Message, message};
use crate::model::{Document, FieldId, GameTool, Model, Patch, ProvenanceKey, Resolved};
use crate::session::{Action, Edit};
use crate::web::context::AnswerContext;
use crate::web::design::{Button, Invitation, icons, note};
use crate::web::import::PictureButton;
use crate::web::tools::Verdict;
use crate::wording::assumptions::OpenQuestion;
use icondata_core::Icon;
use yew::prelude::*;

/// Asks for the stat that a gain depends on most.
pub fn stat_request(model: &Model, field: &FieldId) -> Html {
    let question = OpenQuestion {
        field: Some(field.clone()),
        headline: message!("maplestory-upgrade-needs", name = model.title(field)),
        detail: match model.is_sample(field) {
            true => message!("maplestory-upgrade-needs-sample"),
            false => message!("maplestory-upgrade-needs-empty"),
        },
    };
    html! { <Verdict headline={&question.headline} counterexample={question.clone()} /> }
}

/// Says that there is nothing to change, unless that rests on a sample number. It then asks for that number.
pub fn already_best(
    AnswerContext { assumptions, model }: &AnswerContext,
    headline: Message,
) -> Html {
    let mut fields = assumptions.list.iter().filter_map(Assumption::field);
    match fields.find(|id| model.is_sample(id) && model.index(id).is_ok()) {
        Some(sample) => stat_request(model, sample),
        None => html! { <Verdict {headline} /> },
    }
}

/// Buttons that empty the `samples`, or keep them as the player's own.
pub fn sample_buttons(document: &Document, samples: &[FieldId]) -> Html {
    let mut cleared = document.inputs.clone();
    for id in samples {
        cleared.put(id, None);
    }
    let clear = Edit::Enter(Patch::between(&document.inputs, &cleared));
    let keep = Edit::Accept(samples.iter().cloned().map(ProvenanceKey::Field).collect());
    html! {
        <>
            <Button text={message!("maplestory-upgrade-clear-samples")} action={Action::from(clear)} />
            <Button text={message!("maplestory-upgrade-keep-samples")} class="link" action={Action::from(keep)} />
        </>
    }
}

/// Stands in for a button that would take a ready-made set's guess off the player's stats.
pub fn check_guess() -> Html {
    html! {
        <div class="row">
            <Button text={message!("maplestory-upgrade-check-gear")} action={Action::OpenTool(Tool::Equipment.id())} />
            { note(message!("maplestory-upgrade-check-gear-why")) }
        </div>
    }
}

/// For a player who has numbers of their own, but still has the example's gear or symbols.
pub fn sample_gear(document: &Document, samples: &[FieldId]) -> Html {
    let names = Message::and_at_most(
        samples
            .iter()
            .filter_map(|id| Some(document.game.rules.field(id).ok()?.title().inline())),
        3,
    );
    html! {
        <Invitation icon={icons::LuShield} title={message!("maplestory-upgrade-sample-gear")}
            text={message!("maplestory-upgrade-sample-gear-names", names)}>
            <PictureButton class="primary" />
            <Button text={message!("maplestory-upgrade-pick-set")} action={Action::OpenTool(Tool::Equipment.id())} />
            { sample_buttons(document, samples) }
        </Invitation>
    }
}

/// What a screen that works on the player's gear says before there is any.
pub struct GearInvitation {
    pub icon: Icon,
    pub title: Message,
    pub text: Message,
}

/// The `content`, once the player has filled in some fields of `gear` and none of those is left from the example.
pub fn with_own_gear(
    work: &Resolved,
    gear: &[FieldId],
    invitation: GearInvitation,
    content: Html,
) -> Html {
    let GearInvitation { icon, title, text } = invitation;
    let samples = leftover_samples(&work.fitted, gear);
    html! {
        if gear.is_empty() {
            <Invitation {icon} {title} {text}>
                <PictureButton class="primary" />
                <Button text={message!("maplestory-upgrade-pick-set")} action={Action::OpenTool(Tool::Equipment.id())} />
                <Button text={message!("maplestory-import-instead")} action={Action::OpenTool(Tool::Import.id())} />
            </Invitation>
        } else if !samples.is_empty() {
            { sample_gear(&work.document, &samples) }
        } else {
            { content }
        }
    }
}
