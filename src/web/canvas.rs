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
}

impl Painter {
    /// The canvas's context in CSS pixels, with `frame` on it.
    pub fn framed(&mut self, canvas: &HtmlCanvasElement, size: [f64; 2], frame: &Picture) -> Option<Context> {
        let context: Context = canvas.get_context("2d").ok()??.unchecked_into();
        let ratio = browser::window().device_pixel_ratio();
        let [width, height] = size.map(|length| (length * ratio).round() as u32);
        if (canvas.width(), canvas.height()) != (width, height) || self.frame != *frame {
            canvas.set_width(width);
            canvas.set_height(height);
            context.scale(ratio, ratio).ok()?;
            paint(&context, frame);
            self.frame = frame.clone();
        }
        Some(context)
    }

    pub fn map(&mut self, canvas: &HtmlCanvasElement, size: [f64; 2], drawing: &Drawing) {
        let Some(context) = self.framed(canvas, size, &drawing.frame) else { return };
        let ([left, top], [width, height]) = (drawing.area.corner, drawing.area.size);
        context.save();
        context.begin_path();
        context.rect(left, top, width, height);
        context.clip();
        // The image is fine enough as it is. Unsmoothed, it is quicker to draw and its jumps stay crisp.
        context.set_image_smoothing_enabled(false);
        browser::draw_bitmap(
            &context,
            bytemuck::cast_slice(&drawing.image),
            drawing.image_width,
            &[left, top, width, height],
        );
        paint(&context, &drawing.overlay);
        context.restore();
    }
}

fn paint(context: &Context, picture: &Picture) {
    context.set_line_join("round");
    context.set_text_baseline("middle");
    let (mut last_colour, mut last_font) = (None::<Colour>, None);
    for shape in &picture.0 {
        let (Shape::Line { colour, .. }
        | Shape::Rectangle { colour, .. }
        | Shape::Disc { colour, .. }
        | Shape::Text { colour, .. }) = shape;
        if last_colour.replace(*colour) != Some(*colour) {
            context.set_fill_style_str(&css_colour(*colour));
            context.set_stroke_style_str(&css_colour(*colour));
        }
        context.begin_path();
        match *shape {
            Shape::Line { ref points, width, .. } => {
                points.iter().for_each(|&[x, y]| context.line_to(x, y));
                context.set_line_width(width);
                context.stroke();
            }
            Shape::Rectangle { corner: [x, y], size: [width, height], .. } => context.fill_rect(x, y, width, height),
            Shape::Disc { centre: [x, y], radius, .. } => {
                let _ = context.arc(x, y, radius, 0.0, TAU);
                context.fill();
            }
            Shape::Text { ref text, at: [x, y], anchor, size, is_bold, is_upright, .. } => {
                if last_font.replace((size, is_bold)) != Some((size, is_bold)) {
                    context.set_font(&format!("{} {size}px {FONT_FAMILY}", if is_bold { 700 } else { 400 }));
                }
                context.set_text_align(["left", "center", "right"][anchor]);
                let _ = if is_upright { context.fill_text(text, x, y) } else { paint_turned(context, text, x, y) };
            }
        }
    }
}

fn paint_turned(context: &Context, text: &str, x: f64, y: f64) -> Result<(), wasm_bindgen::JsValue> {
    context.save();
    let painted = context.rotate(-FRAC_PI_2).and_then(|()| context.fill_text(text, -y, x));
    context.restore();
    painted
}
