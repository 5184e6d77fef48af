//! Scenes: every state of every screen. They are reached through the window's callbacks, so they
//! work in any language and with any buttons. Adding a line to [`SCENES`] adds a scene to both the
//! design check and the contact sheet.

pub mod steps;
pub mod variations;
pub mod venue;

use slint::ComponentHandle;
use slint::platform::Key;
use tic_tac_toe::design::facts;
use tic_tac_toe::records::Role;
use tic_tac_toe::session::{Action, Safekeeping};
use tic_tac_toe::view::ui::{Connection, NoticeKind, Screen};

use super::game::Game;
use super::tree;
pub use steps::notice;
use steps::*;
use venue::*;

pub const LONG_NAMES: [&str; 2] = ["WWWWWWWWWWWWWWWWWWWW", "Мирослава Шевченко"];

pub struct Scene {
    pub name: &'static str,
    /// Whether a kiosk never shows it.
    is_personal: bool,
    set_up: fn(&Game),
}

impl Scene {
    /// A scene whose name begins with `kiosk` opens in a kiosk, and one that begins with
    /// `kiosk-staff` in a kiosk that has a PIN. If the brand is a kiosk, so does every scene that can.
    pub fn open(&self, language: &'static str) -> Game {
        let game = Game::with(|options| {
            options.language = Some(language);
            options.search_budget = Some(120_000);
            options.kiosk =
                self.name.starts_with("kiosk") || (facts().is_kiosk && !self.is_personal);
            if self.name.starts_with("kiosk-staff") {
                furnish_venue(options, self.name.ends_with("faults"));
            }
        });
        (self.set_up)(&game);
        tree::catch_up(game.ui().window());
        game.settle();
        game
    }

    pub fn is_shipped(&self) -> bool {
        !(self.is_personal && facts().is_kiosk)
    }
}

/// The scenes that the brand's players can meet.
pub fn shipped() -> Vec<&'static Scene> {
    SCENES.iter().filter(|scene| scene.is_shipped()).collect()
}

const fn scene(name: &'static str, set_up: fn(&Game)) -> Scene {
    Scene { name, is_personal: false, set_up }
}

const fn personal(name: &'static str, set_up: fn(&Game)) -> Scene {
    Scene { name, is_personal: true, set_up }
}

const FORK_NEXT: &str = "1 2 5 9";

pub const SCENES: &[Scene] = &[
    scene("dashboard", |_| {}),
    scene("continue", |game| friends(game, "5").playing().invoke_menu()),
    scene("continue-default-names", |game| _ = to_dashboard(named(game, ["", ""], WIN))),
    scene("continue-ultimate", |game| {
        start(game.call("board-ultimate").call("level-perfect")).grid().invoke_cell_clicked(4, 4);
        game.playing().invoke_menu();
    }),
    scene("games", |game| _ = game.call("choose-game")),
    scene("levels", |game| _ = to_dashboard(win_stars(game)).call("choose-level")),
    scene("levels-ultimate", |game| _ = game.call("board-ultimate").call("choose-level")),
    scene("levels-vanishing", |game| _ = game.call("board-vanishing").call("choose-level")),
    scene("just-right", |game| _ = game.call("level-just-right")),
    scene("just-right-result", |game| _ = lose_to(game, "level-just-right")),
    scene("in-play", |game| _ = friends(game, FORK_NEXT)),
    scene("redo", |game| _ = friends(game, FORK_NEXT).call("undo")),
    scene("occupied", |game| _ = friends(game, "1 5 5")),
    scene("hint", |game| friends(game, FORK_NEXT).playing().invoke_hint()),
    scene("hint-when-lost", |game| friends(game, "1 2 4 7 5").playing().invoke_hint()),
    scene("win", |game| _ = friends(game, WIN)),
    scene("star", |game| _ = win_stars(game)),
    scene("next-star", |game| _ = win_a_round(win_stars(game))),
    scene("computer-wins", |game| _ = lose_to_the_computer(game)),
    scene("tie-full-board", |game| _ = friends(game, "1 2 3 5 4 6 8 7 9")),
    scene("tie-early", |game| _ = friends(game, "1 2 3 7 8 9")),
    scene("result-put-away", |game| friends(game, WIN).app().invoke_back()),
    scene("review", |game| _ = review(game)),
    scene("review-punishment", |game| _ = review_of(friends(game, "1 2 5 9 4 6 7"))),
    scene("review-all-moves", |game| _ = review(game).call("all-moves")),
    scene("review-praise", |game| _ = review_of(win_stars(game))),
    scene("review-try-again", |game| review(game).review().invoke_try_again()),
    scene("study", |game| _ = play(review(game), "7")),
    scene("study-win", |game| _ = review(game).call("show-win")),
    scene("play-from-here", |game| _ = play(review(game), "7").call("play-from-here")),
    scene("review-no-mistake", |game| {
        friends(game, "5 1 9 3 2 8 4 6 7").playing().invoke_open_review()
    }),
    scene("review-lost-from-start", |game| {
        friends(game.call("board-3x5"), "a1 c2 e3 d2 a3 b2").playing().invoke_open_review()
    }),
    scene("board-3x5", |game| _ = friends(game.call("board-3x5"), "c2 d2")),
    scene("board-6x6", |game| _ = friends(game.call("board-6x6"), "c3 d3 c4 d4 b4 a5 d2 b2")),
    scene("rules", |game| _ = friends(game.call("board-5x5"), "").call("show-rules")),
    scene("vanishing", |game| _ = friends(game.call("board-vanishing"), "1 5 2 3 7 4")),
    scene("vanishing-rules", |game| {
        _ = friends(game.call("board-vanishing"), "").call("show-rules")
    }),
    scene("ultimate", |game| _ = ultimate(game, 18)),
    scene("ultimate-hint", |game| ultimate(game, 18).playing().invoke_hint()),
    scene("ultimate-any-board", |game| _ = ultimate(game, 0)),
    scene("ultimate-picked-board", |game| _ = press_key(ultimate(game, 0), "3")),
    scene("ultimate-wrong-board", |game| _ = play(ultimate(game, 1), "a1")),
    scene("ultimate-rules", |game| _ = ultimate(game, 0).call("show-rules")),
    scene("ultimate-win", |game| _ = ultimate(game, usize::MAX)),
    scene("ultimate-review", |game| _ = review_of(ultimate(game, usize::MAX))),
    personal("ultimate-study", |game| _ = study(game, "ultimate e4 e2 d4 c1 g2 b6 f9 h7")),
    scene("five", |game| _ = five(game, 10)),
    scene("five-hint", |game| five(game, 9).playing().invoke_hint()),
    scene("five-aim", |game| _ = aim(five(game, 10))),
    scene("five-aim-hint", |game| _ = aim(five(game, 9).call("hint").settle())),
    personal("five-aim-by-link", |game| _ = aim(by_link(game.call("board-five"), ""))),
    scene("five-try-again", |game| {
        review_of(friends(game.call("board-five"), "h8 h7 g7 g8 i9 a1 f6 e5 j10"));
        aim(help(game.call("try-again"), 1).settle());
    }),
    scene("five-win", |game| _ = five(game, usize::MAX)),
    scene("five-review", |game| _ = review_of(five(game, usize::MAX))),
    scene("five-best-moves", |game| _ = review_of(five(game, usize::MAX)).call("all-moves")),
    personal("five-study", |game| _ = study(game, "h8 h7 g7 i9 g8 i8 g9 g6 i7 j6 f10 e11")),
    personal("five-study-win", |game| _ = study(game, "h8 a1 g7 a15 f6 o1")),
    personal("bad-moves", |game| _ = study(game, "b2 b2")),
    scene("learn", |game| _ = finish_lesson(game.call("learn"))),
    scene("lesson", |game| _ = game.call("learn").call("next-lesson")),
    scene("lesson-area", |game| _ = help(game.call("learn").call("next-lesson"), 2)),
    scene("lesson-solved", |game| _ = solve(game.call("learn").call("next-lesson"))),
    scene("lesson-finished", |game| _ = solve_lesson(game.call("learn"))),
    scene("puzzle", |game| _ = game.call("learn").call("puzzles")),
    scene("puzzle-games", |game| game.call("learn").call("puzzles").learn().invoke_open_games()),
    scene("long-names", |game| _ = named(game, LONG_NAMES, WIN)),
    scene("default-names", |game| _ = named(game, ["", ""], "5")),
    scene("default-name-wins", |game| _ = named(game, ["", ""], WIN)),
    scene("against-the-computer", |game| _ = start(game)),
    scene("namesakes", |game| _ = named(game, ["Sam", "sam"], WIN)),
    scene("clear-board", |game| friends(game, "5").playing().invoke_reset()),
    scene("reset", |game| second_round(game).playing().invoke_reset()),
    personal("quit", |game| second_round(game).app().invoke_exit()),
    scene("discard", |game| to_dashboard(second_round(game)).dashboard().invoke_start()),
    scene("about", |game| game.dashboard().invoke_open_about()),
    personal("records", |game| _ = records(game)),
    personal("records-climb", |game| {
        lose_to(game, "level-just-right");
        to_dashboard(win_a_round(win_a_round(game))).dashboard().invoke_open(Screen::Records);
    }),
    personal("no-records", |game| game.dashboard().invoke_open(Screen::Records)),
    personal("past-rounds", |game| _ = press_key(records(game), Key::End)),
    personal("clear-records", |game| _ = game.call("settings").call("clear-records")),
    personal("players", |game| _ = family(game).call("seat-1")),
    personal("player", |game| _ = family(game).call("seat-1").call("edit-player-1")),
    personal("new-player", |game| _ = game.call("seat-1").call("new-player")),
    personal("remove-player", |game| {
        _ = family(game).call("seat-1").call("edit-player-1").call("remove-player")
    }),
    personal("join", |game| {
        _ = type_over(family(game).call("seat-1").call("edit-player-1"), "Ben")
    }),
    personal("join-long-names", |game| {
        to_dashboard(named(game, [LONG_NAMES[1], ""], WIN));
        type_over(named(game, [LONG_NAMES[0], "Ben"], WIN), LONG_NAMES[1]);
    }),
    personal("who-is-it", |game| _ = type_over(second_round(game), "Zoe")),
    personal("who-is-it-long-names", |game| {
        _ = type_over(named(game, [LONG_NAMES[1], "Ben"], WIN), LONG_NAMES[0])
    }),
    personal("name-taken", |game| {
        _ = type_over(family(game).call("seat-1").call("new-player"), "Cy")
    }),
    scene("match-point", |game| _ = second_round(game.call("match-length"))),
    scene("match-won", |game| _ = play(second_round(game.call("match-length")), "2 4 9 7")),
    scene("match-to-five", |game| {
        game.dashboard().invoke_choose_target(5);
        second_round(game);
    }),
    scene("three-ties", |game| _ = three_ties(game)),
    personal("settings", |game| {
        _ = settings(game, "/home/ada/.local/share/tic-tac-toe/records.jsonl")
    }),
    personal("browser-settings", |game| settings(game, "").app().set_in_browser(true)),
    personal("imported", |game| {
        _ = import(game, include_bytes!("../../../../tests/samples/v3/state.toml"))
    }),
    personal("bring-back", |game| {
        let export = family(game).view.export();
        game.call("settings").call("clear-records").dialog().invoke_confirm();
        import(game, &export);
    }),
    personal("keep-safe", |game| game.view.apply(Action::Offer(Safekeeping::HomeScreen))),
    personal("installed", |game| game.view.apply(Action::Offer(Safekeeping::Arrival))),
    personal("share", |game| _ = ultimate(game, usize::MAX).call("share")),
    personal("by-link", |game| _ = game.call("mode-by-link")),
    personal("by-link-sending", |game| _ = by_link(game, "5")),
    personal("by-link-win", |game| _ = by_link(game, WIN)),
    personal("by-link-loss", |game| _ = by_link(game, "1 4 2 5 9 6")),
    personal("by-link-leave", |game| _ = by_link(game, "5 1").call("reset")),
    personal("by-link-resigned", |game| {
        by_link(game, "5 1").call("reset").dialog().invoke_resign()
    }),
    personal("by-link-left", |game| {
        _ = from_ben(by_link(game, "5 1 2"), |it| it.left = Some(Role::Guest))
    }),
    personal("live-inviting", |game| live(by_link(game, ""), Connection::Inviting)),
    personal("live-here", |game| live(by_link(game, "5 1 2"), Connection::FriendHere)),
    personal("live-away", |game| live(by_link(game, "5 1 2"), Connection::FriendAway)),
    personal("live-lost", |game| live(by_link(game, "5 1 2"), Connection::Lost)),
    personal("last-round", |game| {
        from_ben(by_link(game, "1 4 2 5 9"), |it| {
            it.current.moves.0.push(tic_tac_toe::games::Cell::new(1, 2));
            it.start_next_round();
        });
    }),
    personal("send-link", |game| _ = by_link(game, "5 1 2").call("share")),
    personal("send-code", |game| {
        game.share().set_web_address("https://example.org/game/".into());
        game.share().set_has_share_sheet(true);
        by_link(game, "5").call("share");
    }),
    personal("invitation", |game| _ = from_ada(game, "e5")),
    personal("invitation-elsewhere", |game| _ = from_ada(game, "e5 e4 e2")),
    personal("invitation-name", |game| _ = start(game.call("mode-by-link"))),
    personal("shared-review", |game| {
        game.view.open_link("ttt1-3x3x3-ma1a2b1b2c1-x416461-ohard-r-cb6f7d6c7")
    }),
    personal("friends", |game| _ = to_dashboard(by_link(game, WIN)).call("seat-1")),
    personal("friend", |game| _ = friends_page(game)),
    personal("remove-friend", |game| friends_page(game).players().invoke_remove()),
    personal("link-news", |game| game.view.open_link("")),
    personal("waiting", |game| {
        to_dashboard(by_link(to_dashboard(by_link(to_dashboard(friends(game, "5")), "1")), "5 1"));
        game.dashboard().invoke_resume();
    }),
    personal("many-waiting", |game| _ = waiting(game, 12).turn_wheel(3)),
    scene("page", |game| _ = game.call("page")),
    personal("notice", |game| friends(game, "5").app().set_notice(notice(NoticeKind::BadValue))),
    personal("dashboard-notice", |game| game.app().set_notice(notice(NoticeKind::OldSaveDamaged))),
    personal("continue-notice", |game| {
        to_dashboard(friends(game, "5")).app().set_notice(notice(NoticeKind::OldSaveDamaged))
    }),
    personal("not-saving", not_saving),
    personal("not-saving-in-play", |game| not_saving(friends(game, FORK_NEXT))),
    personal("not-saving-result", |game| not_saving(friends(game, WIN))),
    personal("not-saving-quit", |game| not_saving(second_round(game).call("exit"))),
    scene("kiosk", |_| {}),
    scene("kiosk-result", |game| _ = friends(game, WIN)),
    scene("kiosk-share", |game| _ = friends(with_web_address(game), WIN).call("share")),
    scene("kiosk-in-play", |game| _ = friends(with_web_address(game), FORK_NEXT)),
    scene("kiosk-take-it", |game| _ = friends(with_web_address(game), FORK_NEXT).call("share")),
    scene("kiosk-staff-pin", |game| _ = enter_pin(game, "246")),
    scene("kiosk-staff-wrong-pin", |game| {
        for _ in 0..3 {
            enter_pin(game.wait(5_000), "1").staff().invoke_submit();
        }
    }),
    scene("kiosk-staff", |game| staff_tab(game, 0)),
    scene("kiosk-staff-faults", |game| {
        staff_tab(game, 0);
        game.staff().set_faults([notice(NoticeKind::BadValue)].into());
    }),
    scene("kiosk-staff-visitors", |game| staff_tab(game, 1)),
    scene("kiosk-staff-games", |game| staff_tab(game, 2)),
    scene("kiosk-staff-hours", |game| staff_tab(game, 3)),
    scene("kiosk-star", |game| _ = win_stars(game)),
    scene("kiosk-language", |game| game.dashboard().invoke_open(Screen::Settings)),
    scene("kiosk-face", |game| _ = game.call("seat-1")),
    scene("kiosk-about", |game| game.dashboard().invoke_open_about()),
    scene("kiosk-still-there", |game| _ = friends(game, "5").wait(111_000)),
    scene("kiosk-invitation", |game| {
        tree::catch_up(game.wait(180_000).ui().window());
        (0..7).for_each(|_| _ = game.wait(1_000));
    }),
    scene("kiosk-keyboard", |game| game.names().set_naming(0)),
];

pub fn scene_named(name: &str) -> &'static Scene {
    SCENES.iter().find(|scene| scene.name == name).unwrap()
}
