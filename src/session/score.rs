use super::Seat;

/// Rounds won by each seat, and rounds tied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub first: u32,
    pub second: u32,
    pub ties: u32,
}

impl Score {
    pub fn of(self, seat: Seat) -> u32 {
        match seat {
            Seat::First => self.first,
            Seat::Second => self.second,
        }
    }

    pub fn is_nil(self) -> bool {
        self == Self::default()
    }

    /// The score after one more round, which `winner` won or nobody did.
    pub(super) fn with_round(mut self, winner: Option<Seat>) -> Self {
        let count = match winner {
            Some(Seat::First) => &mut self.first,
            Some(Seat::Second) => &mut self.second,
            None => &mut self.ties,
        };
        *count = count.saturating_add(1);
        self
    }
}
