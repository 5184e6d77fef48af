//! The steps that scenes are made of.

use slint::platform::WindowEvent;
use slint::{ComponentHandle, Model, SharedString};
use tic_tac_toe::friend::{Card, Link, Message};
use tic_tac_toe::games::{Cancel, Cell, Level, Thinker};
use tic_tac_toe::records::{Face, Id, MatchLength, Name, Role, SharedMatch};
use tic_tac_toe::session::Action;
use tic_tac_toe::store::read_import;
use tic_tac_toe::view::ui::{self, Host, Notice, NoticeKind, Screen, Stage};

use crate::kit::game::{Game, row_and_column};

pub const WIN: &str = "1 2 5 3 7 4 9";
pub const TIE: &str = "1 2 3 7 8 9";

/// A whole round of Ultimate, which X wins.
pub const ULTIMATE_ROUND: &str = "e4 e2 d4 c1 g2 b6 f9 h7 f2 h6 d7 b1 f1 h2 f4 h3 e8 h1 f3";

/// A whole round of Five in a row, which X wins.
pub const FIVE_ROUND: &str = "h8 h7 g7 i9 g8 i8 g9 g6 i7 j6 f10 e11 f8 i10 g10 i11 g11";

pub fn play<'a>(game: &'a Game, moves: &str) -> &'a Game {
    for (row, column) in moves.split_whitespace().map(row_and_column) {
        game.grid().invoke_cell_clicked(row, column);
        game.settle();
    }
    game
}

pub fn named<'a>(game: &'a Game, [first, second]: [&str; 2], moves: &str) -> &'a Game {
    game.call("mode-two-players");
    game.names().invoke_rename(0, first.into());
    game.names().invoke_rename(1, second.into());
    play(start(game), moves)
}

/// Types `name` into the first name field of a round or a player's page, and leaves the field.
pub fn type_over<'a>(game: &'a Game, name: &str) -> &'a Game {
    game.names().invoke_rename(0, name.into());
    game.names().invoke_commit();
    game
}

pub fn friends<'a>(game: &'a Game, moves: &str) -> &'a Game {
    named(game, ["Ada", "Ben"], moves)
}

/// Ada plays the first of `moves`, and Ben's answers come by link.
pub fn by_link<'a>(game: &'a Game, moves: &str) -> &'a Game {
    game.call("mode-by-link").names().invoke_rename(0, "Ada".into());
    start(game);
    for (turn, word) in moves.split_whitespace().enumerate() {
        if turn % 2 == 0 {
            play(game, word);
            continue;
        }
        let (row, column) = row_and_column(word);
        from_ben(game, |shared| shared.current.moves.0.push(Cell::new(row as u8, column as u8)));
    }
    game
}

/// Shows the open match as a live one. The kit has no relay, so this sets what the session would.
pub fn live(game: &Game, connection: ui::Connection) {
    let presence = match connection {
        ui::Connection::FriendHere => ui::Presence::Here,
        ui::Connection::FriendAway => ui::Presence::Away,
        _ => ui::Presence::Unknown,
    };
    let is_here = presence == ui::Presence::Here;
    let transit = if is_here { ui::Transit::Delivered } else { ui::Transit::AtRelay };
    let (adapter, owes_a_link) =
        (game.wait(0).ui().global::<ui::GameAdapter>(), presence == ui::Presence::Unknown);
    let can_undo = connection == ui::Connection::Lost;
    adapter.set_round(ui::RoundState {
        connection,
        transit,
        owes_a_link,
        can_undo,
        ..adapter.get_round()
    });
    let players = adapter.get_players();
    players.set_row_data(1, ui::PlayerRow { presence, ..players.row_data(1).unwrap_or_default() });
}

/// Sends Ada's link, and opens an answer in which Ben has made `change`.
pub fn from_ben(game: &Game, change: impl FnOnce(&mut SharedMatch)) -> &Game {
    let Ok(Link::Match(mut message)) = game.call("share").share().get_link().parse() else {
        panic!("Ada should have a link for her friend");
    };
    (message.sender, message.shared.guest) = (Role::Guest, Some(Id::of("Ben")));
    message.cards[Role::Guest as usize] = Card { name: Name::new("Ben"), face: Face::Frog };
    change(&mut message.shared);
    game.view.open_link(&Link::Match(message).to_string());
    game
}

/// Opens a link of Ada's with these moves of Ultimate. After one move it is an invitation, and after
/// more it is a match with Ben that this device doesn't know.
pub fn from_ada<'a>(game: &'a Game, moves: &str) -> &'a Game {
    let ultimate = "ultimate".parse().unwrap();
    let mut shared = SharedMatch::new(ultimate, MatchLength::Three, Id::of("1"), Id::of("Ada"));
    shared.current.moves = moves.parse().unwrap();
    shared.guest = (!shared.is_invitation()).then(|| Id::of("Ben"));
    let cards = [("Ada", Face::Owl), ("Ben", Face::Frog)];
    let cards = cards.map(|(name, face)| Card { name: Name::new(name), face });
    let link = Link::Match(Box::new(Message { shared, sender: Role::Host, cards, site: None }));
    game.view.open_link(&link.to_string());
    game.wait(0)
}

pub fn friends_page(game: &Game) -> &Game {
    let players = to_dashboard(by_link(game, "5 1")).call("seat-1").players();
    players.invoke_edit(players.get_first_friend());
    game.wait(0)
}

/// Starts a match, confirming the dialogs that discard a match under way and that show a new game's
/// rules.
pub fn start(game: &Game) -> &Game {
    game.dashboard().invoke_start();
    game.dialog().invoke_confirm();
    game.dialog().invoke_confirm();
    game
}

pub fn to_dashboard(game: &Game) -> &Game {
    game.playing().invoke_menu();
    game
}

pub fn second_round(game: &Game) -> &Game {
    friends(game, WIN).playing().invoke_play_again();
    play(game, "5 1")
}

pub fn lose_to_the_computer(game: &Game) -> &Game {
    lose_to(game, "level-perfect")
}

/// Ada takes the first free cell each time, which the computer punishes.
pub fn lose_to<'a>(game: &'a Game, level: &str) -> &'a Game {
    game.call("mode-against-computer").call(level);
    game.names().invoke_rename(0, "Ada".into());
    play(start(game), "1 2 3 4 5 6 7 8 9")
}

/// Ada misses a fork, and the round is tied.
pub fn review(game: &Game) -> &Game {
    review_of(friends(game, "1 2 5 9 6 4 3 7 8")).review().invoke_go_to(4);
    game.settle()
}

pub fn review_of(game: &Game) -> &Game {
    game.call("review").settle()
}

/// Ada and Ben play that many moves of [`ULTIMATE_ROUND`].
pub fn ultimate(game: &Game, moves: usize) -> &Game {
    let moves: Vec<_> = ULTIMATE_ROUND.split_whitespace().take(moves).collect();
    friends(game.call("board-ultimate"), &moves.join(" "))
}

/// Ada and Ben play that many moves of [`FIVE_ROUND`].
pub fn five(game: &Game, moves: usize) -> &Game {
    let moves: Vec<_> = FIVE_ROUND.split_whitespace().take(moves).collect();
    friends(game.call("board-five"), &moves.join(" "))
}

/// Pastes `moves` onto Learn's study board.
pub fn study<'a>(game: &'a Game, moves: &str) -> &'a Game {
    game.call("learn").call("study-board").view.apply(Action::Paste(moves.into()));
    game.settle()
}

/// A finger taps a cell that is too small for it.
pub fn aim(game: &Game) -> &Game {
    game.ui().global::<Host>().set_points_by_finger(true);
    game.tap("cell-10-6")
}

/// Ada beats Random until she has a new second star, and is offered Easy.
pub fn win_stars(game: &Game) -> &Game {
    game.call("mode-against-computer").call("level-random").names().invoke_rename(0, "Ada".into());
    start(game);
    while game.playing().get_reward().stars < 2 {
        win_a_round(game);
    }
    game
}

/// Plays the next round against the computer as well as it can be played.
pub fn win_a_round(game: &Game) -> &Game {
    game.playing().invoke_play_again();
    while game.settle().view.session().series().ending().is_none() {
        let cell = best_move(game);
        game.grid().invoke_cell_clicked(cell.row().into(), cell.column().into());
    }
    game
}

/// Searches directly instead of asking for a hint, since a round with a hint earns no star.
fn best_move(game: &Game) -> Cell {
    let position = game.view.session().series().position();
    Thinker::default().choose(&position, Level::Perfect, 0, &Cancel::default()).unwrap().unwrap()
}

pub fn help(game: &Game, times: usize) -> &Game {
    (0..times).fold(game.settle(), |game, _| game.call("help"))
}

/// Asks for each answer of an exercise, and plays it.
pub fn solve(game: &Game) -> &Game {
    while game.settle().exercise().get_exercise().stage != Stage::Solved {
        let grid = help(game, 3).grid();
        let (cell, columns) = (grid.get_state().hint_cell, grid.get_game().columns);
        assert!(grid.get_state().has_hint, "the exercise has no answer");
        grid.invoke_cell_clicked(cell / columns, cell % columns);
    }
    game
}

/// From Learn, solves every step of the next lesson.
pub fn solve_lesson(game: &Game) -> &Game {
    game.call("next-lesson");
    while !solve(game).exercise().get_exercise().ends_lesson {
        game.exercise().invoke_next();
    }
    game
}

/// Like [`solve_lesson`], and then returns to Learn.
pub fn finish_lesson(game: &Game) -> &Game {
    solve_lesson(game).exercise().invoke_next();
    game
}

pub fn records(game: &Game) -> &Game {
    friends(game, "");
    for moves in [WIN, WIN, TIE, "1 4 2 5 9 6", WIN] {
        play(game, moves).playing().invoke_play_again();
    }
    game.playing().invoke_hint();
    play(game.settle(), WIN);
    win_stars(to_dashboard(lose_to_the_computer(to_dashboard(game))));
    to_dashboard(game).dashboard().invoke_open(Screen::Records);
    game
}

/// Ada, Ben, Cy and Mia have each finished a round, and are back on the dashboard.
pub fn family(game: &Game) -> &Game {
    to_dashboard(named(game, ["Cy", "Mia"], WIN));
    to_dashboard(friends(game, WIN))
}

/// Starts that many rounds by link, and opens the list of them.
pub fn waiting(game: &Game, matches: usize) -> &Game {
    game.call("mode-by-link").names().invoke_rename(0, "Ada".into());
    for _ in 0..matches {
        start(game).grid().invoke_cell_clicked(1, 1);
        to_dashboard(game);
    }
    game.dashboard().invoke_resume();
    game.wait(0)
}

/// Opens Settings showing `save_path`. The real path is random, which would make each picture
/// differ.
pub fn settings<'a>(game: &'a Game, save_path: &str) -> &'a Game {
    game.settings().set_save_path(save_path.into());
    game.call("settings")
}

/// Imports `file`, and waits for the dialog that reports the result or asks a question.
pub fn import<'a>(game: &'a Game, file: &[u8]) -> &'a Game {
    game.view.apply(Action::Import(read_import(file).map(Box::new)));
    while game.view.session().dialog().is_none() {
        game.wake();
    }
    game.wait(0)
}

pub fn three_ties(game: &Game) -> &Game {
    friends(game, TIE);
    for _ in 0..2 {
        game.playing().invoke_play_again();
        play(game, TIE);
    }
    game
}

pub fn press_key(game: &Game, key: impl Into<SharedString>) -> &Game {
    let text = key.into();
    game.settle().send(WindowEvent::KeyPressed { text: text.clone() });
    game.send(WindowEvent::KeyReleased { text })
}

pub fn not_saving(game: &Game) {
    game.settle().app().set_outage(notice(NoticeKind::CannotSave));
}

pub fn notice(kind: NoticeKind) -> Notice {
    let file = match kind {
        NoticeKind::OldSaveDamaged => "state.damaged-1.toml",
        NoticeKind::OldSaveNotRead => "state.toml",
        NoticeKind::SettingsKept => "settings.old-1.toml",
        _ => "settings.toml",
    };
    let choices = match kind {
        NoticeKind::UnknownKey => {
            "version, theme, language, reduced-motion, early-ties, swap-marks, sound, volume, web-address, rotate, scale, idle-seconds"
        }
        _ => "system, dark, light, high-contrast",
    };
    Notice {
        kind,
        file: file.into(),
        number: 12,
        key: "theme".into(),
        choices: choices.into(),
        count: 1,
        cause: "No space left on device (os error 28)".into(),
    }
}
