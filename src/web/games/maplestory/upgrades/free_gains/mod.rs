//! Hyper stats, legion and HEXA stat on one screen: the total gain, the moves, and a card for each part.

mod levels;
mod moves;
mod part_card;
mod part_names;
mod setups;

use crate::games::maplestory::tools::free_gains::Part;
use crate::message::message;
use crate::web::context::Screen;
use crate::web::design::{HowCalculated, note};
use yew::prelude::*;

/// The `open` part shows its levels and its runners-up.
pub fn view(screen: &Screen, open: Option<Part>) -> Html {
    html! {
        <>
            <div class="free-gains-layout">
                <moves::Moves work={&screen.work} />
                <div class="stack upgrade-inputs">
                    for part in Part::ALL {
                        <part_card::PartCard screen={screen.clone()} {part} is_open={open == Some(part)} />
                    }
                </div>
                <>{ open.map(|part| setups::view(screen, part)) }</>
            </div>
            <HowCalculated>
                { note(message!("maplestory-free-how")) }
                { note(message!("maplestory-free-how-legion")) }
                { note(message!("maplestory-free-how-hexa")) }
            </HowCalculated>
        </>
    }
}
