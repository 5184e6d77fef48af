//! Lists that scroll: the focus survives it, and a long one makes only the rows in view.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;

use slint::platform::WindowEvent;
use slint::{ComponentHandle, MapModel, Model, ModelRc, SharedString};

use super::*;
use crate::keeping::frame;
use crate::kit::scenes::{scene_named, steps};
use crate::kit::tree;

/// A list of copies of the first of `rows`, which counts how many have been asked for.
fn copies<T: Clone + 'static>(rows: ModelRc<T>, count: usize, asked: &Rc<Cell<u32>>) -> ModelRc<T> {
    let (row, asked) = (rows.row_data(0).unwrap(), asked.clone());
    ModelRc::new(MapModel::new(count, move |_| {
        asked.set(asked.get() + 1);
        row.clone()
    }))
}

/// Opens the list whose ids begin with `rows`, with that many of them.
fn long_list(rows: &str, count: usize) -> (Game, Rc<Cell<u32>>) {
    let (game, asked) = (Game::new(), Rc::default());
    if rows == "player" {
        let adapter = steps::family(&game).call("seat-1").players();
        adapter.set_people(copies(adapter.get_people(), count, &asked));
    } else if rows == "waiting" {
        let adapter = steps::waiting(&game, 2).dashboard();
        adapter.set_all_waiting(copies(adapter.get_all_waiting(), count, &asked));
    } else {
        let adapter = steps::family(&game).call("records").records();
        adapter.set_rounds(copies(adapter.get_rounds(), count, &asked));
    }
    game.settle();
    (game, asked)
}

const LISTS: [(&str, usize); 3] = [("player", 300), ("waiting", 500), ("past-round", 30_000)];

/// How many rows exist, in view or not.
fn rows_made(game: &Game, rows: &str) -> usize {
    let mut count = 0;
    tree::root(game.ui().window()).visit_descendants(|item| {
        count += usize::from(tree::id(item).starts_with(&format!("{rows}-")));
        ControlFlow::<()>::Continue(())
    });
    count
}

#[track_caller]
fn has_focus_in_view(game: &Game, id: &str) {
    assert_eq!(game.focus(), id);
    game.shows(id);
}

#[test]
fn a_long_list_makes_only_the_rows_in_view() {
    for (rows, count) in LISTS {
        let (game, asked) = long_list(rows, count);
        for notches in [0, 1, 40, 400, -20] {
            frame(game.turn_wheel(notches));
            assert!((4..=24).contains(&rows_made(&game, rows)), "{rows}");
            assert!(asked.take() <= 24, "{rows}");
        }
    }
}

#[test]
fn the_keys_reach_both_ends_of_a_long_list() {
    for (rows, count) in LISTS {
        let (game, _) = long_list(rows, count);
        has_focus_in_view(game.key(Key::End), &format!("{rows}-{count}"));
        frame(&game);
        if rows != "player" {
            has_focus_in_view(game.keys([Key::UpArrow; 12]), &format!("{rows}-{}", count - 12));
        }
        let before = game.focus();
        let paged = game.key(Key::PageUp).focus();
        assert!(paged != before && paged.starts_with(rows) && game.has(&paged), "{paged}");
        let top = if rows == "past-round" { "record-heading".into() } else { format!("{rows}-1") };
        has_focus_in_view(game.key(Key::Home), &top);
    }
}

#[test]
fn the_end_of_a_very_long_list_is_drawn_like_that_of_a_shorter_one() {
    let end_of = |count| frame(long_list("past-round", count).0.key(Key::End).settle());
    assert!(end_of(30_000) == end_of(300));
}

#[test]
fn tab_and_the_arrows_go_through_every_row_in_order() {
    let ways: [(&str, Key, usize); 4] = [
        ("player", Key::Tab, 2),
        ("waiting", Key::Tab, 1),
        ("waiting", Key::DownArrow, 1),
        ("past-round", Key::DownArrow, 1),
    ];
    // More rows than a `LongList` has in one block.
    const COUNT: usize = 70;
    for (rows, key, presses) in ways {
        let (game, _) = long_list(rows, COUNT);
        game.resize(480, 272).tab_to(&format!("{rows}-1"));
        for number in 2..=COUNT {
            let row = format!("{rows}-{number}");
            has_focus_in_view(game.keys(vec![key; presses]), &row);
            assert!(!game.text(&row).is_empty());
        }
    }
}

#[test]
fn the_focus_stays_on_a_row_that_scrolls_away() {
    for (rows, count) in LISTS {
        let (game, _) = long_list(rows, count);
        let (key, next): (SharedString, _) = match rows {
            "player" => (Key::Tab.into(), "edit-player-3".to_owned()),
            _ => (Key::DownArrow.into(), format!("{rows}-4")),
        };
        let third = format!("{rows}-3");
        game.tab_to(&format!("{rows}-1"));
        game.keys(vec![key.clone(); if rows == "player" { 4 } else { 2 }]);
        game.turn_wheel(150).lacks(&third).key("q");
        assert_eq!(game.focus(), third);
        has_focus_in_view(game.key(key), &next);
    }
}

#[test]
fn escape_works_in_every_list_after_the_focus_has_scrolled_away() {
    let lists = [
        (long_list("player", 24).0, "player-1"),
        (long_list("player", 24).0, "edit-player-2"),
        (long_list("waiting", 12).0, "waiting-1"),
        (long_list("past-round", 12).0, "record-heading"),
        (long_list("past-round", 12).0, "record-tally"),
    ];
    for (game, control) in lists {
        game.resize(480, 272).tab_to(control);
        // The wheel also turns over a window that is not the active one.
        game.send(WindowEvent::WindowActiveChanged(false)).turn_wheel(9).lacks(control);
        game.send(WindowEvent::WindowActiveChanged(true)).key(Key::Escape).shows("start");
    }
}

#[test]
fn escape_works_after_the_seated_player_has_scrolled_or_been_squeezed_out_of_view() {
    let (game, _) = long_list("player", 12);
    game.turn_wheel(3).lacks("player-1").key(Key::Escape).shows("start");

    let (game, _) = long_list("waiting", 12);
    game.tab_to("waiting-6").resize(480, 272).lacks("waiting-6").key(Key::Escape).shows("start");
}

#[test]
fn the_list_of_players_opens_on_the_one_who_is_seated() {
    let game = Game::new();
    for number in 10..40 {
        game.call("seat-1")
            .call("new-player")
            .names()
            .invoke_rename(0, format!("P{number}").into());
        game.names().invoke_commit();
        while game.wait(0).app().get_screen() != ui::Screen::Dashboard {
            game.app().invoke_back();
        }
    }
    has_focus_in_view(game.press("seat-1"), "player-30");
    assert_eq!(game.text("player-30"), "P39");
}

#[test]
fn a_list_that_shrinks_under_the_focus_leaves_the_keys_working() {
    let (game, asked) = long_list("waiting", 100);
    let adapter = game.key(Key::End).dashboard();
    adapter.set_all_waiting(copies(adapter.get_all_waiting(), 3, &asked));
    game.settle().shows("waiting-1").key(Key::Escape).shows("start");
}

#[test]
fn a_tap_reaches_its_own_row_while_the_focus_is_out_of_view() {
    let game = Game::new();
    let tapped = Rc::new(Cell::new(-1));
    let note = tapped.clone();
    steps::waiting(&game, 12).dashboard().on_resume_one(move |index| note.set(index));
    game.settle().tab_to("waiting-1").turn_wheel(8).lacks("waiting-1").tap("waiting-8").wait(PAUSE);
    assert_eq!(tapped.get(), 7);
    game.press("back").shows("start");
}

#[test]
fn a_row_opens_its_own_match() {
    let game = scene_named("waiting").open("en");
    let last = game.dashboard().get_all_waiting().iter().last().unwrap();
    game.key(Key::End).key(Key::Return).settle().shows("board");
    assert!(
        game.grid().get_cells().iter().map(|it| it.mark).eq(last
            .picture
            .cells
            .iter()
            .map(|it| it.mark))
    );
}
