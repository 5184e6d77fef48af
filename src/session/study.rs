//! The study board, on which one person plays both sides and the coach judges each position.

use std::cmp::Reverse;

use super::{
    Applied, Challenge, Cue, Dialog, Exercise, Forecast, LinkNews, Refusal, Screen, Session, Task,
};
use crate::coach::{Advice, Line};
use crate::games::{BadMove, Cell, Game, Mark, Position, Round, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyAction {
    Undo,
    Redo,
    /// Shows the line of the best move with this index. A review takes this action too.
    ShowLine(usize),
    /// Shows a sure win to its end. A review takes this action too.
    ShowWin,
    /// Finishes the round against the computer, for no score.
    PlayFromHere,
    /// Opens the list of games, from which an empty board is chosen.
    OpenGames,
}

/// The coach's advice on one position, and which of its lines is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownAdvice {
    pub advice: Advice,
    pub chosen: usize,
}

impl ShownAdvice {
    pub fn line(&self) -> Option<&Line> {
        self.advice.lines.get(self.chosen)
    }

    pub(super) fn choose(&mut self, index: usize) -> Applied {
        Refusal::unless(index < self.advice.lines.len())?;
        self.chosen = index;
        Ok(Cue::Quiet)
    }
}

/// Whether the board shows how a sure win ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Showing {
    Advice,
    /// The computer is working out that player's win.
    Awaited(Mark),
    /// The moves that can be redone finish the win that `winner` has had since move `from`.
    Win {
        winner: Mark,
        from: usize,
    },
}

/// The board has its own round, so nothing that is done on it can change a score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyBoard {
    round: Round,
    advice: Option<ShownAdvice>,
    showing: Showing,
    /// The person's mark and the computer's step, if the board continues a round between them.
    rematch: Option<(Mark, Step)>,
}

impl StudyBoard {
    pub(super) fn new(round: Round, rematch: Option<(Mark, Step)>) -> Box<Self> {
        Box::new(Self { round, advice: None, showing: Showing::Advice, rematch })
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    fn position(&self) -> Position {
        self.round.position()
    }

    /// `None` while the coach is thinking, and while a win is shown.
    pub fn advice(&self) -> Option<&ShownAdvice> {
        self.advice.as_ref().filter(|_| self.showing == Showing::Advice)
    }

    pub fn forecast(&self) -> Option<Forecast> {
        Some(Forecast::of(self.advice()?.advice.verdict, self.position().to_move()))
    }

    /// The player whose sure win is on the board.
    pub fn shown_winner(&self) -> Option<Mark> {
        if let Showing::Win { winner, .. } = self.showing { Some(winner) } else { None }
    }

    /// The player who has a sure win that could be shown.
    pub fn sure_winner(&self) -> Option<Mark> {
        self.forecast()?.sure_winner().filter(|_| self.position().ending().is_none())
    }

    pub(super) fn pick(&mut self, cell: Cell) -> Applied {
        let (mover, is_next) =
            (self.position().to_move(), self.round.undone().first() == Some(&cell));
        if is_next {
            return self.apply(StudyAction::Redo).map(|_| Cue::Played(mover));
        }
        if let Err(why) = self.round.play(cell) {
            return Cue::of_illegal(why);
        }
        (self.advice, self.showing) = (None, Showing::Advice);
        Ok(Cue::Played(mover))
    }

    pub(super) fn ask_for_win(&mut self, winner: Mark) {
        self.showing = Showing::Awaited(winner);
    }

    fn apply(&mut self, action: StudyAction) -> Applied {
        let moved = match action {
            StudyAction::Undo => self.round.undo(),
            StudyAction::Redo => self.round.redo(),
            StudyAction::ShowLine(index) if self.advice().is_some() => {
                return self.advice.as_mut().ok_or(Refusal::NotNow)?.choose(index);
            }
            StudyAction::ShowWin => {
                self.ask_for_win(self.sure_winner().ok_or(Refusal::NotNow)?);
                return Ok(Cue::Quiet);
            }
            _ => None,
        };
        moved.ok_or(Refusal::NotNow)?;
        self.advice = None;
        if !matches!(self.showing, Showing::Win { from, .. } if from <= self.round.played().len()) {
            self.showing = Showing::Advice;
        }
        Ok(Cue::Quiet)
    }

    pub(super) fn task(&self) -> Option<Task> {
        match self.showing {
            Showing::Advice => self.advice.is_none().then(|| Task::Advise(self.position())),
            Showing::Awaited(winner) => Some(Task::Win { position: self.position(), winner }),
            Showing::Win { .. } => None,
        }
    }

    pub(super) fn take_advice(&mut self, advice: Advice) {
        self.advice = Some(ShownAdvice { advice, chosen: 0 });
    }

    pub(super) fn take_win(&mut self, moves: &[Cell]) {
        let from = self.round.played().len();
        let played = moves.iter().take_while(|&&cell| self.round.play(cell).is_ok()).count();
        let winner = self.position().ending().and_then(|ending| ending.winner());
        self.showing = winner.map_or(Showing::Advice, |winner| Showing::Win { winner, from });
        (0..played).for_each(|_| _ = self.round.undo());
    }
}

impl Session {
    pub fn study(&self) -> Option<&StudyBoard> {
        if let Screen::Study(board) = self.screen() { Some(board) } else { None }
    }

    pub(super) fn study_mut(&mut self) -> Result<&mut StudyBoard, Refusal> {
        match self.screens.top_mut() {
            Some(Screen::Study(board)) => Ok(board),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether the study board was opened from a review, which Back returns to.
    pub fn studies_a_review(&self) -> bool {
        matches!(self.screens.open(), [.., Screen::Review(_), Screen::Study(_)])
    }

    /// Shows `round` on the study board, in place of whatever that board held.
    pub(super) fn show_on_study_board(&mut self, round: Round) -> Applied {
        self.screens.keep_while(|screen| !matches!(screen, Screen::Study(_)));
        self.open(Screen::Study(StudyBoard::new(round, None)))
    }

    pub(super) fn in_study(&mut self, action: StudyAction) -> Applied {
        let board = self.study().ok_or(Refusal::NotNow)?;
        match action {
            StudyAction::PlayFromHere if board.position().ending().is_none() => {
                let position = board.position();
                let (player, step) = board.rematch.unwrap_or_else(|| {
                    (position.to_move(), self.step_on_dashboard(position.game(), None))
                });
                self.thinking.rounds_begun += 1;
                self.open(Screen::Retry(Box::new(Exercise::playing_on(position, player, step))))
            }
            StudyAction::OpenGames if !self.studies_a_review() => self.open(Screen::Games),
            _ => self.study_mut()?.apply(action),
        }
    }

    /// The step that the dashboard's first player would meet in `game`, with `challenge` or else
    /// with the level that the dashboard shows.
    pub fn step_on_dashboard(&self, game: Game, challenge: Option<Challenge>) -> Step {
        let challenge = challenge.unwrap_or(self.progress.setup.level);
        self.records().next_step(&self.first_on_dashboard(), game, challenge)
    }

    /// Opens pasted moves on the study board.
    pub(super) fn open_moves(&mut self, text: &str) -> Applied {
        let usual = self.study().map_or(self.progress.setup.game, |board| board.round.game());
        match read_pasted(text, usual) {
            Ok(round) if round.played().is_empty() => self.ask(Dialog::Link(LinkNews::NoMoves)),
            Ok(round) => self.show_on_study_board(round),
            Err((BadMove::Unreadable(1, _), _)) => self.ask(Dialog::Link(LinkNews::NoMoves)),
            Err((bad, game)) => self.ask(Dialog::Link(LinkNews::BadMove(bad.number(), game))),
        }
    }
}

/// Reads moves as `analyse` takes them, with or without the rest of that command. If the text names
/// no game, the moves are of the `usual` game or, if they go off its board, of the first game that
/// allows the most of them.
fn read_pasted(text: &str, usual: Game) -> Result<Round, (BadMove, Game)> {
    let arguments = text.rsplit("analyse").next().unwrap_or(text);
    let mut words = arguments.split(['=', '\u{feff}']).flat_map(str::split_whitespace);
    let (mut named, mut moves) = (None, String::new());
    while let Some(word) = words.next() {
        match word.parse::<Game>() {
            // Of `classic` and `4x4`, the second says more.
            Ok(game) => named = named.max(Some(game)),
            Err(_) if word == "--time-limit" => _ = words.next(),
            Err(_) if word.starts_with("--") => {}
            Err(_) => moves.extend([word, " "]),
        }
    }
    let read = |game| Round::read(game, &moves).map_err(|bad| (bad, game));
    match read(named.unwrap_or(usual)) {
        // A move that is on the board but against the rules is no sign of another game.
        Err(bad) if named.is_none() && bad.0.is_off_the_board() => {
            let reach =
                |read: &Result<_, (BadMove, _)>| read.as_ref().err().map(|it| it.0.number());
            let reads = Game::offered().map(read);
            reads.min_by_key(|read| reach(read).map(Reverse)).unwrap_or(Err(bad))
        }
        read => read,
    }
}
