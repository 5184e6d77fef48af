//! Playing a match.

use crate::computer::Hint;
use crate::game::Cell;
use crate::session::games::UNFAMILIAR;
use crate::session::{
    Applied, Cue, Dialog, Name, Overlay, Refusal, Review, Screen, Seat, Series, Session,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Undo,
    Redo,
    Hint,
    PlayAgain,
    /// Clears the board, after asking if there is a move or a score to lose.
    Reset,
    Menu,
    OpenReview,
    ShowRules,
    /// Begins a match at the level that the result offers.
    TakeOffer,
}

impl Session {
    pub(in crate::session) fn in_game(&mut self, action: GameAction) -> Applied {
        let series = self.series();
        let over = series.ending().is_some();
        match action {
            GameAction::Undo => {
                self.progress.series.undo()?;
                self.show_position()
            }
            GameAction::Redo => {
                self.progress.series.redo()?;
                self.after_move()
            }
            GameAction::Hint if self.hint().is_some() => Ok(Cue::Quiet),
            GameAction::Hint if series.is_humans_turn() => {
                self.show(Screen::Game(Overlay::HintWanted))
            }
            GameAction::PlayAgain if over => self.next_round(),
            GameAction::OpenReview if over => self.show(Screen::Review(Review::of(series))),
            GameAction::Reset if !series.score().is_nil() => self.ask(Dialog::Reset),
            GameAction::Reset if series.can_undo() || series.can_redo() => {
                self.ask(Dialog::ClearBoard)
            }
            GameAction::Reset => self.next_round(),
            GameAction::ShowRules => self.ask(Dialog::Rules),
            GameAction::TakeOffer => self.take_offer(),
            GameAction::Menu => self.show(Screen::Dashboard),
            _ => Err(Refusal::NotNow),
        }
    }

    /// A cell on the board that can't be played is explained, whoever's turn it is.
    pub(in crate::session) fn pick(&mut self, cell: Cell) -> Applied {
        match self.series().position().after(cell) {
            Ok(_) if self.series().is_humans_turn() => {
                self.examine_later(cell);
                self.play(cell)
            }
            Ok(_) => Err(Refusal::NotNow),
            Err(why) => Cue::of_illegal(why),
        }
    }

    pub(in crate::session) fn play(&mut self, cell: Cell) -> Applied {
        self.progress.series.round.play(cell)?;
        self.after_move()
    }

    fn after_move(&mut self) -> Applied {
        self.show_position()?;
        let position = self.series().position();
        Ok(match position.ending() {
            Some(_) => self.end_round(),
            None => Cue::Played(position.to_move().other()),
        })
    }

    pub(in crate::session) fn rename_in_game(&mut self, seat: Seat, name: Name) -> Applied {
        self.progress.rename(seat, self.series().lineup.mode, name);
        Ok(Cue::Quiet)
    }

    pub(in crate::session) fn show_hint(&mut self, hint: Hint) -> Applied {
        self.progress.series.assisted = true;
        self.show(Screen::Game(Overlay::Hint(hint)))
    }

    pub(in crate::session) fn put_overlay_away(&mut self) -> Applied {
        let over = self.series().ending().is_some();
        self.show(Screen::Game(if over { Overlay::ResultDismissed } else { Overlay::None }))
    }

    pub(in crate::session) fn start_series(&mut self) -> Applied {
        let game = self.progress.setup.game;
        if UNFAMILIAR.contains(&game) && self.progress.explained.insert(game) {
            self.ask(Dialog::Rules)?;
        }
        self.begin(Series::new(&self.progress.setup, &self.settings))
    }

    pub(in crate::session) fn restart_series(&mut self) -> Applied {
        self.begin(self.series().restarted(&self.settings))
    }

    pub(in crate::session) fn next_round(&mut self) -> Applied {
        self.begin(self.series().with_next_round(&self.settings))
    }

    pub(in crate::session) fn begin(&mut self, series: Series) -> Applied {
        self.progress.series = series;
        self.rounds_begun += 1;
        self.show_position()
    }

    pub(in crate::session) fn show_position(&mut self) -> Applied {
        self.show(Screen::Game(Overlay::None))
    }
}
