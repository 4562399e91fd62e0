//! The boxes for each core's level, each with where its gains come from.

use super::steps::skill_name;
use crate::games::maplestory::Tool;
use crate::games::maplestory::tools::hexa_skills::fields::LEVELS;
use crate::games::maplestory::tools::hexa_skills::{
    CoreGains, CoreKind, GainSource, HIGHEST_LEVEL, Matrix, levelling,
};
use crate::message::{ToMessage, message};
use crate::model::GameTool;
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::{Button, Card, badge, icons};
use crate::web::forms::Cells;
use strum::IntoEnumIterator;
use yew::prelude::*;

pub fn card(screen: &Screen, matrix: &Matrix) -> Html {
    let cells = Cells::of_record(screen, &LEVELS);
    let level_box = |core| {
        let own = matrix.core(core);
        let sample = own
            .level
            .filter(|_| matrix.is_sample)
            .map(|level| level as f64);
        html! {
            <label class="field" key={core.id()}>
                <span class="hexa-core-name">
                    <b>{ core.to_message() }</b>{ " " }{ source_badge(own) }{ " " }
                    <small>{ skill_name(matrix, core) }</small>
                </span>
                { cells.control(&core.column(), sample) }
            </label>
        }
    };
    let has_empty = matrix.is_sample || !matrix.lacking_level().is_empty();
    let lock = Edit::Set(
        LEVELS,
        Some(levelling::with_empty_cores_locked(
            &screen.work.model.inputs,
        )),
    );
    let import = html! { <Button text={message!("maplestory-hexa-skill-import")} class="link" action={Action::OpenTool(Tool::Import.id())} /> };
    html! {
        <Card title={message!("maplestory-hexa-skill-levels")} icon={icons::LuHexagon} actions={import} class="hexa-levels">
            for kind in CoreKind::iter() {
                <div role="group" aria-label={kind.to_message()}>{ for kind.cores().map(level_box) }</div>
            }
            if has_empty {
                <Button text={message!("maplestory-hexa-skill-rest-locked")} action={Action::from(lock)} />
            }
        </Card>
    }
}

/// Nothing for a core that the class table covers well.
fn source_badge(own: &CoreGains) -> Html {
    match own.source {
        GainSource::Shares => badge("good", message!("maplestory-hexa-skill-from-shares")),
        GainSource::NoData => badge("", message!("maplestory-hexa-skill-no-data")),
        GainSource::ClassTable { last_level, .. } if last_level < HIGHEST_LEVEL => badge(
            "",
            message!("maplestory-hexa-skill-data-up-to", level = last_level),
        ),
        GainSource::ClassTable {
            is_uneven: true, ..
        } => badge("", message!("maplestory-hexa-skill-rough")),
        GainSource::ClassTable { .. } => Html::default(),
    }
}
