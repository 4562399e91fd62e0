//! One panel, as the API's `readPicture` gives it.

use super::values::PanelValues;
use crate::model::FieldId;
use serde::Serialize;
use serde_json::{Map, Value as Json, json};

#[derive(Debug, Default, Serialize)]
pub struct PanelResponse {
    pub kind: &'static str,
    pub values: Map<String, Json>,
    /// What else the panel shows for sure, such as an item's slot.
    pub details: Map<String, Json>,
    /// The keys that are missing from `values` or `details` because they are not sure, such as `stars` or `flame.str`.
    pub doubtful: Vec<String>,
    pub warnings: Vec<String>,
}

impl PanelResponse {
    pub fn new(kind: &'static str, panel: &PanelValues) -> Self {
        Self {
            kind,
            warnings: Vec::from_iter(panel.broken_rules().iter().map(ToString::to_string)),
            ..Self::default()
        }
    }

    pub fn add_value(&mut self, key: &str, panel: &PanelValues, id: &FieldId) {
        let member = self.member(key, panel, id);
        self.values.extend(member);
    }

    pub fn add_detail(&mut self, key: &str, panel: &PanelValues, id: &FieldId) {
        let member = self.member(key, panel, id);
        self.details.extend(member);
    }

    /// The sure value with its key. A doubtful one is named instead.
    fn member(&mut self, key: &str, panel: &PanelValues, id: &FieldId) -> Option<(String, Json)> {
        self.doubtful
            .extend(panel.is_doubtful(id).then(|| key.into()));
        Some((key.into(), json!(panel.get(id)?)))
    }
}
