//! Checks that every game has its words. Slint has no exhaustive `match`, so its compiler can't.

/// The file with the `games!` list, from the project's root.
pub const GAMES: &str = "games/src/list.rs";
/// The file with each game's name and rules, among a design's files.
pub const WORDS: &str = "ui/words/games.slint";

/// Takes the text of [`GAMES`] and of [`WORDS`]. The error names the first game with no words.
pub fn check(games: &str, words: &str) -> Result<(), String> {
    let ids = ids(games);
    if ids.is_empty() {
        return Err(format!("{GAMES}: can't find the `games!` list"));
    }
    for id in ids {
        let branch = format!("game.kind == \"{id}\"");
        if !code(words).any(|line| line.contains(&branch)) {
            return Err(format!(
                "{WORDS}: the game `{id}` has no words. Add a branch for `{branch}` to `GameWords.of`."
            ));
        }
    }
    Ok(())
}

/// The folder in each `folder::Type,` line of the list. The macro asserts that it is the game's id.
fn ids(games: &str) -> Vec<&str> {
    let list = code(games).skip_while(|&line| line != "games! {").take_while(|&line| line != "}");
    list.filter_map(|line| Some(line.split_once("::")?.0)).collect()
}

/// Each line of `text`, without its comment and indentation.
fn code(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code).trim())
}
