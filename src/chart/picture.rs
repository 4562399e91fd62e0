//! A plotters backend that records shapes, to be painted on a canvas or written as SVG.
//!
//! plotters has whole-number coordinates, so it is given a surface many times finer than a pixel. It never measures
//! text in the browser, which would force a layout.

use super::palette::Colour;
use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingErrorKind,
};
use std::cell::RefCell;
use std::convert::Infallible;

/// Steps of the plotters surface in one CSS pixel.
pub const FINE: f64 = 16.0;

/// In CSS pixels, from the top left.
pub type Position = [f64; 2];

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Line {
        points: Vec<Position>,
        width: f64,
        colour: Colour,
    },
    Rectangle {
        corner: Position,
        size: [f64; 2],
        colour: Colour,
    },
    Disc {
        centre: Position,
        radius: f64,
        colour: Colour,
    },
    /// `at` is the middle of the text's height, and the place along its length that `anchor` names.
    Text {
        text: String,
        at: Position,
        anchor: Anchor,
        size: f64,
        is_bold: bool,
        is_upright: bool,
        colour: Colour,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture(pub Vec<Shape>);

/// About how wide text is, in a sans-serif of this size.
pub fn text_width(text: &str, size: f64) -> f64 {
    /// Letters from here on are taken to be square, as Chinese, Japanese and Korean ones are.
    const FIRST_WIDE: char = '\u{2E80}';
    /// The mean width of the others, as a share of the size.
    const NARROW: f64 = 0.57;
    let width = |letter| if letter < FIRST_WIDE { NARROW } else { 1.0 };
    text.chars().map(width).sum::<f64>() * size
}

pub struct Recorder<'a> {
    size: [f64; 2],
    shapes: &'a RefCell<Vec<Shape>>,
}

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

fn coarse((x, y): BackendCoord) -> Position {
    [f64::from(x) / FINE, f64::from(y) / FINE]
}

fn fine([x, y]: Position) -> BackendCoord {
    ((x * FINE).round() as i32, (y * FINE).round() as i32)
}

fn colour(BackendColor { rgb, alpha }: BackendColor) -> Colour {
    RGBAColor(rgb.0, rgb.1, rgb.2, alpha)
}

impl Recorder<'_> {
    fn record(&self, shape: Shape) -> Drawn {
        self.shapes.borrow_mut().push(shape);
        Ok(())
    }
}

impl DrawingBackend for Recorder<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        ((self.size[0] * FINE) as u32, (self.size[1] * FINE) as u32)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, point: BackendCoord, shade: BackendColor) -> Drawn {
        self.record(Shape::Disc {
            centre: coarse(point),
            radius: 0.5,
            colour: colour(shade),
        })
    }

    fn draw_line<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
    ) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        let width = f64::from(style.stroke_width()) / FINE;
        self.record(Shape::Line {
            points: path.into_iter().map(coarse).collect(),
            width,
            colour: colour(style.color()),
        })
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
        _fill: bool,
    ) -> Drawn {
        self.record(Shape::Rectangle {
            corner: coarse(from),
            size: coarse((to.0 - from.0, to.1 - from.1)),
            colour: colour(style.color()),
        })
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        centre: BackendCoord,
        radius: u32,
        style: &S,
        _fill: bool,
    ) -> Drawn {
        self.record(Shape::Disc {
            centre: coarse(centre),
            radius: f64::from(radius) / FINE,
            colour: colour(style.color()),
        })
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        let size = style.size() / FINE;
        let is_upright = matches!(style.transform(), FontTransform::None);
        let to_middle = match style.anchor().v_pos {
            VPos::Top => 0.5,
            VPos::Center => 0.0,
            VPos::Bottom => -0.5,
        };
        // The height of text that is turned runs along x.
        let axis = usize::from(is_upright);
        let mut at = coarse(at);
        at[axis] += size * to_middle;
        let anchor = match style.anchor().h_pos {
            HPos::Left => Anchor::Start,
            HPos::Center => Anchor::Middle,
            HPos::Right => Anchor::End,
        };
        let is_bold = matches!(style.style(), FontStyle::Bold);
        self.record(Shape::Text {
            text: text.into(),
            at,
            anchor,
            size,
            is_bold,
            is_upright,
            colour: colour(style.color()),
        })
    }

    fn estimate_text_size<S: BackendTextStyle>(
        &self,
        text: &str,
        style: &S,
    ) -> Result<(u32, u32), DrawingErrorKind<Infallible>> {
        Ok((text_width(text, style.size()) as u32, style.size() as u32))
    }
}

/// Draws plotters' elements at positions in CSS pixels. Recording cannot fail, so nothing here returns a result.
pub struct Pen<'a>(pub DrawingArea<Recorder<'a>, Shift>);

pub fn font(size: f64, is_bold: bool, colour: Colour) -> TextStyle<'static> {
    let style = if is_bold {
        FontStyle::Bold
    } else {
        FontStyle::Normal
    };
    FontDesc::new(FontFamily::SansSerif, size * FINE, style).color(&colour)
}

pub fn stroke(colour: Colour, width: f64) -> ShapeStyle {
    ShapeStyle {
        color: colour,
        filled: false,
        stroke_width: (width * FINE) as u32,
    }
}

impl Picture {
    pub fn draw(size: [f64; 2], draw: impl FnOnce(&Pen)) -> Self {
        let shapes = RefCell::default();
        let recorder = Recorder {
            size,
            shapes: &shapes,
        };
        draw(&Pen(recorder.into_drawing_area()));
        Self(shapes.into_inner())
    }
}

impl Pen<'_> {
    pub fn line(&self, points: &[Position], width: f64, colour: Colour) {
        let points: Vec<_> = points.iter().copied().map(fine).collect();
        let _ = self
            .0
            .draw(&PathElement::new(points, stroke(colour, width)));
    }

    /// `dash` is the length of each dash.
    pub fn dashed_line(&self, points: &[Position], width: f64, dash: f64, colour: Colour) {
        const GAP: f64 = 4.0;
        let points: Vec<_> = points.iter().copied().map(fine).collect();
        let [dash, gap] = [dash, GAP].map(|length| (length * FINE) as i32);
        let path = DashedPathElement::new(points, dash, gap, stroke(colour, width));
        let _ = self.0.draw(&path);
    }

    pub fn rectangle(&self, [left, top]: Position, [width, height]: [f64; 2], colour: Colour) {
        let _ = self.0.draw(&Rectangle::new(
            [fine([left, top]), fine([left + width, top + height])],
            colour.filled(),
        ));
    }

    pub fn disc(&self, centre: Position, radius: f64, colour: Colour) {
        let _ = self.0.draw(&Circle::new(
            fine(centre),
            (radius * FINE) as i32,
            colour.filled(),
        ));
    }

    pub fn text(&self, text: &str, at: Position, anchor: HPos, style: &TextStyle) {
        let _ = self
            .0
            .draw_text(text, &style.pos(Pos::new(anchor, VPos::Center)), fine(at));
    }
}
