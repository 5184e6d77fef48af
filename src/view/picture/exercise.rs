use super::Picture;
use crate::game::Cell;
use crate::session::{Exercise, Stage};
use crate::view::ui;

impl Picture {
    pub(super) fn of_exercise(exercise: &Exercise) -> Self {
        let (position, player) = (exercise.position(), exercise.player());
        let has_won = position.ending().is_some_and(|ending| ending.winner() == Some(player));
        let is_solved = matches!(exercise.stage(), Stage::Solved(_));
        let as_it_stands = Self {
            position,
            moves: position.game().cells().filter_map(|cell| position.mark_at(cell)).count(),
            last_move: exercise.last_move(),
            moment: if is_solved || has_won { ui::Moment::Win } else { ui::Moment::None },
            pointed_out: exercise.lines(),
            ..Self::default()
        };
        match exercise.stage() {
            Stage::Wrong(guess, punishment) => {
                let guessed = Self { guess: Some((guess.cell, player)), ..as_it_stands };
                punishment.iter().fold(guessed, Self::with_punishment)
            }
            _ => {
                let area = exercise.area().filter(|_| exercise.answer().is_none());
                let is_in_area = |&cell: &Cell| area.is_some_and(|area| area.contains(cell));
                Self {
                    hint: exercise.answer().map(|cell| (cell, player)),
                    hinted_area: position.legal_moves().filter(is_in_area).collect(),
                    subject: exercise.answer(),
                    ..as_it_stands
                }
            }
        }
    }
}
