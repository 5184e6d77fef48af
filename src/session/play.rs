//! Playing a match, and the end of each round: the records, the stars and the offer of a level.

use super::{
    Applied, Cue, Dialog, MatchSetup, Mode, Offer, Overlay, Refusal, Review, Reward, Screen, Seat,
    Series, Session, Who,
};
use crate::games::{Cell, Game, Hint, Value};

/// After this many ties running, a game that best play ties has worn thin.
const TIES_TO_MOVE_ON: u32 = 3;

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
    /// Begins a match at the level that the result offers, after asking.
    TakeOffer,
    /// Begins a match of one of [`Session::games_to_try`], after asking if one is waiting.
    TryGame(Game),
}

/// How the round came to its position, which a screen reader tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LastStep {
    #[default]
    Move,
    Undo,
    Redo,
}

impl Session {
    pub fn last_step(&self) -> LastStep {
        self.last_step
    }

    pub fn hint(&self) -> Option<&Hint> {
        match &self.screen {
            Screen::Game(Overlay::Hint(hint)) => Some(hint),
            _ => None,
        }
    }

    pub fn shows_result(&self) -> bool {
        self.screen == Screen::Game(Overlay::None) && self.series().ending().is_some()
    }

    pub(super) fn in_game(&mut self, action: GameAction) -> Applied {
        let series = self.series();
        let over = series.ending().is_some();
        let by_link = series.lineup.mode == Mode::ByLink;
        match action {
            GameAction::Hint if by_link => Err(Refusal::NotNow),
            GameAction::Reset if by_link && !over => self.ask(Dialog::Leave),
            GameAction::PlayAgain | GameAction::Reset if by_link && over => {
                self.start_by_link(series.lineup.clone(), series.game())
            }
            GameAction::Undo if series.can_undo() => {
                self.progress.series.undo();
                self.last_step = LastStep::Undo;
                self.show_position()
            }
            GameAction::Redo if series.can_redo() => {
                self.progress.series.redo();
                self.after_move(LastStep::Redo)
            }
            GameAction::Hint if self.hint().is_some() => Ok(Cue::Quiet),
            GameAction::Hint if series.is_humans_turn() => {
                self.show(Screen::Game(Overlay::HintWanted))
            }
            GameAction::PlayAgain if over => self.next_round(),
            GameAction::OpenReview if over => self.show(Screen::Review(Review::of(
                series.lineup.clone(),
                &series.round,
                Screen::Game(Overlay::None),
            ))),
            GameAction::Reset if series.champion().is_some() => self.ask(Dialog::Rematch),
            GameAction::Reset if !series.score().is_nil() => self.ask(Dialog::Reset),
            GameAction::Reset if series.can_undo() || series.can_redo() => {
                self.ask(Dialog::ClearBoard)
            }
            GameAction::Reset => self.next_round(),
            GameAction::ShowRules => self.ask(Dialog::Rules),
            GameAction::TakeOffer if self.offer().is_some() => self.ask(Dialog::NewLevel),
            GameAction::TryGame(game) if self.games_to_try().contains(&game) => {
                match self.match_of(&series.lineup, game) {
                    Some(_) => self.ask(Dialog::NewGame(game)),
                    None => self.try_game(game),
                }
            }
            GameAction::Menu => self.leave_for_dashboard(),
            _ => Err(Refusal::NotNow),
        }
    }

    /// A finished match stays open, even over a restart, until its players have left its result.
    pub(super) fn leave_for_dashboard(&mut self) -> Applied {
        if self.series().is_finished() {
            self.progress.series = Series::default();
        }
        self.show(Screen::Dashboard)
    }

    /// A cell on the board that can't be played is explained, whoever's turn it is.
    pub(super) fn pick(&mut self, cell: Cell) -> Applied {
        match self.series().position().after(cell) {
            Ok(_) if self.series().is_humans_turn() => {
                self.examine_later(cell);
                if self.series().lineup.mode == Mode::ByLink {
                    self.progress.series.lineup.friend.is_told = false;
                } else {
                    self.progress.series.round_id = self.records_mut().new_id();
                }
                self.play(cell)
            }
            Ok(_) => Err(Refusal::NotNow),
            Err(why) => Cue::of_illegal(why),
        }
    }

    pub(super) fn play(&mut self, cell: Cell) -> Applied {
        self.progress.series.round.play(cell)?;
        self.after_move(LastStep::Move)
    }

    fn after_move(&mut self, step: LastStep) -> Applied {
        self.last_step = step;
        self.show_position()?;
        let position = self.series().position();
        Ok(match position.ending() {
            Some(_) => self.end_round(),
            None => Cue::Played(position.to_move().other()),
        })
    }

    pub(super) fn show_hint(&mut self, hint: Hint) -> Applied {
        self.progress.series.assisted = true;
        self.promises.note(&self.progress.series.round, &hint);
        self.show(Screen::Game(Overlay::Hint(hint)))
    }

    pub(super) fn put_overlay_away(&mut self) -> Applied {
        let over = self.series().ending().is_some();
        self.show(Screen::Game(if over { Overlay::ResultDismissed } else { Overlay::None }))
    }

    pub(super) fn start_series(&mut self) -> Applied {
        let MatchSetup { lineup, game } = self.progress.setup.clone();
        self.start(Series::new(lineup, game, self.settings.early_ties))
    }

    /// It takes the place of the match that the same two had in the same game.
    pub(super) fn start(&mut self, mut series: Series) -> Applied {
        let (game, lineup) = (series.game(), &series.lineup);
        if lineup.mode == Mode::ByLink {
            (series.id, series.round_id) =
                Series::ids_by_link(lineup.friend.round, lineup.first_mark);
        } else {
            let old = self.records().match_of(lineup, game).map(|old| old.id);
            series.id = old.unwrap_or_else(|| self.records_mut().new_id());
        }
        if game.facts().needs_explaining && self.records_mut().explains(game) {
            self.ask(Dialog::Rules)?;
        }
        self.open_match(series);
        self.rounds_begun += 1;
        self.show_position()
    }

    /// The match that was open waits in the records.
    pub(super) fn open_match(&mut self, series: Series) {
        if (series.id, &series.round) != (self.series().id, &self.series().round) {
            self.last_step = LastStep::Move;
        }
        self.progress.series = series;
    }

    pub(super) fn restart_series(&mut self) -> Applied {
        self.begin(self.series().restarted(self.settings.early_ties))
    }

    pub(super) fn next_round(&mut self) -> Applied {
        self.begin(self.series().with_next_round(self.settings.early_ties))
    }

    fn begin(&mut self, series: Series) -> Applied {
        self.progress.series = series;
        self.last_step = LastStep::Move;
        self.rounds_begun += 1;
        self.show_position()
    }

    pub(super) fn show_position(&mut self) -> Applied {
        self.show(Screen::Game(Overlay::None))
    }

    /// What the round has led to, once it is over, if it was against the computer.
    pub fn reward(&self) -> Option<Reward> {
        let series = self.series();
        series.ending().filter(|_| series.lineup.mode == Mode::AgainstComputer)?;
        let stars = self.stars_in_match();
        let is_new_star = stars > 0 && self.star_winner == Some(self.challenger());
        let next_star =
            self.records().next_star(&self.challenger(), series.game(), series.lineup.level);
        Some(Reward { stars, is_new_star, next_star, offer: Offer::after(series, stars) })
    }

    pub(super) fn offer(&self) -> Option<Offer> {
        self.reward()?.offer
    }

    /// Records the round if this is its first ending.
    fn end_round(&mut self) -> Cue {
        let is_first_ending = !std::mem::replace(&mut self.progress.series.recorded, true);
        let (series, stars, today) = (self.series().clone(), self.stars_in_match(), self.today);
        // The match comes first, so that a save that is cut short can't count the round twice.
        self.records_mut().keep_match(&series);
        if is_first_ending {
            self.records_mut().add_round(&series, today);
        }
        self.star_winner = (self.stars_in_match() > stars).then(|| self.challenger());
        match series.winner() {
            Some(winner) if !winner.is_here() => Cue::Lost,
            _ if series.champion().is_some() => Cue::MatchWon,
            _ if self.star_winner.is_some() => Cue::Star,
            Some(_) => Cue::Won,
            None => Cue::Tied,
        }
    }

    /// Begins a match like this one at the level on offer, and has the dashboard follow.
    pub(super) fn take_offer(&mut self) -> Applied {
        let level = self.offer().ok_or(Refusal::NotNow)?.level();
        let mut series = self
            .series()
            .with_next_round(self.settings.early_ties)
            .restarted(self.settings.early_ties);
        series.lineup.level = level;
        self.progress.setup.lineup.level = level;
        self.begin(series)
    }

    /// After a run of ties on a board that best play ties, two games that are not known to be so.
    pub fn games_to_try(&self) -> Vec<Game> {
        let (series, is_tied) = (self.series(), |game: Game| game.value() == Some(Value::Draw));
        let is_stuck = series.ending().is_some()
            && series.ties_running() >= TIES_TO_MOVE_ON
            && is_tied(series.game());
        let others = Game::KINDS.into_iter().filter(|_| is_stuck);
        others.filter(|&game| !is_tied(game) && self.offers(game)).take(2).collect()
    }

    /// Begins a match of `game` between the same two, and has the dashboard follow.
    pub(super) fn try_game(&mut self, game: Game) -> Applied {
        self.progress.setup.game = game;
        let lineup = self.series().with_next_round(self.settings.early_ties).lineup;
        self.start(Series::new(lineup, game, self.settings.early_ties))
    }

    /// The person who faces the computer, when it plays.
    pub(super) fn challenger(&self) -> Who {
        self.series().lineup.player(Seat::First).into()
    }

    fn stars_in_match(&self) -> u8 {
        self.records().stars(&self.challenger(), self.series().game(), self.series().lineup.level)
    }
}
