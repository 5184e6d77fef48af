//! What the game's own design never shows: themes of four colours, and a mirrored layout. Small
//! samples are interpreted for these.

use std::fs;
use std::path::Path;

use i_slint_core::api::PlatformError;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use slint::{Color, Rgb8Pixel, SharedString};
use slint_interpreter::{Compiler, ComponentInstance, Struct, Value};
use tr::PoTranslator;

use crate::kit::design::Design;
use crate::kit::game::use_testing_backend;
use crate::kit::rails::ink::contrast;

fn run(source: &str) -> ComponentInstance {
    use_testing_backend();
    let path = Path::new("ui/sample.slint");
    let compiled =
        spin_on::spin_on(Compiler::default().build_from_source(source.into(), path.into()));
    let errors: Vec<_> = compiled.diagnostics().collect();
    compiled.component("Sample").unwrap_or_else(|| panic!("{errors:?}")).create().unwrap()
}

/// `more` is added to the four colours that its `of` takes.
fn themes(more: &str) -> ComponentInstance {
    run(&format!(
        "import {{ Derived }} from \"themes/derived.slint\";
        import {{ ThemeColors }} from \"themes/fields.slint\";
        export component Sample inherits Window {{
            public pure function of(ground: color, accent: color, x: color, o: color) -> ThemeColors {{
                Derived.complete({{ background: ground, accent: accent, x: x, o: o, {more} }})
            }}
        }}"
    ))
}

fn theme_of(themes: &ComponentInstance, four: [u32; 4]) -> impl Fn(&str) -> Color + use<> {
    let four = four.map(|it| Value::from(Color::from_argb_encoded(0xff00_0000 | it)));
    let fields: Struct = themes.invoke("of", &four).unwrap().try_into().unwrap();
    move |name| fields.get_field(name).unwrap().clone().try_into().unwrap()
}

#[test]
fn any_four_colours_make_a_theme_whose_text_and_marks_stand_out() {
    const FILLS: &str = "surface surface-hover surface-pressed x-tint o-tint";
    let rules = [
        ("text text-muted warning focus", format!("background {FILLS}"), 4.5),
        ("on-accent", "accent accent-hover accent-pressed".into(), 4.5),
        ("x o x-faint o-faint win", FILLS.into(), 3.0),
    ];
    let (themes, mut dice) = (themes(""), Xoshiro256PlusPlus::seed_from_u64(1));
    let greys = (0..=255).map(|level| [level * 0x01_0101; 4]);
    for four in greys.chain((0..500).map(|_| dice.random::<[u32; 4]>().map(|it| it >> 8))) {
        let theme = theme_of(&themes, four);
        let pixel =
            |name| Rgb8Pixel::new(theme(name).red(), theme(name).green(), theme(name).blue());
        for (inks, papers, least) in &rules {
            for (ink, paper) in
                inks.split(' ').flat_map(|ink| papers.split(' ').map(move |it| (ink, it)))
            {
                let ratio = contrast(pixel(ink), pixel(paper));
                assert!(ratio >= *least, "{ink} on {paper} is {ratio} with {four:06x?}");
            }
        }
    }
}

#[test]
fn colours_that_stand_out_are_kept_and_any_field_can_be_set_even_to_transparent() {
    let four = [0x0b3d2e, 0xc9a227, 0xf4e9cd, 0xff9d80];
    let theme = theme_of(&themes("text: #ffffee, divider: transparent"), four);
    let kept = ["background", "accent", "x", "o", "text"]
        .map(|it| theme(it).as_argb_encoded() & 0xff_ffff);
    assert_eq!((&kept[..4], kept[4], theme("divider").alpha()), (&four[..], 0xffffee, 0));
}

#[test]
fn a_language_that_reads_from_right_to_left_mirrors_the_layout_but_not_the_board() {
    let sample = run(r#"
        import { Reading } from "reading.slint";
        import { Sizes } from "sizes.slint";
        import { Button, ControlRow } from "components/controls/button.slint";
        import { TileGrid } from "components/controls/tile.slint";
        import { BoardLayout, BoardSlot } from "components/window/board-layout.slint";
        export component Sample inherits Window {
            out property <string> order: (board.absolute-position.x < undo.absolute-position.x ? "board " : "buttons ")
                + (undo.x < hint.x ? "undo " : "hint ") + (tiles.x-of(0) < tiles.x-of(1) ? "first" : "second");
            width: 800px;
            height: 480px;
            init => { Sizes.window-width = 800px; Sizes.window-height = 480px; }
            layout := BoardLayout {
                game: { rows: 3, columns: 3 };
                BoardSlot { room: layout.board-room; board := Rectangle { } }
                ControlRow { undo := Button { } hint := Button { layout-order: Reading.order(1); } }
                tiles := TileGrid { count: 2; }
            }
        }"#);
    let leftmost = || SharedString::try_from(sample.get_property("order").unwrap()).unwrap();
    assert_eq!(leftmost(), "board undo first");

    let files = Design { ui: "ui".into(), brand: Some("examples/ocean".into()) }.files().unwrap();
    let catalog = tempfile::NamedTempFile::new().unwrap();
    fs::write(&catalog, &files["lang/he/LC_MESSAGES/tic-tac-toe.po"]).unwrap();
    let hebrew = PoTranslator::from_path(catalog.path()).unwrap();
    let no_window = || Err(PlatformError::NoPlatform);
    i_slint_core::with_global_context(no_window, |it| {
        it.set_external_translator(Some(Box::new(hebrew)))
    })
    .unwrap();
    assert_eq!(leftmost(), "buttons hint second");

    let mut boards = files.iter().filter(|(name, _)| name.starts_with("ui/components/board/"));
    assert!(boards.all(|(_, text)| !String::from_utf8_lossy(text).contains("Reading")));
}
