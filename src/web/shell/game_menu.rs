//! The header's menu of games and of templates for other games.

use crate::games;
use crate::message::message;
use crate::model::{GameId, Rules};
use crate::session::Action;
use crate::web::design::{Button, PopoverMenu};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameMenuProps {
    pub game: GameId,
}

#[component]
pub fn GameMenu(GameMenuProps { game }: &GameMenuProps) -> Html {
    html! {
        <PopoverMenu label={message!("game-menu")} text={Rules::name_of(game)}>
            for id in games::IDS {
                <Button key={id.as_str()} text={Rules::name_of(id)} is_current={id == game}
                    action={Action::OpenGame(id.clone())} />
            }
            { crate::web::games::templates() }
        </PopoverMenu>
    }
}
