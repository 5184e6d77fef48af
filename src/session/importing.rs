//! Adding a save from elsewhere, of which nothing says how much is here already.

use std::mem;
use std::sync::Arc;

use super::{Matchup, Mode, PastRound, Profile, Progress, Puzzles, ROUNDS_KEPT, Tally};

impl Progress {
    /// Adds the players and the matches of a save from elsewhere. Doing so twice adds nothing.
    pub(super) fn import(&mut self, mut other: Self) {
        for (who, theirs) in &other.records.profiles {
            self.records.admit(who, &[], theirs.face).import(theirs);
        }
        other.records.shelve(other.series);
        for (pair, theirs) in other.records.matches {
            let ours = match self.series.is_under_way() && self.series.lineup.pair() == pair {
                true => &mut self.series,
                false => Arc::make_mut(self.records.matches.entry(pair).or_insert(theirs.clone())),
            };
            // A friend's next link follows from the furthest that a round has got.
            if ours.lineup.mode == Mode::ByLink
                && theirs.round.played().starts_with(ours.round.played())
            {
                ours.clone_from(&theirs);
            }
        }
        self.explained.extend(other.explained);
    }
}

impl Profile {
    /// Takes on the same person's profile from another save, which may have parted from this one.
    fn import(&mut self, other: &Self) {
        let has_every_round = |it: &Self| (1..ROUNDS_KEPT).contains(&it.rounds.len());
        let is_unrelated = has_every_round(self)
            && has_every_round(other)
            && !self.rounds.iter().any(|round| other.rounds.contains(round));
        let (before, puzzles) = (self.clone(), self.learner.puzzles.clone());
        let mut common = Self::new(other.face);
        if !is_unrelated {
            (common.rounds, common.tallies) = (self.rounds.clone(), self.tallies.clone());
            common.learner.puzzles.solved = puzzles.solved.min(other.learner.puzzles.solved);
        }
        self.catch_up(&common, other);
        if puzzles != Puzzles::default() {
            self.learner.puzzles = Puzzles { solved: self.learner.puzzles.solved, ..puzzles };
        }
        self.count_new_rounds(before);
    }

    /// Where two saves have both played on, the larger of two counts falls short of the rounds.
    fn count_new_rounds(&mut self, mut expected: Self) {
        let (known, forgotten) =
            (mem::take(&mut expected.rounds), self.rounds.len() == ROUNDS_KEPT);
        let is_new = |past: &&PastRound| {
            !known.contains(past)
                && (!forgotten || known.first().is_none_or(|oldest| past.day > oldest.day))
        };
        for past in Vec::from_iter(self.rounds.iter().filter(is_new).cloned()) {
            let rows = [false, true].map(|assisted| Matchup {
                opponent: past.opponent.clone(),
                game: past.round.game(),
                assisted,
            });
            let total =
                |it: &Self| it.tally(&rows[0]).combined(it.tally(&rows[1]), u32::saturating_add);
            expected.count(rows[0].clone(), Tally::of(past.outcome()));
            // A past round doesn't say whether it had help, and only one with none may earn a star.
            let row = rows[usize::from(self.tallies.contains_key(&rows[1]))].clone();
            self.count(row, total(&expected).combined(total(self), u32::saturating_sub));
        }
    }
}
