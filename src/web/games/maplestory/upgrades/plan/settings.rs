//! What the plan takes into account, and what it leaves out.

use super::item_marks;
use crate::games::maplestory::ids::MARKET;
use crate::games::maplestory::tools::upgrades::fields::PATIENCE;
use crate::games::maplestory::tools::upgrades::plan::USUAL_PATIENCE_DAYS;
use crate::message::{Message, message};
use crate::web::context::Screen;
use crate::web::design::{Card, Fold, note};
use crate::web::forms::Cells;
use crate::web::games::maplestory::calculators::market::MarketForm;
use yew::prelude::*;

pub fn view(screen: &Screen, has_aim: bool, left_out: &[&Message]) -> Html {
    let left_out = html! {
        if !left_out.is_empty() {
            <Fold title={message!("maplestory-plan-left-out")}>{ for left_out.iter().copied().map(note) }</Fold>
        }
    };
    html! {
        <Card>
            { item_marks::view(screen) }
            <MarketForm screen={screen.clone()} />
            if has_aim {
                { Cells::of_record(screen, &MARKET).labelled(&PATIENCE, None) }
                { note(message!("maplestory-plan-usual-patience", days = USUAL_PATIENCE_DAYS)) }
            }
            <>{ left_out }</>
        </Card>
    }
}
