//! Pictures as SVG, and the caption that an exported chart carries.

use super::frame::{Area, SMALL};
use super::picture::{font, text_width};
use super::{Colour, Picture, Shape, Theme};
use plotters::style::text_anchor::HPos;

pub const FONT_FAMILY: &str = "system-ui, sans-serif";

pub fn css_colour(colour: Colour) -> String {
    format!("rgba({},{},{},{})", colour.0, colour.1, colour.2, colour.3)
}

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
            let (turn, anchor, weight) = (
                if *is_upright { 0 } else { -90 },
                ["start", "middle", "end"][*anchor],
                if *is_bold { 700 } else { 400 },
            );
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
    let (titles, remarks) = (
        wrapped(&[title.into()], width, 17.0),
        wrapped(remarks, width, SMALL),
    );
    let top = MARGIN + 24.0 * titles.len() as f64;
    let size = [
        width + 2.0 * MARGIN,
        top + height + 18.0 * remarks.len() as f64 + 2.0 * MARGIN,
    ];
    let caption = Picture::draw(size, |pen| {
        pen.rectangle([0.0; 2], size, theme.paper);
        for (lines, start, spacing, style) in [
            (&titles, MARGIN + 8.0, 24.0, font(17.0, true, theme.ink)),
            (
                &remarks,
                top + height + 22.0,
                18.0,
                font(SMALL, false, theme.faint_ink),
            ),
        ] {
            lines.iter().enumerate().for_each(|(row, line)| {
                pen.text(
                    line,
                    [MARGIN, start + spacing * row as f64],
                    HPos::Left,
                    &style,
                )
            });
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

fn wrapped(paragraphs: &[String], width: f64, size: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (index, word) in paragraphs
        .iter()
        .flat_map(|paragraph| paragraph.split(' ').enumerate())
    {
        match lines
            .last_mut()
            .filter(|line| index > 0 && text_width(line, size) + text_width(word, size) < width)
        {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}
