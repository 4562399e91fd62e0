//! A chart alone, filling a frame in someone else's page. A reader can try it with their own numbers.

use crate::analysis::Plot;
use crate::fault::Result;
use crate::message::{Message, message};
use crate::model::{Document, MapKind, Publication, Resolved, ToolInfo};
use crate::session::{Action, Edit, share};
use crate::web::browser::dom;
use crate::web::context::Screen;
use crate::web::design::{Button, icon, icons};
use crate::web::games;
use crate::web::tools::{DecidingBoxes, DocumentMap, Placement};
use crate::wording::caption;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EmbeddedProps {
    pub screen: Screen,
    pub tool: ToolInfo,
}

/// A tool with no chart shows the comparison's.
#[component]
pub fn Embedded(EmbeddedProps { screen, tool }: &EmbeddedProps) -> Html {
    let work = &screen.work;
    let is_for_everyone = work
        .fitted
        .question
        .publication
        .of(tool.chart)
        .is_for_everyone;
    let has_numbers = work.document.inputs.numbers().next().is_some();
    // A reader never types over the author's character. A chart for everyone comes with a blank one.
    let is_character_readers = use_state(|| is_for_everyone && !has_numbers);
    let placement = match *is_character_readers && (has_numbers || !is_for_everyone) {
        true => Placement::ReadersEmbed,
        false => Placement::AuthorsEmbed,
    };
    let own_chart = (games::views(work.document.game_id()).own_chart)(&tool.id, screen);
    let chart = own_chart.unwrap_or_else(|| {
        let plot = Plot::new(work, tool.map.unwrap_or(MapKind::Comparison));
        html! { <DocumentMap screen={screen.clone()} {plot} {placement} /> }
    });
    let is_comparison = tool.chart.map() == Some(MapKind::Comparison);
    let is_answered = is_comparison && has_numbers && placement == Placement::ReadersEmbed;
    let answer = is_answered.then(|| caption::answer(work)).flatten();
    let start_blank = || Action::from(Edit::Replace(share::question_alone(work, tool).into()));
    let take_over = is_character_readers.setter();
    html! {
        <main class="embedded">
            { chart }
            if is_comparison && *is_character_readers {
                <DecidingBoxes screen={screen.clone()} />
                <p class="answer" role="status">{ answer.unwrap_or(message!("embed-invitation")) }</p>
            }
            <footer class="row">
                if is_comparison && !*is_character_readers {
                    <Button text={message!("embed-type")} class="primary" action={start_blank()} onpress={move |()| take_over.set(true)} />
                }
                { link(message!("embed-use-saved"), share::question_link(work, tool)) }
                { link(message!("embed-open"), link_to_what_is_shown(work, tool, placement)) }
            </footer>
        </main>
    }
}

fn link(text: Message, fragment: Result<String>) -> Html {
    let href = dom::link_to(&fragment.unwrap_or_default());
    html! { <a {href} target="_blank" rel="noopener">{ text }{ icon(icons::LuExternalLink) }</a> }
}

fn link_to_what_is_shown(work: &Resolved, tool: &ToolInfo, placement: Placement) -> Result<String> {
    if placement != Placement::ReadersEmbed {
        return share::whole_link(work, tool);
    }
    // The link of a chart for everyone would leave out what the reader has typed.
    let mut document = Document::clone(&work.document);
    document.question.publication = Publication::default();
    share::whole_link(&Resolved::new(document)?, tool)
}
