//! What the picker lists: weapons, abilities and challengers.

use super::challenger;
use super::fighter::Fighter;
use super::ids::*;
use super::lists::{LISTS, Reservation};
use crate::games::big_table::{Offer, Row};
use crate::model::{FieldId, Inputs};
use crate::text::{count, number};

pub fn offers(inputs: &Inputs, field: &FieldId) -> Vec<Offer> {
    if *field == CHALLENGER {
        return LISTS
            .challengers
            .rows
            .iter()
            .map(|row| challenger(row, inputs))
            .collect();
    }
    let is_ability = Fighter::BOTH
        .iter()
        .any(|fighter| fighter.fields().abilities.contains(field));
    let section = if is_ability {
        &LISTS.abilities
    } else {
        &LISTS.weapons
    };
    section.rows.iter().map(weapon).collect()
}

fn weapon(row: &'static Row) -> Offer {
    let mut details = Vec::from_iter(
        row.is_marked("notation")
            .then(|| row.text("notation").to_owned()),
    );
    details.extend(
        row.number("level")
            .map(|level| format!("from level {level}")),
    );
    details.extend(
        row.list("only_for")
            .map(|users| format!("only for {users}")),
    );
    Offer {
        name: row.name().into(),
        detail: details.join(" · "),
        doubt: Reservation(row).to_string(),
    }
}

fn challenger(row: &Row, inputs: &Inputs) -> Offer {
    let hit_points = challenger::hit_points(row, inputs);
    let weapons = row.list("weapons").count();
    let mut details = Vec::from_iter(row.list("arena").map(String::from));
    details.extend(hit_points.map(|points| format!("{} hit points", number(points))));
    details.extend((weapons > 0).then(|| format!("{} from before 2012", count(weapons, "weapon"))));
    let doubt = match (hit_points, weapons) {
        (None, 0) => "You will be asked for its hit points and weapons.",
        (None, _) => "You will be asked for its hit points.",
        (Some(_), 0) => "You will be asked for its weapons.",
        (Some(_), _) => "",
    };
    Offer {
        name: row.name().into(),
        detail: details.join(" · "),
        doubt: doubt.into(),
    }
}
