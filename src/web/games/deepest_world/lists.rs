//! The player's lists of skills and of monsters.

use super::paste::Paste;
use crate::games::deepest_world::ids::{MONSTERS, SKILLS};
use crate::games::deepest_world::matchups;
use crate::message::message;
use crate::web::context::Screen;
use crate::web::design::{Card, icons, note};
use crate::web::forms::List;
use yew::prelude::*;

pub fn lists(screen: &Screen) -> Html {
    let model = &screen.work.model;
    html! {
        <>
            <Card title={message!("deepest_world-paste-title")} icon={icons::LuClipboardPaste}>
                <Paste work={&screen.work} />
            </Card>
            <Card title={model.title(&SKILLS)} icon={icons::LuZap}>
                { note(message!("deepest_world-skills-hint")) }
                <List screen={screen.clone()} id={SKILLS} add={message!("deepest_world-add-skill")} />
                if let Some(counted) = matchups::counted_skill(model) {
                    <p><b>{ counted }</b></p>
                }
            </Card>
            <Card title={model.title(&MONSTERS)} icon={icons::LuSkull}>
                <List screen={screen.clone()} id={MONSTERS} add={message!("deepest_world-add-monster")} />
            </Card>
        </>
    }
}
