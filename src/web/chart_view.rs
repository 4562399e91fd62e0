//! A map on the page: its canvas, the readout under the pointer, and the marker that moves the player's stats.

use super::canvas::Painter;
use super::memo::Memos;
use super::state::{Action, MARKER};
use super::widgets::{block, line, note, text};
use super::{browser, chart_export};
use crate::analysis::Comparison;
use crate::analysis::map::{Flip, Point, Subject, Surface, round_step};
use crate::chart::{Area, Drawing, Map, Marker, Picture, Theme, stacked_bars};
use crate::model::{Axes, MapKind, Model, Variant};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement, ResizeObserver};
use yew::prelude::*;

/// Everything that a map is drawn from. Its axes are known to suit its model.
#[derive(Clone)]
pub struct MapSpec {
    pub model: Rc<Model>,
    pub kind: MapKind,
    pub output: String,
    pub subject: Subject,
    pub axes: Axes,
    pub sides: [String; 3],
    pub variants: Vec<Variant>,
    pub markers: Vec<Marker>,
    pub flips: Vec<Flip>,
}

impl PartialEq for MapSpec {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.model, &other.model)
            && (
                &self.output,
                &self.subject,
                &self.axes,
                &self.sides,
                &self.markers,
            ) == (
                &other.output,
                &other.subject,
                &other.axes,
                &other.sides,
                &other.markers,
            )
    }
}

impl MapSpec {
    pub fn surface(&self) -> Option<Surface<'_>> {
        Surface::new(
            &self.model,
            self.model.graph.output(&self.output)?,
            self.subject.clone(),
            &self.axes,
        )
        .ok()
    }

    pub fn draw(&self, size: [f64; 2], theme: &Theme) -> Option<Drawing> {
        Some(
            Map {
                surface: &self.surface()?,
                sides: &self.sides,
                variants: &self.variants,
                markers: &self.markers,
                flips: &self.flips,
            }
            .draw(size, theme),
        )
    }
}

/// Stacked chances by turn, as [`stacked_bars`] takes them.
#[derive(Clone, PartialEq)]
pub struct BarSpec {
    pub bars: Vec<[f64; 3]>,
    pub titles: [&'static str; 2],
    pub legend: [&'static str; 3],
}

impl BarSpec {
    pub fn draw(&self, size: [f64; 2], theme: &Theme) -> Picture {
        stacked_bars(&self.bars, self.titles, self.legend, size, theme)
    }
}

#[derive(Clone, PartialEq)]
pub enum Content {
    Map(Rc<MapSpec>),
    Bars(Rc<BarSpec>),
}

#[derive(Clone, Properties)]
pub struct Props {
    pub content: Content,
    /// What the chart shows and what it says, for screen readers and exports.
    pub title: String,
    pub model: Rc<Model>,
    pub theme: Theme,
    pub send: Callback<Action>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (&self.content, &self.title, &self.theme) == (&other.content, &other.title, &other.theme)
    }
}

pub enum Message {
    Resized,
    /// The last paint is on screen.
    Shown,
    Hover(Option<[f64; 2]>),
    /// A drag starts or ends, or the marker loses focus. The next move is a new undo step.
    Release,
    Drag([f64; 2]),
    /// By this many steps along each axis.
    Nudge([f64; 2]),
    /// In one of `chart_export::FORMATS`.
    Save(&'static str),
}

pub struct ChartView {
    canvas: NodeRef,
    observer: Option<(ResizeObserver, Closure<dyn Fn()>)>,
    size: [f64; 2],
    painter: Painter,
    memos: Memos,
    area: Area,
    notes: Vec<String>,
    hover: Option<Point>,
    /// Whether the marker has just been moved, so that its handle shows.
    is_held: bool,
    /// How many times the chart has been painted. It is on the canvas, for tests and benchmarks to wait on.
    paints: usize,
}

impl ChartView {
    fn paint(&mut self, props: &Props) {
        let Some(canvas) = self
            .canvas
            .cast::<HtmlCanvasElement>()
            .filter(|_| self.size[0] > 0.0)
        else {
            return;
        };
        match &props.content {
            Content::Bars(spec) => drop(self.painter.framed(
                &canvas,
                self.size,
                &spec.draw(self.size, &props.theme),
            )),
            Content::Map(spec) => {
                let Some(drawing) = spec.draw(self.size, &props.theme) else {
                    return;
                };
                self.painter.map(&canvas, self.size, &drawing);
                (self.area, self.notes) = (drawing.area, drawing.notes);
            }
        }
        self.paints += 1;
        let _ = canvas.set_attribute("data-paints", &self.paints.to_string());
    }

    fn point_at(&self, [x, y]: [f64; 2]) -> Option<Point> {
        let frame = self.canvas.cast::<Element>()?.get_bounding_client_rect();
        Some(self.area.point([x - frame.left(), y - frame.top()]))
    }

    /// Inline styles are refused by the Content-Security-Policy, so what floats over the canvas is placed in an SVG.
    fn layer(&self, context: &Context<Self>, spec: &MapSpec) -> Option<Html> {
        let (surface, link) = (spec.surface().filter(|_| self.paints > 0)?, context.link());
        let crosshair = self.hover.map(|point| {
            let ([x, y], [left, top], [right, bottom]) = (
                self.area.position(point),
                self.area.position([0.0, 1.0]),
                self.area.position([1.0, 0.0]),
            );
            html! { <path d={format!("M{left} {y}H{right}M{x} {top}V{bottom}")} /> }
        });
        let [x, y] = self
            .area
            .position(surface.player().map(|share| share.clamp(0.0, 1.0)))
            .map(|at| at.to_string());
        let onpointerdown = link.callback(|event: PointerEvent| {
            let _ = event
                .target_unchecked_into::<Element>()
                .set_pointer_capture(event.pointer_id());
            Message::Release
        });
        let onpointermove = link.batch_callback(|event: PointerEvent| {
            event
                .target_unchecked_into::<Element>()
                .has_pointer_capture(event.pointer_id())
                .then(|| Message::Drag(client_position(&event)))
        });
        let onkeydown = link.batch_callback(|event: KeyboardEvent| {
            let steps = [
                ("ArrowLeft", [-1.0, 0.0]),
                ("ArrowRight", [1.0, 0.0]),
                ("ArrowDown", [0.0, -1.0]),
                ("ArrowUp", [0.0, 1.0]),
            ];
            let (_, step) = steps.into_iter().find(|step| step.0 == event.key())?;
            event.prevent_default();
            Some(Message::Nudge(step.map(|step| {
                step * if event.shift_key() { 10.0 } else { 1.0 }
            })))
        });
        let label = format!(
            "You: {}. Drag, or use the arrow keys, to change these stats.",
            place(&surface, surface.player())
        );
        Some(html! {
            <svg class="layer" role="group" aria-label="Your place on the map">
                { crosshair.unwrap_or_default() }
                <circle class="marker" cx={x} cy={y} r="18" role="button" tabindex="0" aria-label={label}
                    {onpointerdown} {onpointermove} {onkeydown}
                    onpointerup={link.callback(|_| Message::Release)} onblur={link.callback(|_| Message::Release)} />
            </svg>
        })
    }
}

fn client_position(event: &PointerEvent) -> [f64; 2] {
    [event.client_x().into(), event.client_y().into()]
}

/// `425% total damage, 78% attack`.
fn place(surface: &Surface, point: Point) -> String {
    let [x, y] = [0, 1].map(|axis| {
        let (scale, step) = (&surface.scales[axis], fine_step(surface, axis));
        scale.shown.phrase(&crate::text::number(
            (scale.value_at(point[axis]) / step).round() * step,
        ))
    });
    format!("{x}, {y}")
}

fn readout(surface: &Surface, point: Point) -> String {
    let values = surface.values_at(point);
    let result = match &surface.subject {
        Subject::Contest(options) => {
            let [a, b] = Comparison::at(surface.model, surface.output, &values, options)
                .gains
                .map(crate::text::gain);
            format!("A {a}, B {b}")
        }
        _ => format!(
            "{} {}",
            crate::text::mid_sentence(&surface.output.label),
            crate::text::result(surface.model.smooth(surface.output, &values))
        ),
    };
    format!("{}: {result}", place(surface, point))
}

/// A round amount of about a pixel or two along an axis.
fn fine_step(surface: &Surface, axis: usize) -> f64 {
    let scale = &surface.scales[axis];
    round_step((scale.to - scale.from) / 700.0).max(if scale.shown.is_whole { 1.0 } else { 0.0 })
}

/// Moves the player's stats, and holds the axes still so that the map does not slide under the pointer.
fn move_player(spec: &MapSpec, to: &dyn Fn(&Surface, usize) -> Option<f64>) -> Option<Action> {
    let (surface, mut values) = (spec.surface()?, spec.model.values.clone());
    for (axis, scale) in surface.scales.iter().enumerate() {
        to(&surface, axis).into_iter().for_each(|value| {
            values[scale.field] = value.clamp(scale.from, scale.to) - scale.offset
        });
    }
    let (inputs, kind, mut axes) = (spec.model.inputs_for(&values), spec.kind, spec.axes.clone());
    (axes.x.fits, axes.y.fits) = (false, false);
    Some(Action::Edit(
        MARKER,
        Rc::new(move |scenario| {
            (scenario.inputs, scenario.maps[kind as usize]) = (inputs.clone(), Some(axes.clone()))
        }),
    ))
}

impl Component for ChartView {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        let (canvas, painter, memos, area, notes) = Default::default();
        Self {
            canvas,
            observer: None,
            size: [0.0; 2],
            painter,
            memos,
            area,
            notes,
            hover: None,
            is_held: false,
            paints: 0,
        }
    }

    /// The marker's handle and the labels for screen readers cannot be seen, so they follow once the paint is shown.
    fn changed(&mut self, context: &Context<Self>, before: &Props) -> bool {
        let (notes, is_map) = (self.notes.clone(), |props: &Props| {
            matches!(props.content, Content::Map(_))
        });
        self.paint(context.props());
        let is_seen = self.is_held
            || self.hover.is_some()
            || notes != self.notes
            || is_map(before) != is_map(context.props());
        if !is_seen {
            let link = context.link().clone();
            browser::when_shown(Closure::once_into_js(move || {
                link.send_message(Message::Shown)
            }));
        }
        self.is_held = false;
        is_seen
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        self.is_held = matches!(message, Message::Drag(_) | Message::Nudge(_));
        let action = match (message, &props.content) {
            (Message::Shown, _) => None,
            (Message::Resized, _) => {
                self.size = self.canvas.cast::<Element>().map_or([0.0; 2], |canvas| {
                    [canvas.client_width().into(), canvas.client_height().into()]
                });
                self.paint(props);
                None
            }
            (Message::Hover(position), _) => {
                self.hover = position
                    .and_then(|position| self.point_at(position))
                    .filter(|point| point.iter().all(|share| (0.0..=1.0).contains(share)));
                None
            }
            (Message::Save(format), _) => {
                chart_export::save(props, format);
                None
            }
            (Message::Drag(position), Content::Map(spec)) => {
                self.point_at(position).and_then(|point| {
                    move_player(spec, &|surface, axis| {
                        Some(
                            (surface.scales[axis].value_at(point[axis]) / fine_step(surface, axis))
                                .round()
                                * fine_step(surface, axis),
                        )
                    })
                })
            }
            (Message::Nudge(steps), Content::Map(spec)) => move_player(spec, &|surface, axis| {
                let scale = &surface.scales[axis];
                let step =
                    round_step((scale.to - scale.from) / 200.0).max(fine_step(surface, axis));
                (steps[axis] != 0.0)
                    .then(|| scale.value_at(surface.player()[axis]) + steps[axis] * step)
            }),
            _ => Some(Action::Blur(String::new())),
        };
        action.map(|action| props.send.emit(action)).is_none()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let spec = if let Content::Map(spec) = &props.content {
            Some(spec)
        } else {
            None
        };
        let hover =
            link.callback(|event: PointerEvent| Message::Hover(Some(client_position(&event))));
        // A finger leaves as soon as it lifts, and its readout should stay.
        let onpointerleave = link.batch_callback(|event: PointerEvent| {
            (event.pointer_type() != "touch").then_some(Message::Hover(None))
        });
        let label = [vec![props.title.clone()], self.notes.clone()]
            .concat()
            .join(" ");
        let canvas = html! {
            <canvas ref={self.canvas.clone()} role="img" aria-label={label}
                onpointerdown={hover.clone()} onpointermove={hover} {onpointerleave} />
        };
        let pointed = self
            .hover
            .and_then(|point| Some(readout(&spec?.surface()?, point)));
        let hint = spec.map_or("", |_| "Point at the map to read it, or drag your marker.");
        let exports = self.memos.get("exports", (), &|| {
            let buttons = chart_export::FORMATS.map(|format| {
                html! { <button type="button" class="link" onclick={link.callback(move |_| Message::Save(format))}>{ text(format) }</button> }
            });
            block("row", [vec![text("Save as")], buttons.into()].concat())
        });
        block(
            "chart",
            vec![
                block(
                    if spec.is_some() { "plot" } else { "plot low" },
                    vec![
                        canvas,
                        spec.and_then(|spec| self.layer(context, spec))
                            .unwrap_or_default(),
                    ],
                ),
                block(
                    "under",
                    vec![
                        line("p", "readout", pointed.as_deref().unwrap_or(hint)),
                        exports,
                    ],
                ),
                note(&self.notes.join(" ")),
            ],
        )
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if let Some(canvas) = self.canvas.cast::<Element>().filter(|_| is_first) {
            let link = context.link().clone();
            let on_resize = Closure::<dyn Fn()>::new(move || link.send_message(Message::Resized));
            self.observer = Some((browser::observe_size(&canvas, &on_resize), on_resize));
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.observer
            .iter()
            .for_each(|(observer, _)| observer.disconnect());
    }
}
