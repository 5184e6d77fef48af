//! What the [`Thinker`] promises in every game.

use super::{Cancel, Level, Study, Thinker, Value, Verdict};
use crate::game::notation::{cell, position};

#[test]
fn standings_are_for_the_player_to_move_even_after_the_end() {
    let positions = ["", "1", "1 2", "1 2 5", "1 2 5 3 9"].map(|moves| position("3x3", moves));
    let values = [Value::Draw, Value::Draw, Value::Win, Value::Loss, Value::Loss];
    assert_eq!(
        Thinker::default().standings(&positions, &Cancel::default()),
        Ok(values.map(Verdict::Proved).into())
    );
}

#[test]
fn a_study_values_every_free_cell_until_the_round_is_over() {
    let (mut thinker, cancel) = (Thinker::default(), Cancel::default());
    let (open, over) = (position("3x3", "1 5 2 6 9"), position("3x3", "1 4 2 5 3"));
    let values = [("3", Value::Win), ("4", Value::Win), ("7", Value::Loss), ("8", Value::Loss)];
    let moves = values.map(|(word, value)| (cell(word), Verdict::Proved(value))).into();
    let hint = thinker.hint(&open, &cancel).unwrap();
    assert!(hint.is_some());
    assert_eq!(thinker.study(&open, &cancel), Ok(Study { moves, hint }));
    assert_eq!(thinker.study(&over, &cancel), Ok(Study { moves: vec![], hint: None }));
}

#[test]
fn a_seed_replays_a_round_at_every_level_whatever_was_asked_before() {
    let cancel = Cancel::default();
    let (mut first, mut second) = (Thinker::with_budget(500), Thinker::with_budget(500));
    for (game, level) in ["3x3", "vanishing", "ultimate"]
        .into_iter()
        .flat_map(|game| Level::ALL.map(|level| (game, level)))
    {
        let mut position = position(game, "");
        while let Some(cell) = first.choose(&position, level, 7, &cancel).unwrap() {
            second.hint(&position, &cancel).unwrap();
            assert_eq!(second.choose(&position, level, 7, &cancel), Ok(Some(cell)));
            position.play(cell).unwrap();
        }
        let value = position.ending().unwrap().winner().map_or(Value::Draw, |_| Value::Loss);
        assert_eq!(first.verdict(&position, &cancel), Ok(Verdict::Proved(value)));
        assert_eq!(first.study(&position, &cancel), Ok(Study { moves: vec![], hint: None }));
    }
}
