//! The end of a round: the records, the stars, and the offer of another level.

use crate::session::{Applied, Cue, Mode, Offer, Refusal, Reward, Seat, Session, Who};

impl Session {
    /// What the round has led to, once it is over, if it was against the computer.
    pub fn reward(&self) -> Option<Reward> {
        let series = self.series();
        series.ending().filter(|_| series.lineup.mode == Mode::AgainstComputer)?;
        let stars = self.stars_in_match();
        let is_new_star = stars > 0 && self.star_winner == Some(self.challenger());
        Some(Reward { stars, is_new_star, offer: Offer::after(series, stars) })
    }

    /// Records the round if this is its first ending.
    pub(in crate::session) fn end_round(&mut self) -> Cue {
        let (series, stars) = (self.series().clone(), self.stars_in_match());
        if !series.recorded {
            self.records_mut().add_round(&series);
        }
        self.progress.series.recorded = true;
        self.star_winner = (self.stars_in_match() > stars).then(|| self.challenger());
        match series.winner() {
            _ if self.star_winner.is_some() => Cue::Star,
            Some(winner) if winner.computer.is_some() => Cue::Lost,
            Some(_) => Cue::Won,
            None => Cue::Tied,
        }
    }

    /// Begins a match like this one at the level on offer, and has the dashboard follow.
    pub(in crate::session) fn take_offer(&mut self) -> Applied {
        let level = self.reward().and_then(|reward| reward.offer).ok_or(Refusal::NotNow)?.level();
        let mut series = self.series().with_next_round(&self.settings).restarted(&self.settings);
        series.lineup.level = level;
        self.progress.setup.lineup.level = level;
        self.begin(series)
    }

    /// The person who faces the computer, when it plays.
    pub(in crate::session) fn challenger(&self) -> Who {
        self.series().lineup.player(Seat::First).into()
    }

    fn stars_in_match(&self) -> u8 {
        self.records().stars(&self.challenger(), self.series().game(), self.series().lineup.level)
    }
}
