//! Everything that a player has for one game: a character, items, and the question being asked.

use crate::model::definition::game::Game;
use crate::model::definition::tool::ToolInfo;
use crate::model::definition::totals::Swaps;
use crate::model::gear::inventory::Inventory;
use crate::model::gear::item::{Item, Mark, StatColumn};
use crate::model::gear::layout::Layout;
use crate::model::gear::sets::{Set, Sets};
use crate::model::ids::{FieldId, GameId, SetName, ToolId};
use crate::model::inputs::Inputs;
use crate::model::options::Amount;
use crate::model::provenance::{Provenance, ProvenanceKey, ValueOrigin};
use crate::model::question::MapKind;
use crate::model::question::{Bound, Extra, Limits, Question};
use crate::model::when_empty::WhenEmpty;
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// A document may refer to fields and outputs that its current formula lacks. Those parts are kept, but ignored.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub game: Rc<Game>,
    /// A typed formula that does not parse yet. `game` is then the last one that did.
    pub unfinished_formula: Option<String>,
    /// The values as they were typed, which include whatever was worn at the time.
    pub inputs: Inputs,
    pub swaps: Swaps,
    pub inventory: Rc<Inventory>,
    /// Sets that are added to the game's, or replace them.
    pub sets: Sets,
    pub question: Question,
    pub provenance: Provenance,
}

impl Document {
    pub fn blank(game: &Rc<Game>) -> Self {
        Self {
            game: game.clone(),
            unfinished_formula: None,
            inputs: Inputs::default(),
            swaps: Swaps::default(),
            inventory: Rc::default(),
            sets: Sets::default(),
            question: Question::default(),
            provenance: Provenance::default(),
        }
    }

    pub fn example(game: &Rc<Game>) -> Self {
        let limits = game.example.limits.clone();
        Self {
            inputs: game.example.inputs.clone(),
            inventory: game.example.inventory.clone(),
            question: Question {
                limits,
                ..Question::default()
            },
            provenance: example_provenance(game),
            ..Self::blank(game)
        }
    }

    /// Whether a field has been given a value, by the player, the example or a starter value.
    pub fn has_given(&self, id: &FieldId) -> bool {
        self.inputs.get(id).is_some() || self.provenance.of_field(id).is_some()
    }

    /// Whether a field holds the example's value or a starter value, which the player has not accepted.
    pub fn is_prefilled(&self, id: &FieldId) -> bool {
        matches!(
            self.provenance.of_field(id),
            Some(ValueOrigin::Example | ValueOrigin::Starter)
        )
    }

    /// The parts of the document that still hold the example's values.
    pub fn example_keys(&self) -> Vec<ProvenanceKey> {
        let mut keys = self.provenance.with(ValueOrigin::Example);
        keys.retain(|key| match key {
            ProvenanceKey::Field(id) => self.game.rules.fields.iter().any(|field| field.id == *id),
            ProvenanceKey::Items => self
                .inventory
                .items
                .iter()
                .any(|item| self.is_example_item(item)),
            ProvenanceKey::Limits | ProvenanceKey::Worn => true,
        });
        keys
    }

    /// Whether no number is the player's own yet.
    pub fn is_all_example(&self) -> bool {
        let is_example = |id| self.provenance.of_field(id) == Some(ValueOrigin::Example);
        let mut fields = self.game.rules.fields.iter();
        fields.any(|field| field.is_number() && is_example(&field.id))
            && self.inputs.numbers().all(|(id, _)| is_example(id))
    }

    pub fn is_example_row(&self, list: &FieldId, row: &Inputs) -> bool {
        self.provenance.of_field(list) == Some(ValueOrigin::Example)
            && self.game.example.inputs.list(list).contains(row)
    }

    /// The example's cells of a record, if that still has them all, whatever the player has added beside them. It is
    /// `None` for a record that marks its samples itself.
    pub fn example_cells(&self, record: &FieldId) -> Option<&Inputs> {
        let is_example = self.provenance.of_field(record) == Some(ValueOrigin::Example);
        let is_record = || self.game.rules.field(record).is_ok_and(|own| own.is_record);
        let (own, example) = (
            self.inputs.record(record),
            self.game.example.inputs.record(record),
        );
        let is_intact = || {
            example
                .iter()
                .all(|(column, cell)| own.get(column) == Some(cell))
        };
        (is_example && is_record() && example.get(&Inputs::SAMPLES).is_none() && is_intact())
            .then_some(example)
    }

    pub fn is_example_cell(&self, record: &FieldId, column: &FieldId) -> bool {
        self.example_cells(record)
            .is_some_and(|cells| cells.get(column).is_some())
    }

    /// Wearing one of the example's items, or locking it, does not make it the player's.
    pub fn is_example_item(&self, item: &Item) -> bool {
        let original = self.game.example.inventory.item(item.id);
        self.provenance.of(&ProvenanceKey::Items) == Some(ValueOrigin::Example)
            && original.is_some_and(|original| original.stats() == item.stats())
    }

    pub fn game_id(&self) -> &GameId {
        &self.game.rules.id
    }

    /// Whether the two are of the same game, or of versions of the same calculator.
    pub fn is_comparable_with(&self, other: &Self) -> bool {
        self.game_id() == other.game_id() && self.game.rules.name == other.game.rules.name
    }

    pub fn inventory_mut(&mut self) -> &mut Inventory {
        Rc::make_mut(&mut self.inventory)
    }

    pub fn layout(&self) -> Layout {
        self.game.rules.layout(&self.inventory)
    }

    /// The game's sets with the player's edits, then the player's own.
    pub fn defined_sets(&self) -> Sets {
        let listed = self.game.rules.gear.as_ref().map(|gear| gear.sets.clone());
        let mut sets = listed.unwrap_or_default();
        for set in self.sets.iter() {
            sets.put(set.clone());
        }
        sets
    }

    /// The sets that items of `inventory` are in, but nobody has defined.
    pub fn undefined_sets(&self, inventory: &Inventory) -> Vec<SetName> {
        let mut known: FxHashSet<String> = self
            .defined_sets()
            .iter()
            .map(|set| set.name.key())
            .collect();
        let used = inventory.set_names().into_iter();
        used.filter(|name| known.insert(name.key()))
            .cloned()
            .collect()
    }

    /// The defined sets, then those that are only used, without bonuses.
    pub fn all_sets(&self) -> Vec<Set> {
        let undefined = self.undefined_sets(&self.inventory).into_iter();
        let mut sets = self.defined_sets().to_vec();
        sets.extend(undefined.map(|name| Set::new(name, Vec::new())));
        sets
    }

    /// What the worn items give, with the set bonuses that they earn.
    pub fn worn_sources(&self) -> Vec<Amount> {
        let stats = self
            .inventory
            .marked(Mark::Worn)
            .flat_map(|item| item.stats());
        let mut sources: Vec<Amount> = stats
            .map(|stat| Amount::new(stat.column.field.clone(), stat.amount))
            .collect();
        for set in self.defined_sets().iter() {
            let count = self.inventory.worn_of(&set.name);
            let earned = set.tiers.iter().filter(|tier| count >= tier.count);
            sources.extend(earned.map(|tier| Amount::new(tier.field.clone(), tier.amount)));
        }
        sources
    }

    /// Whether anything in the document is about this field.
    pub fn mentions(&self, id: &FieldId) -> bool {
        let mut renamed = self.clone();
        renamed.rename_field(id, &FieldId::default());
        renamed != *self
    }

    /// Changes every reference to the field `old` into `new`. The document must not refer to `new` yet.
    pub fn rename_field(&mut self, old: &FieldId, new: &FieldId) {
        if let Some(value) = self.inputs.get(old).cloned() {
            self.inputs.put(old, None);
            self.inputs.set(new, value);
        }
        if let Some(swapped) = self.swaps.0.remove(old) {
            self.swaps.0.insert(new.clone(), swapped);
        }
        let origin = self.provenance.of_field(old);
        self.provenance.put_field(old, None);
        self.provenance.put_field(new, origin);
        for chart in self.question.publication.all_mut() {
            if let Some(value) = chart.assumed.remove(old) {
                chart.assumed.insert(new.clone(), value);
            }
        }
        for bound in Bound::BOTH {
            let limits = self.question.limits.of_mut(bound);
            if let Some(limit) = limits.remove(old) {
                limits.insert(new.clone(), limit);
            }
        }
        for id in self.named_fields().filter(|id| *id == old) {
            *id = new.clone();
        }
        for at in 0..self.inventory.columns.len() {
            let from = self.inventory.columns[at].clone();
            if from.field != *old {
                continue;
            }
            let to = StatColumn {
                field: new.clone(),
                part: from.part,
            };
            for item in self.inventory_mut().items_mut() {
                item.set_stat(&to, item.stat(&from));
                item.set_stat(&from, 0.0);
            }
            self.inventory_mut().columns[at] = to;
        }
    }

    /// The fields that options, maps and set bonuses name.
    fn named_fields(&mut self) -> impl Iterator<Item = &mut FieldId> {
        let options = self
            .question
            .options
            .iter_mut()
            .flat_map(|options| options.values_mut());
        let amounts = options.flat_map(|option| option.change.values_mut());
        let tiers = self.sets.tiers_mut().flat_map(|tiers| tiers.values_mut());
        let mut ids: Vec<&mut FieldId> = amounts.map(|amount| &mut amount.field).collect();
        ids.extend(tiers.map(|tier| &mut tier.field));
        for axes in self.question.maps.values_mut() {
            ids.extend([&mut axes.x.input, &mut axes.y.input]);
            if let Extra::Values { input, .. } = &mut axes.extra {
                ids.push(input);
            }
        }
        ids.into_iter()
    }
}

fn example_provenance(game: &Game) -> Provenance {
    let example = &game.example;
    let mut provenance = Provenance::default();
    for field in game.rules.entered_fields() {
        // The example does not store a neutral choice, but has made it.
        let is_chosen = field.when_empty == WhenEmpty::AnyChoice;
        if example.is_in_neutrals || is_chosen || example.inputs.get(&field.id).is_some() {
            provenance.put_field(&field.id, Some(ValueOrigin::Example));
        }
    }
    if !example.inventory.items.is_empty() {
        provenance.put(ProvenanceKey::Items, Some(ValueOrigin::Example));
    }
    if example.limits != Limits::default() {
        provenance.put(ProvenanceKey::Limits, Some(ValueOrigin::Example));
    }
    provenance
}

/// A document, and the tool to open it in. Links, saves and requests each hold one.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub document: Rc<Document>,
    /// The tool to show. An id that the game does not have is ignored.
    pub view: Option<ToolId>,
}

impl Scenario {
    /// The tool that the scenario names, or else the game's first. The comparison comes before that one if the
    /// scenario has options, has set up a chart that the first does not lead with, or has no items for a gear search.
    pub fn tool(&self) -> &ToolInfo {
        let Document {
            game,
            question,
            inventory,
            ..
        } = &*self.document;
        let find = |id: &ToolId| game.tools.iter().find(|tool| tool.id == *id);
        let first = &game.tools[0];
        let has_chart = !question.maps.is_empty() || question.publication != Default::default();
        let skips_first = match first.id == ToolId::GEAR {
            true => has_chart || inventory.items.is_empty(),
            false => has_chart && first.chart.map() == Some(MapKind::Comparison),
        };
        let implied = find(&ToolId::COMPARE).filter(|_| question.options.is_some() || skips_first);
        self.view
            .as_ref()
            .and_then(find)
            .or(implied)
            .unwrap_or(first)
    }
}
