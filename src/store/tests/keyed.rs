//! A browser's storage, with tabs that share it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::app::Storage;
use crate::games::notation::cells;
use crate::session::tests::who;
use crate::session::*;
use crate::store::keyed::{KeyedStore, Keys, STATE, export, import};
use crate::store::{Fault, Notice, Offered};

#[derive(Clone, Default)]
struct Browser {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
}

impl Keys for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.texts.borrow().get(key).cloned())
    }

    fn put(&self, key: &str, text: Option<&str>) -> Result<(), String> {
        match text {
            Some(_) if self.is_full.get() => return Err("full".into()),
            Some(text) => self.texts.borrow_mut().insert(key.into(), text.into()),
            None => self.texts.borrow_mut().remove(key),
        };
        Ok(())
    }
}

struct Tab(KeyedStore<Browser>, Session);

impl Tab {
    fn of(browser: &Browser) -> Self {
        let (store, progress, settings) = KeyedStore::open(browser.clone(), &Offered::default());
        Self(store, Session::new(progress, settings, 1))
    }

    fn does(&mut self, change: impl FnOnce(&mut Session) -> &mut Session) -> &mut Self {
        self.0.save(change(&mut self.1).progress());
        self
    }

    fn is_focused(&mut self) -> &mut Self {
        let Some(progress) = self.0.take_news().progress else { return self };
        self.does(|it| it.does(Action::ReplaceProgress(Box::new(progress))))
    }

    fn ada_wins(&mut self) -> &mut Self {
        self.does(|it| it.round_of(&["Ada", "Ben"], "1 4 2 5 3"))
    }

    fn plays(&mut self, moves: &str) -> &mut Self {
        self.does(|it| cells(moves).fold(it, |it, cell| it.does(Action::Pick(cell))))
    }

    fn starts(&mut self, name: &str) -> &mut Self {
        let friends = DashboardAction::Choose(Choice::Mode(Mode::TwoPlayers));
        self.does(|it| it.does(friends).types(Seat::First, name).does(DashboardAction::Start))
    }

    fn wins(&self) -> u32 {
        self.1.records().profile(&who("Ada")).total().wins
    }
}

#[test]
fn two_tabs_that_never_look_at_each_other_lose_no_round() {
    let browser = Browser::default();
    let (mut one, mut other) = (Tab::of(&browser), Tab::of(&browser));
    one.ada_wins();
    other.ada_wins();
    one.ada_wins();
    assert_eq!([Tab::of(&browser).wins(), other.is_focused().wins()], [3, 3]);
}

#[test]
fn each_tab_keeps_its_own_round_and_follows_one_that_both_have_open() {
    let browser = Browser::default();
    let (mut one, mut other) = (Tab::of(&browser), Tab::of(&browser));
    one.starts("Ada").plays("1");
    other.is_focused().starts("Cy").plays("5");
    one.is_focused().plays("2");
    other.is_focused().plays("9");
    assert_eq!(other.1.series().round.played(), Vec::from_iter(cells("5 9")));

    Tab::of(&browser)
        .does(|it| it.types(Seat::First, "Ada").does(DashboardAction::Continue))
        .plays("3");
    assert_eq!(one.is_focused().1.series().round.played(), Vec::from_iter(cells("1 2 3")));
}

#[test]
fn what_could_not_be_stored_is_stored_once_there_is_room() {
    let browser = Browser::default();
    let mut tab = Tab::of(&browser);
    browser.is_full.set(true);
    assert_eq!(
        tab.ada_wins().0.take_news().outage.unwrap().fault,
        Fault::Unwritable("full".into())
    );
    browser.is_full.set(false);
    Tab::of(&browser).ada_wins();
    assert_eq!(tab.is_focused().ada_wins().0.take_news().outage, None);
    assert_eq!(Tab::of(&browser).wins(), 3);
}

#[test]
fn a_newer_save_is_left_alone_and_a_damaged_one_is_kept_aside() {
    let browser = Browser::default();
    browser.put(STATE, Some("version = 99")).unwrap();
    assert_eq!(Tab::of(&browser).ada_wins().0.take_news().outage.unwrap().fault, Fault::Newer);
    assert_eq!(browser.texts.borrow()[STATE], "version = 99");

    browser.put(STATE, Some("vers")).unwrap();
    let notices = Tab::of(&browser).ada_wins().0.take_news().notices;
    assert!(
        matches!(&notices[..], [Notice::StartedAfresh { kept_as, .. }] if browser.texts.borrow()[kept_as] == "vers")
    );
}

#[test]
fn a_setting_is_kept() {
    let browser = Browser::default();
    Tab::of(&browser).0.set(Setting::Sound(false));
    assert!(!Tab::of(&browser).1.settings().sound);
}

#[test]
fn an_import_adds_a_save_once_and_lowers_nothing() {
    let (mut home, mut away) = (Tab::of(&Browser::default()), Tab::of(&Browser::default()));
    home.ada_wins().ada_wins();
    away.does(|it| it.round_of(&["Ada", "Cy"], "7 4 8 5 9"));
    let file = export(home.1.progress()).unwrap();
    for _ in 0..2 {
        away.does(|it| it.does(Action::Import(import(&file))).does(Action::Back));
        assert_eq!(away.wins(), 3);
        assert_eq!(away.1.records().profile(&who("Ada")).past_rounds().count(), 3);
    }
    assert_eq!(import("version = 99"), Err(NotImported::Newer));
    assert_eq!(import("\u{fffd}PNG"), Err(NotImported::NotASave));
    assert!(import(include_str!("../../../tests/samples/v1/state.toml")).is_ok());
}

#[test]
fn a_round_by_link_and_its_record_read_back() {
    let mut tab = Tab::of(&Browser::default());
    let by_link = DashboardAction::Choose(Choice::Mode(Mode::ByLink));
    tab.does(|it| it.does(by_link).types(Seat::Second, "Zoë B").does(DashboardAction::Start));
    let mut progress = tab.plays("5").does(|it| it.does(Action::Share)).1.progress().clone();
    let (opponent, game) = (Opponent::Friend(Name::new("Zoë B")), progress.series.game());
    let matchup = Matchup { opponent, game, assisted: false };
    progress.records.add(who("Ada"), matchup, Tally { wins: 1, ..Tally::default() });
    assert_eq!(*import(&export(&progress).unwrap()).unwrap(), progress);
}

#[test]
fn an_import_counts_what_each_side_has_played_since_they_parted_and_an_old_backup_adds_nothing() {
    let (mut home, mut away) = (Tab::of(&Browser::default()), Tab::of(&Browser::default()));
    let carry = |file: &str, to: &mut Tab| {
        to.does(|it| it.does(Action::Import(import(file))).does(Action::Back)).wins()
    };
    let backup = export(home.ada_wins().1.progress()).unwrap();
    assert_eq!(carry(&backup, &mut away), 1);
    home.does(|it| {
        it.round_of(&["Ada", "Ben"], "4 1 5 2 6").round_of(&["Ada", "Ben"], "6 1 5 2 4")
    });
    away.does(|it| it.round_of(&["Ada", "Ben"], "7 4 8 5 9"));
    let file = export(home.1.progress()).unwrap();
    assert_eq!([carry(&file, &mut away), carry(&file, &mut away)], [4, 4]);

    (0..100).for_each(|_| _ = away.1.round_of(&["Ada", "Ben"], "9 4 8 5 7"));
    assert_eq!([carry(&backup, &mut away), carry(&backup, &mut away)], [104, 104]);
}
