//! The commands that need no window: the design check, and those that draw pictures.

use std::fs;
use std::path::Path;

use crate::kit::design::{self, Design};
use crate::kit::pictures::{self, Picture, draw, film_a_round, grid, save_film};
use crate::kit::rails::RAILS;
use crate::kit::rails::limits::{Limits, Size};
use crate::kit::rails::threads::in_parallel;
use crate::kit::rails::witness::Witness;
use crate::kit::scenes::{SCENES, scene_named};
use crate::kit::{Result, brand, references};
use crate::progress::showing;

pub const UPRIGHT: Size = Size { width: 480, height: 720 };
const SIDEWAYS: Size = Size { width: 800, height: 480 };

/// The scenes that the manual has a picture of.
const IN_THE_MANUAL: &str = "dashboard games levels in-play occupied win star computer-wins \
    tie-full-board tie-early result-put-away quit vanishing ultimate five-aim five-review five-study hint \
    review-punishment learn \
    lesson records settings players player match-won";

/// Takes sizes, themes and languages, in any order, to check in place of those that are shipped.
/// Pictures of mistakes go into a folder within `outputs`.
pub fn check(words: &[String], design: &Design, copy: &Path, outputs: &Path) -> Result {
    let limits = Limits::everything().pick(words)?.or(Limits::shipped()?);
    let kiosk = if tic_tac_toe::design::facts().is_kiosk { ", as a kiosk" } else { "" };
    println!("Checking {limits}{kiosk}");
    for warning in [brand::warnings(design)?, references::check(copy)?.elsewhere].concat() {
        println!("warn  {}", design.retrace(&warning, copy));
    }
    let album = outputs.join("check-pictures");
    clear(&album);
    let (witness, mut count) = (Witness::new(design, Some(album))?, 0);
    for (ensured, rail) in RAILS {
        let mistakes = showing(ensured, || rail(&limits, &witness));
        println!("{:5} {ensured}", if mistakes.is_empty() { "ok" } else { "FAIL" });
        for mistake in &mistakes {
            println!("      {}", design.retrace(mistake, copy).replace('\n', "\n          "));
        }
        count += mistakes.len();
    }
    if count == 0 { Ok(()) } else { Err(format!("{count} to mend.").into()) }
}

/// Removes the last check's pictures, whose names begin with a number, and nothing else.
fn clear(album: &Path) {
    for (name, path) in design::list(album).unwrap_or_default() {
        if name.ends_with(".png")
            && name.split('-').next().is_some_and(|it| it.parse::<u8>().is_ok())
        {
            _ = fs::remove_file(path);
        }
    }
    _ = fs::remove_dir(album);
}

/// Takes a language, a size, scenes and themes, each optional and in any order.
pub fn contact_sheet(words: &[String], folder: &Path) -> Result {
    let is_scene = |word: &String| SCENES.iter().any(|scene| scene.name == word);
    let (scenes, words): (Vec<_>, Vec<_>) = words.iter().cloned().partition(is_scene);
    let all = Limits::everything();
    let picked =
        all.pick(&words).map_err(|it| format!("{it}, nor a scene that the guide lists"))?;
    let language = *picked.languages.last().unwrap_or(&"en");
    let size = *picked.sizes.last().unwrap_or(&Limits::shipped()?.sizes[0]);

    let mut themes: Vec<_> = picked.themes.iter().map(|theme| Some(theme.as_str())).collect();
    if themes.is_empty() {
        themes.push(None);
    }
    let wanted = SCENES.iter().filter(|scene| {
        (scenes.is_empty() && scene.is_shipped()) || scenes.iter().any(|it| it == scene.name)
    });
    let mut shots: Vec<_> =
        wanted.flat_map(|scene| themes.iter().map(move |theme| (scene, *theme))).collect();
    if scenes.is_empty() && picked.themes.is_empty() {
        shots.extend(all.themes.iter().map(|theme| (scene_named("hint"), Some(theme.as_str()))));
    }
    let shoot =
        |&(scene, theme): &_| draw(scene, language, size, theme).map_err(|it| it.to_string());
    let pictures = showing("Drawing", || in_parallel(&shots, shoot));
    let pictures = pictures.into_iter().collect::<std::result::Result<Vec<_>, _>>()?;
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
    save(&shot("kiosk-staff", SIDEWAYS, first)?, &folder.join("staff.png"))?;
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

fn save(picture: &Picture, path: &Path) -> Result {
    pictures::save(picture, path).inspect(|()| println!("{}", path.display()))
}
