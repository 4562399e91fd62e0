//! A chart's data as CSV.

use super::spec::{BarSpec, MapSpec};
use crate::analysis::Comparison;
use crate::analysis::map::{Point, Subject, Surface};
use crate::formats::csv::text_cell;
use crate::formats::number;
use crate::message::{Message, message};
use crate::model::Side;

/// The number of steps along each axis of a map.
const STEPS: u8 = 40;

fn cell(value: f64) -> String {
    if value.is_finite() {
        number::write(value)
    } else {
        String::new()
    }
}

fn header_row(titles: impl IntoIterator<Item = Message>) -> String {
    let cells = titles
        .into_iter()
        .map(|title| text_cell(&title.to_string()));
    Vec::from_iter(cells).join(",")
}

pub fn bar_rows(spec: &BarSpec) -> Vec<String> {
    let chances = (spec.legend.iter()).map(|name| message!("export-chance-column", name));
    let header = header_row([spec.titles[0].clone()].into_iter().chain(chances));
    let row =
        |(index, bar): (usize, &[f64; 3])| format!("{},{}", index + 1, bar.map(cell).join(","));
    [header]
        .into_iter()
        .chain(spec.bars.iter().enumerate().map(row))
        .collect()
}

/// The axes, the map's results, and the same again for each extra line.
pub fn map_rows(spec: &MapSpec) -> Vec<String> {
    let Some(surface) = spec.plot.surface() else {
        return Vec::new();
    };
    let mut header: Vec<Message> = surface
        .scales
        .iter()
        .map(|scale| scale.shown.title())
        .collect();
    let titles = result_titles(spec, &surface);
    header.extend_from_slice(&titles);
    let mut surfaces = vec![surface.clone()];
    for variant in &spec.plot.variants {
        header.extend(
            titles
                .iter()
                .map(|title| message!("export-variant-column", title, variant = variant.label)),
        );
        surfaces.push(surface.varied(variant));
    }
    let mut rows = vec![header_row(header)];
    let share = |step: u8| f64::from(step) / f64::from(STEPS);
    for row in 0..=STEPS {
        for column in 0..=STEPS {
            let point = [share(column), share(row)];
            let mut cells = coordinates(&surface, point).to_vec();
            cells.extend(surfaces.iter().flat_map(|surface| results(surface, point)));
            rows.push(cells.join(","));
        }
    }
    rows
}

fn result_titles(spec: &MapSpec, surface: &Surface) -> Vec<Message> {
    let Subject::Options(_) = surface.subject else {
        return vec![surface.output.label.clone()];
    };
    let output = &surface.output.label;
    let gain = |(side, option): (Side, &String)| {
        message!("export-gain-column", letter = side.letter(), option, output)
    };
    let gains = Side::all().zip(&spec.options).map(gain);
    gains.chain([message!("export-winner-column")]).collect()
}

fn coordinates(surface: &Surface, point: Point) -> [String; 2] {
    /// Rounds away the noise of dividing an axis.
    const DIGITS: f64 = 1e12;
    [0, 1].map(|axis| cell((surface.scales[axis].value_at(point[axis]) * DIGITS).round() / DIGITS))
}

fn results(surface: &Surface, point: Point) -> Vec<String> {
    let Surface { model, output, .. } = surface;
    let values = surface.values_at(point);
    let Subject::Options(options) = &surface.subject else {
        return vec![cell(model.graph.displayed(&values)[output.node])];
    };
    let Comparison { gains, winner, .. } = Comparison::at(model, output, &values, options);
    let gains = gains.iter().map(|gain| gain.map(cell).unwrap_or_default());
    let winner = winner.side().map_or(winner.id(), Side::letter);
    gains.chain([winner.into()]).collect()
}
