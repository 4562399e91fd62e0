//! A chart alone, filling a frame in someone else's page.

use crate::analysis::Plot;
use crate::model::{MapKind, Scenario};
use crate::session::share;
use crate::web::browser::dom;
use crate::web::games;
use crate::web::tools::{DocumentMap, OpenTool};
use yew::prelude::*;

/// A tool with no chart shows the comparison's.
pub fn view(open: &OpenTool) -> Html {
    let screen = &open.screen;
    let work = &screen.work;
    let scenario = Scenario {
        document: work.document.clone(),
        view: Some(open.id.clone()),
    };
    let tool = scenario.tool();
    let chart = games::own_chart(open).unwrap_or_else(|| {
        let plot = Plot::new(work, tool.map.unwrap_or(MapKind::Comparison));
        html! { <DocumentMap screen={screen.clone()} {plot} stands_alone=true /> }
    });
    let href = dom::link_to(&share::whole_link(work, tool).unwrap_or_default());
    html! {
        <main class="embedded">
            { chart }
            <a {href} target="_blank" rel="noopener">{ "Open in Breakeven, with your own numbers" }</a>
        </main>
    }
}
