//! The costly part of a map: its colours and its lines. Many edits move only what is drawn over these.

use super::frame::{Area, colour_bar_room};
use super::medium::Medium;
use super::notes::Census;
use super::palette::Theme;
use super::regions::is_by_winner;
use super::scale::ColourScale;
use super::shading::Shader;
use crate::analysis::map::{Contour, Pixels, Samples, Subject, Surface, Tracing, contours};
use crate::formula::Program;
use std::rc::Rc;

/// Samples each way, for the colour scale, the contours and the places of labels.
pub const GRID: usize = 97;
/// How near to the true line a drawn one is, as a share of the axes: far below a pixel.
pub const PRECISION: f64 = 1e-5;

/// All that a ground follows from.
#[derive(PartialEq)]
struct Origin {
    program: Program,
    subject: Subject,
    ends: [[f64; 2]; 2],
    size: [f64; 2],
    theme: Theme,
}

pub struct Ground {
    origin: Origin,
    pub area: Area,
    /// RGBA, top row first, to be stretched over the area.
    pub image: Vec<u32>,
    pub image_width: usize,
    pub(super) samples: Samples,
    pub(super) census: Census,
    /// `None` for a map of winners.
    pub(super) scale: Option<ColourScale>,
    pub(super) bar_labels: Option<[String; 3]>,
    pub(super) tracing: Tracing,
    pub(super) contours: Vec<Contour>,
}

impl Ground {
    /// `last` itself, if that is this surface's too.
    pub(super) fn of(surface: &Surface, medium: &Medium, last: Option<Rc<Self>>) -> Rc<Self> {
        let origin = Origin {
            program: surface.program(),
            subject: surface.subject.clone(),
            ends: surface
                .scales
                .each_ref()
                .map(|scale| [scale.from, scale.to]),
            size: medium.size,
            theme: medium.theme,
        };
        let kept = last.filter(|last| last.origin == origin);
        kept.unwrap_or_else(|| Self::new(surface, medium, origin).into())
    }

    fn new(surface: &Surface, medium: &Medium, origin: Origin) -> Self {
        let Origin {
            program,
            subject,
            theme,
            ..
        } = &origin;
        let samples = Samples::affordable(program, GRID);
        let is_by_winner = is_by_winner(subject);
        let scale = (!is_by_winner).then(|| ColourScale::new(subject, &samples, theme));
        let bar_labels = scale.as_ref().map(|scale| scale.bar_labels(subject));
        let room = bar_labels
            .as_ref()
            .map_or(0.0, |labels| colour_bar_room(medium, labels));
        let area = Area::within(medium, &origin.ends.map(|[from, to]| from..to), room);
        let tracing = surface.trace(PRECISION);
        let size = area.size.map(|length| length as usize);
        let invisible = scale.as_ref().map_or(0.0, ColourScale::invisible);
        let pixels = Pixels::for_map(program, size, &tracing.lines, invisible);
        let contours = match &scale {
            None => Vec::new(),
            // Contours of the pixels follow jumps to the pixel. Elsewhere the grid does as well, for less.
            Some(scale) if pixels.has_jumps => pixels.contours(&scale.levels),
            Some(scale) => contours(&samples.narrowed(), &scale.levels),
        };
        let shader = match &scale {
            Some(scale) => Shader::of_ramp(&scale.ramp, theme),
            None => Shader::of_winners(theme),
        };
        Self {
            area,
            image: shader.colour(&pixels),
            image_width: pixels.samples.columns,
            census: Census::new(&samples, is_by_winner),
            samples,
            scale,
            bar_labels,
            tracing,
            contours,
            origin,
        }
    }
}
