use slint::{ComponentHandle, Model};

use super::{messages, sample_window};
use crate::kit::game::use_testing_backend;
use crate::kit::rails::findings::Findings;
use crate::kit::rails::layout::faults;
use crate::kit::rails::survey::{Part, survey};
use crate::kit::scenes::scene_named;

fn mistakes_in(body: &str) -> Vec<String> {
    use_testing_backend();
    messages(faults(sample_window(body).window(), 40.0))
}

#[test]
fn each_layout_mistake_is_caught() {
    for (body, expected) in [
        ("Button { accessible-label: \"\"; }", "the element at 0, 0 is a control with no label"),
        (
            "TouchArea { x: 0; y: 0; width: 50px; height: 50px; clicked => { root.title = \"a\"; } }",
            "the element at 0, 0 is a control with no label",
        ),
        ("Button { x: 460px; }", "\"Go\" is off screen"),
        ("Button { height: 30px; }", "\"Go\" is 60x30, under 40 px for a finger"),
        ("Button { } Button { x: 50px; accessible-label: \"Stop\"; }", "\"Go\" overlaps \"Stop\""),
        (
            "Text { text: \"Play again\"; width: 20px; overflow: elide; }",
            "\"Play again\" is cut off",
        ),
        (
            "Text { text: \"Play again\"; width: 40px; height: 16px; wrap: word-wrap; }",
            "\"Play again\" is cut off",
        ),
        (
            "Button { Text { text: \"Play again and again\"; x: 0; } }",
            "\"Go\" overlaps \"Play again and again\"",
        ),
    ] {
        assert_eq!(mistakes_in(body), [expected]);
    }
}

#[test]
fn a_default_name_that_is_cut_off_is_caught() {
    let game = scene_named("default-names").open("en");
    let mut players: Vec<_> = game.playing().get_players().iter().collect();
    let usual = game.names().invoke_default_name(players[0].clone());
    let is_measured = |part: &Part| part.within.id == "name-1" && part.label == usual.as_str();
    assert!(survey(game.ui().window()).iter().any(is_measured));

    // The same label, with a word that no design has room for.
    let wordy = "Giocatore ".repeat(9);
    players[0].name = wordy.as_str().into();
    game.playing().set_players(players[..].into());
    let found = messages(faults(game.wait(0).ui().window(), 0.0));
    assert!(found.contains(&format!("{wordy:?} (`name-1`) is cut off")), "{found:?}");
}

#[test]
fn slints_badge_is_not_blamed_for_a_wide_font() {
    let text = "Text { text: \"https://slint.dev/\"; width: 20px; }";
    let badge =
        format!("Rectangle {{ accessible-id: \"slint-badge\"; accessible-role: image; {text} }}");
    assert_eq!([mistakes_in(text).len(), mistakes_in(&badge).len()], [1, 0]);
}

#[test]
fn one_mistake_is_one_line_however_many_languages_and_scenes_repeat_it() {
    use_testing_backend();
    let mut findings = Findings::default();
    for (language, word) in [("en", "Start"), ("de", "Starten"), ("it", "Inizia"), ("es", "Jugar")]
    {
        let sample = sample_window(&format!("Text {{ text: \"{word}\"; width: 9px; }}"));
        for scene in ["dashboard", "kiosk"] {
            findings.add(faults(sample.window(), 40.0), &[scene, language]);
        }
    }
    assert_eq!(findings.lines(), ["\"Start\" is cut off: dashboard, kiosk; en, de and 2 more"]);
}

#[test]
fn a_block_that_lies_over_several_others_is_one_line() {
    use_testing_backend();
    let sample = sample_window(
        "Button { } Button { x: 70px; accessible-label: \"Stop\"; }
        Button { width: 200px; accessible-label: \"Banner\"; }",
    );
    let mut findings = Findings::default();
    findings.add(faults(sample.window(), 40.0), &["win"]);
    assert_eq!(findings.lines(), ["\"Go\" overlaps \"Banner\": win"]);
}
