//! The parts of the player's question that a typed formula can still ask.

use crate::model::{Axes, Extra, FieldId, Limits, MapKind, Model, Question, Resolved};

/// Its limits are left out, since they become lines of the text.
pub fn exported_question(work: &Resolved) -> Question {
    let fitted = &work.fitted;
    let mut maps = fitted.question.maps.clone();
    maps.extend(
        work.axes(MapKind::Comparison)
            .cloned()
            .map(|axes| (MapKind::Comparison, axes)),
    );
    for axes in maps.values_mut() {
        *axes = without_sums_and_variations(axes, &work.model);
    }
    Question {
        options: Some(work.options()),
        maps,
        output: None,
        limits: Limits::default(),
        ..fitted.question.clone()
    }
}

/// A typed formula has no sums or variations. An axis that is a sum or a line becomes the first field that it moves.
pub fn without_sums_and_variations(axes: &Axes, model: &Model) -> Axes {
    let mut axes = axes.clone();
    for axis in [&mut axes.x, &mut axes.y] {
        if let Some(sum) = model.rules.sum(&axis.input) {
            let offset: f64 = sum.plus.iter().map(|id| model.value(id)).sum();
            axis.from -= offset;
            axis.to -= offset;
        }
        axis.input = model.moved_by_axis(&axis.input)[0].clone();
    }
    if let Extra::Preset(_) = axes.extra {
        axes.extra = Extra::None;
    }
    axes
}

/// The fields that gear or the question is about, which need an input even if the formula does not read them.
pub fn kept_fields(work: &Resolved, question: &Question) -> Vec<FieldId> {
    let document = &work.fitted;
    let mut kept: Vec<FieldId> = work.limits().fields().cloned().collect();
    kept.extend(
        document
            .inventory
            .columns
            .iter()
            .map(|column| column.field.clone()),
    );
    kept.extend(
        document
            .defined_sets()
            .iter()
            .flat_map(|set| set.tiers.iter())
            .map(|tier| tier.field.clone()),
    );
    kept.extend(
        question
            .maps
            .values()
            .flat_map(|axes| [axes.x.input.clone(), axes.y.input.clone()]),
    );
    kept.extend(
        work.options()
            .iter()
            .flat_map(|option| option.change.iter())
            .map(|amount| amount.field.clone()),
    );
    kept
}
