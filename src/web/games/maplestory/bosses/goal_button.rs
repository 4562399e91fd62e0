//! The button that opens the plan for one boss.

use crate::games::maplestory::Tool;
use crate::games::maplestory::ids::MARKET;
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::tools::upgrades::fields::GOAL_BOSS;
use crate::message::message;
use crate::model::{GameTool, RowId};
use crate::session::{Action, Edit};
use crate::web::context::use_dispatch;
use crate::web::design::{Button, icons};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GoalButtonProps {
    pub boss: &'static Boss,
}

#[component]
pub fn GoalButton(GoalButtonProps { boss }: &GoalButtonProps) -> Html {
    let set_goal = Edit::SetCell {
        list: MARKET,
        row: RowId::default(),
        column: GOAL_BOSS,
        value: Some(boss.id.clone().into()),
    };
    let onpress = use_dispatch().on(|()| Action::OpenTool(Tool::Upgrades.id()));
    html! {
        <Button text={message!("maplestory-clear-what-do-i-need", boss = *boss)} icon={icons::LuTrendingUp} class="primary"
            action={Action::from(set_goal)} {onpress} />
    }
}
