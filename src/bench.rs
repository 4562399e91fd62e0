//! The map's kernels alone, for `scripts/bench`. Only the `bench` feature builds this.

use crate::analysis::OptionComparison;
use crate::analysis::map::contours;
use crate::analysis::map::{Samples, Subject, Surface};
use crate::api;
use crate::fault::{QuestionFault, Result};
use crate::formula::Program;
use crate::model::MapKind;
use wasm_bindgen::prelude::*;

/// A comparison's map, compiled.
#[wasm_bindgen]
pub struct Kernel(Program);

fn compile(request: &str) -> Result<Program> {
    let work = api::read(request)?;
    let axes = work
        .axes(MapKind::Comparison)
        .ok_or(QuestionFault::NeedsAxes)?;
    let subject = Subject::Options(OptionComparison::sources(&work)?);
    Ok(Surface::new(&work.model, work.output(), subject, axes)?.program())
}

#[wasm_bindgen]
impl Kernel {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, JsError> {
        Ok(Self(compile(request).map_err(api::Error::new)?))
    }

    /// Gives the last sample, so that the work cannot be optimised away.
    pub fn sample(&self, side: usize) -> f64 {
        Samples::new(&self.0, side).values[side * side - 1]
    }

    /// Samples and contours, and gives the number of vertices.
    pub fn contour(&self, side: usize, levels: &[f64]) -> usize {
        let contours = contours(&Samples::new(&self.0, side).to_f32(), levels);
        contours
            .iter()
            .flat_map(|contour| &contour.lines)
            .map(Vec::len)
            .sum()
    }
}
