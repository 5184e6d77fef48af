use std::collections::BTreeSet;

use super::{Mode, Name, Records, Seat, Series, Setup};
use crate::game::Game;

/// What outlives the program, apart from the settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub setup: Setup,
    pub series: Series,
    pub records: Records,
    /// The games whose rules have been shown unasked, which happens only once.
    pub explained: BTreeSet<Game>,
}

impl Progress {
    /// Renames whoever has `seat` in that mode, in this match and for the next.
    pub(super) fn rename(&mut self, seat: Seat, mode: Mode, name: Name) {
        *self.setup.lineup.name_mut(seat, mode) = name.clone();
        *self.series.lineup.name_mut(seat, mode) = name;
    }
}
