//! Lays out the answer, the levels and the other inputs.

use super::levels;
use super::order::Order;
use super::shares::Shares;
use super::spend::Spend;
use crate::games::maplestory::tools::hexa_skills::Matrix;
use crate::message::message;
use crate::web::context::Screen;
use crate::web::design::HowCalculated;
use std::rc::Rc;
use yew::prelude::*;

pub fn view(screen: &Screen) -> Html {
    let matrix = Rc::new(Matrix::of(&screen.work.model));
    html! {
        <div class="stack">
            <div class="split hexa-skills">
                <Order work={&screen.work} matrix={&matrix} />
                { levels::card(screen, &matrix) }
                <div class="stack">
                    <Spend screen={screen.clone()} matrix={&matrix} />
                    <Shares screen={screen.clone()} />
                </div>
            </div>
            <HowCalculated>
                <p>{ message!("maplestory-hexa-skill-how-order") }</p>
                <p>{ message!("maplestory-hexa-skill-how-spend") }</p>
                <p>{ message!("maplestory-hexa-skill-how-table") }</p>
                <p>{ message!("maplestory-hexa-skill-how-shares") }</p>
            </HowCalculated>
        </div>
    }
}
