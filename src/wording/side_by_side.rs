//! Several characters of one game as the rows of a table.

use super::estimates::estimated_result;
use crate::analysis::{Estimate, fields_in_use};
use crate::message::{Message, message};
use crate::model::describe;
use crate::model::{FieldId, Model, OutputId, Resolved};

#[derive(Debug, PartialEq)]
pub struct Row {
    pub label: Message,
    /// One for each character, with a dash for one that has no such thing.
    pub values: Vec<Message>,
}

impl Row {
    pub fn differs(&self) -> bool {
        let first = self.values[0].to_string();
        self.values.iter().any(|value| value.to_string() != first)
    }

    /// The row as the player reads it. Two messages with different ids may read the same.
    fn words(&self) -> (String, Vec<String>) {
        (
            self.label.to_string(),
            self.values.iter().map(Message::to_string).collect(),
        )
    }
}

/// Their results, and then what they have entered and use.
pub fn rows(works: &[&Resolved]) -> Vec<Row> {
    let mut rows = results(works);
    let shown: Vec<_> = rows.iter().map(Row::words).collect();
    for mut row in entries(works) {
        // A result may be no more than a field again, under the same label.
        let words = row.words();
        if shown.contains(&words) {
            continue;
        }
        if shown.iter().any(|(label, _)| *label == words.0) {
            row.label = message!("row-as-entered", label = row.label);
        }
        rows.push(row);
    }
    rows
}

fn results(works: &[&Resolved]) -> Vec<Row> {
    let mut listed: Vec<&OutputId> = Vec::new();
    let mut rows = Vec::new();
    for work in works {
        for figure in &work.page_setup().results {
            let id = &figure.output;
            if let Ok(step) = work.model.output(id)
                && !listed.contains(&id)
            {
                listed.push(id);
                let values = works.iter().map(|work| result(&work.model, id)).collect();
                rows.push(Row {
                    label: step.label.clone(),
                    values,
                });
            }
        }
    }
    rows
}

/// A range or a request, where the result depends on a field that is empty.
fn result(model: &Model, id: &OutputId) -> Message {
    let exact = describe::result(model.shown(id));
    if model.output(id).is_err() {
        return exact;
    }
    let estimates = Estimate::of_outputs(model, std::slice::from_ref(id));
    estimated_result(model, &estimates[0], exact)
}

fn entries(works: &[&Resolved]) -> Vec<Row> {
    let in_use: Vec<Vec<&FieldId>> = works.iter().map(|work| fields_in_use(work)).collect();
    let mut listed: Vec<&FieldId> = Vec::new();
    let mut rows = Vec::new();
    for (first_user, ids) in works.iter().zip(&in_use) {
        for &id in ids {
            if listed.contains(&id) {
                continue;
            }
            listed.push(id);
            let value = |(work, own): (&&Resolved, &Vec<&FieldId>)| {
                let model = &work.model;
                let is_ignored = model.inputs.get(id).is_some() && !own.contains(&id);
                let field = model
                    .rules
                    .field(id)
                    .ok()
                    .filter(|_| !is_ignored && !model.is_empty(id));
                field.map_or_else(Message::none, |field| describe::value(field, &model.inputs))
            };
            let values = works.iter().zip(&in_use).map(value).collect();
            rows.push(Row {
                label: first_user.model.title(id),
                values,
            });
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api;
    use serde_json::{Value, json};

    fn table(requests: [Value; 2]) -> Vec<String> {
        let works = requests.map(|request| api::read(&request.to_string()).unwrap());
        let line = |row: Row| {
            format!(
                "{}: {}",
                row.label,
                row.values
                    .iter()
                    .map(Message::to_string)
                    .collect::<Vec<_>>()
                    .join(" | ")
            )
        };
        rows(&works.each_ref()).into_iter().map(line).collect()
    }

    #[test]
    fn a_field_that_a_choice_hides_is_left_out() {
        let build = |power| json!({"game": "blade_and_soul", "inputs": {"attack_power": power, "crit_pct": 50}});
        assert_eq!(
            table([build(1), build(2)]),
            [
                "Damage: 1 | 2",
                "Crit chance %: 0 | 0",
                "Crit multiplier %: 125 | 125",
                "Attack power: 1 | 2"
            ],
        );
    }

    #[test]
    fn an_empty_field_is_not_shown_as_zero_and_gives_no_result() {
        let game = crate::games::find(&crate::model::GameId::new("blade_and_soul"), None).unwrap();
        let example = crate::model::Document::example(&game);
        let mut blank = example.clone();
        crate::model::example::clear_fields(&mut blank);
        let works = [example, blank].map(|document| Resolved::new(document).unwrap());
        let rows = rows(&works.each_ref());
        let of_blank = |label: &str| {
            let row = rows.iter().find(|row| row.label.to_string() == label);
            row.unwrap().values[1].to_string()
        };
        assert_eq!(of_blank("Attack power"), "–");
        assert!(
            of_blank("Damage").starts_with("Needs"),
            "{}",
            of_blank("Damage")
        );
    }

    #[test]
    fn builds_of_different_formulas_have_a_dash_for_what_they_lack() {
        let build = |formula| json!({"game": "custom", "formula": formula});
        assert_eq!(
            table([
                build("input x = 2\nhit = x * 3"),
                build("input y = 5\ndps = y")
            ]),
            ["hit: 6 | –", "dps: – | 5", "x: 2 | –", "y: – | 5"],
        );
    }
}
