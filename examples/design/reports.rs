//! The commands that need no window: the design check, and those that draw pictures.

use std::path::Path;

use crate::kit::Result;
use crate::kit::pictures::{draw, film_a_round, grid, save, save_film};
use crate::kit::rails::RAILS;
use crate::kit::rails::limits::{Limits, Size};
use crate::kit::scenes::{SCENES, scene_named};

const UPRIGHT: Size = Size { width: 480, height: 720 };
const SIDEWAYS: Size = Size { width: 800, height: 480 };

/// The scenes that the manual has a picture of.
const IN_THE_MANUAL: &str = "dashboard games levels in-play occupied win star computer-wins \
    tie-full-board tie-early result-put-away quit vanishing ultimate five-aim five-review five-study hint \
    review-punishment learn \
    lesson records settings players player match-won";

/// Takes sizes, themes and languages, in any order, to check in place of those that are shipped.
pub fn check(words: &[String], warnings: &[String], retrace: impl Fn(&str) -> String) -> Result {
    let limits = Limits::everything().pick(words)?.or(Limits::shipped()?);
    println!("Checking {limits}");
    warnings.iter().for_each(|warning| println!("warn  {warning}"));
    let mut count = 0;
    for (ensured, rail) in RAILS {
        let mistakes = rail(&limits);
        println!("{:5} {ensured}", if mistakes.is_empty() { "ok" } else { "FAIL" });
        mistakes.iter().for_each(|mistake| println!("      {}", retrace(mistake)));
        count += mistakes.len();
    }
    let advice = "To see one, draw a sheet of its place, such as `in-play en 480x272`.";
    if count == 0 { Ok(()) } else { Err(format!("{count} to mend. {advice}").into()) }
}

/// Takes a language, a size, scenes and themes, each optional and in any order.
pub fn contact_sheet(words: &[String], folder: &Path) -> Result {
    let is_scene = |word: &String| SCENES.iter().any(|scene| scene.name == word);
    let (scenes, words): (Vec<_>, Vec<_>) = words.iter().cloned().partition(is_scene);
    let all = Limits::everything();
    let picked = all.pick(&words)?;
    let language = *picked.languages.last().unwrap_or(&"en");
    let size = *picked.sizes.last().unwrap_or(&Limits::shipped()?.sizes[0]);

    let mut themes: Vec<_> = picked.themes.iter().map(|theme| Some(theme.as_str())).collect();
    if themes.is_empty() {
        themes.push(None);
    }
    let is_wanted = |name| scenes.is_empty() || scenes.iter().any(|wanted| wanted == name);
    let wanted = SCENES.iter().filter(|scene| is_wanted(scene.name));
    let mut shots: Vec<_> =
        wanted.flat_map(|scene| themes.iter().map(move |theme| (scene, *theme))).collect();
    if scenes.is_empty() && picked.themes.is_empty() {
        shots.extend(all.themes.iter().map(|theme| (scene_named("hint"), Some(theme.as_str()))));
    }
    let pictures = shots.into_iter().map(|(scene, theme)| draw(scene, language, size, theme));
    let pictures = pictures.collect::<Result<Vec<_>>>()?;
    let columns = pictures.len().min(if size.is_sideways() { 5 } else { 10 });
    save(&grid(&pictures, columns as u32), &folder.join(format!("contact-sheet-{language}.png")))
}

pub fn screenshots(folder: &Path) -> Result {
    let themes = Limits::everything().themes;
    let [first, second] =
        ["light", "dark"].map(|name| themes.iter().any(|theme| theme == name).then_some(name));
    let shot = |name, size, theme| draw(scene_named(name), "en", size, theme);
    for name in IN_THE_MANUAL.split_whitespace() {
        save(&shot(name, UPRIGHT, first)?, &folder.join(format!("{name}.png")))?;
    }
    save(&shot("board-6x6", SIDEWAYS, second)?, &folder.join("sideways.png"))?;
    let cover = [
        shot("dashboard", UPRIGHT, first)?,
        shot("star", UPRIGHT, first)?,
        shot("ultimate", UPRIGHT, second)?,
        shot("learn", UPRIGHT, second)?,
    ];
    save(&grid(&cover, 4), &folder.join("cover.png"))?;
    save_film(&film_a_round(SIDEWAYS, first)?, &folder.join("round.png"))
}

pub fn brand_picture(path: &Path) -> Result {
    let shots = ["dashboard", "computer-wins", "hint", "page"];
    let shots = shots.map(|name| draw(scene_named(name), "en", UPRIGHT, None));
    save(&grid(&shots.into_iter().collect::<Result<Vec<_>>>()?, 4), &path.with_extension("png"))
}
