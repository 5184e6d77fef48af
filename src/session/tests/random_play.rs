//! Generates random actions for the property tests of the session and the store.

use proptest::prelude::*;
use proptest::sample::select;

use super::learning::{STEPS, lesson};
use super::*;

#[derive(Clone, Debug)]
pub enum Step {
    Do(Action),
    /// Picks a legal move. A random cell is seldom legal in Ultimate.
    PickLegal(usize),
    /// Picks the exercise's right answer, which random picks would seldom find twice in a row.
    PickAnswer,
    /// The computer works out its answer, which then waits to be delivered.
    Think,
    Deliver,
    /// Does `Think` and then `Deliver`.
    Reply,
}

/// Generates a name: arbitrary text, a name that is likely to recur, or a mix of characters that
/// are special in TOML or Unicode.
fn name() -> impl Strategy<Value = String> {
    let pieces = select(vec![
        "\"",
        "'",
        "\"\"\"",
        "'''",
        "\\",
        "[",
        "[[records]]",
        "{",
        ".",
        "=",
        "#",
        "# end",
        " ",
        "\n",
        "a",
        "A",
        "é",
        "e\u{301}",
        "\u{301}\u{301}\u{301}\u{301}\u{301}",
        "ß",
        "\u{200d}",
        "\u{fffd}",
        "🇺",
        "👩",
        "字",
    ]);
    prop_oneof![
        select(vec!["", "Ada", "ADA", "Ben"]).prop_map(String::from),
        any::<String>(),
        prop::collection::vec(pieces, 0..30).prop_map(|pieces| pieces.concat())
    ]
}

pub fn step() -> impl Strategy<Value = Step> {
    let common: Vec<Action> = vec![
        Undo.into(),
        Redo.into(),
        Hint.into(),
        PlayAgain.into(),
        OpenReview.into(),
        Back,
        Continue.into(),
        Confirm.into(),
        Start.into(),
        Menu.into(),
        ExerciseAction::Next.into(),
        ReviewAction::TryAgain.into(),
        ExerciseAction::Help.into(),
        ExerciseAction::PlayOn.into(),
        LearnAction::RetryMisses.into(),
    ];
    let rare: Vec<Action> = vec![
        Reset.into(),
        ResetBoardOnly.into(),
        SomebodyElse.into(),
        Exit,
        OpenAbout.into(),
        OpenGames.into(),
        OpenLevels.into(),
        ShowRules.into(),
        TakeOffer.into(),
        OpenRecords.into(),
        OpenSettings.into(),
        OpenPage.into(),
        Action::Share,
        StaffAction::Open.into(),
        ClearRecords,
        OpenPlayers(Seat::First).into(),
        OpenPlayers(Seat::Second).into(),
        PlayersAction::New.into(),
        PlayerAction::Face(Face::Owl).into(),
        PlayerAction::Remove.into(),
        RecordsAction::Next.into(),
        RecordsAction::Review(0).into(),
        RecordsAction::Play(Game::default(), Level::Easy.into()).into(),
        TryGame(game("vanishing")).into(),
        Idle,
        Action::Saving(false),
        Action::Saving(true),
        ReviewAction::ShowAnswer.into(),
        ReviewAction::ShowValues(true).into(),
        ReviewAction::ShowValues(false).into(),
        OpenLearn.into(),
        LearnAction::OpenPuzzles.into(),
        LearnAction::OpenGames.into(),
        LearnAction::OpenStudyBoard.into(),
        ReviewAction::Study.into(),
        StudyAction::Undo.into(),
        StudyAction::Redo.into(),
        StudyAction::ShowLine(1).into(),
        StudyAction::ShowWin.into(),
        StudyAction::PlayFromHere.into(),
        StudyAction::OpenGames.into(),
        Action::Paste("b2 a1".into()),
    ];
    let choice = prop_oneof![
        select(vec![Mode::AgainstComputer, Mode::TwoPlayers]).prop_map(Choice::Mode),
        select(MatchLength::ALL).prop_map(Choice::Length),
        select(Level::ALL).prop_map(|level| Choice::Level(level.into())),
        Just(Choice::Level(Challenge::JustRight)),
        select(vec![Starter::First, Starter::Second, Starter::TakeTurns]).prop_map(Choice::Starter),
        select(all_games()[..4].to_vec()).prop_map(Choice::Game),
    ];
    let lesson = (name(), 0..STEPS.len()).prop_map(|(id, first)| {
        let steps = &STEPS[first..STEPS.len().min(first + 2)];
        LearnAction::OpenLesson(lesson(&format!("#{id}"), steps)).into()
    });
    let action = prop_oneof![
        12 => (0..4u8, 0..4u8).prop_map(|(row, column)| Pick(Cell::new(row, column))),
        24 => select(common),
        12 => select(rare),
        2 => lesson,
        6 => choice.prop_map(|choice| Choose(choice).into()),
        2 => (0..12usize).prop_map(|step| ReviewAction::GoTo(step).into()),
        2 => any::<bool>().prop_map(|on| Setting::EarlyTies(on).into()),
        1 => any::<bool>().prop_map(|on| Setting::Sound(on).into()),
        3 => (select(Seat::BOTH.to_vec()), name()).prop_map(|(seat, name)| rename(seat, &name)),
        1 => name().prop_map(|name| PlayersAction::Pick(who(&name)).into()),
        4 => name().prop_map(|name| PlayersAction::Edit(who(&name)).into()),
        4 => name().prop_map(|name| PlayerAction::Name(Name::new(&name)).into()),
    ];
    prop_oneof![
        8 => action.prop_map(Step::Do),
        4 => (0..81usize).prop_map(Step::PickLegal),
        1 => Just(Step::PickAnswer),
        2 => Just(Step::Reply),
        1 => Just(Step::Think),
        1 => Just(Step::Deliver),
    ]
}

/// Generates opening steps that reach states which random steps seldom reach: each game, a review
/// of a round, or Learn.
pub fn opening() -> impl Strategy<Value = Vec<Step>> {
    (select(all_games()[..4].to_vec()), 0..81_usize, 0..6).prop_map(|(game, cell, goal)| {
        let [learn, puzzles, misses] =
            [OpenLearn.into(), LearnAction::OpenPuzzles.into(), LearnAction::RetryMisses.into()]
                .map(Step::Do);
        let start = [Choose(Choice::Game(game)).into(), Start.into(), Confirm.into()].map(Step::Do);
        let turns = if game.facts().has_small_boards { 40 } else { 10 };
        let round = (0..turns).flat_map(|turn| [Step::PickLegal(cell + turn), Step::Reply]);
        let played = start.iter().cloned().chain(round);
        match goal {
            0 => Vec::new(),
            1 => start.into(),
            2 => vec![learn],
            3 => vec![learn, puzzles],
            4 => played.chain([Step::Do(OpenReview.into())]).collect(),
            _ => played.chain([Step::Do(Menu.into()), learn, misses]).collect(),
        }
    })
}

/// A session, and a computer whose answers come late or not at all.
pub struct RandomPlay {
    pub session: Session,
    waiting: Option<(Action, Task)>,
}

impl RandomPlay {
    pub fn new(session: Session) -> Self {
        Self { session, waiting: None }
    }

    pub fn action_for(&mut self, step: Step) -> Option<Action> {
        match step {
            Step::Do(action) => Some(action),
            Step::PickLegal(index) => {
                let exercise = self.session.exercise().map(Exercise::position);
                let position = exercise.unwrap_or_else(|| self.session.series().position());
                let moves: Vec<Cell> = position.legal_moves().collect();
                index.checked_rem(moves.len()).map(|index| Pick(moves[index]))
            }
            Step::PickAnswer => {
                let mut exercise = self.session.exercise()?.clone();
                while exercise.apply(ExerciseAction::Help).is_ok() {}
                exercise.answer().map(Pick)
            }
            Step::Reply => self.action_for(Step::Think).or_else(|| self.action_for(Step::Deliver)),
            Step::Think => {
                self.waiting = self.session.reply().zip(self.session.task());
                None
            }
            Step::Deliver => self.waiting.as_ref().map(|(answer, _)| answer.clone()),
        }
    }

    pub fn answered_task(&self) -> Option<&Task> {
        self.waiting.as_ref().map(|(_, task)| task)
    }
}
