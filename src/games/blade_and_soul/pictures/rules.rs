//! Connects soul shields to the general steps of reading pictures.

use super::review;
use super::values::{self, NAME, SET, SLOT, has_doubtful_row, totals};
use crate::formats::pictures::{
    Batch, Entry, PanelResponse, PanelValues, PictureRules, Relation, Review,
};
use crate::games::blade_and_soul::ids::{
    ACCURACY, ATTACK_POWER, CRIT_DAMAGE_RATING, CRIT_RATING, HP,
};
use crate::model::{FieldId, Resolved};
use pictures::reading::Panel;
use serde_json::{Map, json};

/// The stats of the API's `values`. The rest are among its `details`.
const MAIN_STATS: [FieldId; 5] = [HP, ATTACK_POWER, CRIT_RATING, CRIT_DAMAGE_RATING, ACCURACY];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SoulShieldPictures;

/// The only kind of panel that is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoulShieldPanel;

impl PictureRules for SoulShieldPictures {
    type Kind = SoulShieldPanel;

    fn values(panel: &Panel) -> Option<(SoulShieldPanel, PanelValues)> {
        match panel {
            Panel::BladeAndSoul(shield) => Some((SoulShieldPanel, values::of_shield(shield))),
            _ => None,
        }
    }

    fn check(_: SoulShieldPanel, values: &mut PanelValues) {
        values::check(values);
    }

    /// Two shields may differ in one number alone, so a disagreement is a misreading only if the tooltip has not moved.
    fn relation(earlier: &Entry<SoulShieldPanel>, later: &Entry<SoulShieldPanel>) -> Relation {
        let (old, new) = (&earlier.values, &later.values);
        let is_misread = earlier.has_not_moved(later) && old.disagreements(new) <= 1;
        if is_misread || old.covers(new) || new.covers(old) {
            Relation::SamePanel
        } else {
            Relation::Unrelated
        }
    }

    fn review(batch: &Batch<Self>, work: &Resolved) -> Review<SoulShieldPanel> {
        review::review(batch.entries(), work)
    }

    fn response(_: SoulShieldPanel, values: &PanelValues) -> PanelResponse {
        let mut response = PanelResponse::new("soul_shield", values);
        response.add_value("slot", values, &SLOT);
        response.add_value("set", values, &SET);
        response.add_detail("name", values, &NAME);
        let [mut main, mut others] = [Map::new(), Map::new()];
        for (stat, amount) in totals(values) {
            let stats = if MAIN_STATS.contains(&stat) {
                &mut main
            } else {
                &mut others
            };
            stats.insert(stat.to_string(), json!(amount as u64));
        }
        response
            .values
            .extend((!main.is_empty()).then(|| ("stats".into(), main.into())));
        response
            .details
            .extend((!others.is_empty()).then(|| ("stats".into(), others.into())));
        response
            .doubtful
            .extend(has_doubtful_row(values).then(|| "stats".into()));
        response
    }
}
