//! Where the original pixels lie along one axis of an enlarged picture.

/// Each end of an axis is tried up to so many steps from its estimate, and a step is this share of a pixel.
const FITTING_STEPS: i16 = 24;
const FITTING_STEP: f32 = 0.04;
/// A pixel with less than this share of the change around it is a copy of the one before.
pub const REPEAT_CHANGE: f32 = 0.12;
/// This keeps rounding from putting the last pixel outside the picture.
const END_MARGIN: f32 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub scale: f32,
    /// Where the first whole original pixel starts.
    pub offset: f32,
    /// How many whole ones there are.
    pub count: usize,
}

impl Axis {
    /// `boundary` is any place where two original pixels meet, and `length` is that of the enlarged picture.
    pub fn new(scale: f32, boundary: f32, length: f32) -> Self {
        let offset = boundary.rem_euclid(scale);
        let count = ((length - offset - END_MARGIN) / scale) as usize;
        Self {
            scale,
            offset,
            count,
        }
    }

    /// The enlarged pixel at the centre of each original one.
    pub fn centres(self) -> impl Iterator<Item = usize> {
        (0..self.count).map(move |index| (self.offset + (index as f32 + 0.5) * self.scale) as usize)
    }

    /// The nearby axis that best fits a picture that was enlarged by repeating pixels. One that is a tenth of a
    /// pixel out can skip a row, and an 8 without its middle row is a perfect 0.
    ///
    /// `energies` has the squared change from each enlarged pixel to the next.
    pub fn fitted_to_repeats(self, energies: &[f32]) -> Self {
        let length = (energies.len() + 1) as f32;
        let shifts = || {
            (0..=FITTING_STEPS)
                .flat_map(|step| [step, -step])
                .skip(1)
                .map(|step| f32::from(step) * FITTING_STEP)
        };
        let (mut best, mut least) = (self, f32::INFINITY);
        for (start, end) in shifts().flat_map(|start| shifts().map(move |end| (start, end))) {
            let axis = Self::new(
                self.scale * (1.0 + (end - start) / length),
                self.offset + start,
                length,
            );
            let mut errors = axis.errors(energies);
            if let Some(error) = errors.try_fold(0.0, |sum, error| {
                Some(sum + error).filter(|&sum| sum < least)
            }) {
                (best, least) = (axis, error);
            }
        }
        best
    }

    /// Between two centres the picture should change once. A second change there is of a pixel that is skipped, and no
    /// change between two large ones is of a pixel that is taken twice.
    fn errors(self, energies: &[f32]) -> impl Iterator<Item = f32> {
        self.centres()
            .zip(self.centres().skip(1))
            .map(|(centre, next)| {
                let between = &energies[centre..next];
                let largest = between.iter().copied().fold(0.0, f32::max);
                let beside = energies[centre.saturating_sub(1)]
                    .min(energies.get(next).copied().unwrap_or(0.0));
                let doubled = if largest < REPEAT_CHANGE * beside {
                    beside
                } else {
                    0.0
                };
                between.iter().sum::<f32>() - largest + doubled
            })
    }
}
