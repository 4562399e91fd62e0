//! The results that options give, as functions of the unknown fields, without the factors that they all share.

use super::completions::Completions;
use crate::analysis::compare::changed_total;
use crate::fault::Result;
use crate::formula::noise::TIE;
use crate::formula::{BeforeAndAfter, Bounds, Builder, Expr, Factor, Interval, Program};
use crate::model::{Amount, Model, OutputId, Source};

/// Keeps a division by a present result of zero finite, so that a gain still has one finite bound.
const LEAST_RESULT: f64 = 1e-200;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Bounding,
    /// Only values are wanted, so the work that makes bounds tighter is skipped.
    Sampling,
}

/// Where a ratio of two results must be right.
#[derive(Clone, Copy, PartialEq)]
enum Domain {
    Everywhere,
    /// Only where the first result is not zero.
    WhereDefined,
}

/// For one case of the unknown choices.
pub struct OptionResults<'a> {
    completions: &'a Completions<'a>,
    case: usize,
    options: Vec<Vec<Source>>,
    /// The fields that are unknown or that an option changes. They are the inputs of `factors`.
    fields: Vec<usize>,
    /// The range of each of those fields, before any option.
    present_ranges: Vec<Interval>,
    /// Its first output is the product of the factors that do not cancel, and the others are those factors' bases.
    factors: Program,
    /// The exponent of each base, and the lowest value that the base can have.
    exponents: Vec<(f64, f64)>,
}

impl<'a> OptionResults<'a> {
    /// One for each case.
    pub fn all(
        completions: &'a Completions<'a>,
        output: &OutputId,
        changes: &[&[Amount]],
        purpose: Purpose,
    ) -> Result<Vec<Self>> {
        (0..completions.cases.len())
            .map(|case| Self::new(completions, case, output, changes, purpose))
            .collect()
    }

    fn new(
        completions: &'a Completions<'a>,
        case: usize,
        output: &OutputId,
        changes: &[&[Amount]],
        purpose: Purpose,
    ) -> Result<Self> {
        let model = completions.cases[case];
        let options: Vec<Vec<Source>> = changes
            .iter()
            .map(|change| model.sources(change))
            .collect::<Result<_>>()?;
        let changed = || options.iter().flatten().map(|source| source.field);
        let mut fields = completions.variables.clone();
        fields.extend(
            model
                .implied
                .iter()
                .map(|implied| implied.field)
                .chain(changed()),
        );
        fields.sort_unstable();
        fields.dedup();

        let builder = Builder::default();
        let inputs = with_inputs(&builder, model, &fields);
        let result = Program::new(&[builder.inline(&model.graph, model.output(output)?, &inputs)]);

        let builder = Builder::default();
        let present_ranges = present_ranges(completions, case, &fields);
        let with_options = |(&field, &present): (&usize, &Interval)| {
            range_with_options(model, field, present, &options)
        };
        let ranges = Vec::from_iter(fields.iter().zip(&present_ranges).map(with_options));
        let mut factors = result.factors(&builder, &ranges);
        for factor in factors.iter_mut().filter(|_| purpose == Purpose::Bounding) {
            factor.tighten_sign(&ranges);
        }
        let changed_inputs: Vec<usize> = changed()
            .filter_map(|field| fields.binary_search(&field).ok())
            .collect();
        let is_changed = builder.depends_on(&changed_inputs);
        let cancels = |factor: &Factor| {
            factor.is_never_negative() && factor.range.high > 0.0 && !is_changed[factor.base.node()]
        };
        factors.retain(|factor| !cancels(factor));
        let mut outputs = vec![Factor::product(&builder, &factors)];
        outputs.extend(factors.iter().map(|factor| factor.base));
        Ok(Self {
            completions,
            case,
            options,
            fields,
            present_ranges,
            factors: Program::new(&outputs),
            exponents: factors
                .iter()
                .map(|factor| (factor.exponent, factor.range.low))
                .collect(),
        })
    }

    pub fn option_count(&self) -> usize {
        self.options.len()
    }

    /// The product and each base, with the first list of sources and with the second.
    fn changed<'g>(
        &self,
        builder: &'g Builder,
        totals: &[Expr<'g>],
        sources: [&[Source]; 2],
    ) -> Vec<BeforeAndAfter<'g>> {
        let model = self.completions.cases[self.case];
        let total = |&field: &usize| changed_total(model, field, totals[field], sources);
        self.factors
            .outputs_changed(builder, &Vec::from_iter(self.fields.iter().map(total)))
    }

    /// A program whose outputs are proportional to the present result and to each option's.
    pub fn results(&self) -> Program {
        let builder = Builder::default();
        let totals = self.completions.totals(self.case, &builder);
        let lists = [&[][..]]
            .into_iter()
            .chain(self.options.iter().map(Vec::as_slice));
        let result = |sources| self.changed(&builder, &totals, [sources, sources])[0].before;
        Program::new(&Vec::from_iter(lists.map(result)))
    }

    /// The share by which the second result is above the first, where that can be written factor by factor. That form
    /// has much tighter bounds, but needs every base that changes to be above zero. The other bases must be above zero
    /// too, or else not below it if the share is only wanted where it is defined.
    fn relative_change<'g>(
        &self,
        builder: &'g Builder,
        changed: &[BeforeAndAfter<'g>],
        domain: Domain,
    ) -> Option<Expr<'g>> {
        let mut ratio = builder.constant(1.0);
        for (base, &(exponent, lowest)) in changed[1..].iter().zip(&self.exponents) {
            let may_be_zero = domain == Domain::WhereDefined && base.difference.is_none();
            if !(lowest > 0.0 || lowest == 0.0 && may_be_zero) {
                return None;
            }
            if let Some(difference) = base.difference {
                ratio = Factor::multiply(ratio, 1.0 + difference / base.before, exponent);
            }
        }
        Some(ratio - 1.0)
    }

    /// An option's gain in percent, times `sign`.
    pub fn gain(&self, option: usize, sign: f64) -> Program {
        let builder = Builder::default();
        let totals = self.completions.totals(self.case, &builder);
        self.gain_from(&builder, &totals, option, sign)
    }

    /// The same as a function of every field that varies, as if none followed from the others, with their ranges.
    /// That allows more values, but interval arithmetic often bounds it more tightly.
    pub fn gain_of_independent_fields(&self, option: usize, sign: f64) -> (Program, Vec<Interval>) {
        let builder = Builder::default();
        let totals = with_inputs(&builder, self.completions.cases[self.case], &self.fields);
        let gain = self.gain_from(&builder, &totals, option, sign);
        (gain, self.present_ranges.clone())
    }

    fn gain_from<'g>(
        &self,
        builder: &'g Builder,
        totals: &[Expr<'g>],
        option: usize,
        sign: f64,
    ) -> Program {
        let changed = self.changed(builder, totals, [&[], &self.options[option]]);
        let share = self
            .relative_change(builder, &changed, Domain::WhereDefined)
            .unwrap_or_else(|| changed[0].gap() / changed[0].before.abs().max(LEAST_RESULT));
        Program::new(&[share * (100.0 * sign)])
    }

    /// A program that is above zero where `option` beats `rival`, or with `may_tie` where it is no worse.
    pub fn lead(&self, option: usize, rival: usize, may_tie: bool) -> Program {
        // The margins stay clear of the tolerance for ties, since these forms round differently from the results.
        let margin = if may_tie { TIE / 2.0 } else { -TIE * 2.0 };
        let builder = Builder::default();
        let totals = self.completions.totals(self.case, &builder);
        let changed = self.changed(
            &builder,
            &totals,
            [&self.options[rival], &self.options[option]],
        );
        let lead = match self.relative_change(&builder, &changed, Domain::Everywhere) {
            Some(share) => share + margin,
            None => changed[0].gap() + (changed[0].before.abs() + LEAST_RESULT) * margin,
        };
        Program::new(&[lead])
    }
}

/// Each field's value, with an input in the place of each of the `fields`.
fn with_inputs<'g>(builder: &'g Builder, model: &Model, fields: &[usize]) -> Vec<Expr<'g>> {
    let mut inputs: Vec<Expr> = model
        .values
        .iter()
        .map(|&value| builder.constant(value))
        .collect();
    for (input, &field) in fields.iter().enumerate() {
        inputs[field] = builder.input(input);
    }
    inputs
}

/// For each of the `fields`, a range that holds its present value.
fn present_ranges(completions: &Completions, case: usize, fields: &[usize]) -> Vec<Interval> {
    if fields.is_empty() {
        return Vec::new();
    }
    let builder = Builder::default();
    let totals = completions.totals(case, &builder);
    let mut bounds = Bounds::new(Program::new(&Vec::from_iter(
        fields.iter().map(|&field| totals[field]),
    )));
    let hull = |first: Vec<Interval>, second: Vec<Interval>| {
        first
            .iter()
            .zip(second)
            .map(|(own, other)| own.hull(other))
            .collect()
    };
    bounds.range(
        &completions
            .boxes_of(case)
            .into_iter()
            .reduce(hull)
            .unwrap_or_default(),
    );
    (0..fields.len())
        .map(|output| bounds.output_range(output))
        .collect()
}

/// A range that holds a field's `present` value and its value with any option.
fn range_with_options(
    model: &Model,
    field: usize,
    present: Interval,
    options: &[Vec<Source>],
) -> Interval {
    if !present.is_finite() {
        return present;
    }
    let stacking = model.field(field).stacking;
    let stacked = |total: f64, sources: &[Source]| {
        let own = sources.iter().filter(|source| source.field == field);
        Interval::point(own.fold(total, |total, source| stacking.add(total, source.amount)))
    };
    let ends = options
        .iter()
        .flat_map(|sources| [present.low, present.high].map(|end| stacked(end, sources)));
    ends.fold(present, Interval::hull)
}
