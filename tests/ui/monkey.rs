//! Seeded random clicks, keys and resizes. `MONKEY_STEPS` makes the run longer.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use slint::{ComponentHandle, LogicalPosition, Model};
use tic_tac_toe::internal::session::{Screen, Seat};

use super::*;
use crate::support::game::middle;

const KEYS: [Key; 12] = [
    Key::Tab,
    Key::Backtab,
    Key::Return,
    Key::Space,
    Key::Escape,
    Key::Backspace,
    Key::Home,
    Key::End,
    Key::UpArrow,
    Key::DownArrow,
    Key::LeftArrow,
    Key::RightArrow,
];

pub fn steps() -> u64 {
    std::env::var("MONKEY_STEPS").map_or(2_000, |steps| steps.parse().unwrap())
}

/// One random thing that a person could do, short of resizing.
pub fn fidget(game: &Game, rng: &mut Xoshiro256PlusPlus) {
    let size = game.ui().window().size();
    match rng.random_range(0..20) {
        0..8 => {
            let controls = game.elements();
            game.tap_at(middle(controls.choose(rng).unwrap()))
        }
        8..10 => game.tap_at(LogicalPosition::new(
            rng.random_range(0..size.width) as f32,
            rng.random_range(0..size.height) as f32,
        )),
        10..14 => game.key(*KEYS.choose(rng).unwrap()),
        14..17 => game.key(
            *['1', '2', '3', '4', '5', '6', '7', '8', '9', 'h', 'é', '字'].choose(rng).unwrap(),
        ),
        17 => game.chord(&[Key::Control], *['z', 'y', 'a', 'c', 'v', 'x'].choose(rng).unwrap()),
        _ => {
            game.wait(rng.random_range(0..600)).view.catch_up();
            game.wait(0)
        }
    };
}

/// The window shows what the session holds.
fn check(game: &Game) {
    let session = game.view.session();
    if matches!(session.screen(), Screen::Game(_)) {
        let marks =
            game.ui().get_cells().iter().filter(|cell| cell.mark != Default::default()).count();
        assert_eq!(marks, session.series().round.played().len());
        let scores: Vec<_> =
            game.ui().get_players().iter().map(|player| player.score as u32).collect();
        assert_eq!(scores, Seat::BOTH.map(|seat| session.series().score().of(seat)));
    }
}

/// Keys still arrive, wherever the focus has got to: Esc leads back to a game or the dashboard.
fn check_not_stuck(game: &Game) {
    game.wait(PAUSE).keys([Key::Escape; 2]).settle().keys([Key::Escape; 2]);
    let session = game.view.session();
    assert!(matches!(session.screen(), Screen::Dashboard | Screen::Game(_)), "{:?}", game.labels());
    assert!(
        session.dialog().is_none() && !session.shows_result() && game.ui().get_naming() < 0,
        "{:?}",
        game.labels()
    );
}

#[test]
fn random_input_never_breaks_the_game() {
    for seed in 0..steps() / 500 {
        println!("seed {seed}");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let game = Game::with(|options| options.kiosk = seed % 4 == 3);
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
            }
        }
        game.ui().hide().unwrap();
    }
}
