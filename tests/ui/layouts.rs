//! Shortcuts work on every keyboard layout.

use super::*;

const CTRL: &[Key] = &[Key::Control];

#[test]
fn undo_redo_and_hint_work_in_other_alphabets() {
    for [z, y, h] in [["я", "н", "р"], ["ζ", "υ", "η"]] {
        let game = Game::between_friends("1 4 2 5 9");
        game.at_key('z').chord(CTRL, z).at_key('h').key(h).settle().has_board("XX? OO. ...");
        game.at_key('y').chord(CTRL, y).has_board("XX. OO. ..X");
    }
}

#[test]
fn a_name_is_copied_and_pasted_on_a_greek_keyboard() {
    let game = Game::new();
    game.fill("name-1", "Ζωή").at_key('a').chord(CTRL, "α").at_key('c').chord(CTRL, "ψ");
    assert_eq!(game.tap("name-2").at_key('v').chord(CTRL, "ω").value("name-2"), "Ζωή");
}

#[test]
fn the_digit_row_plays_on_azerty_and_still_types_its_letters_in_a_name() {
    let game = Game::between_friends("");
    game.at_key('1').key("&").at_key('2').key("é").at_key('9').key("ç").has_board("XO. ... ..X");
    assert_eq!(game.at_key('2').fill("name-1", "é").value("name-1"), "é");
    game.has_board("XO. ... ..X");
}

#[test]
fn german_keeps_its_own_z() {
    let game = Game::between_friends("1 5");
    game.at_key('y').chord(CTRL, "z").has_board("X.. ... ...");
    game.at_key('z').chord(CTRL, "y").has_board("X.. .O. ...");
}
