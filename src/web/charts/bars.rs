//! A bar chart on the page.

use super::export::{Exported, SaveAs};
use super::sized::use_canvas;
use super::spec::BarSpec;
use crate::model::Model;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BarChartProps {
    pub spec: Rc<BarSpec>,
    /// What the chart shows and what it says, for screen readers and exports.
    pub title: AttrValue,
    pub model: Rc<Model>,
}

#[component]
pub fn BarChart(BarChartProps { spec, title, model }: &BarChartProps) -> Html {
    let canvas = use_canvas();
    let painted = canvas.clone();
    use_effect_with((spec.clone(), canvas.setting), move |(spec, _)| {
        painted.paint(|painter, canvas, setting| {
            painter.picture(canvas, setting, &spec.draw(setting.size, &setting.theme))
        });
    });
    html! {
        <div class="chart">
            <div class="plot low"><canvas ref={canvas.node} role="img" aria-label={title} /></div>
            <div class="under">
                <span />
                <SaveAs chart={Exported::Bars(spec.clone(), model.clone())} {title} />
            </div>
        </div>
    }
}
