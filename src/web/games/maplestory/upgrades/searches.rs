//! The searches for the best lines, hyper stats, legion board and HEXA stats.

use super::crit_rate;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Slot, columns};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::crit_rate::shortfall;
use crate::games::maplestory::tools::hyper_stats;
use crate::games::maplestory::tools::hyper_stats::Points;
use crate::games::maplestory::tools::point_allocation::AllocatedStat;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::{best_lines, hexa, legion};
use crate::message::ToMessage;
use crate::model::Amount;
use crate::web::context::{Screen, ScreenProps, use_answer_context};
use crate::web::design::{Labelled, Table, cells, headings, note, warning};
use crate::web::forms::{Cells, control, labelled_field};
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::games::maplestory::gear::potential;
use crate::web::tools::{Search, SearchResults, TopMenu, Verdict, use_search};
use yew::prelude::*;

const ALREADY_COUNTED: &str =
    "Your stats already include what you have now, so it is taken off first.";
const TAKE: &str = "I have these now";
const LEGION_NOTE: &str = "An empty box shares out the cells that you fill now. The search knows counts and not shapes: \
    leave out the cells that you need only to reach an outer area.";
const HEXA_NOTE: &str = "Chance gives the levels, so the search chooses stats, for one core at a time. A stat can be the \
    main line of one core and a side line of two.";

#[component]
pub fn BestLines(ScreenProps { screen }: &ScreenProps) -> Html {
    let is_lacking = use_answer_context().assumptions.lacks_required_input();
    let search = use_search(&screen.work.document, best_lines::BestLinesSearch);
    html! {
        <>
            <div class="fields">{ for best_lines::slots(&screen.work.model.inputs).map(|slot| lockable_lines(screen, slot)) }</div>
            { note(ALREADY_COUNTED) }
            <div class="row">
                for id in best_lines::SETTINGS {
                    { labelled_field(screen, &id) }
                }
                <TopMenu work={&screen.work} />
            </div>
            if best_lines::has_unknown_line(&screen.work.model.inputs) {
                <Verdict headline="Say what the line is that was not understood." />
            } else {
                { results(screen, search, is_lacking) }
            }
        </>
    }
}

/// The results of a search that can choose crit rate. They wait until the player has said whether theirs is full.
fn results(screen: &Screen, search: Search, is_lacking: bool) -> Html {
    crit_rate::question(&screen.work.model)
        .filter(|_| !is_lacking)
        .unwrap_or_else(|| html! { <SearchResults {search} verb={TAKE} /> })
}

fn lockable_lines(screen: &Screen, slot: &'static Slot) -> Html {
    let item = Equip::worn(&screen.work.model.inputs, slot);
    let cells = Cells::of_record(screen, &slot.id);
    let lines = potential::line_boxes(cells, &item, PotentialLayer::Main);
    html! {
        <div class="lines">
            <h3>{ &slot.name }{ item.is_locked().then_some(", locked in Equipment") }</h3>
            <>{ cells.labelled(&columns::LEVEL, item.level()) }</>
            for (line, lock) in lines.into_iter().zip(best_lines::locks(slot)) {
                <div class="locked">{ line }<Labelled title="Lock">{ control(screen, &lock) }</Labelled></div>
            }
        </div>
    }
}

/// A box for each stat's level, with what one more level would give. The two texts head those two columns. There are
/// no gains while the tool `is_lacking` something that it needs.
fn levels(
    screen: &Screen,
    allocated_stats: Vec<AllocatedStat>,
    [current, next]: [&str; 2],
    is_lacking: bool,
) -> Html {
    let model = &screen.work.model;
    let is_crit_rate_open = shortfall(&model.inputs).is_some();
    let next_levels = Vec::from_iter(
        allocated_stats
            .iter()
            .map(|allocated| allocated.next_level(model).filter(|_| !is_lacking)),
    );
    let mut gains =
        EstimatedGain::of_changes(model, &Vec::from_iter(next_levels.iter().flatten())).into_iter();
    let worth = |change: &Option<[Amount; 2]>| {
        let (change, gain) = (change.as_ref()?, gains.next()?);
        Some(match change[1].field == CRIT_RATE && is_crit_rate_open {
            true => "?".into(),
            false => gain_text(model, &gain),
        })
    };
    let worths: Vec<Option<String>> = next_levels.iter().map(worth).collect();
    html! {
        <Table label={current.to_owned()} class="totals" headings={headings(["", current, next])}>
            for (allocated, worth) in allocated_stats.iter().zip(worths) {
                <tr key={allocated.level.as_str()}>
                    <th>{ &allocated.name }</th>
                    <td>{ control(screen, &allocated.level) }</td>
                    <td>{ worth }</td>
                </tr>
            }
        </Table>
    }
}

#[component]
pub fn HyperStats(ScreenProps { screen }: &ScreenProps) -> Html {
    let is_lacking = use_answer_context().assumptions.lacks_required_input();
    let search = use_search(&screen.work.document, hyper_stats::HyperStatSearch);
    let model = &screen.work.model;
    let points = Points::of(model);
    html! {
        <>
            { levels(screen, hyper_stats::allocated_stats(model), ["Your level now", "One more gives"], is_lacking) }
            { note(ALREADY_COUNTED) }
            <div class="row">{ labelled_field(screen, &HYPER_POINTS) }<TopMenu work={&screen.work} /></div>
            { note(points.note()) }
            <>{ hyper_stats::imbalance(model).map(|imbalance| warning(imbalance.to_message())) }</>
            if points.amount().is_some() {
                { results(screen, search, is_lacking) }
            } else {
                <Verdict headline="Enter the points that you have to spend." />
            }
        </>
    }
}

#[component]
pub fn Legion(ScreenProps { screen }: &ScreenProps) -> Html {
    let is_lacking = use_answer_context().assumptions.lacks_required_input();
    let search = use_search(&screen.work.document, legion::LegionSearch);
    let model = &screen.work.model;
    let has_cells = legion::cells_to_share(model) > 0.0;
    html! {
        <>
            { levels(screen, legion::allocated_stats(model), ["Cells you fill now", "One more gives"], is_lacking) }
            { note(ALREADY_COUNTED) }
            <div class="row">
                { labelled_field(screen, &LEGION_CELLS) }
                { labelled_field(screen, &LEGION_MOST_OUTER) }
                <TopMenu work={&screen.work} />
            </div>
            { note(LEGION_NOTE) }
            if has_cells {
                { results(screen, search, is_lacking) }
            } else {
                <Verdict headline="Enter the cells that you have to share out." />
            }
        </>
    }
}

#[component]
pub fn Hexa(ScreenProps { screen }: &ScreenProps) -> Html {
    let is_lacking = use_answer_context().assumptions.lacks_required_input();
    let search = use_search(&screen.work.document, hexa::HexaSearch);
    let model = &screen.work.model;
    let core = |id| {
        let cells = Cells::of_record(screen, &id);
        html! {
            <div class="lines">
                <h3>{ &cells.list.label }{ ": main line first, with levels" }</h3>
                for line in &hexa::LINES {
                    <div class="locked">{ cells.control(&line.stat, None) }{ cells.control(&line.level, None) }</div>
                }
            </div>
        }
    };
    html! {
        <>
            <div class="fields">{ for HEXA_CORES.map(core) }</div>
            { note(ALREADY_COUNTED) }
            if !is_lacking {
                <Table label="What a unit is worth" class="totals" headings={headings(["One unit", "Gives"])}>
                    for worth in hexa::worth(model) {
                        <tr>{ cells(worth.unit.to_message(), [gain_text(model, &worth.gain)]) }</tr>
                    }
                </Table>
            }
            <div class="row">{ labelled_field(screen, &SEARCHED_CORE) }<TopMenu work={&screen.work} /></div>
            { note(HEXA_NOTE) }
            if let Some(unfinished) = hexa::unfinished(&model.inputs) {
                <Verdict headline={unfinished.to_string()} />
            } else {
                <SearchResults {search} verb={TAKE} />
            }
        </>
    }
}
