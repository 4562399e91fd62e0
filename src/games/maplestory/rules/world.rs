//! The kind of world that a character is in, which decides its prices, its lines and whether it has bonus potential.

use crate::games::maplestory::ids::{GMS, INTERACTIVE, KMS, MARKET, REGION};
use crate::message::{Message, ToMessage};
use crate::model::{Inputs, Patch, Provenance, Value, ValueOrigin};
use strum::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum World {
    Heroic,
    /// The Interactive worlds of GMS, and TMS.
    Interactive,
    /// KMS and MSEA.
    Korean,
}

impl World {
    /// The world that the rules use. It is Heroic until the player picks one.
    pub fn of(inputs: &Inputs) -> Self {
        if inputs.holds(&REGION, &KMS) {
            Self::Korean
        } else if inputs.record(&MARKET).is_on(&INTERACTIVE) {
            Self::Interactive
        } else {
            Self::Heroic
        }
    }

    /// The world that the player has picked or imported. Heroic is stored as no value, so only the region's origin
    /// shows that it was picked.
    pub fn given(inputs: &Inputs, provenance: &Provenance) -> Option<Self> {
        let is_confirmed = provenance.of_field(&REGION) == Some(ValueOrigin::Confirmed);
        Some(Self::of(inputs)).filter(|world| *world != Self::Heroic || is_confirmed)
    }

    pub fn has_bonus_potential(self) -> bool {
        self != Self::Heroic
    }

    pub fn has_familiars(self) -> bool {
        self != Self::Korean
    }

    /// Moves a character to this world. Enter it as [`ValueOrigin::Confirmed`], so that [`Self::given`] finds it.
    pub fn patch(self, inputs: &Inputs) -> Patch {
        let mut market = inputs.record(&MARKET).clone();
        market.put(
            &INTERACTIVE,
            (self == Self::Interactive).then(|| true.into()),
        );
        let mut after = inputs.clone();
        after.put(&MARKET, (!market.is_empty()).then(|| Value::record(market)));
        after.set(&REGION, if self == Self::Korean { KMS } else { GMS });
        // The patch always names the region, even where that does not change.
        let mut before = inputs.clone();
        before.put(&REGION, None);
        Patch::between(&before, &after)
    }
}

impl ToMessage for World {
    fn to_message(&self) -> Message {
        Message::keyed("maplestory-world", self.into())
    }
}
