//! Playing a match, and the end of each round: the records, the stars and the offer of a level.

use super::{
    Applied, Challenge, Cue, Dialog, Offer, Opponent, Refusal, Review, Reward, Screen, Seat,
    Series, Session, Use,
};
use crate::games::{Cell, Game, Hint, Step, Value};

/// After this many ties in a row, in a game that best play always ties, other games are offered.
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
    /// Asks for confirmation, and then begins a match at the level that the result dialog suggests.
    TakeOffer,
    /// Begins a match of one of [`Session::games_to_try`]. Asks for confirmation first if that
    /// would replace a waiting match.
    TryGame(Game),
}

/// The game screen's own state. It is reset whenever the position changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameScreen {
    pub overlay: Overlay,
    pub last_step: LastStep,
    /// Whether the last move ended the round and earned a star.
    pub has_new_star: bool,
}

/// What the game screen shows over the position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    /// Nothing, or the result if the round is over.
    #[default]
    None,
    HintWanted,
    Hint(Hint),
    ResultDismissed,
}

/// The kind of action that led to the current position. A screen reader announces each kind
/// differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LastStep {
    #[default]
    Move,
    Undo,
    Redo,
}

impl Session {
    /// The game screen, even if a review or a link is open over it.
    pub(super) fn game_screen(&self) -> Option<&GameScreen> {
        if let [Screen::Game(screen), ..] = self.screens.open() { Some(screen) } else { None }
    }

    pub fn last_step(&self) -> LastStep {
        self.game_screen().map(|screen| screen.last_step).unwrap_or_default()
    }

    /// The game screen's overlay, or `None` if another screen is on top.
    pub fn overlay(&self) -> Option<&Overlay> {
        if let Screen::Game(screen) = self.screen() { Some(&screen.overlay) } else { None }
    }

    pub fn hint(&self) -> Option<&Hint> {
        if let Overlay::Hint(hint) = self.overlay()? { Some(hint) } else { None }
    }

    pub fn shows_result(&self) -> bool {
        self.overlay() == Some(&Overlay::None) && self.series().is_over()
    }

    pub(super) fn in_game(&mut self, action: GameAction) -> Applied {
        if let Some(applied) = self.in_game_with_friend(action) {
            return applied;
        }
        let series = self.series();
        let over = series.is_over();
        match action {
            GameAction::Undo if series.can_undo() => {
                self.progress.series.undo();
                self.show_game(GameScreen { last_step: LastStep::Undo, ..GameScreen::default() })
            }
            GameAction::Redo if series.can_redo() => {
                self.progress.series.redo();
                self.after_move(LastStep::Redo)
            }
            GameAction::Hint if self.hint().is_some() => Ok(Cue::Quiet),
            GameAction::Hint if series.is_humans_turn() => self.set_overlay(Overlay::HintWanted),
            GameAction::PlayAgain if over => self.next_round(),
            GameAction::OpenReview if over => {
                let review = Review::of(series.lineup.clone(), &series.round, series.resigned());
                self.set_overlay(Overlay::None)?;
                self.open(Screen::Review(review))
            }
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

    /// Returns to the dashboard, and closes the match if it is finished. Until then a finished
    /// match stays open, even across a restart, so that its players see the result.
    pub(super) fn leave_for_dashboard(&mut self) -> Applied {
        if self.series().is_finished() {
            self.progress.series = Series::default();
        }
        self.show_dashboard()
    }

    /// Plays a person's move at `cell`. An illegal move is explained even on the opponent's turn.
    pub(super) fn pick(&mut self, cell: Cell) -> Applied {
        match self.series().position().after(cell) {
            Ok(_) if !self.series().is_humans_turn() => Err(Refusal::NotNow),
            Ok(_) if self.series().correspondence.is_some() => self.play_against_friend(cell),
            Ok(_) => {
                if !self.series().is_in_mid_round() {
                    self.count(Use::RoundBegun(self.series().game()));
                }
                self.examine_later(cell);
                self.progress.series.round_id = self.records_mut().new_id();
                self.play(cell)
            }
            Err(why) => Cue::of_illegal(why),
        }
    }

    pub(super) fn play(&mut self, cell: Cell) -> Applied {
        self.progress.series.round.play(cell)?;
        self.after_move(LastStep::Move)
    }

    fn after_move(&mut self, last_step: LastStep) -> Applied {
        let old_stars = self.stars_in_match();
        if self.series().is_over() {
            self.record_round();
        }
        let has_new_star = self.stars_in_match() > old_stars;
        self.show_game(GameScreen { overlay: Overlay::None, last_step, has_new_star })?;
        Ok(self.cue_of_last_move())
    }

    pub(super) fn cue_of_last_move(&self) -> Cue {
        let series = self.series();
        match series.winner() {
            _ if !series.is_over() => Cue::Played(series.position().to_move().other()),
            Some(winner) if !winner.is_here() => Cue::Lost,
            _ if series.champion().is_some() => Cue::MatchWon,
            _ if self.game_screen().is_some_and(|screen| screen.has_new_star) => Cue::Star,
            Some(_) => Cue::Won,
            None => Cue::Tied,
        }
    }

    /// Records the round's result. Only the first ending counts, so an ending that is reached after
    /// an undo is not recorded.
    fn record_round(&mut self) {
        let is_first_ending = !std::mem::replace(&mut self.progress.series.recorded, true);
        let (series, today) = (self.series().clone(), self.today);
        // The match is written first, so that a save that is cut short can't count the round twice.
        self.records_mut().keep_match(&series);
        if is_first_ending {
            self.records_mut().add_round(&series, today);
            self.count(Use::RoundFinished(series.game()));
        }
    }

    pub(super) fn show_hint(&mut self, hint: Hint) -> Applied {
        self.progress.series.assisted = true;
        self.thinking.promises.note(&self.progress.series.round, &hint);
        self.set_overlay(Overlay::Hint(hint))
    }

    pub(super) fn hide_overlay(&mut self) -> Applied {
        let over = self.series().is_over();
        self.set_overlay(if over { Overlay::ResultDismissed } else { Overlay::None })
    }

    fn set_overlay(&mut self, overlay: Overlay) -> Applied {
        let Some(Screen::Game(screen)) = self.screens.top_mut() else {
            return Err(Refusal::NotNow);
        };
        screen.overlay = overlay;
        Ok(Cue::Quiet)
    }

    /// Opens the game screen directly above the dashboard, and closes every other screen.
    pub(super) fn show_game(&mut self, screen: GameScreen) -> Applied {
        self.screens.pop_to_dashboard();
        self.open(Screen::Game(screen))
    }

    /// Starts the match that the dashboard shows.
    pub(super) fn start_series(&mut self) -> Applied {
        let setup = &self.progress.setup;
        self.start(Series::new(setup.lineup(), setup.game, self.settings.early_ties))
    }

    /// Starts `series`, which replaces any match that the same players had in the same game.
    pub(super) fn start(&mut self, mut series: Series) -> Applied {
        let old = self.records().match_of(&series.lineup, series.game()).map(|old| old.id);
        series.id = old.unwrap_or_else(|| self.records_mut().new_id());
        self.explain_once(series.game())?;
        self.begin_round(series)
    }

    /// Shows the rules of a game that needs them, the first time that it is played.
    pub(super) fn explain_once(&mut self, game: Game) -> Applied {
        if game.facts().needs_explaining && self.records_mut().explains(game) {
            self.ask(Dialog::Rules)?;
        }
        Ok(Cue::Quiet)
    }

    /// Makes `series` the open match and shows it. The previous match remains in the records, and
    /// can be continued later.
    pub(super) fn open_match(&mut self, series: Series) -> Applied {
        self.progress.series = series;
        self.show_game(GameScreen::default())
    }

    pub(super) fn restart_series(&mut self) -> Applied {
        self.begin_round(self.series().restarted(self.settings.early_ties))
    }

    pub(super) fn next_round(&mut self) -> Applied {
        self.begin_round(self.series().with_next_round(self.settings.early_ties))
    }

    fn begin_round(&mut self, series: Series) -> Applied {
        self.thinking.rounds_begun += 1;
        self.open_match(series)
    }

    /// The stars and the offer to show with the result of a round against the computer.
    pub fn reward(&self) -> Option<Reward> {
        let (series, stars) = (self.series(), self.stars_in_match());
        let level = series.ending().and(series.lineup.level())?.level()?;
        let is_new_star = stars > 0 && self.game_screen().is_some_and(|screen| screen.has_new_star);
        let next_star = self.records().next_star(&series.lineup.first(), series.game(), level);
        Some(Reward { stars, is_new_star, next_star, offer: Offer::after(series, stars) })
    }

    /// The step that Just right has moved to, once a round against it is over.
    pub fn next_step(&self) -> Option<Step> {
        let series = self.series();
        let challenge =
            series.lineup.level().filter(|it| series.is_over() && it.level().is_none())?;
        Some(self.records().next_step(&series.lineup.first(), series.game(), challenge))
    }

    pub(super) fn offer(&self) -> Option<Offer> {
        self.reward()?.offer
    }

    /// Restarts the match at the suggested level, and selects that level on the dashboard.
    pub(super) fn take_offer(&mut self) -> Applied {
        let level = self.offer().ok_or(Refusal::NotNow)?.level().into();
        let mut series = self
            .series()
            .with_next_round(self.settings.early_ties)
            .restarted(self.settings.early_ties);
        let name = series.lineup.player(Seat::Second).name.clone();
        series.lineup.opponent = Opponent::Computer { level, name };
        self.progress.setup.level = level;
        self.begin_round(series)
    }

    /// Up to two games to suggest after several ties in a row, in a game that best play always
    /// ties. Games that are also known to end in a tie are left out.
    pub fn games_to_try(&self) -> Vec<Game> {
        let (series, is_tied) = (self.series(), |game: Game| game.value() == Some(Value::Draw));
        let is_stuck = series.ending().is_some()
            && series.ties_running() >= TIES_TO_MOVE_ON
            && is_tied(series.game());
        let others = Game::KINDS.into_iter().filter(|_| is_stuck);
        others.filter(|&game| !is_tied(game) && self.offers(game)).take(2).collect()
    }

    /// Begins a match of `game` between the same players, and selects that game on the dashboard.
    pub(super) fn try_game(&mut self, game: Game) -> Applied {
        self.progress.setup.game = game;
        let lineup = self.series().with_next_round(self.settings.early_ties).lineup;
        self.start(Series::new(lineup, game, self.settings.early_ties))
    }

    fn stars_in_match(&self) -> u8 {
        let (lineup, game) = (&self.series().lineup, self.series().game());
        let stars = |level| self.records().stars(&lineup.first(), game, level);
        lineup.level().and_then(Challenge::level).map_or(0, stars)
    }
}
