//! One step of a list, which opens to its details and to the "I did it" form.

use super::record::Record;
use crate::games::maplestory::equipment::columns::{LOCKED, REPLACING};
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::ranking::purchase::{Purchase, PurchaseKind};
use crate::message::{Message, message};
use crate::web::context::Screen;
use crate::web::design::{Fold, badge, icon, icons};
use crate::web::forms::Cells;
use crate::web::games::maplestory::purchase_kinds;
use crate::web::games::maplestory::upgrades::unknowns;
use yew::prelude::*;

/// What the rows of a list share.
pub struct StepList<'a> {
    pub screen: &'a Screen,
    pub open: &'a UseStateHandle<Option<Purchase>>,
}

pub struct StepRow<'a> {
    pub purchase: &'a Purchase,
    pub title: &'a Message,
    pub remarks: Message,
    pub gain: Option<Html>,
    pub cost: f64,
}

impl StepList<'_> {
    pub fn row(&self, step: StepRow, details: impl FnOnce() -> Html) -> Html {
        let is_open = self.open.as_ref() == Some(step.purchase);
        let toggle = {
            let (open, purchase) = (self.open.setter(), step.purchase.clone());
            move |_| open.set((!is_open).then(|| purchase.clone()))
        };
        html! {
            <li>
                <button type="button" class="step-summary" aria-expanded={is_open.to_string()} onclick={toggle}>
                    { purchase_kinds::tile(step.purchase.kind()) }
                    <span class="step-title">
                        <span>{ step.title }</span>{ " " }
                        <small>
                            if self.is_guessed(step.purchase) {
                                { badge("example", message!("maplestory-plan-sample")) }{ " " }
                            }
                            { &step.remarks }
                        </small>
                    </span>{ " " }
                    <span class="step-figures">{ step.gain.clone() }{ " " }<span>{ meso(step.cost) }</span></span>
                    { icon(if is_open { icons::LuChevronUp } else { icons::LuChevronDown }) }
                </button>
                if is_open {
                    { self.opened(&step, details()) }
                }
            </li>
        }
    }

    /// In the example everything is a sample, so no step is singled out.
    fn is_guessed(&self, purchase: &Purchase) -> bool {
        let work = &self.screen.work;
        purchase.starts_from_guess(&work.model.inputs) && !work.fitted.is_all_example()
    }

    fn opened(&self, &StepRow { purchase, cost, .. }: &StepRow, details: Html) -> Html {
        let open = self.open.setter();
        html! {
            <div class="stack step-details">
                <>{ details }</>
                if self.is_guessed(purchase) {
                    { unknowns::check_guess() }
                } else {
                    <Fold title={message!("maplestory-upgrade-did-it")}>
                        <Record key={format!("{purchase:?}")} work={&self.screen.work} purchase={purchase.clone()} mean_cost={cost}
                            ondone={move |()| open.set(None)} />
                    </Fold>
                }
                if let Some(slot) = purchase.slot().filter(|_| purchase.kind() != PurchaseKind::Item) {
                    <div class="row">
                        <>{ for [REPLACING, LOCKED].map(|column| Cells::of_record(self.screen, &slot.id).labelled(&column, None)) }</>
                    </div>
                }
            </div>
        }
    }
}
