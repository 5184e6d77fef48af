//! Seeded random clicks, keys, names and resizes. `MONKEY_STEPS` makes the run longer.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use slint::{ComponentHandle, Model};
use tic_tac_toe::session::{Screen, Seat, Who};
use unicode_segmentation::UnicodeSegmentation;

use super::*;
use crate::fidget::{NAME_FIELDS, answer, fidget, type_a_name};
use crate::kit::scenes::steps::family;

pub fn steps() -> u64 {
    std::env::var("MONKEY_STEPS").map_or(2_000, |steps| steps.parse().unwrap())
}

/// The window shows what the session holds.
fn check(game: &Game) {
    for name in NAME_FIELDS.into_iter().filter(|id| game.has(id)).map(|id| game.value(id)) {
        assert!(name.graphemes(true).count() <= 20, "{name:?}");
    }
    let session = game.view.session();
    assert_eq!(game.dialog().get_kind(), session.dialog().map(Into::into).unwrap_or_default());
    if matches!(session.screen(), Screen::Game(_)) {
        let position = session.series().position();
        let marks = position.game().cells().map(|cell| position.mark_at(cell).map(ui::Mark::from));
        let shown = game.grid().get_cells().iter().map(|cell| cell.mark).collect::<Vec<_>>();
        assert_eq!(shown, marks.map(Option::unwrap_or_default).collect::<Vec<_>>());
        let scores: Vec<_> =
            game.playing().get_players().iter().map(|player| player.score as u32).collect();
        assert_eq!(scores, Seat::BOTH.map(|seat| session.series().score().of(seat)));
    }
}

/// Keys still arrive, wherever the focus has got to: Esc leads back to a game or the dashboard.
fn check_not_stuck(game: &Game) {
    game.wait(PAUSE).keys([Key::Escape; 3]).settle().keys([Key::Escape; 2]);
    let session = game.view.session();
    assert!(matches!(session.screen(), Screen::Dashboard | Screen::Game(_)), "{:?}", game.labels());
    assert!(
        session.dialog().is_none() && !session.shows_result() && game.names().get_naming() < 0,
        "{:?}, with the focus on `{}`",
        game.labels(),
        game.focus()
    );
}

/// No modifier is left down: a digit still plays.
fn check_digits_work(game: &Game) {
    if !game.settle().has("board") {
        return;
    }
    let (board, state) = (game.settle().board(), game.playing().get_round());
    let awaits_a_link = !game.view.session().series().is_humans_turn();
    if let (9, Outcome::None, Some(free)) = (board.len(), state.outcome, board.find('.'))
        && !awaits_a_link
    {
        assert_ne!(
            game.key((free + 1).to_string()).board(),
            board,
            "{} of {:?}",
            game.focus(),
            game.ids()
        );
    }
}

#[test]
fn random_input_never_breaks_the_game() {
    for seed in 0..steps().div_ceil(500) {
        println!("seed {seed}");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let game = Game::with(|options| options.kiosk = seed % 4 == 3);
        game.call(["board-3x3", "board-vanishing", "board-ultimate"][seed as usize % 3]);
        if seed % 2 == 1 {
            family(&game);
        }
        for step in 1..=500 {
            if rng.random_ratio(1, 40) {
                game.resize(rng.random_range(240..1400), rng.random_range(240..1000));
                game.ui().window().take_snapshot().unwrap();
            } else {
                fidget(&game, &mut rng);
            }
            check(&game);
            if step % 50 == 0 {
                check_not_stuck(&game);
                check_digits_work(&game);
            }
        }
        game.ui().hide().unwrap();
    }
}

/// How many rounds each player has finished.
fn rounds_by_name(game: &Game) -> BTreeMap<Who, usize> {
    let session = game.view.session();
    let players = session.records().players();
    players.map(|who| (who.clone(), session.records().profile(who).past_rounds())).collect()
}

/// Types names on every field, and checks that only a question's answer takes records from a name.
fn give_names() {
    let mut questions = Vec::new();
    for seed in 0..(steps() / 500).max(4) {
        println!("seed {seed}");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let game = Game::new();
        family(&game);
        for _ in 0..25 {
            let before = rounds_by_name(&game);
            type_a_name(&game, &mut rng);
            check(game.wait(PAUSE));
            let after = rounds_by_name(&game);
            let has_lost = |(who, &rounds)| after.get(who).copied().unwrap_or(0) < rounds;
            assert!(!before.iter().any(has_lost), "{before:?} became {after:?}");
            questions.push(game.dialog().get_kind());
            answer(&game, &mut rng);
            check(&game);
            check_not_stuck(&game);
        }
    }
    for question in [DialogKind::Join, DialogKind::Rename, DialogKind::Taken] {
        assert!(questions.contains(&question), "the monkey never met {question:?}");
    }
}

#[test]
fn no_name_takes_a_players_records_unasked() {
    give_names();
}

#[test]
fn no_name_breaks_a_browsers_window() {
    reentry::use_a_browsers_window();
    give_names();
}
