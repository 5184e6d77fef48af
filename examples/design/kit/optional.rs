//! The buttons that a brand may leave out, each with the callback that a test uses in its place.
//! Every other control that a test presses is required. The default design must have the optional
//! buttons too, except those that only a brand adds.

use slint::{ComponentHandle, Model};
use tic_tac_toe::view::ui::{Level, Mode, Screen, Starter};

use super::game::Game;

/// Whether the design under test is a brand.
pub fn is_brand() -> bool {
    tic_tac_toe::design::facts().is_brand
}

/// Buttons that a brand may add, and that the default design doesn't have.
const BRAND_ONLY: [&str; 4] = ["page", "first-starts", "second-starts", "take-turns"];

/// Whether a test may go on without that control, by calling its stand-in.
pub fn may_be_absent(game: &Game, id: &str) -> bool {
    // In the narrowest windows, a review's steps give way to Share.
    let gives_way =
        ["previous-move", "next-move"].contains(&id) && game.ui().window().size().width < 360;
    (is_brand() || BRAND_ONLY.contains(&id) || gives_way) && stand_in(game, id).is_some()
}

pub type StandIn<'a> = Box<dyn FnOnce() + 'a>;

pub fn stand_in<'a>(game: &'a Game, id: &'a str) -> Option<StandIn<'a>> {
    let settings = game.settings();
    Some(match id {
        "undo" => Box::new(|| game.playing().invoke_undo()),
        "redo" => Box::new(|| game.playing().invoke_redo()),
        "hint" => Box::new(|| game.playing().invoke_hint()),
        "reset" => Box::new(|| game.playing().invoke_reset()),
        "alternative" => Box::new(|| game.dialog().invoke_reset_board_only()),
        "exit" => Box::new(|| game.app().invoke_exit()),
        "records" => Box::new(|| game.dashboard().invoke_open(Screen::Records)),
        "clear-records" => Box::new(move || settings.invoke_clear_records()),
        "seat-1" => Box::new(|| game.dashboard().invoke_open_seat(0)),
        "seat-2" => Box::new(|| game.dashboard().invoke_open_seat(1)),
        "new-player" => Box::new(|| game.players().invoke_add()),
        "edit-player-1" => Box::new(|| game.players().invoke_edit(0)),
        "remove-player" => Box::new(|| game.players().invoke_remove()),
        "past-round-1" => Box::new(|| game.records().invoke_review(0)),
        "match-length" => Box::new(|| {
            let target = game.dashboard().get_choices().target;
            game.dashboard().invoke_choose_target([2, 0, 3, 5, 0, 0][target as usize])
        }),
        "settings" => Box::new(|| game.dashboard().invoke_open(Screen::Settings)),
        "share" => Box::new(|| game.share().invoke_share()),
        "mode-by-link" => Box::new(|| game.dashboard().invoke_choose_mode(Mode::ByLink)),
        "page" => Box::new(|| game.dashboard().invoke_open(Screen::Page)),
        "review" => Box::new(|| game.playing().invoke_open_review()),
        "previous-move" => {
            Box::new(|| game.review().invoke_go_to(game.review().get_review().step - 1))
        }
        "next-move" => Box::new(|| game.review().invoke_go_to(game.review().get_review().step + 1)),
        "try-again" => Box::new(|| game.review().invoke_try_again()),
        "show-answer" => Box::new(|| game.exercise().invoke_show_answer()),
        "mode-against-computer" => {
            Box::new(|| game.dashboard().invoke_choose_mode(Mode::AgainstComputer))
        }
        "mode-two-players" => Box::new(|| game.dashboard().invoke_choose_mode(Mode::TwoPlayers)),
        "first-starts" => Box::new(|| game.dashboard().invoke_choose_starter(Starter::First)),
        "starter" | "second-starts" => {
            Box::new(|| game.dashboard().invoke_choose_starter(Starter::Second))
        }
        "take-turns" => Box::new(|| game.dashboard().invoke_choose_starter(Starter::TakeTurns)),
        "choose-game" => Box::new(|| game.dashboard().invoke_open(Screen::Games)),
        "choose-level" => Box::new(|| game.dashboard().invoke_open(Screen::Levels)),
        "show-rules" => Box::new(|| game.playing().invoke_show_rules()),
        "offer" => Box::new(|| game.playing().invoke_take_offer()),
        "all-moves" => {
            Box::new(|| game.review().invoke_show_values(!game.review().get_review().shows_values))
        }
        "learn" => Box::new(|| game.dashboard().invoke_open(Screen::Learn)),
        "next-lesson" => {
            Box::new(|| game.learn().invoke_open_lesson(game.learn().get_next_lesson()))
        }
        "puzzles" => Box::new(|| game.learn().invoke_open_puzzles()),
        "misses" => Box::new(|| game.learn().invoke_open_misses()),
        "study-board" => Box::new(|| game.learn().invoke_open_study_board()),
        "show-win" => Box::new(|| game.study().invoke_show_win()),
        "play-from-here" => Box::new(|| game.study().invoke_play_from_here()),
        "help" => Box::new(|| game.exercise().invoke_help()),
        "skip" => Box::new(|| game.exercise().invoke_next()),
        "play-on" => Box::new(|| game.exercise().invoke_play_on()),
        "sound" => Box::new(move || settings.invoke_choose_sound(!settings.get_sound())),
        "reduced-motion" => {
            Box::new(move || settings.invoke_choose_reduced_motion(!settings.get_reduced_motion()))
        }
        "early-ties" => {
            Box::new(move || settings.invoke_choose_early_ties(!settings.get_early_ties()))
        }
        _ => return one_of_many(game, id),
    })
}

fn one_of_many<'a>(game: &'a Game, id: &'a str) -> Option<StandIn<'a>> {
    Some(match id.split_once('-')? {
        ("theme", name) => Box::new(move || game.settings().invoke_choose_theme(name.into())),
        ("language", "automatic") => Box::new(|| game.settings().invoke_choose_language("".into())),
        ("language", code) => Box::new(move || game.settings().invoke_choose_language(code.into())),
        ("level", name) => {
            let (_, level) = *LEVELS.iter().find(|(known, _)| *known == name)?;
            Box::new(move || game.dashboard().invoke_choose_level(level))
        }
        ("board", id) => Box::new(move || game.dashboard().invoke_choose_game(id.into())),
        ("game", kind) => {
            let tile = game.dashboard().get_kinds().iter().find(|tile| tile.game.kind == kind)?;
            Box::new(move || game.dashboard().invoke_choose_game(tile.game.id))
        }
        ("lesson", id) => {
            let index = game.learn().get_lessons().iter().position(|lesson| lesson.id == id)?;
            Box::new(move || game.learn().invoke_open_lesson(index as i32))
        }
        ("move", number) => {
            let number: i32 = number.parse().ok()?;
            Box::new(move || game.review().invoke_go_to(number - 1))
        }
        _ => return None,
    })
}

pub const LEVELS: [(&str, Level); 6] = [
    ("random", Level::Random),
    ("easy", Level::Easy),
    ("medium", Level::Medium),
    ("hard", Level::Hard),
    ("perfect", Level::Perfect),
    ("just-right", Level::JustRight),
];
