//! The build script's check that every game has its words.

#[path = "../../src/build/words.rs"]
mod words;

const GAMES: &str = include_str!("../../games/src/list.rs");
const WORDS: &str = include_str!("../../ui/words/games.slint");

#[test]
fn a_new_game_fails_to_build_until_it_has_words() {
    let games = GAMES.replace("five::Five,", "five::Five,\n    wild::Wild,");
    let with = |line: &str| words::check(&games, &format!("{WORDS}{line}"));
    assert!(with("").unwrap_err().contains("the game `wild` has no words"));
    assert!(with(r#"// game.kind == "wild""#).is_err());
    assert_eq!(with(r#": game.kind == "wild" ? wild()"#), Ok(()));
}

#[test]
fn a_list_of_games_that_cannot_be_read_fails_the_build() {
    assert!(words::check("", WORDS).is_err());
}
