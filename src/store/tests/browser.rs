//! A browser's storage, with tabs that share it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::options::Seed;
use crate::store::browser::{Browser, BrowserStore};

#[derive(Default)]
struct Profile {
    texts: RefCell<BTreeMap<String, String>>,
    pieces: RefCell<BTreeMap<u32, Vec<u8>>>,
    last_key: Cell<u32>,
    is_full: Cell<bool>,
}

/// A synchronous stand-in for `packaging/web/page/database.js`.
struct Page {
    profile: Rc<Profile>,
    known: RefCell<Vec<u32>>,
    outcome: Cell<Option<Result<(), String>>>,
}

impl Browser for Page {
    fn get(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.profile.texts.borrow().get(key).cloned())
    }

    fn put(&self, key: &str, text: Option<&str>) -> Result<(), String> {
        let mut texts = self.profile.texts.borrow_mut();
        match text {
            Some(text) => texts.insert(key.into(), text.into()),
            None => texts.remove(key),
        };
        Ok(())
    }

    fn take_text(&self) -> Option<Result<Vec<u8>, String>> {
        let pieces = self.profile.pieces.borrow();
        let keys = Vec::from_iter(pieces.keys().copied());
        (self.known.replace(keys.clone()) != keys)
            .then(|| Ok(pieces.values().flatten().copied().collect()))
    }

    fn write(&self, text: &[u8], replaces: bool) {
        if self.profile.is_full.get() {
            return self.outcome.set(Some(Err("full".into())));
        }
        let (mut pieces, key) = (self.profile.pieces.borrow_mut(), self.profile.last_key.get() + 1);
        if replaces {
            self.known.take().iter().for_each(|key| _ = pieces.remove(key));
        }
        pieces.insert(key, text.into());
        self.profile.last_key.set(key);
        self.known.borrow_mut().push(key);
        self.outcome.set(Some(Ok(())));
    }

    fn take_outcome(&self) -> Option<Result<(), String>> {
        self.outcome.take()
    }
}

fn tab(profile: &Rc<Profile>) -> Window {
    let page =
        Page { profile: profile.clone(), known: RefCell::default(), outcome: Cell::default() };
    let (store, records, settings) = BrowserStore::open(page, offered(), Seed::default().0);
    let (wake, woken) = mpsc::channel();
    // Every write finishes within this many polls.
    (0..20).for_each(|_| wake.send(()).unwrap());
    let mut tab = Window { app: App::saving_to(Session::new(records, settings, 1), store), woken };
    tab.settles();
    tab
}

impl Window {
    fn settles(&mut self) -> &mut Self {
        (0..3).for_each(|_| self.app.poll_host());
        self
    }
}

impl Profile {
    fn holds(&self, word: &str) -> bool {
        let in_pieces = |piece: &Vec<u8>| String::from_utf8_lossy(piece).contains(word);
        self.texts.borrow().values().any(|text| text.contains(word))
            || self.pieces.borrow().values().any(in_pieces)
    }

    fn with_old_save(text: &str) -> Rc<Self> {
        Rc::new(Self {
            texts: RefCell::new([(STATE.into(), text.into())].into()),
            ..Self::default()
        })
    }
}

#[test]
fn two_tabs_take_up_each_others_rounds_and_settings() {
    let profile = Rc::default();
    let (mut one, mut other) = (tab(&profile), tab(&profile));
    one.ada_wins(1).app.apply(Setting::Sound(false).into());
    other.ada_wins(1);
    one.ada_wins(1).settles();
    assert_eq!([tab(&profile).total("Ada"), other.settles().total("Ada")], [wins(3); 2]);
    assert!(!other.session().settings().sound && !tab(&profile).session().settings().sound);
}

#[test]
fn what_could_not_be_stored_is_stored_once_there_is_room() {
    let profile = Rc::<Profile>::default();
    let mut first = tab(&profile);
    profile.is_full.set(true);
    assert_eq!(first.ada_wins(1).settles().fault(), Some(Fault::Unwritable("full".into())));
    profile.is_full.set(false);
    tab(&profile).ada_wins(1);
    assert_eq!(first.ada_wins(1).settles().fault(), None);
    assert_eq!(tab(&profile).total("Ada"), wins(3));
}

#[test]
fn an_import_into_full_storage_says_that_nothing_was_kept() {
    let (profile, export) = (Rc::<Profile>::default(), Folder::with_wins(2).bytes(SAVE));
    let mut tab = tab(&profile);
    profile.is_full.set(true);
    assert_eq!(tab.picks(&export).import_outcome(), Err(NotImported::NotKept("full".into())));
    assert!(tab.names().is_empty());
    profile.is_full.set(false);
    assert_eq!(tab.imports(&export).rounds, 2);
}

#[test]
fn an_older_save_in_local_storage_is_taken_up_once_and_goes_with_a_removal() {
    let profile = Profile::with_old_save(SAMPLE_STATES[2]);
    let expected = Folder::with(STATE, SAMPLE_STATES[2]).load().0;
    for _ in 0..2 {
        assert_eq!(*tab(&profile).session().records(), expected);
        profile.texts.borrow_mut().insert(STATE.into(), SAMPLE_STATES[2].into());
    }
    tab(&profile).removes("Ada").settles();
    assert!(!profile.holds("Ada"));
}

#[test]
fn an_older_save_stays_in_local_storage_until_its_records_are_stored() {
    let profile = Profile::with_old_save(SAMPLE_STATES[2]);
    profile.is_full.set(true);
    assert_eq!(tab(&profile).names(), ["Ada"]);
    assert_eq!(profile.texts.borrow()[STATE], SAMPLE_STATES[2]);
}

#[test]
fn a_damaged_older_save_is_reported_and_can_be_downloaded() {
    let profile = Profile::with_old_save("version = 3\nplayer = { name = \"Ada\" }");
    assert!(matches!(tab(&profile).app.notices.current(), Some(Notice::OldSaveDamaged { .. })));
    let later = tab(&profile);
    assert!(String::from_utf8(later.app.export()).unwrap().contains("player = { name = \"Ada\" }"));
    assert_eq!(later.app.notices.current(), None);
}
