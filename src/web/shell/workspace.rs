//! The open tool and the drawer, which share the assumptions behind the tool's answer.

use super::drawer::{self, DrawerProps};
use super::navigation::Tabs;
use super::open_tool::OpenTool;
use super::picture_host::PictureHost;
use crate::analysis::Assumptions;
use crate::model::{FieldId, ToolInfo};
use crate::web::browser::dom;
use crate::web::context::{Announce, AnswerContext, OpenStats, Screen};
use crate::web::tools::SCREEN_ID;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub enum DrawerState {
    Closed,
    /// With the field whose box gets the focus.
    Open(Option<FieldId>),
}

#[derive(PartialEq, Properties)]
pub struct WorkspaceProps {
    pub screen: Screen,
    pub tool: ToolInfo,
    pub drawer: DrawerState,
    pub ondrawer: Callback<DrawerState>,
}

#[component]
pub fn Workspace(props: &WorkspaceProps) -> Html {
    let WorkspaceProps {
        screen,
        tool,
        ondrawer,
        ..
    } = props;
    let headline = use_state_eq(AttrValue::default);
    let announce = Announce(use_callback(headline.setter(), |text, headline| {
        headline.set(text)
    }));
    let open_stats = OpenStats(use_callback(ondrawer.clone(), |field, ondrawer| {
        ondrawer.emit(DrawerState::Open(field))
    }));
    let close_drawer = use_callback(ondrawer.clone(), |(), ondrawer| {
        ondrawer.emit(DrawerState::Closed);
        dom::focus_part(SCREEN_ID);
    });
    // Where the drawer covers the screen, it makes way for the next one.
    let make_way = ondrawer.clone();
    use_effect_with(tool.tab.clone(), move |_| {
        if dom::matches_media("(width < 1000px)") {
            make_way.emit(DrawerState::Closed);
        }
    });
    let work = &screen.work;
    let place = (work.document.game_id().clone(), tool.tab.clone());
    use_effect_with(place, |_| dom::scroll_to_top());
    let context = AnswerContext {
        assumptions: use_memo((work.clone(), tool.id.clone()), |(work, tool)| {
            Assumptions::new(work, tool)
        }),
        model: work.model.clone(),
    };
    html! {
        <ContextProvider<Announce> context={announce}>
            <ContextProvider<OpenStats> context={open_stats}>
                <ContextProvider<AnswerContext> {context}>
                    <PictureHost screen={screen.clone()}>
                        <Tabs game={work.document.game.clone()} open={tool.clone()} />
                        <OpenTool screen={screen.clone()} tool={tool.clone()} />
                    </PictureHost>
                    if let DrawerState::Open(field) = &props.drawer {
                        { drawer::view(&DrawerProps {
                            screen: screen.clone(),
                            headline: (*headline).clone(),
                            field: field.clone(),
                            onclose: close_drawer,
                        }) }
                    }
                </ContextProvider<AnswerContext>>
            </ContextProvider<OpenStats>>
        </ContextProvider<Announce>>
    }
}
