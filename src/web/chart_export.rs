//! A chart as a file: a picture with its title, legend and assumptions, or its data.

use super::chart_view::{Content, MapSpec, Props};
use super::{browser, builds};
use crate::analysis::map::Subject;
use crate::analysis::{Comparison, Winner};
use crate::chart::{Theme, svg};
use crate::formats::csv::text_cell;
use crate::formats::number;

pub const FORMATS: [&str; 3] = ["PNG", "SVG", "CSV"];
const SIZE: [f64; 2] = [800.0, 600.0];
/// Rows and columns of a map's data.
const STEPS: u8 = 40;

pub fn save(props: &Props, format: &str) {
    let name = format!(
        "breakeven-{}.{}",
        props.model.game.id(),
        format.to_ascii_lowercase()
    );
    match format {
        "PNG" => browser::download_as_png(&name, &picture(props)),
        "SVG" => browser::download(&name, &picture(props)),
        _ => browser::download(&name, &data(&props.content)),
    }
}

/// Always light, since it is going into someone else's page.
fn picture(props: &Props) -> String {
    let (theme, model, mut remarks) = (&Theme::LIGHT, &props.model, Vec::new());
    let chart = match &props.content {
        Content::Bars(spec) => svg::elements(&spec.draw(SIZE, theme)),
        Content::Map(spec) => spec.draw(SIZE, theme).map_or(String::new(), |drawing| {
            if spec.subject != Subject::Value {
                remarks.push(format!(
                    "Blue: {}. Amber: {}. The black line is where they break even.",
                    spec.sides[0], spec.sides[1]
                ));
            }
            remarks.extend(drawing.notes.clone());
            let image = svg::image(
                drawing.area,
                &browser::bitmap_url(bytemuck::cast_slice(&drawing.image), drawing.image_width),
            );
            [
                svg::elements(&drawing.frame),
                image,
                svg::elements(&drawing.overlay),
            ]
            .concat()
        }),
    };
    let counts = model.graph.inputs_of(
        &model.graph.steps.iter().collect::<Vec<_>>(),
        model.values.len(),
    );
    let assumed = model
        .game
        .fields()
        .iter()
        .zip(counts)
        .filter(|(field, counts)| {
            model.inputs.get(&field.id).is_some() || (*counts && model.value(&field.id) != 0.0)
        });
    let assumed = assumed.map(|(field, _)| {
        let value = if field.is_number() {
            crate::text::number(model.value(&field.id))
        } else {
            builds::shown(field, &model.inputs)
        };
        format!("{} {value}", model.title(&field.id))
    });
    remarks.push(format!(
        "{}, assuming: {}.",
        model.game.name(),
        assumed.take(80).collect::<Vec<_>>().join(" · ")
    ));
    svg::document(&props.title, &chart, SIZE, &remarks, theme)
}

fn cell(value: f64) -> String {
    if value.is_finite() {
        number::write(value)
    } else {
        String::new()
    }
}

fn data(content: &Content) -> String {
    let rows = match content {
        Content::Map(spec) => map_rows(spec).unwrap_or_default(),
        Content::Bars(spec) => {
            let rows = spec.bars.iter().zip(1..).map(|(bar, number)| {
                [f64::from(number), bar[0], bar[1], bar[2]]
                    .map(cell)
                    .join(",")
            });
            [format!("{},{}", spec.titles[0], spec.legend.join(","))]
                .into_iter()
                .chain(rows)
                .collect()
        }
    };
    rows.join("\n") + "\n"
}

fn map_rows(spec: &MapSpec) -> Option<Vec<String>> {
    let surface = spec.surface()?;
    let results = if let Subject::Contest(_) = spec.subject {
        "Gain of A %,Gain of B %,Winner".into()
    } else {
        text_cell(&surface.output.label)
    };
    let [x, y] = surface
        .scales
        .each_ref()
        .map(|scale| text_cell(&scale.shown.title()));
    let mut rows = vec![format!("{x},{y},{results}")];
    for point in (0..=STEPS).flat_map(|row| {
        (0..=STEPS).map(move |column| [column, row].map(|step| f64::from(step) / f64::from(STEPS)))
    }) {
        let (values, [x, y]) = (
            surface.values_at(point),
            [0, 1].map(|axis| {
                cell((surface.scales[axis].value_at(point[axis]) * 1e12).round() / 1e12)
            }),
        );
        let results = match &spec.subject {
            Subject::Contest(options) => {
                let Comparison { gains, winner } =
                    Comparison::at(&spec.model, surface.output, &values, options);
                format!(
                    "{},{}",
                    gains.map(|gain| cell(gain.unwrap_or(f64::NAN))).join(","),
                    Winner::id(winner)
                )
            }
            _ => cell(spec.model.smooth(surface.output, &values)),
        };
        rows.push(format!("{x},{y},{results}"));
    }
    Some(rows)
}
