//! The designers' tools, behind the aliases in `.cargo/config.toml`.

mod kit;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use kit::museum::Museum;
use kit::pictures::{draw, film_a_round, grid, save, save_film};
use kit::rails::RAILS;
use kit::rails::limits::{Limits, Size};
use kit::scenes::{SCENES, scene_named};
use kit::{Result, template};

const UPRIGHT: Size = Size { width: 480, height: 720 };
const SIDEWAYS: Size = Size { width: 800, height: 480 };

/// The scenes that the manual has a picture of.
const IN_THE_MANUAL: &str = "dashboard games levels in-play occupied win star computer-wins \
    tie-full-board tie-early result-put-away quit vanishing ultimate hint review-punishment learn \
    lesson records settings players player match-won";

fn main() -> ExitCode {
    let Err(error) = run(&env::args().skip(1).collect::<Vec<_>>()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn run(arguments: &[String]) -> Result {
    env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    match arguments.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("check-design", words)) => check_design(words),
        Some(("contact-sheet", words)) => contact_sheet(words),
        Some(("museum", [])) => museum(),
        Some(("screenshots", [])) => screenshots(),
        Some(("template", [])) => {
            template::refresh(Path::new(""))?
                .iter()
                .for_each(|path| println!("{}", path.display()));
            Ok(())
        }
        _ => {
            Err("the commands are check-design, contact-sheet, museum, screenshots and template"
                .into())
        }
    }
}

/// Takes sizes, themes and languages, in any order, to check in place of those that are shipped.
fn check_design(words: &[String]) -> Result {
    let limits = Limits::everything().pick(words)?.or(Limits::shipped()?);
    println!("Checking {limits}");
    let mut count = 0;
    for (ensured, rail) in RAILS {
        let mistakes = rail(&limits);
        println!("{:5} {ensured}", if mistakes.is_empty() { "ok" } else { "FAIL" });
        mistakes.iter().for_each(|mistake| println!("      {mistake}"));
        count += mistakes.len();
    }
    if count == 0 {
        return Ok(());
    }
    Err(format!(
        "{count} to mend. To see one, name its place: `cargo contact-sheet in-play en 480x272`."
    )
    .into())
}

/// Takes a language, a size, scenes and themes, each optional and in any order.
fn contact_sheet(words: &[String]) -> Result {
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
    save(&grid(&pictures, columns as u32), &format!("target/contact-sheet-{language}.png"))
}

fn screenshots() -> Result {
    let themes = Limits::everything().themes;
    let [first, second] =
        ["light", "dark"].map(|name| themes.iter().any(|theme| theme == name).then_some(name));
    let shot = |name, size, theme| draw(scene_named(name), "en", size, theme);
    for name in IN_THE_MANUAL.split_whitespace() {
        save(&shot(name, UPRIGHT, first)?, &format!("docs/images/{name}.png"))?;
    }
    save(&shot("board-6x6", SIDEWAYS, second)?, "docs/images/sideways.png")?;
    let cover = [
        shot("dashboard", UPRIGHT, first)?,
        shot("star", UPRIGHT, first)?,
        shot("ultimate", UPRIGHT, second)?,
        shot("learn", UPRIGHT, second)?,
    ];
    save(&grid(&cover, 4), "docs/images/cover.png")?;
    save_film(&film_a_round(SIDEWAYS, first)?, "docs/images/round.png")
}

/// Builds the rebrand in `tests/museum`, and draws it for the designers' guide.
fn museum() -> Result {
    const PICTURE: &str = "docs/images/museum.png";
    let museum = Museum::lay_out()?;
    museum.cargo(&format!(
        "run --example design -- contact-sheet dashboard in-play win it {UPRIGHT}"
    ))?;
    fs::copy(museum.folder.join("target/contact-sheet-it.png"), PICTURE)?;
    println!("{PICTURE}");
    Ok(())
}
