//! The Compare screen: the question and its few boxes, beside the answer and the map.

use super::answer::{self, use_advice};
use super::deciding_boxes::DecidingBoxes;
use super::invitations::Invitations;
use super::worth::Worth;
use super::{options, presets};
use crate::analysis::Plot;
use crate::message::{Message, message};
use crate::model::MapKind;
use crate::web::context::{Screen, use_answer_context, use_dispatch};
use crate::web::design::{Card, HowCalculated};
use crate::web::tools::maps::chart_head::chart_head;
use crate::web::tools::maps::map_settings::MapSettings;
use crate::wording::estimates;
use crate::wording::option_names::OptionNames;
use crate::wording::verdict;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CompareProps {
    pub screen: Screen,
    /// What the game adds to the answer.
    #[prop_or_default]
    pub addendum: Html,
    /// Another way to give the numbers, shown beside their title.
    #[prop_or_default]
    pub beside_numbers: Html,
}

#[component]
pub fn Compare(props: &CompareProps) -> Html {
    let CompareProps {
        screen, addendum, ..
    } = props;
    let context = use_answer_context();
    let is_from_link = use_dispatch().peek(|session| session.shown().copy().is_some());
    let work = &screen.work;
    let names = OptionNames::new(work);
    let advice = use_advice(work);
    let latest = advice.latest.as_deref();
    let gains = latest.map_or(&[][..], |advice| &advice.gains);
    let asked = latest.and_then(|advice| estimates::field_to_ask(work, advice).cloned());
    let plot = Plot::new(work, MapKind::Comparison);
    // The places are found from typical values, so they only hold if no unknown field moves the gains.
    let switches = match (&plot, advice.current()) {
        (Ok(plot), Some(advice)) if advice.has_exact_gains() => {
            verdict::all_switches(&names, &plot.breakeven_points)
        }
        _ => Message::default(),
    };
    let title = match is_from_link {
        true => names.title(),
        false => message!("compare-promise"),
    };
    let open = presets::open(work);
    html! {
        <>
            <div class="compare">
                { chart_head(work, MapKind::Comparison, title, presets::questions(work, open)) }
                <div class="compare-inputs">
                    <Card title={message!("compare-options")} class="options-card" actions={options::add_button(work)}>
                        { presets::amounts(work, open) }
                        { options::editors(screen, gains) }
                    </Card>
                    <Card title={message!("compare-your-numbers")} class="numbers-card" actions={props.beside_numbers.clone()}>
                        <DecidingBoxes screen={screen.clone()} {asked} />
                    </Card>
                </div>
                <Card class="map-card">{ answer::view(screen, &context, &names, &advice, plot, addendum) }</Card>
                <Card title={message!("map-settings")} class="settings-card">
                    <MapSettings screen={screen.clone()} kind={MapKind::Comparison} />
                </Card>
            </div>
            <Invitations game={work.document.game.clone()} />
            if !work.page_setup().common_lines.is_empty() {
                <Worth {work} />
            }
            <HowCalculated><Method output={work.output().label.clone()} {switches} /></HowCalculated>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct MethodProps {
    /// The label of what the gains measure.
    output: Message,
    switches: Message,
}

/// A component, so that its sentences are only worded while they are unfolded.
#[component]
fn Method(MethodProps { output, switches }: &MethodProps) -> Html {
    html! {
        <>
            if !switches.is_empty() {
                <p>{ switches }</p>
            }
            <p>{ message!("compare-how-gains", output) }</p>
            <p>{ message!("compare-how-unknown") }</p>
            <p>{ message!("compare-how-map") }</p>
        </>
    }
}
