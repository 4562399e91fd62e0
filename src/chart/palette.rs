//! Colours. Blue against amber differs in both hue and lightness, so it reads with any kind of colour blindness.

use crate::model::{Extra, Side};
use plotters::style::RGBAColor;

pub type Colour = RGBAColor;

const fn hex(rgb: u32) -> Colour {
    RGBAColor((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 1.0)
}

#[derive(Clone, Copy, PartialEq)]
pub struct Theme {
    pub background: Colour,
    pub foreground: Colour,
    pub faint_foreground: Colour,
    pub tie: Colour,
    /// A curve of gains or chances. It is the page's green, since blue and amber stand for options.
    pub curve: Colour,
    /// A's end, even, and B's end.
    pub diverging: [Colour; 3],
    /// Losing, even and winning. The green leans to blue, so that it differs from the red with any colour blindness.
    pub outcomes: [Colour; 3],
    pub rising: [Colour; 3],
    /// Where each of three or more options wins. Neighbours in the list differ in lightness too. None is green or
    /// purple, which mean a gain and a sample.
    pub winners: [Colour; Side::MOST],
    /// Colours for extra lines, which are visible on any of the fill colours.
    pub lines: [Colour; Extra::MOST_LINES],
}

impl Theme {
    pub const LIGHT: Self = Self {
        background: hex(0xFFFFFF),
        foreground: hex(0x000000),
        faint_foreground: hex(0x4A5568),
        tie: hex(0xCFD3DA),
        curve: hex(0x0B6E3E),
        diverging: [hex(0x4285D0), hex(0xF8F8F8), hex(0xEEAA14)],
        outcomes: [hex(0xE88A78), hex(0xF8F8F8), hex(0x3DB8A0)],
        rising: [hex(0xFAF8E1), hex(0x9FD6B8), hex(0x3A9BB0)],
        winners: [
            hex(0x9CC2EC),
            hex(0xF9DB95),
            hex(0xEE9CC8),
            hex(0xB4ECF4),
            hex(0xBFA68C),
            hex(0xFFB896),
        ],
        lines: [
            hex(0xB3260F),
            hex(0x006B4A),
            hex(0x16309C),
            hex(0xA3247F),
            hex(0x6B4A00),
            hex(0x00647D),
        ],
    };

    pub const DARK: Self = Self {
        background: hex(0x1B212C),
        foreground: hex(0xFFFFFF),
        faint_foreground: hex(0xB4BDCC),
        tie: hex(0x4B5260),
        curve: hex(0x6FE0A3),
        diverging: [hex(0x2A6FC0), hex(0x22262E), hex(0xA87408)],
        outcomes: [hex(0xA03C30), hex(0x22262E), hex(0x17806E)],
        rising: [hex(0x1F2340), hex(0x1D5C6E), hex(0x3F8A52)],
        winners: [
            hex(0x24538F),
            hex(0x8A6410),
            hex(0x7E2F5C),
            hex(0x0E7A8E),
            hex(0x54432F),
            hex(0xA84A26),
        ],
        lines: [
            hex(0xFF9478),
            hex(0x6FE8B4),
            hex(0xB3C6FF),
            hex(0xFFA3E3),
            hex(0xF5E663),
            hex(0x6FE0F5),
        ],
    };

    /// The theme for a map of losing against winning, whose two sides are not options A and B.
    pub fn for_outcomes(self) -> Self {
        Self {
            diverging: self.outcomes,
            ..self
        }
    }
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
}
