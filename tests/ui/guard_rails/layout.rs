//! Every state of every screen fits every size, in every language.

mod survey;

use std::collections::BTreeSet;

use slint::ComponentHandle;
use slint_interpreter::Compiler;
use tic_tac_toe::internal::ui::{Attempt, GameState, Hint, NoticeKind, Reason, ReviewState};
use tic_tac_toe::internal::{fonts, language};

use crate::support::game::{Game, use_testing_backend};
use crate::support::scenes::{SCENES, notice, scene_named};
use survey::problems;

const SIZES: [(u32, u32); 7] =
    [(320, 240), (480, 272), (480, 720), (800, 480), (1920, 1080), (480, 800), (3840, 2160)];

#[derive(Default)]
struct Findings(BTreeSet<String>);

impl Findings {
    fn in_every_language(&mut self, scene: &str, game: &Game) {
        for code in language::CODES {
            // A build with no translations has only English to choose.
            let _ = slint::select_bundled_translation(code);
            self.at_every_size(scene, code, game);
        }
    }

    fn at_every_size(&mut self, scene: &str, language: &str, game: &Game) {
        for (width, height) in SIZES {
            let found = problems(
                game.resize(width, height).ui().window(),
                game.ui().get_dialog() != Default::default(),
            );
            self.0.extend(
                found
                    .iter()
                    .map(|problem| format!("{scene}, {language}, {width}x{height}: {problem}")),
            );
        }
    }

    #[track_caller]
    fn are_none(self) {
        let list: Vec<_> = self.0.into_iter().collect();
        assert!(
            list.is_empty(),
            "\n{}\nTo see one, run for example `cargo contact-sheet de 480x272`.",
            list.join("\n")
        );
    }
}

#[test]
fn every_screen_fits() {
    let mut findings = Findings::default();
    for scene in SCENES {
        findings.in_every_language(scene.name, &scene.open("en"));
    }
    for code in language::CODES {
        findings.at_every_size("kiosk-keyboard", code, &scene_named("kiosk-keyboard").open(code));
    }
    findings.are_none();
}

#[test]
fn every_sentence_of_the_coach_fits() {
    use Reason::*;
    let mut findings = Findings::default();
    let [game, review] = ["hint", "review"].map(|name| scene_named(name).open("en"));
    for reason in [Wins, Blocks, Forks, StopsFork, ForcesWin, HoldsTie, Resists] {
        for lost in [false, true] {
            game.ui().set_game(GameState {
                hint: Hint { reason, lost, ..Hint::default() },
                ..game.ui().get_game()
            });
            findings.in_every_language("hint", &game);
        }
        review.ui().set_review(ReviewState {
            missed: Hint { reason, ..Hint::default() },
            ..review.ui().get_review()
        });
        findings.in_every_language("review", &review);
    }
    for attempt in [Attempt::NoBetter, Attempt::Better, Attempt::Best] {
        review.ui().set_review(ReviewState { attempt, ..review.ui().get_review() });
        findings.in_every_language("review-try-again", &review);
    }
    findings.are_none();
}

#[test]
fn every_notice_fits() {
    use NoticeKind::*;
    let mut findings = Findings::default();
    for game in ["dashboard", "in-play"].map(|name| scene_named(name).open("en")) {
        for kind in [
            Recovered,
            StartedAfresh,
            Newer,
            Unreadable,
            TooLarge,
            TooDeep,
            CannotSave,
            SecondCopy,
            UnknownKey,
            BadLine,
        ] {
            game.ui().set_notice(notice(kind));
            findings.in_every_language("notice", &game);
        }
    }
    findings.are_none();
}

#[test]
fn each_layout_mistake_is_caught() {
    use_testing_backend();
    fonts::prefer_built_in();
    for (body, expected) in [
        ("Button { accessible-label: \"\"; }", "a control at 0, 0 has no label"),
        (
            "TouchArea { x: 0; y: 0; width: 50px; height: 50px; clicked => { root.title = \"a\"; } }",
            "a control at 0, 0 has no label",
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
        let source = format!(
            "component Button inherits Rectangle {{ x: 0; y: 0; width: 60px; height: 40px; accessible-role: button; accessible-label: \"Go\"; }}
             export component Sample inherits Window {{ width: 480px; height: 272px; {body} }}"
        );
        let compiled =
            spin_on::spin_on(Compiler::default().build_from_source(source, "sample.slint".into()));
        let sample = compiled.component("Sample").unwrap().create().unwrap();
        sample.show().unwrap();
        assert_eq!(problems(sample.window(), false), [expected]);
    }
}
