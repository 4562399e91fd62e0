//! Pictures as SVG, and the caption that an exported chart carries.

use super::frame::{Area, SMALL};
use super::palette::{Colour, Theme};
use super::picture::{Anchor, Picture, Shape, font, text_width};
use plotters::style::text_anchor::HPos;

pub const FONT_FAMILY: &str = "system-ui, sans-serif";

pub fn css_colour(colour: Colour) -> String {
    format!("rgba({},{},{},{})", colour.0, colour.1, colour.2, colour.3)
}

/// Safe between tags. Characters that XML forbids become spaces.
fn escaped(text: &str) -> String {
    let plain = text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}'),
        " ",
    );
    plain
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Line {
            points,
            width,
            colour,
        } => {
            let points: String = points.iter().map(|[x, y]| format!("{x},{y} ")).collect();
            format!(
                r#"<polyline points="{points}" fill="none" stroke="{}" stroke-width="{width}"/>"#,
                css_colour(*colour)
            )
        }
        Shape::Rectangle {
            corner: [x, y],
            size: [width, height],
            colour,
        } => {
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
                css_colour(*colour)
            )
        }
        Shape::Disc {
            centre: [x, y],
            radius,
            colour,
        } => {
            format!(
                r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}"/>"#,
                css_colour(*colour)
            )
        }
        Shape::Text {
            text,
            at: [x, y],
            anchor,
            size,
            is_bold,
            is_upright,
            colour,
        } => {
            let turn = if *is_upright { 0 } else { -90 };
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let weight = if *is_bold { 700 } else { 400 };
            let style = format!(
                r#"text-anchor="{anchor}" font-size="{size}" font-weight="{weight}" fill="{}""#,
                css_colour(*colour)
            );
            format!(
                r#"<text transform="translate({x} {y}) rotate({turn})" dy="0.35em" {style}>{}</text>"#,
                escaped(text)
            )
        }
    }
}

pub fn elements(picture: &Picture) -> String {
    picture.0.iter().map(element).collect()
}

/// A bitmap stretched over the area, by its data URL.
pub fn image(area: Area, url: &str) -> String {
    let Area {
        corner: [x, y],
        size: [width, height],
    } = area;
    format!(
        r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" href="{url}"/>"#
    )
}

/// A whole document: the title, the `chart` of this size, and below it each of the `remarks`.
pub fn document(
    title: &str,
    chart: &str,
    [width, height]: [f64; 2],
    remarks: &[String],
    theme: &Theme,
) -> String {
    const MARGIN: f64 = 16.0;
    const TITLE_SIZE: f64 = 17.0;
    const TITLE_SPACING: f64 = 24.0;
    const REMARK_SPACING: f64 = 18.0;
    /// From the top of the picture to the middle of the title's first line.
    const TITLE_DROP: f64 = MARGIN + 8.0;
    /// From the bottom of the chart to the middle of the first remark.
    const REMARK_DROP: f64 = 22.0;
    let titles = wrapped(&[title.into()], width, TITLE_SIZE);
    let remarks = wrapped(remarks, width, SMALL);
    let top = MARGIN + TITLE_SPACING * titles.len() as f64;
    let bottom = top + height;
    let size = [
        width + 2.0 * MARGIN,
        bottom + REMARK_SPACING * remarks.len() as f64 + 2.0 * MARGIN,
    ];
    let caption = Picture::draw(size, |pen| {
        pen.rectangle([0.0; 2], size, theme.paper);
        let title_style = font(TITLE_SIZE, true, theme.ink);
        for (row, line) in titles.iter().enumerate() {
            let y = TITLE_DROP + TITLE_SPACING * row as f64;
            pen.text(line, [MARGIN, y], HPos::Left, &title_style);
        }
        let remark_style = font(SMALL, false, theme.faint_ink);
        for (row, line) in remarks.iter().enumerate() {
            let y = bottom + REMARK_DROP + REMARK_SPACING * row as f64;
            pen.text(line, [MARGIN, y], HPos::Left, &remark_style);
        }
    });
    let [width, height] = size;
    let start = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{FONT_FAMILY}">"#
    );
    format!(
        r#"{start}<title>{}</title>{}<g transform="translate({MARGIN} {top})">{chart}</g></svg>"#,
        escaped(title),
        elements(&caption)
    )
}

/// Breaks paragraphs into lines of about `width`, for text of this `size`.
fn wrapped(paragraphs: &[String], width: f64, size: f64) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        let mut words = paragraph.split(' ');
        let mut line = words.next().unwrap_or_default().to_owned();
        for word in words {
            if text_width(&line, size) + text_width(word, size) < width {
                line.extend([" ", word]);
            } else {
                lines.push(std::mem::replace(&mut line, word.into()));
            }
        }
        lines.push(line);
    }
    lines
}
