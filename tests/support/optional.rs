//! The buttons that a design may leave out, each with the callback that a test uses in its place.
//! Every other control that a test presses is required.

use slint::Model;
use tic_tac_toe::internal::ui::{AppWindow, Level, Mode, Shape, Starter, Variant};

pub type StandIn<'a> = Box<dyn FnOnce() + 'a>;

pub fn stand_in<'a>(ui: &'a AppWindow, id: &'a str) -> Option<StandIn<'a>> {
    let settings = ui.get_settings();
    Some(match id {
        "undo" => Box::new(|| ui.invoke_undo()),
        "redo" => Box::new(|| ui.invoke_redo()),
        "hint" => Box::new(|| ui.invoke_hint()),
        "reset" => Box::new(|| ui.invoke_reset()),
        "alternative" => Box::new(|| ui.invoke_reset_board_only()),
        "exit" => Box::new(|| ui.invoke_exit()),
        "records" => Box::new(|| ui.invoke_open_records()),
        "clear-records" => Box::new(|| ui.invoke_clear_records()),
        "settings" => Box::new(|| ui.invoke_open_settings()),
        "review" => Box::new(|| ui.invoke_open_review()),
        "previous-move" => Box::new(|| ui.invoke_go_to_move(ui.get_review().step - 1)),
        "next-move" => Box::new(|| ui.invoke_go_to_move(ui.get_review().step + 1)),
        "try-again" => Box::new(|| ui.invoke_try_again()),
        "show-answer" => Box::new(|| ui.invoke_show_answer()),
        "mode-against-computer" => Box::new(|| ui.invoke_choose_mode(Mode::AgainstComputer)),
        "mode-two-players" => Box::new(|| ui.invoke_choose_mode(Mode::TwoPlayers)),
        "first-starts" => Box::new(|| ui.invoke_choose_starter(Starter::First)),
        "second-starts" => Box::new(|| ui.invoke_choose_starter(Starter::Second)),
        "take-turns" => Box::new(|| ui.invoke_choose_starter(Starter::TakeTurns)),
        "choose-game" => Box::new(|| ui.invoke_open_games()),
        "choose-level" => Box::new(|| ui.invoke_open_levels()),
        "show-rules" => Box::new(|| ui.invoke_show_rules()),
        "offer" => Box::new(|| ui.invoke_take_offer()),
        "all-moves" => Box::new(|| ui.invoke_show_values(!ui.get_review().shows_values)),
        "learn" => Box::new(|| ui.invoke_open_learn()),
        "next-lesson" => Box::new(|| ui.invoke_open_lesson(ui.get_learn().next_lesson)),
        "puzzles" => Box::new(|| ui.invoke_open_puzzles()),
        "misses" => Box::new(|| ui.invoke_open_misses()),
        "help" => Box::new(|| ui.invoke_help()),
        "skip" => Box::new(|| ui.invoke_next_exercise()),
        "play-on" => Box::new(|| ui.invoke_play_on()),
        "sound" => Box::new(move || ui.invoke_choose_sound(!settings.sound)),
        "reduced-motion" => {
            Box::new(move || ui.invoke_choose_reduced_motion(!settings.reduced_motion))
        }
        "early-ties" => Box::new(move || ui.invoke_choose_early_ties(!settings.early_ties)),
        _ => return one_of_many(ui, id),
    })
}

fn one_of_many<'a>(ui: &'a AppWindow, id: &'a str) -> Option<StandIn<'a>> {
    Some(match id.split_once('-')? {
        ("theme", name) => Box::new(move || ui.invoke_choose_theme_named(name.into())),
        ("language", "automatic") => Box::new(|| ui.invoke_choose_language("".into())),
        ("language", code) => Box::new(move || ui.invoke_choose_language(code.into())),
        ("level", name) => {
            let (_, level) = *LEVELS.iter().find(|(known, _)| *known == name)?;
            Box::new(move || ui.invoke_choose_level(level))
        }
        ("board", size) => {
            let shape = shape(ui, size)?;
            Box::new(move || ui.invoke_choose_shape(shape))
        }
        ("lesson", id) => {
            let index = ui.get_lessons().iter().position(|lesson| lesson.id == id)?;
            Box::new(move || ui.invoke_open_lesson(index as i32))
        }
        ("move", number) => {
            let number: i32 = number.parse().ok()?;
            Box::new(move || ui.invoke_go_to_move(number - 1))
        }
        _ => return None,
    })
}

pub const LEVELS: [(&str, Level); 5] = [
    ("random", Level::Random),
    ("easy", Level::Easy),
    ("medium", Level::Medium),
    ("hard", Level::Hard),
    ("perfect", Level::Perfect),
];

fn shape(ui: &AppWindow, name: &str) -> Option<Shape> {
    ui.get_shapes().iter().find(|shape| match shape.variant {
        Variant::Vanishing => name == "vanishing",
        Variant::Ultimate => name == "ultimate",
        _ => name == format!("{}x{}", shape.rows, shape.columns),
    })
}
