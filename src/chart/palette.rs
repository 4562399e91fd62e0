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
    pub fn at(&self, share: f64) -> Colour {
        let half = usize::from(share >= 0.5);
        let (from, to, share) = (
            self.stops[half],
            self.stops[half + 1],
            share * 2.0 - half as f64,
        );
        let mix = |from: u8, to: u8| {
            (f64::from(from) + (f64::from(to) - f64::from(from)) * share + 0.5) as u8
        };
        RGBAColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2), 1.0)
    }

    /// RGBA, top row first. Undefined areas are hatched.
    pub fn colour(
        &self,
        Pixels {
            samples, heights, ..
        }: &Pixels,
        theme: &Theme,
    ) -> Vec<u32> {
        let table: [u32; 256] = std::array::from_fn(|index| packed(self.at(index as f64 / 255.0)));
        let (low, scale) = (
            f32x4::splat(self.low as f32),
            f32x4::splat((255.0 / (self.high - self.low)) as f32),
        );
        // NaN equals nothing, so without ties no value is one.
        let (tied, tie, paper) = (
            if self.has_ties { 0.0 } else { f32::NAN },
            packed(theme.tie),
            packed(theme.paper),
        );
        let (columns, rows) = (samples.columns, heights.last().map_or(0, |top| top + 1));
        let (mut image, mut out) = (Vec::with_capacity(columns * rows), vec![0; columns]);
        for (&height, values) in heights.iter().zip(samples.values.chunks(columns)).rev() {
            let row = rows - 1 - height;
            for (quad, (out, &values)) in out
                .as_chunks_mut::<4>()
                .0
                .iter_mut()
                .zip(values.as_chunks::<4>().0)
                .enumerate()
            {
                let lanes = f32x4::from_array(values);
                let shares = ((lanes - low) * scale)
                    .fast_max(f32x4::ZERO)
                    .fast_min(f32x4::splat(255.0));
                // Adding 2^23 leaves a float's whole part in its lowest bits.
                let [a, b, c, d]: [u32; 4] = bytemuck::cast(shares + f32x4::splat(8_388_608.0));
                let shade = |bits: u32| table[bits as usize & 255];
                *out = [shade(a), shade(b), shade(c), shade(d)];
                if (lanes.simd_eq(f32x4::splat(tied)) | (lanes * f32x4::ZERO).is_nan()).any() {
                    for (lane, (out, value)) in out.iter_mut().zip(values).enumerate() {
                        if value == tied || !value.is_finite() {
                            *out = if value == tied || (row + 4 * quad + lane) % 10 < 2 {
                                tie
                            } else {
                                paper
                            };
                        }
                    }
                }
            }
            while image.len() <= row * columns {
                image.extend_from_slice(&out);
            }
        }
        image
    }
}
