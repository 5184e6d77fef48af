//! Setting up a match, and the pages that the dashboard opens: choosers and settings.

use std::collections::BTreeSet;

use super::{
    Applied, Cue, Dialog, Lineup, MatchLength, MatchSetup, Mode, Refusal, Screen, Seat, Series,
    Session, Setting, Starter, Who,
};
use crate::games::{Game, Level, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DashboardAction {
    Choose(Choice),
    /// Begins a match, after asking if that would discard a round or a score.
    Start,
    /// Resumes the match that waits, or lists them if there are several.
    Continue,
    /// One from that list.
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

/// A pick for the next match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    Starter(Starter),
    Level(Level),
    Game(Game),
    Length(MatchLength),
}

impl Session {
    /// What Continue offers: every match that the first player on the dashboard has waiting, in any
    /// game and against anybody. A finished match is among them for as long as it is the open one.
    pub fn waiting_matches(&self) -> Vec<&Series> {
        let (first, open) = (self.first_on_dashboard(), self.series());
        let plays_in_open = open.lineup.people().any(|player| Who::from(player) == first);
        let finished = Some(open).filter(|open| open.champion().is_some() && plays_in_open);
        let is_waiting = |it: &&Series| !it.is_finished() || it.owes_a_link() || it.id == open.id;
        finished.into_iter().chain(self.records().matches_of(&first).filter(is_waiting)).collect()
    }

    /// The match that a dialog is about.
    pub fn match_at_stake(&self) -> &Series {
        let MatchSetup { lineup, game } = &self.progress.setup;
        let waiting = match self.dialog {
            Some(Dialog::NewGame(game)) => self.match_of(&self.series().lineup, game),
            Some(Dialog::Discard | Dialog::NewMatch) => self.match_of(lineup, *game),
            _ => self.waiting_match().filter(|_| self.screen == Screen::Dashboard),
        };
        waiting.unwrap_or(self.series())
    }

    pub fn waiting_match(&self) -> Option<&Series> {
        self.waiting_matches().first().copied()
    }

    fn resume(&mut self, index: usize) -> Applied {
        self.open_match(self.waiting_matches().get(index).copied().ok_or(Refusal::NotNow)?.clone());
        self.show_position()
    }

    /// The match that these two have under way in `game`.
    pub(super) fn match_of(&self, lineup: &Lineup, game: Game) -> Option<&Series> {
        self.records().match_of(lineup, game).filter(|series| series.is_under_way())
    }

    /// Whether the dashboard shows another kind of match than any that is waiting.
    pub fn choices_differ(&self) -> bool {
        let MatchSetup { lineup, game } = &self.progress.setup;
        let terms = |it: &Lineup| {
            let terms = (it.player(Seat::Second).computer, it.starter(), it.length);
            (it.mode != Mode::ByLink).then_some(terms)
        };
        let people = |it: &Lineup| BTreeSet::from_iter(it.people().map(Who::from));
        let waiting = self.waiting_matches();
        !waiting.is_empty()
            && !waiting.iter().any(|waiting| {
                (waiting.game(), terms(&waiting.lineup)) == (*game, terms(lineup))
                    && people(&waiting.lineup) == people(lineup)
            })
    }

    /// The stars at `level` of the name and the game on the dashboard.
    pub fn stars(&self, level: Level) -> u8 {
        self.records().stars(&self.first_on_dashboard(), self.progress.setup.game, level)
    }

    pub(super) fn on_dashboard(&mut self, action: DashboardAction) -> Applied {
        match action {
            DashboardAction::Choose(choice) => self.choose(choice),
            DashboardAction::Start => self.ask_to_start(),
            DashboardAction::Continue if self.waiting_matches().len() > 1 => {
                self.show(Screen::Waiting)
            }
            DashboardAction::Continue => self.resume(0),
            DashboardAction::OpenPlayers(seat) => self.open_players(seat),
            DashboardAction::OpenAbout => self.ask(Dialog::About),
            DashboardAction::OpenGames => self.show(Screen::Games),
            DashboardAction::OpenLevels => self.show(Screen::Levels),
            DashboardAction::OpenPage => self.show(Screen::Page),
            DashboardAction::OpenLearn => self.show(Screen::Learn),
            DashboardAction::OpenRecords if !self.is_kiosk() => {
                self.show(Screen::Records(self.first_on_dashboard()))
            }
            DashboardAction::OpenSettings => self.show(Screen::Settings),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Only the match of the same two in the same game has anything to lose.
    pub(super) fn ask_to_start(&mut self) -> Applied {
        let lineup = &self.progress.setup.lineup;
        match self.match_of(lineup, self.progress.setup.game) {
            _ if lineup.mode == Mode::ByLink => {
                self.start_by_link(lineup.clone(), self.progress.setup.game)
            }
            Some(old) if !old.score().is_nil() => self.ask(Dialog::NewMatch),
            Some(old) if old.is_in_mid_round() => self.ask(Dialog::Discard),
            _ => self.start_series(),
        }
    }

    /// A chooser takes one choice of its own kind, and closes.
    pub(super) fn in_chooser(&mut self, action: DashboardAction) -> Applied {
        match (&self.screen, action) {
            (Screen::Games, DashboardAction::Choose(choice @ Choice::Game(_)))
            | (Screen::Levels, DashboardAction::Choose(choice @ Choice::Level(_))) => {
                self.choose(choice)?;
                self.show(Screen::Dashboard)
            }
            (Screen::Waiting, DashboardAction::Resume(index)) => self.resume(index),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Applied {
        Refusal::unless(!matches!(choice, Choice::Game(game) if !self.offers(game)))?;
        Refusal::unless(choice != Choice::Mode(Mode::ByLink) || !self.is_kiosk())?;
        let setup = &mut self.progress.setup;
        match choice {
            Choice::Mode(mode) => {
                // Letting the computer start is not letting a friend start.
                if mode != setup.lineup.mode {
                    setup.lineup.first_mark = Mark::X;
                }
                setup.lineup.mode = mode;
            }
            Choice::Starter(starter) => {
                setup.lineup.set_starter(starter);
                self.has_chosen_starter = true;
                self.settings.swap_marks &= starter == Starter::TakeTurns;
            }
            Choice::Level(level) => setup.lineup.level = level,
            Choice::Game(game) => setup.game = game,
            Choice::Length(length) => {
                // To start is an edge, which a match with an end should share out.
                let (lineup, has_end) = (&mut setup.lineup, length.wins().is_some());
                let is_chosen = self.has_chosen_starter || lineup.starter() == Starter::Second;
                if !is_chosen && has_end != lineup.length.wins().is_some() {
                    lineup.takes_turns = has_end || self.settings.swap_marks;
                }
                lineup.length = length;
            }
        }
        Ok(Cue::Quiet)
    }

    /// Leaving loses nothing, and so needs no question, unless the game is not saving.
    pub(super) fn exit_from_dashboard(&mut self) -> Applied {
        if self.is_saving && !self.is_kiosk() { self.quit() } else { self.ask_to_quit() }
    }

    /// Even with no records, since a copy of the save may still hold names.
    pub(super) fn ask_to_clear(&mut self) -> Applied {
        Refusal::unless(!self.is_kiosk())?;
        self.ask(Dialog::ClearRecords)
    }

    pub(super) fn on_settings(&mut self, setting: Setting) -> Applied {
        Refusal::unless(!self.is_kiosk() || matches!(setting, Setting::Language(_)))?;
        self.settings.set(setting);
        Ok(Cue::Quiet)
    }
}
