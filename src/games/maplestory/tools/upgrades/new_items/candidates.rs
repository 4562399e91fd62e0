//! Which worn item each item of the path would replace, and which new items belong together as a set.

use super::marks::Marks;
use super::path::{Origin, PATH, PathItem, Position};
use super::replacement::{Replacement, with_stars};
use super::wearing::{gain, outfit_change};
use crate::games::maplestory::equipment::columns::Part;
use crate::games::maplestory::equipment::{EQUIP_SETS, Equip, EquipSet, Kind, Slot};
use crate::games::maplestory::rules::item_names;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::swap::{SwapSide, check_known, outfit};
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::message::{Message, ToMessage, message};

/// New items have this many stars while a slot is chosen for them, and against a worn item that has none.
const USUAL_STARS: usize = 17;

/// An item of the worn one's stage is only worth starting over for if it gains this many percent at equal stars.
const LEAST_GAIN_IN_STAGE: f64 = 0.5;

/// Whether the item may be replaced at all. A skill ring never is, since its skill is not counted.
fn is_replaceable(worn: &Equip, wearer: Wearer) -> bool {
    let is_zeros =
        wearer.class.job() == "zero" && matches!(worn.slot.kind, Kind::Weapon | Kind::Secondary);
    // The listed secondaries have other stats than kataras and shields do.
    let is_unlisted_secondary = worn.slot.kind == Kind::Secondary
        && (worn.gains_as_weapon(wearer) || item_names::is_among(worn.name(), item_names::SHIELDS));
    !worn.cells.is_empty()
        && worn.slot.kind != Kind::Unplaced
        && !worn.is_locked()
        && !worn.has_ring_skill()
        && !is_zeros
        && !is_unlisted_secondary
}

/// What the player must add before anything can be compared with this item.
fn missing_detail(worn: &Equip, wearer: Wearer) -> Option<Message> {
    let needs_stars = worn.takes_stars(wearer) && worn.slot.kind != Kind::Secondary;
    if !worn.has(Part::Base) {
        Some(message!("maplestory-new-items-no-name"))
    } else if worn.level().is_none() {
        Some(message!("maplestory-new-items-no-level"))
    } else if needs_stars && !worn.has(Part::Stars) {
        Some(message!("maplestory-new-items-no-stars"))
    } else {
        let problem = check_known(worn, SwapSide::Worn, wearer).err();
        problem.map(|problem| problem.to_message())
    }
}

/// The worn items, as far as new ones can be compared with them.
pub struct Candidates<'a> {
    planner: &'a Planner<'a>,
    outfit: Vec<Equip>,
    replaceable: Vec<Equip>,
    /// The slots that are described too little, each with what it lacks.
    pub omissions: Vec<(&'static Slot, Message)>,
}

impl<'a> Candidates<'a> {
    pub fn new(planner: &'a Planner<'a>) -> Self {
        let outfit = outfit(&planner.model.inputs, None);
        let mut replaceable = Vec::new();
        let mut omissions = Vec::new();
        for worn in outfit
            .iter()
            .filter(|worn| is_replaceable(worn, planner.wearer))
        {
            match missing_detail(worn, planner.wearer) {
                Some(detail) => omissions.push((worn.slot, detail)),
                None => replaceable.push(worn.clone()),
            }
        }
        Self {
            planner,
            outfit,
            replaceable,
            omissions,
        }
    }

    fn is_worn(&self, item: &PathItem) -> bool {
        self.outfit.iter().any(|worn| item.is(worn))
    }

    /// Why the item cannot take the place of a worn one by itself.
    fn obstacle(&self, item: &'static PathItem) -> Message {
        let is_its_slot = |(slot, _): &&(&Slot, Message)| slot.kind == item.listed().kind;
        if !item.is_wearable(&self.planner.model.inputs) {
            message!("maplestory-new-item-not-wearable")
        } else if self.options(item).iter().any(|own| own.is_half_of_overall) {
            message!("maplestory-new-item-half-of-overall")
        } else if let Some((slot, detail)) = self.omissions.iter().find(is_its_slot) {
            message!("maplestory-new-item-worn-lacks", slot = slot.name, detail)
        } else {
            message!("maplestory-new-item-no-slot")
        }
    }

    /// One replacement for each worn item whose place the item could take. There are none if it is worn already.
    fn options(&self, item: &'static PathItem) -> Vec<Replacement> {
        let inputs = &self.planner.model.inputs;
        if !item.is_wearable(inputs) || self.is_worn(item) {
            return Vec::new();
        }
        let in_slot = |slot: &'static Slot| {
            let covers =
                |worn: &&Equip| worn.slot == slot || slot.kind == Kind::Bottom && worn.is_overall();
            Some(Replacement::new(
                inputs,
                item,
                slot,
                self.replaceable.iter().find(covers)?,
            ))
        };
        let options = Slot::of_kind(item.listed().kind).filter_map(in_slot);
        options
            .filter(|option| option.position > Position::Earlier || option.is_available())
            .collect()
    }

    /// The gain from these together, each with the stars that `stars` gives it or else its most.
    fn gain_with<'r>(
        &self,
        pieces: impl IntoIterator<Item = &'r Replacement>,
        stars: impl Fn(&Replacement) -> usize,
    ) -> f64 {
        let wearer = self.planner.wearer;
        let starred =
            |piece: &Replacement| with_stars(&piece.item, piece.stars_at(stars(piece)), wearer);
        let items = Vec::from_iter(pieces.into_iter().map(starred));
        gain(self.planner, &items).unwrap_or(f64::NEG_INFINITY)
    }

    /// The gain from these together, each with as many stars as the item that it replaces.
    fn gain_at_equal_stars<'r>(&self, pieces: impl IntoIterator<Item = &'r Replacement>) -> f64 {
        self.gain_with(pieces, |piece| piece.worn.stars().unwrap_or(USUAL_STARS))
    }

    /// Whether these come next on the path, or are a clear step up within the stage.
    pub fn is_usual(&self, pieces: &[Replacement]) -> bool {
        let has = |position| pieces.iter().any(|piece| piece.position == position);
        has(Position::Next)
            || has(Position::SameStage) && self.gain_at_equal_stars(pieces) >= LEAST_GAIN_IN_STAGE
    }

    /// The option that gains most when it is worn with `others`. Only rings and pendants have several.
    fn best(&self, mut options: Vec<Replacement>, others: &[Replacement]) -> Option<Replacement> {
        if options.len() <= 1 {
            return options.pop();
        }
        let rated = options.into_iter().map(|option| {
            let together = others.iter().chain([&option]);
            (self.gain_with(together, |_| USUAL_STARS), option)
        });
        let best = rated.min_by(|(first, _), (second, _)| second.total_cmp(first));
        best.map(|(_, option)| option)
    }

    /// The items that the player owns or has priced. Each has a slot to itself while there are enough.
    pub fn available(&self) -> Vec<Replacement> {
        let inputs = &self.planner.model.inputs;
        let mut chosen: Vec<Replacement> = Vec::new();
        // The last items of the path are the best, so they choose first.
        for item in PATH.iter().rev() {
            if Marks::of(inputs, &item.id).cost().is_none() {
                continue;
            }
            let (shared, free): (Vec<_>, Vec<_>) = self
                .options(item)
                .into_iter()
                .partition(|option| chosen.iter().any(|other| other.slot() == option.slot()));
            chosen.extend(self.best(if free.is_empty() { shared } else { free }, &[]));
        }
        chosen
    }

    /// The other items that are not behind what is worn. An item goes where it comes next, if there is such a slot.
    pub fn unmarked(&self) -> Vec<Replacement> {
        let place = |item: &'static PathItem| {
            let (next, others): (Vec<_>, Vec<_>) = self
                .options(item)
                .into_iter()
                .filter(|option| !option.is_available())
                .partition(|option| option.position == Position::Next);
            self.best(if next.is_empty() { others } else { next }, &[])
        };
        PATH.iter().filter_map(place).collect()
    }

    /// Each set of which several pieces are worth wearing together.
    pub fn sets(&self) -> Vec<(&'static EquipSet, Vec<Replacement>)> {
        let sets = EQUIP_SETS.iter().map(|set| (set, self.pieces_of(set)));
        sets.filter(|(set, pieces)| {
            let is_wanted = pieces.iter().any(Replacement::is_available) || self.is_usual(pieces);
            pieces.len() > 1 && is_wanted && self.adds_effect(set, pieces)
        })
        .collect()
    }

    /// Whether the pieces unlock an effect of their set. If not, they are no more than single items.
    fn adds_effect(&self, set: &EquipSet, pieces: &[Replacement]) -> bool {
        let items = Vec::from_iter(pieces.iter().map(|piece| piece.item.clone()));
        outfit_change(&self.planner.model.inputs, &items).is_ok_and(|change| {
            change
                .sets
                .iter()
                .any(|own| own.set == set && !own.gains.is_empty())
        })
    }

    /// A piece from a quest or a rare drop joins only once the player owns it or has priced it.
    fn pieces_of(&self, set: &'static EquipSet) -> Vec<Replacement> {
        let mut pieces: Vec<Replacement> = Vec::new();
        for item in PATH.iter().filter(|item| item.listed().set() == Some(set)) {
            let mut options = self.options(item);
            options.retain(|option| {
                let is_in_reach = item.origin == Origin::Usual && option.position < Position::Later;
                (is_in_reach || option.is_available())
                    && option.worn.set() != Some(set)
                    && pieces.iter().all(|piece| piece.slot() != option.slot())
            });
            pieces.extend(self.best(options, &pieces));
        }
        while pieces.len() > 1
            && let Some(index) = self.harmful_piece(&pieces)
        {
            pieces.remove(index);
        }
        pieces
    }

    /// The index of the piece without which the rest gain most, if they then gain more than they do with it.
    fn harmful_piece(&self, pieces: &[Replacement]) -> Option<usize> {
        let together = self.gain_at_equal_stars(pieces);
        let without = |index: usize| {
            let rest = pieces[..index].iter().chain(&pieces[index + 1..]);
            (index, self.gain_at_equal_stars(rest))
        };
        (0..pieces.len())
            .filter(|&index| !pieces[index].is_half_of_overall)
            .map(without)
            .filter(|(_, gain)| *gain > together)
            .max_by(|(_, first), (_, second)| first.total_cmp(second))
            .map(|(index, _)| index)
    }
}

/// The new items that the player owns or has priced, and does not wear yet.
pub struct Available {
    /// Those that compete in a plan.
    pub replacements: Vec<Replacement>,
    /// The name of each of the others, and why it does not compete.
    pub left_out: Vec<(&'static str, Message)>,
}

pub fn available(planner: &Planner) -> Available {
    let candidates = Candidates::new(planner);
    let mut replacements = candidates.available();
    replacements.retain(|replacement| !replacement.is_half_of_overall);
    let is_left_out = |item: &&PathItem| {
        Marks::of(&planner.model.inputs, &item.id).cost().is_some()
            && !candidates.is_worn(item)
            && replacements.iter().all(|own| own.path_item.id != item.id)
    };
    let with_reason =
        |item: &'static PathItem| (&item.listed().name[..], candidates.obstacle(item));
    Available {
        left_out: PATH.iter().filter(is_left_out).map(with_reason).collect(),
        replacements,
    }
}
