//! Colours. Blue against amber differs in both hue and lightness, so it reads with any kind of colour blindness.

use crate::analysis::map::Pixels;
use plotters::style::RGBAColor;
use wide::f32x4;

pub type Colour = RGBAColor;

const fn hex(rgb: u32) -> Colour {
    RGBAColor((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 1.0)
}

#[derive(Clone, Copy, PartialEq)]
pub struct Theme {
    pub paper: Colour,
    pub ink: Colour,
    pub faint_ink: Colour,
    pub tie: Colour,
    /// A's end, even, and B's end.
    pub diverging: [Colour; 3],
    pub rising: [Colour; 3],
}

impl Theme {
    pub const LIGHT: Self = Self {
        paper: hex(0xFFFFFF),
        ink: hex(0x000000),
        faint_ink: hex(0x4A5568),
        tie: hex(0xCFD3DA),
        diverging: [hex(0x4285D0), hex(0xF8F8F8), hex(0xEEAA14)],
        rising: [hex(0xFAF8E1), hex(0x9FD6B8), hex(0x3A9BB0)],
    };

    pub const DARK: Self = Self {
        paper: hex(0x1B212C),
        ink: hex(0xFFFFFF),
        faint_ink: hex(0xB4BDCC),
        tie: hex(0x4B5260),
        diverging: [hex(0x2A6FC0), hex(0x22262E), hex(0xA87408)],
        rising: [hex(0x1F2340), hex(0x1D5C6E), hex(0x3F8A52)],
    };
}

/// Turns values into colours. Those beyond its ends take the end's colour.
#[derive(Clone, Copy)]
pub struct Ramp {
    pub stops: [Colour; 3],
    pub low: f64,
    pub high: f64,
    /// Whether an exact zero is a tie, with a shade of its own.
    pub has_ties: bool,
}

fn packed(colour: Colour) -> u32 {
    u32::from_le_bytes([colour.0, colour.1, colour.2, 255])
}

impl Ramp {
    /// The colour `share` of the way from the first stop to the last.
    pub fn at(&self, share: f64) -> Colour {
        let half = usize::from(share >= 0.5);
        let from = self.stops[half];
        let to = self.stops[half + 1];
        let share = share * 2.0 - half as f64;
        let mix = |from: u8, to: u8| {
            (f64::from(from) + (f64::from(to) - f64::from(from)) * share + 0.5) as u8
        };
        RGBAColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2), 1.0)
    }

    /// RGBA, top row first. Undefined areas are hatched.
    pub fn colour(&self, pixels: &Pixels, theme: &Theme) -> Vec<u32> {
        let shader = Shader::new(self, theme);
        let columns = pixels.samples.columns;
        let rows = pixels.heights.last().map_or(0, |top| top + 1);
        let mut image = Vec::with_capacity(columns * rows);
        let mut colours = vec![0; columns];
        let kept_rows = pixels.samples.values.chunks(columns);
        for (&height, values) in pixels.heights.iter().zip(kept_rows).rev() {
            let row = rows - 1 - height;
            shader.shade(row, values, &mut colours);
            // It also stands for the rows above it that were left out.
            while image.len() <= row * columns {
                image.extend_from_slice(&colours);
            }
        }
        image
    }
}

const SHADES: usize = 256;
const LAST_SHADE: f64 = (SHADES - 1) as f64;
/// Hatching is diagonal stripes, `HATCH_WIDTH` pixels out of every `HATCH_PERIOD`.
const HATCH_PERIOD: usize = 10;
const HATCH_WIDTH: usize = 2;

/// A ramp made ready to colour four pixels at a time.
struct Shader {
    shades: [u32; SHADES],
    low: f32,
    shades_per_unit: f32,
    /// The value that is a tie. For a ramp without ties it is NaN, which equals nothing.
    tied: f32,
    tie: u32,
    paper: u32,
}

impl Shader {
    fn new(ramp: &Ramp, theme: &Theme) -> Self {
        Self {
            shades: std::array::from_fn(|shade| packed(ramp.at(shade as f64 / LAST_SHADE))),
            low: ramp.low as f32,
            shades_per_unit: (LAST_SHADE / (ramp.high - ramp.low)) as f32,
            tied: if ramp.has_ties { 0.0 } else { f32::NAN },
            tie: packed(theme.tie),
            paper: packed(theme.paper),
        }
    }

    /// Colours one row, whose length is a multiple of four.
    fn shade(&self, row: usize, values: &[f32], colours: &mut [u32]) {
        /// Adding 2²³ rounds a float to a whole number, and leaves that in its lowest bits.
        const ROUNDER: f32x4 = f32x4::from_array([8_388_608.0; 4]);
        let low = f32x4::splat(self.low);
        let scale = f32x4::splat(self.shades_per_unit);
        let last = f32x4::splat(LAST_SHADE as f32);
        let tied = f32x4::splat(self.tied);
        let shade = |bits: u32| self.shades[bits as usize % SHADES];
        let (values, _) = values.as_chunks::<4>();
        let (colours, _) = colours.as_chunks_mut::<4>();
        for (quad, (colours, &values)) in colours.iter_mut().zip(values).enumerate() {
            let lanes = f32x4::from_array(values);
            let places = ((lanes - low) * scale).fast_max(f32x4::ZERO).fast_min(last);
            let [a, b, c, d]: [u32; 4] = bytemuck::cast(places + ROUNDER);
            *colours = [shade(a), shade(b), shade(c), shade(d)];
            // Zero times anything that is not finite is NaN.
            let is_undefined = (lanes * f32x4::ZERO).is_nan();
            if (lanes.simd_eq(tied) | is_undefined).any() {
                for (lane, (colour, value)) in colours.iter_mut().zip(values).enumerate() {
                    if value == self.tied {
                        *colour = self.tie;
                    } else if !value.is_finite() {
                        let column = 4 * quad + lane;
                        let is_on_stripe = (row + column) % HATCH_PERIOD < HATCH_WIDTH;
                        *colour = if is_on_stripe { self.tie } else { self.paper };
                    }
                }
            }
        }
    }
}
