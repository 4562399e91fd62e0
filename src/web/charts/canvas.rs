//! Paints pictures and maps on a canvas, in device pixels.

use crate::chart::svg::{FONT_FAMILY, css_colour};
use crate::chart::{Anchor, Colour, Drawing, Font, Medium, Picture, Shape, Stroke, Theme};
use crate::web::browser::dom;
use std::f64::consts::{FRAC_PI_2, TAU};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

/// What a chart must be drawn again for, besides its content.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    /// In CSS pixels.
    pub size: [f64; 2],
    pub pixel_ratio: f64,
    pub theme: Theme,
}

impl Setting {
    pub fn medium(&self) -> Medium {
        medium(self.size, self.theme)
    }
}

pub fn medium(size: [f64; 2], theme: Theme) -> Medium {
    Medium {
        size,
        theme,
        ruler: |text, font| dom::text_width(text, &css_font(font)),
    }
}

fn css_font(Font { size, is_bold }: Font) -> String {
    let weight = if is_bold { "bold" } else { "normal" };
    format!("{weight} {}px {FONT_FAMILY}", size as u32)
}

/// Remembers what is on the canvas, so that the frame is painted only when it changes.
#[derive(Default)]
pub struct Painter {
    framed: Option<Framed>,
    /// How many times the chart has been painted. It is on the canvas, for tests and benchmarks to wait on.
    paints: usize,
}

struct Framed {
    frame: Picture,
    setting: Setting,
    /// In CSS pixels.
    context: Context,
}

impl Framed {
    fn paint(canvas: &HtmlCanvasElement, setting: &Setting, frame: &Picture) -> Option<Self> {
        let context: Context = canvas.get_context("2d").ok()??.unchecked_into();
        let ratio = setting.pixel_ratio;
        let [width, height] = setting.size.map(|length| (length * ratio).round() as u32);
        canvas.set_width(width);
        canvas.set_height(height);
        context.scale(ratio, ratio).ok()?;
        context.set_line_join("round");
        context.set_text_baseline("middle");
        // The map's image is fine enough as it is. Unsmoothed, it is quicker to draw and its jumps stay crisp.
        context.set_image_smoothing_enabled(false);
        paint(&context, frame);
        Some(Self {
            frame: frame.clone(),
            setting: *setting,
            context,
        })
    }
}

impl Painter {
    pub fn picture(&mut self, canvas: &HtmlCanvasElement, setting: &Setting, picture: &Picture) {
        let is_painted = |framed: &Framed| framed.setting == *setting && framed.frame == *picture;
        if !self.framed.as_ref().is_some_and(is_painted) {
            self.framed = Framed::paint(canvas, setting, picture);
        }
        self.paints += 1;
        let _ = canvas.set_attribute("data-paints", &self.paints.to_string());
    }

    pub fn map(&mut self, canvas: &HtmlCanvasElement, setting: &Setting, drawing: &Drawing) {
        self.picture(canvas, setting, &drawing.frame);
        let Some(Framed { context, .. }) = &self.framed else {
            return;
        };
        let [left, top] = drawing.ground.area.corner;
        let [width, height] = drawing.ground.area.size;
        context.save();
        context.begin_path();
        context.rect(left, top, width, height);
        context.clip();
        let rgba = bytemuck::cast_slice(&drawing.ground.image);
        dom::draw_bitmap(
            context,
            rgba,
            drawing.ground.image_width,
            &[left, top, width, height],
        );
        paint(context, &drawing.overlay);
        context.restore();
    }
}

/// Each call into the canvas costs more than what it draws, so settings are made only when they change, and lines of
/// one style are stroked together.
fn paint(context: &Context, picture: &Picture) {
    let line_style = |shape: &Shape| match *shape {
        Shape::Line { stroke, .. } => Some(stroke),
        _ => None,
    };
    let mut brush = Brush {
        context,
        fill: None,
        stroke: None,
        font: None,
        anchor: None,
    };
    for run in picture.0.chunk_by(|first, next| {
        line_style(first).is_some() && line_style(first) == line_style(next)
    }) {
        // A canvas refuses only numbers that are not finite, which there is then nothing to paint for.
        let _ = brush.paint(run);
    }
}

/// A context, and the settings that it has been given.
struct Brush<'a> {
    context: &'a Context,
    fill: Option<Colour>,
    stroke: Option<Stroke>,
    font: Option<Font>,
    anchor: Option<Anchor>,
}

/// Notes a setting, and says whether it is new.
fn is_new<T: Copy + PartialEq>(setting: &mut Option<T>, value: T) -> bool {
    setting.replace(value) != Some(value)
}

impl Brush<'_> {
    /// `run` is one shape, or lines of one style.
    fn paint(&mut self, run: &[Shape]) -> Result<(), JsValue> {
        let context = self.context;
        match run[0] {
            Shape::Line { stroke, .. } => {
                if is_new(&mut self.stroke, stroke) {
                    context.set_stroke_style_str(&css_colour(stroke.colour));
                    context.set_line_width(stroke.width);
                    context.set_line_dash(&js_sys::Float64Array::from(stroke.dashes))?;
                }
                stroke_all(context, run);
            }
            Shape::Rectangle {
                corner: [x, y],
                size: [width, height],
                colour,
            } => {
                self.fill_with(colour);
                context.fill_rect(x, y, width, height);
            }
            Shape::Disc {
                centre: [x, y],
                radius,
                colour,
            } => {
                self.fill_with(colour);
                context.begin_path();
                context.arc(x, y, radius, 0.0, TAU)?;
                context.fill();
            }
            Shape::Text {
                ref text,
                at: [x, y],
                anchor,
                font,
                is_upright,
                colour,
            } => {
                self.fill_with(colour);
                self.write_in(font, anchor);
                if is_upright {
                    context.fill_text(text, x, y)?
                } else {
                    fill_turned_text(context, text, x, y)?
                }
            }
        }
        Ok(())
    }

    fn fill_with(&mut self, colour: Colour) {
        if is_new(&mut self.fill, colour) {
            self.context.set_fill_style_str(&css_colour(colour));
        }
    }

    fn write_in(&mut self, font: Font, anchor: Anchor) {
        if is_new(&mut self.font, font) {
            self.context.set_font(&css_font(font));
        }
        if is_new(&mut self.anchor, anchor) {
            self.context.set_text_align(match anchor {
                Anchor::Start => "left",
                Anchor::Middle => "center",
                Anchor::End => "right",
            });
        }
    }
}

fn stroke_all(context: &Context, lines: &[Shape]) {
    context.begin_path();
    for line in lines {
        if let Shape::Line { points, .. } = line
            && let [[x, y], rest @ ..] = points.as_slice()
        {
            context.move_to(*x, *y);
            for &[x, y] in rest {
                context.line_to(x, y);
            }
        }
    }
    context.stroke();
}

fn fill_turned_text(context: &Context, text: &str, x: f64, y: f64) -> Result<(), JsValue> {
    context.save();
    let painted = context
        .rotate(-FRAC_PI_2)
        .and_then(|()| context.fill_text(text, -y, x));
    context.restore();
    painted
}
