//! The dashboard and its choosers: setting up a match, and continuing one.

use std::collections::BTreeSet;

use super::{
    Applied, Challenge, Cue, Dialog, Lineup, MatchLength, Mode, Refusal, Screen, Seat, Series,
    Session, Setting, Starter, Who,
};
use crate::games::{Game, Level, Mark, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DashboardAction {
    Choose(Choice),
    /// Begins a match, after asking if that would discard a round or a score.
    Start,
    /// Resumes the first player's match if no other match is waiting. Otherwise opens the list of
    /// waiting matches.
    Continue,
    /// Resumes the match at this index in [`Session::waiting_matches`].
    Resume(usize),
    OpenAbout,
    OpenGames,
    OpenLevels,
    OpenLearn,
    OpenPage,
    OpenPlayers(Seat),
    OpenRecords,
    OpenSettings,
}

/// One option that the user has chosen for the next match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    Starter(Starter),
    Level(Challenge),
    Game(Game),
    Length(MatchLength),
}

impl Session {
    /// The matches that the user can continue, with the matches of the dashboard's first player at
    /// the top. A finished match is included only while it is still the open match.
    pub fn waiting_matches(&self) -> Vec<&Series> {
        let open = self.series();
        let finished = Some(open).filter(|open| open.is_finished() && !open.owes_a_link());
        let mut waiting = Vec::from_iter(finished.into_iter().chain(self.records().matches()));
        let first = self.first_on_dashboard();
        waiting.sort_by_cached_key(|series| !series.lineup.has(&first));
        waiting
    }

    /// The match that the open dialog refers to, such as the match that would be discarded.
    pub fn match_at_stake(&self) -> &Series {
        let setup = &self.progress.setup;
        let waiting = match self.dialog {
            Some(Dialog::NewGame(game)) => self.match_of(&self.series().lineup, game),
            Some(Dialog::TakeOver(ref new)) => self.match_of(&new.lineup, new.game()),
            Some(Dialog::Discard | Dialog::NewMatch) => self.match_of(&setup.lineup(), setup.game),
            _ if *self.screen() == Screen::Dashboard => self.waiting_match(),
            _ => None,
        };
        waiting.unwrap_or(self.series())
    }

    /// The first of the matches that the dashboard's first player has waiting.
    pub fn waiting_match(&self) -> Option<&Series> {
        let first = self.first_on_dashboard();
        self.waiting_matches().first().copied().filter(|series| series.lineup.has(&first))
    }

    /// Resumes the only waiting match if it belongs to the dashboard's first player. Otherwise
    /// opens the list, so that another player's match is never resumed by accident.
    fn continue_or_list(&mut self) -> Applied {
        match (self.waiting_matches().len(), self.waiting_match()) {
            (0, _) | (1, Some(_)) => self.resume(0),
            _ => self.open(Screen::Waiting),
        }
    }

    fn resume(&mut self, index: usize) -> Applied {
        self.open_match(self.waiting_matches().get(index).copied().ok_or(Refusal::NotNow)?.clone())
    }

    /// The match that the players of `lineup` have under way in `game`.
    pub(super) fn match_of(&self, lineup: &Lineup, game: Game) -> Option<&Series> {
        self.records().match_of(lineup, game).filter(|series| series.is_under_way())
    }

    /// Whether there are waiting matches, and none of them has the game, players, level and terms
    /// that are chosen on the dashboard.
    pub fn choices_differ(&self) -> bool {
        let (lineup, game) = (&self.progress.setup.lineup(), &self.progress.setup.game);
        let terms = |it: &Lineup| {
            it.friend().is_none().then_some((it.level(), it.terms.starter(), it.terms.length))
        };
        let people = |it: &Lineup| BTreeSet::from_iter(it.people().map(Who::from));
        let waiting = self.waiting_matches();
        !waiting.is_empty()
            && !waiting.iter().any(|waiting| {
                (waiting.game(), terms(&waiting.lineup)) == (*game, terms(lineup))
                    && people(&waiting.lineup) == people(lineup)
            })
    }

    /// The stars that the dashboard's first player has at `level` in the dashboard's game.
    pub fn stars(&self, level: Level) -> u8 {
        self.records().stars(&self.first_on_dashboard(), self.progress.setup.game, level)
    }

    pub(super) fn on_dashboard(&mut self, action: DashboardAction) -> Applied {
        match action {
            DashboardAction::Choose(choice) => self.choose(choice),
            DashboardAction::Start => self.ask_to_start(),
            DashboardAction::Continue => self.continue_or_list(),
            DashboardAction::OpenPlayers(seat) => self.open_players(seat),
            DashboardAction::OpenAbout => self.ask(Dialog::About),
            DashboardAction::OpenGames => self.open(Screen::Games),
            DashboardAction::OpenLevels => self.open(Screen::Levels),
            DashboardAction::OpenPage => self.open(Screen::Page),
            DashboardAction::OpenLearn => self.open(Screen::Learn),
            DashboardAction::OpenRecords => self.open(Screen::Records(self.first_on_dashboard())),
            DashboardAction::OpenSettings => self.open(Screen::Settings),
            DashboardAction::Resume(_) => Err(Refusal::NotNow),
        }
    }

    /// A new match replaces the same players' match in the same game, so this asks before it
    /// discards that match's score or moves.
    pub(super) fn ask_to_start(&mut self) -> Applied {
        let lineup = self.progress.setup.lineup();
        match self.match_of(&lineup, self.progress.setup.game) {
            _ if lineup.friend().is_some() => self.invite_from_dashboard(),
            Some(old) if !old.score().is_nil() => self.ask(Dialog::NewMatch),
            Some(old) if old.is_in_mid_round() => self.ask(Dialog::Discard),
            _ => self.start_series(),
        }
    }

    /// The game that the list of games marks as chosen: the study board's, the puzzles' or the
    /// dashboard's. `None` stands for puzzles of any game.
    pub fn chosen_game(&self) -> Option<Game> {
        match self.screens.open() {
            [.., Screen::Study(board), Screen::Games] => Some(board.round().game()),
            _ if self.chooses_puzzles() => self.puzzle_game(),
            _ => Some(self.progress.setup.game),
        }
    }

    /// Handles an action on the list of games, levels or waiting matches. Each list accepts only
    /// its own kind of choice, and then closes.
    pub(super) fn in_chooser(&mut self, action: DashboardAction) -> Applied {
        match (self.screens.open(), action) {
            (
                [.., Screen::Study(board), Screen::Games],
                DashboardAction::Choose(Choice::Game(game)),
            ) => match board.round().game() == game {
                true => self.close(),
                false => self.show_on_study_board(Round::new(game, false)),
            },
            (
                [.., Screen::Practice(_), Screen::Games],
                DashboardAction::Choose(Choice::Game(game)),
            ) => self.choose_puzzles(Some(game)),
            ([.., Screen::Games], DashboardAction::Choose(choice @ Choice::Game(_)))
            | ([.., Screen::Levels], DashboardAction::Choose(choice @ Choice::Level(_))) => {
                self.choose(choice)?;
                self.close()
            }
            ([.., Screen::Waiting], DashboardAction::Resume(index)) => self.resume(index),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Applied {
        let (setup, default_starter) = (&mut self.progress.setup, self.settings.default_starter);
        match choice {
            Choice::Mode(mode) => {
                // Reset who starts, since letting the computer start doesn't imply letting another
                // person start.
                if mode != setup.mode {
                    setup.terms.first_mark = Mark::X;
                }
                setup.mode = mode;
            }
            Choice::Starter(starter) => {
                setup.terms.set_starter(starter);
                self.screens.has_chosen_starter = true;
                // Reset `swap-marks` in the settings file, or it would override this choice at the
                // next launch.
                if ![starter, Starter::default()].contains(&default_starter) {
                    return self.change_setting(Setting::DefaultStarter(Starter::default()));
                }
            }
            Choice::Level(level) => setup.level = level,
            Choice::Game(game) => setup.game = game,
            Choice::Length(length) => {
                // Moving first is an advantage, so in a match played to a number of wins the
                // players take turns to start, unless the user has chosen a starter.
                let (terms, has_end) = (&mut setup.terms, length.wins().is_some());
                let is_chosen =
                    self.screens.has_chosen_starter || terms.starter() == Starter::Second;
                if !is_chosen && has_end != terms.length.wins().is_some() {
                    terms.takes_turns = has_end || default_starter == Starter::TakeTurns;
                }
                terms.length = length;
            }
        }
        Ok(Cue::Quiet)
    }

    /// Quits at once, or asks for confirmation if saving is failing and progress would be lost.
    pub(super) fn exit_from_dashboard(&mut self) -> Applied {
        if self.is_saving { self.quit() } else { self.ask(Dialog::Quit) }
    }
}
