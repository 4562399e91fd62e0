//! Colours, and the measures of them that survive fading and compression.

/// Red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The mean of no colours is black.
    pub fn mean(colours: impl IntoIterator<Item = Self>) -> Self {
        let (mut sums, mut count) = ([0_u64; 3], 0);
        for colour in colours {
            for (sum, channel) in sums.iter_mut().zip(colour.0) {
                *sum += u64::from(channel);
            }
            count += 1;
        }
        Self(sums.map(|sum| (sum / count.max(1)) as u8))
    }

    /// Luma, with JPEG's weights.
    pub fn brightness(self) -> u8 {
        let [red, green, blue] = self.0.map(u16::from);
        ((77 * red + 150 * green + 29 * blue) >> 8) as u8
    }

    /// The strongest channel, as in HSV. Crimson or blue text has a high value although it is not bright.
    pub fn value(self) -> u8 {
        let [red, green, blue] = self.0;
        red.max(green).max(blue)
    }

    /// The largest difference in any channel.
    pub fn distance(self, other: Self) -> u8 {
        let [red, green, blue] = [0, 1, 2].map(|index| self.0[index].abs_diff(other.0[index]));
        red.max(green).max(blue)
    }

    /// The strongest channel less the weakest.
    pub fn chroma(self) -> u8 {
        let [red, green, blue] = self.0;
        red.max(green).max(blue) - red.min(green).min(blue)
    }

    /// From 0 for grey to 1.
    pub fn saturation(self) -> f32 {
        let [red, green, blue] = self.0;
        f32::from(self.chroma()) / f32::from(red.max(green).max(blue).max(1))
    }

    /// In degrees: red is 0, green 120 and blue 240.
    pub fn hue(self) -> f32 {
        let [red, green, blue] = self.0.map(f32::from);
        let angle = (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
        angle.to_degrees().rem_euclid(360.0)
    }
}
