//! The best setups of one part, if nothing else changes.

use super::part_names;
use crate::games::maplestory::ids::SEARCHED_CORE;
use crate::games::maplestory::rules::crit_rate::shortfall;
use crate::games::maplestory::tools::free_gains::{Part, PartStatus};
use crate::games::maplestory::tools::hexa_search::HexaSearch;
use crate::games::maplestory::tools::hyper_stats::HyperStatSearch;
use crate::games::maplestory::tools::legion::LegionSearch;
use crate::message::message;
use crate::query::{Query, SearchReport};
use crate::web::context::{Screen, use_answer_context};
use crate::web::design::note;
use crate::web::forms::labelled_field;
use crate::web::games::maplestory::upgrades::runners_up;
use crate::web::tools::use_search;
use yew::prelude::*;

/// Nothing until the part can be searched.
pub fn view(screen: &Screen, part: Part) -> Html {
    let awaits_crit_rate =
        part.can_give_crit_rate() && shortfall(&screen.work.model.inputs).is_some();
    if awaits_crit_rate || part.status(&screen.work) != PartStatus::Ready {
        return Html::default();
    }
    let screen = screen.clone();
    match part {
        Part::HyperStats => {
            html! { <Setups<HyperStatSearch> {screen} {part} query={HyperStatSearch} /> }
        }
        Part::Legion => html! { <Setups<LegionSearch> {screen} {part} query={LegionSearch} /> },
        Part::Hexa => html! { <Setups<HexaSearch> {screen} {part} query={HexaSearch} /> },
    }
}

#[derive(PartialEq, Properties)]
struct SetupsProps<Q: PartialEq> {
    screen: Screen,
    part: Part,
    query: Q,
}

#[component]
fn Setups<Q: Query<Answer = SearchReport>>(
    SetupsProps {
        screen,
        part,
        query,
    }: &SetupsProps<Q>,
) -> Html {
    let is_lacking = use_answer_context().assumptions.lacks_required_input();
    let search = use_search(&screen.work.document, query.clone());
    if is_lacking {
        return Html::default();
    }
    let settings = html! {
        <div class="row">
            { note(message!("maplestory-free-setups-alone")) }
            if *part == Part::Hexa {
                { labelled_field(screen, &SEARCHED_CORE) }
            }
        </div>
    };
    let title = message!("maplestory-free-setups", part = part_names::name(*part));
    runners_up::card(&screen.work, &search, title, settings)
}
