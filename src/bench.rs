//! The map's kernels alone, for `scripts/bench`. Only the `bench` feature builds this.

use crate::analysis::map::{Samples, Subject, Surface, contours};
use crate::api;
use crate::formats::json;
use wasm_bindgen::prelude::*;

/// A comparison's map, compiled.
#[wasm_bindgen]
pub struct Kernel(crate::formula::Program);

#[wasm_bindgen]
impl Kernel {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, JsError> {
        let (scenario, model) = api::read(&json::parse(request)?)?;
        let (Some([a, b]), Some(axes)) = (&scenario.options, &scenario.maps[0]) else {
            return Err(JsError::new("a, b, x and y are needed"));
        };
        Ok(Self(
            Surface::new(
                &model,
                model.output(None)?,
                Subject::Contest([model.sources(a)?, model.sources(b)?]),
                axes,
            )?
            .program(),
        ))
    }

    /// Gives the last sample, so that the work cannot be optimised away.
    pub fn sample(&self, side: usize) -> f64 {
        Samples::new(&self.0, side).values[side * side - 1]
    }

    /// Samples and contours, and gives the number of vertices.
    pub fn contour(&self, side: usize, levels: &[f64]) -> usize {
        contours(&Samples::new(&self.0, side).narrowed(), levels)
            .iter()
            .flat_map(|contour| &contour.lines)
            .map(Vec::len)
            .sum()
    }
}
