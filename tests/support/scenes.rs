//! Every state of every screen, reached through the window's callbacks, so in any language.

use slint::Model;
use tic_tac_toe::internal::ui::{Level, Mode, Notice, NoticeKind};

use super::game::{Game, row_and_column};

pub const LONG_NAMES: [&str; 2] = ["WWWWWWWWWWWWWWWWWWWW", "Мирослава Шевченко"];

pub struct Scene {
    pub name: &'static str,
    set_up: fn(&Game),
}

impl Scene {
    pub fn open(&self, language: &'static str) -> Game {
        let game = Game::with(|options| {
            options.language = Some(language);
            options.kiosk = self.name.starts_with("kiosk");
        });
        (self.set_up)(&game);
        game.settle();
        game
    }
}

const fn scene(name: &'static str, set_up: fn(&Game)) -> Scene {
    Scene { name, set_up }
}

const WIN: &str = "1 2 5 3 7 4 9";
const FORK_NEXT: &str = "1 2 5 9";

pub const SCENES: &[Scene] = &[
    scene("dashboard", |_| {}),
    scene("continue", |game| friends(game, "5").ui().invoke_menu()),
    scene("in-play", |game| _ = friends(game, FORK_NEXT)),
    scene("occupied", |game| _ = friends(game, "1 5 5")),
    scene("hint", |game| friends(game, FORK_NEXT).ui().invoke_hint()),
    scene("hint-when-lost", |game| friends(game, "1 2 4 7 5").ui().invoke_hint()),
    scene("win", |game| _ = friends(game, WIN)),
    scene("computer-wins", |game| _ = lose_to_the_computer(game)),
    scene("tie-full-board", |game| _ = friends(game, "1 2 3 5 4 6 8 7 9")),
    scene("tie-early", |game| _ = friends(game, "1 2 3 7 8 9")),
    scene("result-put-away", |game| friends(game, WIN).ui().invoke_back()),
    scene("review", |game| _ = review(game)),
    scene("review-try-again", |game| review(game).ui().invoke_try_again()),
    scene("review-no-mistake", |game| friends(game, "5 1 9 3 2 8 4 6 7").ui().invoke_open_review()),
    scene("review-lost-from-start", |game| {
        friends(on_board(game, 1), "a1 c2 e3 d2 a3 b2").ui().invoke_open_review()
    }),
    scene("board-3x5", |game| _ = friends(on_board(game, 1), "c2 d2")),
    scene("board-6x6", |game| _ = friends(on_board(game, 4), "c3 d3 c4 d4 b4 a5 d2 b2")),
    scene("long-names", |game| _ = named(game, LONG_NAMES, WIN)),
    scene("reset", |game| second_round(game).ui().invoke_reset()),
    scene("quit", |game| second_round(game).ui().invoke_exit()),
    scene("discard", |game| to_dashboard(second_round(game)).ui().invoke_start()),
    scene("about", |game| game.ui().invoke_open_about()),
    scene("records", |game| _ = records(game)),
    scene("no-records", |game| game.ui().invoke_open_records()),
    scene("clear-records", |game| records(game).ui().invoke_clear_records()),
    scene("settings", |game| game.ui().invoke_open_settings()),
    scene("notice", |game| friends(game, "5").ui().set_notice(notice(NoticeKind::BadValue))),
    scene("kiosk", |_| {}),
    scene("kiosk-result", |game| _ = friends(game, WIN)),
    scene("kiosk-language", |game| game.ui().invoke_open_settings()),
    scene("kiosk-keyboard", |game| game.ui().set_naming(0)),
];

pub fn scene_named(name: &str) -> &'static Scene {
    SCENES.iter().find(|scene| scene.name == name).unwrap()
}

pub fn notice(kind: NoticeKind) -> Notice {
    let is_damage = matches!(kind, NoticeKind::Recovered | NoticeKind::StartedAfresh);
    let file = if is_damage { "state.damaged-1.toml" } else { "settings.toml" };
    let choices = match kind {
        NoticeKind::UnknownKey => {
            "version, theme, language, reduced-motion, early-ties, swap-marks, rotate, scale, idle-seconds"
        }
        _ => "system, dark, light, high-contrast",
    };
    Notice { kind, file: file.into(), number: 12, key: "theme".into(), choices: choices.into() }
}

fn play<'a>(game: &'a Game, moves: &str) -> &'a Game {
    for (row, column) in moves.split_whitespace().map(row_and_column) {
        game.ui().invoke_cell_clicked(row, column);
        game.settle();
    }
    game
}

fn on_board(game: &Game, index: usize) -> &Game {
    game.ui().invoke_choose_shape(game.ui().get_shapes().row_data(index).unwrap());
    game
}

fn named<'a>(game: &'a Game, [first, second]: [&str; 2], moves: &str) -> &'a Game {
    game.ui().invoke_choose_mode(Mode::TwoPlayers);
    game.ui().invoke_rename(0, first.into());
    game.ui().invoke_rename(1, second.into());
    play(start(game), moves)
}

fn friends<'a>(game: &'a Game, moves: &str) -> &'a Game {
    named(game, ["Ada", "Ben"], moves)
}

/// Starts a match, and discards any that is under way.
fn start(game: &Game) -> &Game {
    game.ui().invoke_start();
    game.ui().invoke_confirm();
    game
}

fn to_dashboard(game: &Game) -> &Game {
    game.ui().invoke_menu();
    game
}

fn second_round(game: &Game) -> &Game {
    friends(game, WIN).ui().invoke_play_again();
    play(game, "5 1")
}

/// Ada takes the first free cell each time, which Perfect punishes.
fn lose_to_the_computer(game: &Game) -> &Game {
    game.ui().invoke_choose_mode(Mode::AgainstComputer);
    game.ui().invoke_choose_level(Level::Perfect);
    game.ui().invoke_rename(0, "Ada".into());
    play(start(game), "1 2 3 4 5 6 7 8 9")
}

/// Ada misses a fork, and the round is tied.
fn review(game: &Game) -> &Game {
    friends(game, "1 2 5 9 6 4 3 7 8").ui().invoke_open_review();
    game.settle().ui().invoke_go_to_move(4);
    game.settle()
}

fn records(game: &Game) -> &Game {
    friends(game, "");
    for moves in [WIN, WIN, "1 2 3 7 8 9", "1 4 2 5 9 6", WIN] {
        play(game, moves).ui().invoke_play_again();
    }
    game.ui().invoke_hint();
    play(game.settle(), WIN);
    to_dashboard(lose_to_the_computer(to_dashboard(game))).ui().invoke_open_records();
    game
}
