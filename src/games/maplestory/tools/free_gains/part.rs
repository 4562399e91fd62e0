//! The three things that can be rearranged, and whether the player has said enough about each.

use crate::games::maplestory::ids::*;
use crate::games::maplestory::tools::unknown_stats::leftover_samples;
use crate::games::maplestory::tools::{hexa_search, hyper_stats, legion};
use crate::message::Message;
use crate::model::{FieldId, Inputs, Resolved};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    HyperStats,
    Legion,
    Hexa,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PartStatus {
    Ready,
    /// The player has not said what they have now.
    Empty,
    /// These fields are still the example's, though the character is the player's own.
    Samples(Vec<FieldId>),
    /// The message says what to enter or correct.
    Unfinished(Message),
}

impl Part {
    pub const ALL: [Self; 3] = [Self::HyperStats, Self::Legion, Self::Hexa];

    /// The tool that opens Free gains with this part unfolded.
    pub fn tool(self) -> Tool {
        match self {
            Self::HyperStats => Tool::HyperStats,
            Self::Legion => Tool::Legion,
            Self::Hexa => Tool::Hexa,
        }
    }

    /// The fields that hold what the player has now. A player who has nothing yet says so by confirming the first.
    pub fn fields(self) -> Vec<FieldId> {
        match self {
            Self::HyperStats => hyper_stats::level_fields().collect(),
            Self::Legion => legion::cell_fields().into(),
            Self::Hexa => HEXA_CORES.into(),
        }
    }

    /// Whether anything is entered for it, be it only what there is to share out.
    pub fn is_started(self, inputs: &Inputs) -> bool {
        let to_share = match self {
            Self::HyperStats => Some(HYPER_POINTS),
            Self::Legion => Some(LEGION_CELLS),
            Self::Hexa => None,
        };
        let mut fields = self.fields().into_iter().chain(to_share);
        fields.any(|id| inputs.get(&id).is_some())
    }

    pub fn can_give_crit_rate(self) -> bool {
        self != Self::Hexa
    }

    pub fn status(self, work: &Resolved) -> PartStatus {
        let (document, model) = (&work.fitted, &work.model);
        let fields = self.fields();
        let samples = leftover_samples(document, &fields);
        if !samples.is_empty() {
            return PartStatus::Samples(samples);
        }
        if !fields.iter().any(|id| document.has_given(id)) {
            return PartStatus::Empty;
        }
        let unfinished = match self {
            Self::HyperStats => hyper_stats::unfinished(model),
            Self::Legion => legion::unfinished(model),
            Self::Hexa => hexa_search::unfinished_cores(&model.inputs),
        };
        unfinished.map_or(PartStatus::Ready, PartStatus::Unfinished)
    }

    /// The parts that the search can rearrange.
    pub fn ready(work: &Resolved) -> Vec<Self> {
        let is_ready = |part: &Self| part.status(work) == PartStatus::Ready;
        Self::ALL.into_iter().filter(is_ready).collect()
    }
}
