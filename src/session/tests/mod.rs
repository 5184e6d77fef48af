mod astray;
mod choosing;
mod climbing;
mod coaching;
mod invariants;
mod keeping;
mod learning;
mod linking;
mod matches;
mod naming;
mod playing;
pub mod random_play;
mod reviewing;
mod studying;
mod visiting;

use std::cell::RefCell;

use super::Action::{Back, ClearRecords, Exit, Idle, Pick};
use super::DashboardAction::*;
use super::DialogAction::*;
use super::GameAction::*;
use super::*;
use crate::games::notation::{all_games, cell, cells, game};
use crate::games::{Cancel, Cell, Game, IllegalMove, Level, Mark, Thinker, Value};

thread_local! {
    /// One `Thinker` is reused for every search, as in the real worker. Its small budget keeps the
    /// Master level quick in a debug build.
    static THINKER: RefCell<Thinker> = RefCell::new(Thinker::with_budget(2_400));
    /// The effects of every action that these helpers have applied.
    pub static EFFECTS: RefCell<Vec<Effect>> = RefCell::default();
}

impl Session {
    pub fn fresh() -> Self {
        Self::new(Records::default(), Settings::default(), 1)
    }

    fn started(choices: impl IntoIterator<Item = Choice>) -> Self {
        let mut session = Self::fresh();
        choices
            .into_iter()
            .fold(&mut session, |session, choice| session.does(Choose(choice)))
            .does(Start);
        if session.dialog() == Some(Dialog::Rules) {
            session.does(Confirm);
        }
        session
    }

    fn between_friends(moves: &str) -> Self {
        let mut session = Self::started([Choice::Mode(Mode::TwoPlayers)]);
        session.plays(moves);
        session
    }

    /// Applies `action`, and returns the cue of its sound effect, or `Quiet` if it has none.
    fn tries(&mut self, action: Action) -> Applied {
        let effects = self.apply(action)?;
        let cue = effects
            .iter()
            .find_map(|it| if let Effect::Sound(cue, _) = it { Some(*cue) } else { None });
        EFFECTS.with_borrow_mut(|all| all.extend(effects));
        Ok(cue.unwrap_or(Cue::Quiet))
    }

    /// Presses Continue, and takes the first match if that opens the list.
    #[track_caller]
    pub fn resumes(&mut self) -> &mut Self {
        let is_listed = *self.does(Continue).screen() == Screen::Waiting;
        if is_listed { self.does(Resume(0)) } else { self }
    }

    fn quits_on(&mut self, action: impl Into<Action>) -> bool {
        self.apply(action.into()).unwrap().contains(&Effect::Quit)
    }

    fn all_records(&self) -> Vec<std::sync::Arc<crate::records::Record>> {
        self.records.log().iter().cloned().collect()
    }

    #[track_caller]
    pub fn does(&mut self, action: impl Into<Action>) -> &mut Self {
        let action = action.into();
        assert_eq!(self.tries(action.clone()).err(), None, "{action:?}");
        self
    }

    /// Plays for whichever side is to move, the computer's included.
    #[track_caller]
    pub fn plays(&mut self, moves: &str) -> &mut Self {
        for cell in cells(moves) {
            self.does(self.move_by_either(cell));
        }
        self
    }

    /// Plays `moves` to finish a round, and returns the last move's cue. If the current round is
    /// already over, starts a new round first.
    fn finishes(&mut self, moves: &str) -> Cue {
        let (start, last) = moves.rsplit_once(' ').unwrap_or(("", moves));
        if self.series().ending().is_some() {
            self.does(PlayAgain);
        }
        let action = self.plays(start).move_by_either(cell(last));
        self.tries(action).unwrap()
    }

    /// Types on the dashboard, a key at a time.
    pub fn types(&mut self, seat: Seat, name: &str) -> &mut Self {
        (0..=name.len())
            .filter(|&end| name.is_char_boundary(end))
            .fold(self, |it, end| it.does(Action::Rename(seat, Name::new(&name[..end]))))
    }

    /// Plays `moves` in a new match, starting and ending on the dashboard. One name plays against
    /// the computer, and two names play each other.
    pub fn round_of(&mut self, names: &[&str], moves: &str) -> &mut Self {
        let mode = if names.len() == 1 { Mode::AgainstComputer } else { Mode::TwoPlayers };
        self.does(Choose(Choice::Mode(mode))).does(Choose(Choice::Game(Game::default())));
        Seat::BOTH.into_iter().zip(names).for_each(|(seat, name)| _ = self.types(seat, name));
        _ = self.does(Start).tries(Confirm.into());
        self.plays(moves).does(Menu)
    }

    /// Opens a player's own screen from the dashboard.
    pub fn edits(&mut self, name: &str) -> &mut Self {
        self.does(OpenPlayers(Seat::First)).does(PlayersAction::Edit(who(name)))
    }

    /// Renames a player and confirms any dialog, starting and ending on the dashboard.
    pub fn renames(&mut self, name: &str, to: &str) -> &mut Self {
        _ = self.edits(name).does(PlayerAction::Name(Name::new(to))).tries(Confirm.into());
        self.does(Back).does(Back)
    }

    fn profiles(&self) -> impl Iterator<Item = &Profile> {
        self.records().everybody().map(|who| self.records().profile(who))
    }

    fn waiting_points(&self) -> Option<[u32; 2]> {
        self.waiting_match().map(|series| Seat::BOTH.map(|seat| series.score().of(seat)))
    }

    fn question(&self) -> Option<Question> {
        self.awaited().and(self.work())
    }

    fn move_by_either(&self, cell: Cell) -> Action {
        match self.question() {
            Some(question) => Action::Answer(question.ticket, TaskAnswer::Move(cell)),
            None => Pick(cell),
        }
    }

    #[track_caller]
    fn refuses(&mut self, action: impl Into<Action>) -> Refusal {
        let before = self.clone();
        let refusal = self.tries(action.into()).unwrap_err();
        assert_eq!(*self, before);
        refusal
    }

    /// Runs the pending search, and returns the action that the worker would send back.
    fn reply(&self) -> Option<Action> {
        let Question { ticket, task } = self.work()?;
        let answer = THINKER.with_borrow_mut(|thinker| task.answer(thinker, &Cancel::default()));
        Some(Action::Answer(ticket, answer?))
    }

    fn thinks(&mut self) -> &mut Self {
        while self.question().is_some() {
            self.does(self.reply().unwrap());
        }
        self
    }

    /// Runs every pending search, including the background searches that no screen waits for.
    fn catches_up(&mut self) -> &mut Self {
        while let Some(reply) = self.reply() {
            self.does(reply);
        }
        self
    }

    fn stage(&self) -> &Stage {
        self.exercise().unwrap().stage()
    }

    fn guesses(&mut self, guess: &str) -> Cue {
        let cue = self.tries(Pick(cell(guess))).unwrap();
        self.thinks();
        cue
    }

    /// Plays the first legal move for both sides until the round is over.
    fn plays_out(&mut self) -> &mut Self {
        while let Some(cell) = self.series().position().legal_moves().next() {
            self.does(self.move_by_either(cell));
        }
        self
    }

    fn sets(&mut self, setting: Setting) -> &mut Self {
        self.does(Menu).does(OpenSettings).does(setting).does(Back).resumes()
    }

    fn starter(&self) -> Starter {
        self.progress().setup.terms.starter()
    }

    /// The records that the next launch would load.
    fn saved(&self) -> Records {
        let mut records = Records::default();
        records.merge(self.records.log().iter().cloned());
        records
    }

    /// The session that the next launch would have if the program stopped now.
    fn restarted(&self) -> Self {
        Self::new(self.saved(), self.settings().clone(), 2)
    }

    fn points(&self) -> [u32; 3] {
        let score = self.series().score();
        [score.of(Seat::First), score.of(Seat::Second), score.ties]
    }

    pub fn move_count(&self) -> usize {
        self.series().round.played().len()
    }
}

pub const X_WINS: &str = "1 4 2 5 3";
pub const O_WINS: &str = "1 4 2 5 9 6";
const EARLY_TIE: &str = "1 2 3 7 8 9";

fn rename(seat: Seat, name: &str) -> Action {
    Action::CommitName(seat, Name::new(name))
}

pub fn who(name: &str) -> Who {
    Who::new(Name::new(name), Seat::First)
}
