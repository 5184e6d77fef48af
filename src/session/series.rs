use super::{Lineup, Player, Refusal, Score, Settings, Setup};
use crate::game::{Board, Outcome, Round, Rules, Shape};

/// A match: rounds between the same two players. (`match` is taken.)
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub lineup: Lineup,
    /// The score without the current round, so that undo and redo can't count a win twice.
    pub banked: Score,
    pub round: Round,
    /// Whether the current round has had a hint or an undo.
    pub assisted: bool,
    /// Whether the current round has ended before, and so is in the records.
    pub recorded: bool,
}

impl Series {
    pub(super) fn new(setup: &Setup, settings: &Settings) -> Self {
        Self::fresh(setup.starting_lineup(), Score::default(), setup.shape, settings)
    }

    fn fresh(lineup: Lineup, banked: Score, shape: Shape, settings: &Settings) -> Self {
        let round = Round::new(Rules::new(shape).with_early_ties(settings.early_ties));
        Self { lineup, banked, round, assisted: false, recorded: false }
    }

    pub fn shape(&self) -> Shape {
        self.round.rules().shape()
    }

    pub fn board(&self) -> Board {
        self.round.board()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.board().outcome()
    }

    pub fn winner(&self) -> Option<Player<'_>> {
        Some(self.lineup.player_of(self.outcome()?.winner()?))
    }

    pub fn score(&self) -> Score {
        match self.outcome() {
            Some(_) => self.banked.with_round(self.winner().map(|winner| winner.seat)),
            None => self.banked,
        }
    }

    /// Whose turn it is, unless the round is over.
    pub fn to_move(&self) -> Option<Player<'_>> {
        let board = self.board();
        board.outcome().is_none().then(|| self.lineup.player_of(board.to_move()))
    }

    pub fn is_humans_turn(&self) -> bool {
        self.to_move().is_some_and(|player| player.computer.is_none())
    }

    /// Whether starting another match would lose anything.
    pub fn is_under_way(&self) -> bool {
        !self.banked.is_nil() || !self.round.played().is_empty() || self.can_redo()
    }

    /// Only a human's move can be taken back, so the computer's opening stays.
    pub fn can_undo(&self) -> bool {
        let mut before_each_move = self.round.boards().take(self.round.played().len());
        before_each_move.any(|board| self.lineup.player_of(board.to_move()).computer.is_none())
    }

    pub fn can_redo(&self) -> bool {
        !self.round.undone().is_empty()
    }

    /// Goes back to a human's previous turn.
    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        Refusal::unless(self.can_undo())?;
        while self.round.undo().is_some() && !self.is_humans_turn() {}
        self.assisted = true;
        Ok(())
    }

    /// Goes on to a human's next turn, or as far as the round was played.
    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        Refusal::unless(self.can_redo())?;
        while self.round.redo().is_some() && !self.is_humans_turn() {}
        Ok(())
    }

    /// Clears the board. A finished round keeps its point, and swaps the marks if they swap.
    pub(super) fn next_round(&mut self, settings: &Settings) {
        let mut lineup = self.lineup.clone();
        if settings.swap_marks && self.outcome().is_some() {
            lineup.first_mark = lineup.first_mark.other();
        }
        *self = Self::fresh(lineup, self.score(), self.shape(), settings);
    }

    /// Clears the board and the scores.
    pub(super) fn restart(&mut self, settings: &Settings) {
        *self = Self::fresh(self.lineup.clone(), Score::default(), self.shape(), settings);
    }
}
