//! The boxes for what the player has now in one part.

use crate::analysis::Estimate;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::crit_rate::shortfall;
use crate::games::maplestory::tools::free_gains::Part;
use crate::games::maplestory::tools::hyper_stats::Points;
use crate::games::maplestory::tools::point_allocation::AllocatedStat;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::{hexa, hyper_stats, legion};
use crate::message::{Message, ToMessage, message};
use crate::model::{Amount, FieldId, Model};
use crate::web::context::Screen;
use crate::web::design::{Fold, Table, cells, headings, note};
use crate::web::forms::{Cells, control, labelled_field};
use crate::web::games::maplestory::gain_text::gain_text;
use yew::prelude::*;

/// With `shows_gains`, it also says what one more level of each stat would give.
pub fn editor(screen: &Screen, part: Part, shows_gains: bool) -> Html {
    let model = &screen.work.model;
    match part {
        Part::HyperStats => html! {
            <>
                { stat_table(screen, &hyper_stats::allocated_stats(model), message!("maplestory-free-column-level"), shows_gains) }
                <h3>{ message!("maplestory-hyper-points-heading") }</h3>
                <div class="lines">{ labelled_field(screen, &LEVEL) }{ labelled_field(screen, &HYPER_POINTS) }</div>
                { note(match Points::of(model) {
                    Points::Earned(points) => message!("maplestory-hyper-points-earned", points),
                    Points::Entered(_) | Points::Unknown => message!("maplestory-hyper-points-hint"),
                }) }
            </>
        },
        Part::Legion => html! {
            <>
                { stat_table(screen, &legion::allocated_stats(model), message!("maplestory-free-column-cells"), shows_gains) }
                <div class="lines">{ labelled_field(screen, &LEGION_CELLS) }{ labelled_field(screen, &LEGION_MOST_OUTER) }</div>
                { note(message!("maplestory-legion-hint")) }
            </>
        },
        Part::Hexa => html! {
            <>
                { note(message!("maplestory-hexa-hint")) }
                { for HEXA_CORES.iter().map(|id| core(screen, id)) }
                <>{ shows_gains.then(|| unit_worths(model)) }</>
            </>
        },
    }
}

fn stat_table(
    screen: &Screen,
    stats: &[AllocatedStat],
    amount: Message,
    shows_gains: bool,
) -> Html {
    let model = &screen.work.model;
    let is_crit_rate_open = shortfall(&model.inputs).is_some();
    let can_weigh =
        |change: &[Amount; 2]| shows_gains && !(change[1].field == CRIT_RATE && is_crit_rate_open);
    let next_levels = Vec::from_iter(
        stats
            .iter()
            .map(|stat| stat.next_level(model).filter(can_weigh)),
    );
    let mut gains =
        EstimatedGain::of_changes(model, &Vec::from_iter(next_levels.iter().flatten())).into_iter();
    // The answer asks for a missing stat once, so these rows do not.
    let worth = |change: &Option<[Amount; 2]>| {
        let gain = change.as_ref().and_then(|_| gains.next())?;
        (!matches!(gain.estimate, Estimate::Needs(_))).then(|| gain_text(model, &gain))
    };
    let worths: Vec<Option<String>> = next_levels.iter().map(worth).collect();
    let titles = [
        message!("maplestory-free-column-stat"),
        amount.clone(),
        message!("maplestory-free-column-next"),
    ];
    html! {
        <Table label={amount} class="level-table" headings={headings(titles)}>
            for (stat, worth) in stats.iter().zip(worths) {
                <tr key={stat.level.as_str()}>
                    <th>{ &stat.name }</th>
                    <td>{ control(screen, &stat.level) }</td>
                    <td>{ worth }</td>
                </tr>
            }
        </Table>
    }
}

fn core(screen: &Screen, id: &FieldId) -> Html {
    let cells = Cells::of_record(screen, id);
    html! {
        <div class="lines hexa-core">
            <h3>{ &cells.list.label }</h3>
            for line in &hexa::LINES {
                <div>{ cells.control(&line.stat, None) }{ cells.control(&line.level, None) }</div>
            }
        </div>
    }
}

fn unit_worths(model: &Model) -> Html {
    let title = message!("maplestory-hexa-worth");
    html! {
        <Fold title={&title}>
            <Table label={&title} headings={headings([message!("maplestory-free-column-stat"), message!("maplestory-hexa-column-gain")])}>
                for worth in hexa::worth(model) {
                    <tr>{ cells(worth.unit.to_message(), [gain_text(model, &worth.gain)]) }</tr>
                }
            </Table>
        </Fold>
    }
}
