//! A map's colours and lines. They are slow to compute, so they are reused when an edit changes only the overlay.

use super::colour_scale::ColourScale;
use super::frame::{Area, colour_bar_room};
use super::notes::SampleCoverage;
use super::palette::Theme;
use super::regions::is_by_winner;
use super::render_target::RenderTarget;
use super::shading::Shader;
use crate::analysis::map::contours;
use crate::analysis::map::{Boundaries, Contour, Pixels, Samples, Subject, Surface};
use crate::formula::Program;
use std::rc::Rc;

/// The number of samples along each axis, for the colour scale, the contours and the placement of labels.
pub const GRID: usize = 97;
/// How near to the true line a drawn one is, as a share of the axes: far below a pixel.
pub const PRECISION: f64 = 1e-5;
/// A narrower map, in CSS pixels, gives the room of its colour bar to the plot. Its contours have their values on them.
const NARROWEST_WITH_BAR: f64 = 420.0;

/// Everything that a base layer depends on.
#[derive(PartialEq)]
struct CacheKey {
    program: Program,
    subject: Subject,
    ends: [[f64; 2]; 2],
    size: [f64; 2],
    theme: Theme,
}

pub struct BaseLayer {
    cache_key: CacheKey,
    pub area: Area,
    /// RGBA, top row first, to be stretched over the area.
    pub image: Vec<u32>,
    pub image_width: usize,
    pub(super) samples: Samples,
    pub(super) coverage: SampleCoverage,
    /// `None` for a map of winners.
    pub(super) scale: Option<ColourScale>,
    pub(super) bar_labels: Option<[String; 3]>,
    pub(super) boundaries: Boundaries,
    pub(super) contours: Vec<Contour>,
}

impl BaseLayer {
    /// Returns `last` if it is still valid, and otherwise computes a new layer.
    pub(super) fn of(surface: &Surface, target: &RenderTarget, last: Option<Rc<Self>>) -> Rc<Self> {
        let cache_key = CacheKey {
            program: surface.program(),
            subject: surface.subject.clone(),
            ends: surface
                .scales
                .each_ref()
                .map(|scale| [scale.from, scale.to]),
            size: target.size,
            theme: target.theme,
        };
        let cached = last.filter(|last| last.cache_key == cache_key);
        cached.unwrap_or_else(|| Self::new(surface, target, cache_key).into())
    }

    fn new(surface: &Surface, target: &RenderTarget, cache_key: CacheKey) -> Self {
        let CacheKey {
            program,
            subject,
            theme,
            ..
        } = &cache_key;
        let samples = Samples::within_budget(program, GRID);
        let is_by_winner = is_by_winner(subject);
        let scale = (!is_by_winner).then(|| ColourScale::new(subject, &samples, theme));
        let bar_labels = (scale.as_ref())
            .filter(|_| target.size[0] >= NARROWEST_WITH_BAR)
            .map(|scale| scale.bar_labels(subject));
        let room = bar_labels
            .as_ref()
            .map_or(0.0, |labels| colour_bar_room(target, labels));
        let area = Area::within(target, &cache_key.ends.map(|[from, to]| from..to), room);
        let boundaries = surface.trace(PRECISION);
        let size = area.size.map(|length| length as usize);
        let invisible = scale.as_ref().map_or(0.0, ColourScale::invisible);
        let pixels = Pixels::for_map(program, size, &boundaries.lines, invisible);
        let contours = match &scale {
            None => Vec::new(),
            // Contours from the image follow jumps to the pixel. Without jumps, the coarser grid is as good and faster.
            Some(scale) if pixels.has_jumps => pixels.contours(&scale.levels),
            Some(scale) => contours(&samples.to_f32(), &scale.levels),
        };
        let shader = match &scale {
            Some(scale) => Shader::of_ramp(&scale.ramp, theme),
            None => Shader::of_winners(theme),
        };
        Self {
            area,
            image: shader.colour(&pixels),
            image_width: pixels.samples.columns,
            coverage: SampleCoverage::new(&samples, is_by_winner),
            samples,
            scale,
            bar_labels,
            boundaries,
            contours,
            cache_key,
        }
    }
}
