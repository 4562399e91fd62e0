//! One step of a list, which opens to its details and to the "I did it" form.

use super::kinds;
use super::record::Record;
use crate::games::maplestory::equipment::columns::LOCKED;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::queries::StepDetails;
use crate::games::maplestory::tools::upgrades::ranking::purchase::Purchase;
use crate::message::{Message, message};
use crate::web::context::Screen;
use crate::web::design::{Button, Fold, badge, icon, icons, note, warning};
use crate::web::forms::Cells;
use crate::web::games::maplestory::calculators::details;
use crate::web::games::maplestory::upgrades::unknowns;
use crate::web::tools::{QueryState, WORKING, greyed_if};
use yew::prelude::*;

pub const ROWS_PER_PAGE: usize = 10;

/// What the rows of a list share.
pub struct StepList<'a> {
    pub screen: &'a Screen,
    pub open: &'a UseStateHandle<Option<Purchase>>,
    pub details: &'a QueryState<Option<StepDetails>>,
    /// How many rows to show.
    pub shown: &'a UseStateHandle<usize>,
}

pub struct StepRow<'a> {
    pub purchase: &'a Purchase,
    pub title: &'a Message,
    pub remarks: Html,
    pub gain: Option<Html>,
    pub cost: f64,
    /// A step that starts from an earlier one's result cannot be opened, since that result is not known yet.
    pub can_open: bool,
}

impl StepList<'_> {
    pub fn row(&self, step: StepRow) -> Html {
        let is_open = step.can_open && self.open.as_ref() == Some(step.purchase);
        let toggle = {
            let (open, purchase) = (self.open.setter(), step.purchase.clone());
            move |_| open.set((!is_open).then(|| purchase.clone()))
        };
        let sample_badge = self.is_guessed(step.purchase).then(
            || html! { <>{ badge("example", message!("maplestory-plan-sample")) }{ " " }</> },
        );
        let summary = html! {
            <>
                { kinds::tile(step.purchase.kind()) }
                <span class="step-title"><span>{ step.title }</span>{ " " }<small>{ sample_badge }{ step.remarks }</small></span>{ " " }
                <span class="step-figures">{ step.gain }{ " " }<span>{ meso(step.cost) }</span></span>
            </>
        };
        html! {
            <li>
                if step.can_open {
                    <button type="button" class="step-summary" aria-expanded={is_open.to_string()} onclick={toggle}>
                        { summary }
                        { icon(if is_open { icons::LuChevronUp } else { icons::LuChevronDown }) }
                    </button>
                } else {
                    <div class="step-summary">{ summary }</div>
                }
                if is_open {
                    { self.opened(step.purchase) }
                }
            </li>
        }
    }

    /// Nothing once all `count` rows are shown.
    pub fn more_button(&self, count: usize) -> Html {
        let shown = self.shown.clone();
        let left = count.saturating_sub(*shown);
        html! {
            if left > 0 {
                <Button text={message!("maplestory-plan-more", left)} class="link" repeats=true onpress={move |()| shown.set(*shown + ROWS_PER_PAGE)} />
            }
        }
    }

    /// In the example everything is a sample, so no step is singled out.
    fn is_guessed(&self, purchase: &Purchase) -> bool {
        let work = &self.screen.work;
        purchase.starts_from_guess(&work.model.inputs) && !work.fitted.is_all_example()
    }

    fn opened(&self, purchase: &Purchase) -> Html {
        let work = &self.screen.work;
        let latest = self
            .details
            .latest()
            .and_then(|answer| Option::as_ref(answer));
        let details = match (
            latest.filter(|answer| answer.purchase == *purchase),
            self.details.failure(),
        ) {
            (Some(answer), _) => {
                let view = details::view(&answer.details, Market::of(&work.model.inputs).budget());
                greyed_if(!self.details.is_current(), view)
            }
            (None, Some(reason)) => warning(reason),
            (None, None) if self.details.is_current() => Html::default(),
            (None, None) => note(WORKING),
        };
        let open = self.open.setter();
        html! {
            <div class="stack step-details">
                if self.is_guessed(purchase) {
                    { unknowns::check_guess() }
                } else {
                    <Fold title={message!("maplestory-upgrade-did-it")}>
                        <Record key={format!("{purchase:?}")} {work} purchase={purchase.clone()} ondone={move |()| open.set(None)} />
                    </Fold>
                }
                <>{ details }</>
                <div class="row">{ purchase.slot().map(|slot| Cells::of_record(self.screen, &slot.id).labelled(&LOCKED, None)) }</div>
            </div>
        }
    }
}
