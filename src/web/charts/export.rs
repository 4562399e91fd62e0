//! A chart as a file: a picture with its title, legend and assumptions, or its data.

use super::spec::{BarSpec, MapSpec};
use crate::analysis::Comparison;
use crate::analysis::map::{Point, Subject, Surface};
use crate::chart::{Theme, svg};
use crate::formats::csv::text_cell;
use crate::formats::number;
use crate::model::Model;
use crate::model::describe;
use crate::text;
use crate::web::browser::{dom, files};
use crate::web::forms::Button;
use std::rc::Rc;
use yew::prelude::*;

const SIZE: [f64; 2] = [800.0, 600.0];
/// A picture is always light, since it is going into someone else's page.
const THEME: Theme = Theme::LIGHT;
/// Along each axis of a map's data.
const STEPS: u8 = 40;
const MOST_ASSUMPTIONS: usize = 80;

#[derive(Clone, PartialEq)]
pub enum Exported {
    Map(Rc<MapSpec>),
    Bars(Rc<BarSpec>, Rc<Model>),
}

#[derive(PartialEq, Properties)]
pub struct SaveAsProps {
    pub chart: Exported,
    pub title: AttrValue,
}

#[component]
pub fn SaveAs(SaveAsProps { chart, title }: &SaveAsProps) -> Html {
    let saving = |save: fn(&Exported, &str)| {
        let chart = chart.clone();
        let title = title.clone();
        move |()| save(&chart, &title)
    };
    let png = saving(|chart, title| {
        files::download_as_png(&chart.file_name("png"), &chart.picture(title))
    });
    let svg =
        saving(|chart, title| files::download(&chart.file_name("svg"), &chart.picture(title)));
    let csv = saving(|chart, _| files::download(&chart.file_name("csv"), &chart.data()));
    html! {
        <div class="row">
            { "Save as" }
            <Button text="PNG" class="link" onpress={png} />
            <Button text="SVG" class="link" onpress={svg} />
            <Button text="CSV" class="link" onpress={csv} />
        </div>
    }
}

impl Exported {
    fn model(&self) -> &Model {
        match self {
            Self::Map(spec) => &spec.plot.model,
            Self::Bars(_, model) => model,
        }
    }

    fn file_name(&self, extension: &str) -> String {
        format!("breakeven-{}.{extension}", self.model().rules.id)
    }

    fn picture(&self, title: &str) -> String {
        let mut remarks = Vec::new();
        let chart = match self {
            Self::Bars(spec, _) => svg::elements(&spec.draw(SIZE, &THEME)),
            Self::Map(spec) => map_picture(spec, &mut remarks).unwrap_or_default(),
        };
        remarks.push(assumptions(self.model()));
        svg::document(title, &chart, SIZE, &remarks, &THEME)
    }

    fn data(&self) -> String {
        let rows = match self {
            Self::Map(spec) => spec
                .plot
                .surface()
                .as_ref()
                .map(map_rows)
                .unwrap_or_default(),
            Self::Bars(spec, _) => bar_rows(spec),
        };
        rows.join("\n") + "\n"
    }
}

fn map_picture(spec: &MapSpec, remarks: &mut Vec<String>) -> Option<String> {
    let drawing = spec.draw(SIZE, &THEME)?;
    if spec.plot.subject != Subject::Value {
        let [below, above, _] = &spec.regions;
        remarks.push(format!(
            "Blue: {below}. Amber: {above}. The black line is where they break even."
        ));
    }
    remarks.extend(drawing.notes);
    let url = dom::bitmap_url(bytemuck::cast_slice(&drawing.image), drawing.image_width);
    Some(
        [
            svg::elements(&drawing.frame),
            svg::image(drawing.area, &url),
            svg::elements(&drawing.overlay),
        ]
        .concat(),
    )
}

fn assumptions(model: &Model) -> String {
    let mut assumed = Vec::new();
    for (field, is_read) in model.rules.fields.iter().zip(model.read_fields()) {
        let number = model.value(&field.id);
        if model.inputs.get(&field.id).is_some() || (is_read && number != 0.0) {
            let value = if field.is_number() {
                text::number(number)
            } else {
                describe::value(field, &model.inputs)
            };
            assumed.push(format!("{} {value}", model.title(&field.id)));
        }
    }
    assumed.truncate(MOST_ASSUMPTIONS);
    format!("{}, assuming: {}.", model.rules.name, assumed.join(" · "))
}

fn cell(value: f64) -> String {
    if value.is_finite() {
        number::write(value)
    } else {
        String::new()
    }
}

fn bar_rows(spec: &BarSpec) -> Vec<String> {
    let header = format!("{},{}", spec.titles[0], spec.legend.join(","));
    let row =
        |(index, bar): (usize, &[f64; 3])| format!("{},{}", index + 1, bar.map(cell).join(","));
    [header]
        .into_iter()
        .chain(spec.bars.iter().enumerate().map(row))
        .collect()
}

fn map_rows(surface: &Surface) -> Vec<String> {
    let [x, y] = surface
        .scales
        .each_ref()
        .map(|scale| text_cell(&scale.shown.title()));
    let results = match surface.subject {
        Subject::Contest(_) => "Gain of A %,Gain of B %,Winner".into(),
        Subject::Sign | Subject::Value => text_cell(&surface.output.label),
    };
    let share = |step: u8| f64::from(step) / f64::from(STEPS);
    let mut rows = vec![format!("{x},{y},{results}")];
    for row in 0..=STEPS {
        rows.extend((0..=STEPS).map(|column| map_row(surface, [share(column), share(row)])));
    }
    rows
}

fn map_row(surface: &Surface, point: Point) -> String {
    /// Rounds away the noise of dividing an axis.
    const DIGITS: f64 = 1e12;
    let Surface {
        model,
        output,
        scales,
        ..
    } = surface;
    let values = surface.values_at(point);
    let [x, y] =
        [0, 1].map(|axis| cell((scales[axis].value_at(point[axis]) * DIGITS).round() / DIGITS));
    let results = match &surface.subject {
        Subject::Contest(options) => {
            let Comparison { gains, winner } = Comparison::at(model, output, &values, options);
            let [a, b] = gains.map(|gain| gain.map(cell).unwrap_or_default());
            format!("{a},{b},{}", winner.id())
        }
        Subject::Sign | Subject::Value => cell(model.smooth(output, &values)),
    };
    format!("{x},{y},{results}")
}
