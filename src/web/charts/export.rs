//! A chart as a file: a picture with its title, legend and assumptions, or its data.

use super::csv::{bar_rows, map_rows};
use super::painter::render_target;
use super::readout::{player_place, readout};
use super::spec::{BarSpec, MapSpec};
use crate::analysis::fields_in_use;
use crate::chart::{RenderTarget, StandaloneSvg, Theme, svg};
use crate::formats::csv::text_cell;
use crate::message::{Message, message};
use crate::model::{Extra, FieldId, MapKind, Resolved};
use crate::session::{Action, Copied, Notice};
use crate::text;
use crate::web::browser::dom;
use crate::web::browser::files::{self, PictureCopy};
use crate::web::context::{Dispatch, use_dispatch};
use crate::web::design::{Button, icon, icons};
use crate::web::fetching::{fetched, once_fetched};
use crate::wording::caption;
use std::rc::Rc;
use yew::prelude::*;

const SIZE: [f64; 2] = [800.0, 600.0];
/// A picture is always light, since it is going into someone else's page.
const THEME: Theme = Theme::LIGHT;
/// The most characters of a title that go into a file's name.
const LONGEST_TITLE_IN_NAME: usize = 70;

#[derive(Clone, PartialEq)]
pub enum Exported {
    Map(Rc<MapSpec>),
    Bars(Rc<BarSpec>),
}

#[derive(Clone, Copy)]
enum Format {
    Png,
    Svg,
    Csv,
    /// A picture on the clipboard.
    Clipboard,
}

enum Destination {
    Png,
    Svg,
    Csv,
    Clipboard(PictureCopy),
}

impl Format {
    /// Call this while the button is being pressed, since Safari takes nothing for the clipboard afterwards.
    fn open(self, dispatch: &Dispatch) -> Destination {
        match self {
            Self::Png => Destination::Png,
            Self::Svg => Destination::Svg,
            Self::Csv => Destination::Csv,
            Self::Clipboard => Destination::Clipboard(begin_picture_copy(dispatch)),
        }
    }
}

/// Starts to put a picture on the clipboard, and tells the player how that ends. Call it while a button is being pressed.
pub fn begin_picture_copy(dispatch: &Dispatch) -> PictureCopy {
    PictureCopy::begin(dispatch.on(|is_copied| {
        Action::Notify(Some(match is_copied {
            true => Notice::Copied(Copied::Picture),
            false => Notice::PictureNotCopied,
        }))
    }))
}

#[derive(PartialEq, Properties)]
pub struct SaveAsProps {
    pub chart: Exported,
    pub title: AttrValue,
}

#[component]
pub fn SaveAs(SaveAsProps { chart, title }: &SaveAsProps) -> Html {
    let dispatch = use_dispatch();
    // The buttons read the latest chart when they are pressed, so that a keystroke does not render them again.
    let latest = use_mut_ref(|| None);
    latest.replace(Some((chart.clone(), title.clone())));
    let save = use_callback((), move |format: Format, ()| {
        let work = dispatch.peek(|session| session.shown().resolved.clone());
        if let Some((chart, title)) = latest.borrow().clone() {
            let destination = format.open(&dispatch);
            let save = fetched!(general_tools, save_chart: fn(&Exported, Destination, &str, &Resolved) = Exported::save);
            once_fetched(&dispatch, save, move |save, _| {
                save(&chart, destination, &title, &work)
            });
        }
    });
    let buttons = use_memo((), |()| {
        let formats = [
            (message!("map-save-png"), Format::Png),
            (message!("map-save-svg"), Format::Svg),
            (message!("map-save-csv"), Format::Csv),
            (message!("map-copy-picture"), Format::Clipboard),
        ];
        html! {
            <div class="save" role="group" aria-label={message!("map-save")}>
                { icon(icons::LuDownload) }
                for (text, format) in formats {
                    <Button {text} class="quiet" onpress={save.reform(move |()| format)} />
                }
            </div>
        }
    });
    Html::clone(&buttons)
}

impl Exported {
    fn save(&self, destination: Destination, title: &str, work: &Resolved) {
        let name = |extension| format!("{}.{extension}", self.file_name(title, work));
        match destination {
            Destination::Png => files::download_as_png(&name("png"), &self.picture(title, work)),
            Destination::Svg => files::download(&name("svg"), &self.picture(title, work)),
            Destination::Csv => files::download(&name("csv"), &self.data(title, work)),
            Destination::Clipboard(copy) => copy.finish(&self.picture(title, work)),
        }
    }

    /// `maplestory-30-boss-damage-vs-9-attack-mid-game-by-crit-rate`.
    fn file_name(&self, title: &str, work: &Resolved) -> String {
        let title = text::start(title, LONGEST_TITLE_IN_NAME);
        let mut words = format!("{} {title}", work.model.rules.name);
        if let Self::Map(spec) = self {
            words.extend(spec.plot.stage_name.iter().map(|name| format!(" {name}")));
            let varied = match &spec.plot.axes.extra {
                Extra::None => None,
                Extra::Preset(id) => Some(id.as_str()),
                Extra::Values { input, .. } => Some(input.as_str()),
            };
            if let Some(varied) = varied {
                words = message!("export-name-with-lines", name = words, varied).to_string();
            }
        }
        text::slug(&words).replace('_', "-")
    }

    fn picture(&self, title: &str, work: &Resolved) -> String {
        let target = render_target(SIZE, THEME);
        match self {
            Self::Map(spec) => map_picture(spec, title, work, &target).unwrap_or_default(),
            Self::Bars(spec) => {
                let standalone = StandaloneSvg {
                    title,
                    chart: &svg::elements(&spec.draw(&target), &target),
                    legend: &[],
                    remarks: &[bar_caption(work)],
                };
                standalone.svg(&target)
            }
        }
    }

    /// The title, the caption and an empty line, and then the table.
    fn data(&self, title: &str, work: &Resolved) -> String {
        let (assumed, table) = match self {
            Self::Map(spec) => (
                caption::values_behind(&spec.plot, work).to_string(),
                map_rows(spec),
            ),
            Self::Bars(spec) => (bar_caption(work), bar_rows(spec)),
        };
        let mut rows = vec![text_cell(title), text_cell(&assumed), String::new()];
        rows.extend(table);
        rows.join("\n") + "\n"
    }
}

fn bar_caption(work: &Resolved) -> String {
    let ids: Vec<FieldId> = fields_in_use(work).into_iter().cloned().collect();
    caption::own_values(&work.model, &ids, work).to_string()
}

/// Where the player stands, and the answer there as far as it is known.
fn at_marker(spec: &MapSpec, work: &Resolved) -> Option<Message> {
    let plot = &spec.plot;
    let label = spec.player.as_ref()?;
    let surface = plot.surface()?;
    let place = player_place(&surface);
    let at = |place: Message| message!("export-marker", label, place);
    Some(match plot.kind {
        MapKind::Comparison => Message::sentences([at(place), caption::answer(work)?]),
        _ if caption::is_marker_uncertain(plot) => at(place),
        _ => at(readout(&surface, surface.player())),
    })
}

fn map_picture(
    spec: &MapSpec,
    title: &str,
    work: &Resolved,
    target: &RenderTarget,
) -> Option<String> {
    let drawing = spec.draw(target, None)?;
    let url = dom::bitmap_url(
        bytemuck::cast_slice(&drawing.base_layer.image),
        drawing.base_layer.image_width,
    );
    let layers = [
        svg::elements(&drawing.frame, target),
        svg::image(drawing.base_layer.area, &url),
        svg::elements(&drawing.overlay, target),
    ];
    let mut remarks = Vec::from_iter(at_marker(spec, work).as_ref().map(ToString::to_string));
    remarks.extend(drawing.notes.iter().map(ToString::to_string));
    remarks.push(caption::of_map(&spec.plot, work).to_string());
    let standalone = StandaloneSvg {
        title,
        chart: &layers.concat(),
        legend: &drawing.legend,
        remarks: &remarks,
    };
    Some(standalone.svg(target))
}
