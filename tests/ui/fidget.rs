//! The random things that a person could do, short of resizing.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};
use tic_tac_toe::session::{Action, GameAction};

use crate::kit::game::{Game, PAUSE, middle};

const KEYS: [Key; 13] = [
    Key::Tab,
    Key::Backtab,
    Key::Return,
    Key::Space,
    Key::Escape,
    Key::Backspace,
    Key::Delete,
    Key::Home,
    Key::End,
    Key::UpArrow,
    Key::DownArrow,
    Key::LeftArrow,
    Key::RightArrow,
];

/// Each with its chance, in 16, of being part of a chord.
const MODIFIERS: [(Key, u32); 9] = [
    (Key::Control, 10),
    (Key::ControlR, 2),
    (Key::Alt, 6),
    (Key::AltGr, 1),
    (Key::Shift, 3),
    (Key::ShiftR, 1),
    (Key::Meta, 1),
    (Key::MetaR, 1),
    (Key::CapsLock, 1),
];

const TYPED: [char; 12] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', 'h', 'é', '字'];
const SHORTCUTS: [char; 10] = ['z', 'z', 'Z', 'y', 'a', 'c', 'v', 'x', 'h', 'я'];

/// What names are made of. Some are several characters to one letter, and some are dropped.
const LETTERS: [&str; 12] =
    ["a", "b", "W", " ", "é", "e\u{301}", "字", "ש", "🇺🇦", "👩‍🚀", "\"", "\u{202e}"];

pub const NAME_FIELDS: [&str; 3] = ["name-1", "name-2", "player-name"];

/// Few enough that most are taken before long.
const NAMES: [&str; 8] = ["Ada", "ADA", "Adah", "Ben", "Cy", "Zoe", "Player 2", " "];

pub fn fidget(game: &Game, rng: &mut Rng) {
    match rng.random_range(0..27) {
        0..19 => touch_or_type(game, rng),
        19 | 20 => chord(game, rng),
        21 => holding_modifiers(game, rng, |rng| touch_or_type(game, rng)),
        22 | 23 => edit_a_name(game, rng),
        _ => {
            type_a_name(game, rng);
            answer(game, rng);
        }
    }
}

fn touch_or_type(game: &Game, rng: &mut Rng) {
    let size = game.ui().window().size();
    match rng.random_range(0..19) {
        0..8 => game.tap_at(middle(game.elements().choose(rng).unwrap())),
        8..10 => game.tap_at(LogicalPosition::new(
            rng.random_range(0..size.width) as f32,
            rng.random_range(0..size.height) as f32,
        )),
        10..14 => game.key(*KEYS.choose(rng).unwrap()),
        14..17 => game.key(*TYPED.choose(rng).unwrap()),
        _ => {
            game.wait(rng.random_range(0..600)).view.poll_host();
            game.wait(0)
        }
    };
}

/// The modifiers go down in any order, and come up in any other.
fn holding_modifiers(game: &Game, rng: &mut Rng, meanwhile: impl FnOnce(&mut Rng)) {
    let mut held: Vec<_> =
        MODIFIERS.iter().filter(|(_, chance)| rng.random_ratio(*chance, 16)).collect();
    held.shuffle(rng);
    for (key, _) in &held {
        game.send(WindowEvent::KeyPressed { text: (*key).into() });
    }
    meanwhile(rng);
    held.shuffle(rng);
    for (key, _) in &held {
        game.send(WindowEvent::KeyReleased { text: (*key).into() });
    }
}

/// One key, struck a few times.
fn chord(game: &Game, rng: &mut Rng) {
    holding_modifiers(game, rng, |rng| {
        let key = match rng.random_ratio(3, 4) {
            true => *SHORTCUTS.choose(rng).unwrap(),
            false => (*KEYS.choose(rng).unwrap()).into(),
        };
        game.keys(vec![key; rng.random_range(1..=4)]);
    });
}

/// Types or pastes, often more than a name holds, and goes on to edit that.
fn edit_a_name(game: &Game, rng: &mut Rng) {
    if !tap_a_name_field(game, rng) {
        return;
    }
    let length = rng.random_range(1..40);
    let alphabet = &LETTERS[..*[3, LETTERS.len()].choose(rng).unwrap()];
    let letters: Vec<_> = (0..length).map(|_| *alphabet.choose(rng).unwrap()).collect();
    if rng.random_ratio(2, 3) {
        game.keys(letters);
    } else {
        game.paste(&vec![letters.concat(); rng.random_range(1..50)].join("\n"));
    }
    for _ in 0..rng.random_range(1..=3) {
        chord(game, rng);
    }
}

/// Returns whether the screen has one.
fn tap_a_name_field(game: &Game, rng: &mut Rng) -> bool {
    let fields = Vec::from_iter(NAME_FIELDS.into_iter().filter(|id| game.has(id)));
    fields.choose(rng).map(|field| game.tap(field)).is_some()
}

/// Taps a control that is on the screen, and otherwise does nothing.
fn try_tapping(game: &Game, id: &str) {
    if game.has(id) {
        game.wait(PAUSE).tap(id);
    }
}

/// Finds a name field, types a name that may be taken, and leaves the field.
pub fn type_a_name(game: &Game, rng: &mut Rng) {
    let routes: [&[&str]; 6] = [
        &[],
        &["continue"],
        &["menu", "seat-1", "edit-player-1"],
        &["menu", "seat-2", "edit-player-2"],
        &["menu", "seat-1", "edit-guest"],
        &["menu", "seat-1", "new-player"],
    ];
    routes.choose(rng).unwrap().iter().for_each(|id| try_tapping(game, id));
    if !tap_a_name_field(game.wait(PAUSE), rng) {
        return;
    }
    game.chord(&[Key::Control], "a").keys(NAMES.choose(rng).unwrap().chars());
    leave_the_field(game, rng);
}

/// Gives any answer to the question on the screen, or none.
pub fn answer(game: &Game, rng: &mut Rng) {
    try_tapping(game, ["confirm", "alternative", "cancel", "none"].choose(rng).unwrap());
}

fn leave_the_field(game: &Game, rng: &mut Rng) {
    let keys = [Key::Return, Key::Escape, Key::Tab, Key::Backtab, Key::UpArrow, Key::DownArrow];
    match rng.random_range(0..12) {
        0..5 => _ = game.key(*keys.choose(rng).unwrap()),
        5 | 6 => try_tapping(game, ["done", "back", "menu"].choose(rng).unwrap()),
        7 => _ = game.tap_at(middle(game.elements().choose(rng).unwrap())),
        // A screen reader presses a control without moving the focus.
        8 => game.elements().choose(rng).unwrap().invoke_accessible_default_action(),
        // The browser's Back, on a page and in a round.
        9 => game.view.apply([Action::Back, GameAction::Menu.into()].choose(rng).unwrap().clone()),
        10 => {
            game.send(WindowEvent::WindowActiveChanged(false));
            game.send(WindowEvent::WindowActiveChanged(true));
        }
        _ => _ = game.paste("ttt1-3x3x3-ma1a2b1b2c1-x416461-ohard-r-cb6f7d6c7"),
    }
    game.wait(0);
}
