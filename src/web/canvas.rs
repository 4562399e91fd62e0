//! Paints pictures and maps on a canvas, in device pixels.

use super::browser;
use crate::chart::svg::{FONT_FAMILY, css_colour};
use crate::chart::{Colour, Drawing, Picture, Shape};
use std::f64::consts::{FRAC_PI_2, TAU};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

/// Remembers what is on the canvas, so that the frame is painted only when it changes.
#[derive(Default)]
pub struct Painter {
    frame: Picture,
    /// The context that it was painted with, and the size in device pixels.
    painted: Option<(Context, [u32; 2])>,
}

impl Painter {
    /// The canvas's context in CSS pixels, with `frame` on it.
    pub fn framed(
        &mut self,
        canvas: &HtmlCanvasElement,
        size: [f64; 2],
        frame: &Picture,
    ) -> Option<&Context> {
        let ratio = browser::window().device_pixel_ratio();
        let [width, height] = size.map(|length| (length * ratio).round() as u32);
        if self
            .painted
            .as_ref()
            .is_none_or(|painted| painted.1 != [width, height])
            || self.frame != *frame
        {
            let context: Context = canvas.get_context("2d").ok()??.unchecked_into();
            canvas.set_width(width);
            canvas.set_height(height);
            context.scale(ratio, ratio).ok()?;
            context.set_line_join("round");
            context.set_text_baseline("middle");
            // The map's image is fine enough as it is. Unsmoothed, it is quicker to draw and its jumps stay crisp.
            context.set_image_smoothing_enabled(false);
            paint(&context, frame);
            *self = Self {
                frame: frame.clone(),
                painted: Some((context, [width, height])),
            };
        }
        self.painted.as_ref().map(|painted| &painted.0)
    }

    pub fn map(&mut self, canvas: &HtmlCanvasElement, size: [f64; 2], drawing: &Drawing) {
        let Some(context) = self.framed(canvas, size, &drawing.frame) else {
            return;
        };
        let ([left, top], [width, height]) = (drawing.area.corner, drawing.area.size);
        context.save();
        context.begin_path();
        context.rect(left, top, width, height);
        context.clip();
        browser::draw_bitmap(
            context,
            bytemuck::cast_slice(&drawing.image),
            drawing.image_width,
            &[left, top, width, height],
        );
        paint(context, &drawing.overlay);
        context.restore();
    }
}

/// Each call into the canvas costs more than what it draws, so settings are made only when they change, and lines of
/// one style are stroked together.
fn paint(context: &Context, picture: &Picture) {
    let (mut fill, mut stroke, mut font, mut alignment) = (None, None, None, None);
    let mut fill_with = |colour: Colour| {
        if fill.replace(colour) != Some(colour) {
            context.set_fill_style_str(&css_colour(colour));
        }
    };
    let line_style = |shape: &Shape| {
        if let Shape::Line { width, colour, .. } = *shape {
            Some((width, colour))
        } else {
            None
        }
    };
    for run in picture.0.chunk_by(|first, next| {
        line_style(first).is_some() && line_style(first) == line_style(next)
    }) {
        match run[0] {
            Shape::Line { width, colour, .. } => {
                if stroke.replace(colour) != Some(colour) {
                    context.set_stroke_style_str(&css_colour(colour));
                }
                context.set_line_width(width);
                stroke_all(context, run);
            }
            Shape::Rectangle {
                corner: [x, y],
                size: [width, height],
                colour,
            } => {
                fill_with(colour);
                context.fill_rect(x, y, width, height);
            }
            Shape::Disc {
                centre: [x, y],
                radius,
                colour,
            } => {
                fill_with(colour);
                context.begin_path();
                let _ = context.arc(x, y, radius, 0.0, TAU);
                context.fill();
            }
            Shape::Text {
                ref text,
                at: [x, y],
                anchor,
                size,
                is_bold,
                is_upright,
                colour,
            } => {
                fill_with(colour);
                if font.replace((size, is_bold)) != Some((size, is_bold)) {
                    context.set_font(&format!(
                        "{} {}px {FONT_FAMILY}",
                        if is_bold { 700 } else { 400 },
                        size as u32
                    ));
                }
                if alignment.replace(anchor) != Some(anchor) {
                    context.set_text_align(["left", "center", "right"][anchor]);
                }
                let _ = if is_upright {
                    context.fill_text(text, x, y)
                } else {
                    paint_turned(context, text, x, y)
                };
            }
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
            rest.iter().for_each(|&[x, y]| context.line_to(x, y));
        }
    }
    context.stroke();
}

fn paint_turned(
    context: &Context,
    text: &str,
    x: f64,
    y: f64,
) -> Result<(), wasm_bindgen::JsValue> {
    context.save();
    let painted = context
        .rotate(-FRAC_PI_2)
        .and_then(|()| context.fill_text(text, -y, x));
    context.restore();
    painted
}
