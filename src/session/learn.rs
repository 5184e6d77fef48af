//! The Learn screen and its practice sessions: lessons, puzzles, and misses, which are mistakes
//! from the player's own rounds.

use super::{
    Applied, Cue, Effort, Exercise, Learner, Lesson, Miss, Refusal, Screen, Session, Task, Use,
};
use crate::coach::Puzzle;
use crate::games::{Game, Round};
use crate::records::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearnAction {
    OpenLesson(Lesson),
    OpenPuzzles,
    RetryMisses,
    /// Opens an empty study board for the dashboard's game.
    OpenStudyBoard,
    /// Opens the list of games, to choose which the puzzles come from.
    OpenGames,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// `step` is an index into the lesson's steps.
    Lesson {
        lesson: Lesson,
        step: usize,
    },
    Puzzles,
    /// `skipped` is the number of newer misses that this practice session has already shown and
    /// that are still in the player's list.
    Misses {
        miss: Miss,
        skipped: usize,
    },
}

/// A practice session, which is a sequence of exercises on one topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    topic: Topic,
    /// The id of the record for the puzzle or miss on the screen. It is `None` in a lesson.
    problem: Option<Id>,
    /// `None` while a puzzle is being made.
    pub(super) exercise: Option<Exercise>,
}

impl Practice {
    pub fn topic(&self) -> &Topic {
        &self.topic
    }

    /// Whether the user may go to the next exercise. A puzzle or a miss can be skipped, but a step
    /// of a lesson must be finished.
    pub fn can_go_on(&self) -> bool {
        let is_lesson = matches!(self.topic, Topic::Lesson { .. });
        self.exercise.as_ref().is_some_and(|exercise| exercise.is_done() || !is_lesson)
    }

    /// Whether the screen shows the last step of a lesson, and that step is done.
    pub fn has_finished_lesson(&self) -> bool {
        matches!(&self.topic, Topic::Lesson { lesson, step } if step + 1 == lesson.steps().len())
            && self.can_go_on()
    }
}

impl Session {
    /// The lessons, puzzles and misses of the dashboard's first player.
    pub fn learner(&self) -> &Learner {
        &self.records().profile(&self.first_on_dashboard()).learner
    }

    pub(super) fn on_learn(&mut self, action: LearnAction) -> Applied {
        match action {
            LearnAction::OpenLesson(lesson) => self.show_step(lesson, 0),
            LearnAction::OpenPuzzles => self.show_puzzle(),
            LearnAction::RetryMisses if self.learner().misses.is_empty() => Err(Refusal::NotNow),
            LearnAction::RetryMisses => self.show_miss(0),
            LearnAction::OpenStudyBoard => {
                self.show_on_study_board(Round::new(self.progress.setup.game, false))
            }
            LearnAction::OpenGames => Err(Refusal::NotNow),
        }
    }

    /// The game that puzzles come from, or `None` for any game.
    pub fn puzzle_game(&self) -> Option<Game> {
        self.screens.puzzle_game
    }

    /// Whether the list of games is open to choose the game of the puzzles.
    pub fn chooses_puzzles(&self) -> bool {
        matches!(self.screens.open(), [.., Screen::Practice(_), Screen::Games])
    }

    pub(super) fn open_puzzle_games(&mut self) -> Applied {
        Refusal::unless(self.practice().is_some_and(|it| it.topic == Topic::Puzzles))?;
        self.open(Screen::Games)
    }

    pub(super) fn choose_puzzles(&mut self, game: Option<Game>) -> Applied {
        Refusal::unless(self.chooses_puzzles())?;
        self.screens.puzzle_game = game;
        self.show_puzzle()
    }

    pub fn practice(&self) -> Option<&Practice> {
        match self.screen() {
            Screen::Practice(practice) => Some(practice),
            _ => None,
        }
    }

    pub(super) fn next_exercise(&mut self) -> Applied {
        let practice = self.practice().filter(|it| it.can_go_on()).ok_or(Refusal::NotNow)?;
        match practice.topic.clone() {
            Topic::Lesson { lesson, step } => {
                // Record the step here too, so that an unsolvable last step still completes the
                // lesson.
                self.finish_step(&lesson, step);
                self.show_step(lesson, step + 1)
            }
            Topic::Puzzles => {
                let waiting = self.learner().puzzles.waiting.as_ref().map(|puzzle| puzzle.id);
                if waiting == practice.problem {
                    self.note_attempt(Effort::Defeated, true);
                }
                self.show_puzzle()
            }
            Topic::Misses { miss, skipped } => {
                let stays = self.learner().misses.iter().any(|other| other.id == miss.id);
                self.show_miss(skipped + usize::from(stays))
            }
        }
    }

    /// Applies `act` to the exercise. A hint, a wrong guess or a solution is recorded at once, so
    /// that closing the game can't undo it.
    pub(super) fn practise(&mut self, act: impl FnOnce(&mut Exercise) -> Applied) -> Applied {
        let topic = self.practice().ok_or(Refusal::NotNow)?.topic.clone();
        let exercise = self.exercise_mut()?;
        let before = exercise.effort();
        let cue = act(exercise)?;
        let (effort, is_solved) = (exercise.effort(), cue == Cue::Solved);
        if is_solved && topic == Topic::Puzzles {
            self.count(Use::PuzzleSolved);
        } else if is_solved && self.practice().is_some_and(Practice::has_finished_lesson) {
            self.count(Use::LessonFinished);
        }
        match topic {
            Topic::Lesson { lesson, step } if is_solved => self.finish_step(&lesson, step),
            Topic::Puzzles | Topic::Misses { .. } if is_solved || effort != before => {
                self.note_attempt(effort, is_solved)
            }
            _ => {}
        }
        Ok(cue)
    }

    fn note_attempt(&mut self, effort: Effort, has_ended: bool) {
        let who = self.first_on_dashboard();
        if let Some(problem) = self.practice().and_then(|practice| practice.problem) {
            self.records_mut().add_attempt(&who, problem, effort, has_ended);
        }
    }

    fn finish_step(&mut self, lesson: &Lesson, step: usize) {
        if step + 1 == lesson.steps().len() {
            let who = self.first_on_dashboard();
            self.records_mut().finish_lesson(&who, lesson.id());
        }
    }

    fn show_step(&mut self, lesson: Lesson, step: usize) -> Applied {
        let Some(&found) = lesson.steps().get(step) else { return self.show_learn() };
        self.show_practice(
            Topic::Lesson { lesson, step },
            None,
            Some(Exercise::new(found.position, found.goal, None)),
        )
    }

    /// Shows the player's unfinished puzzle. If the chosen game has none, the screen waits for a
    /// new one.
    fn show_puzzle(&mut self) -> Applied {
        let is_wanted = |it: &&Miss| self.puzzle_game().is_none_or(|game| game == it.round.game());
        let waiting = self.learner().puzzles.waiting.as_ref().filter(is_wanted);
        let exercise = waiting.map(|puzzle| {
            Exercise::new(puzzle.round.position(), puzzle.goal, None).having_cost(puzzle.effort)
        });
        self.show_practice(Topic::Puzzles, waiting.map(|puzzle| puzzle.id), exercise)
    }

    /// Shows the newest miss after the first `skipped`, or returns to Learn if there is none left.
    fn show_miss(&mut self, skipped: usize) -> Applied {
        let Some(miss) = self.learner().misses.iter().nth_back(skipped).cloned() else {
            return self.show_learn();
        };
        let exercise = Exercise::new(miss.disguised(self.move_seed()), miss.goal, None)
            .having_cost(miss.effort);
        let problem = Some(miss.id);
        self.show_practice(Topic::Misses { miss, skipped }, problem, Some(exercise))
    }

    fn show_practice(
        &mut self,
        topic: Topic,
        problem: Option<Id>,
        exercise: Option<Exercise>,
    ) -> Applied {
        self.thinking.rounds_begun += 1;
        self.show_learn()?;
        self.open(Screen::Practice(Box::new(Practice { topic, problem, exercise })))
    }

    fn show_learn(&mut self) -> Applied {
        self.screens.keep_while(|screen| *screen == Screen::Learn);
        Ok(Cue::Quiet)
    }

    pub(super) fn puzzle_task(&self) -> Task {
        let puzzles = &self.learner().puzzles;
        Task::Puzzle {
            game: self.puzzle_game(),
            difficulty: puzzles.difficulty,
            seed: self.move_seed(),
            seen: puzzles.seen.clone(),
        }
    }

    pub(super) fn take_puzzle(&mut self, Puzzle { round, goal, key }: Puzzle) -> Applied {
        let exercise = Exercise::new(round.position(), goal, Some(key));
        let who = self.first_on_dashboard();
        // Leaving a puzzle for another game costs nothing, but doesn't undo the help that it took.
        let left = self.learner().puzzles.waiting.as_ref();
        if let Some(id) = left.filter(|it| it.effort != Effort::Unaided).map(|it| it.id) {
            self.records_mut().add_attempt(&who, id, Effort::Defeated, true);
        }
        let problem = self.records_mut().add_puzzle(&who, &round, goal);
        self.show_practice(Topic::Puzzles, Some(problem), Some(exercise))
    }
}
