use std::cell::RefCell;
use std::sync::Arc;

use super::*;
use crate::games::Level;
use crate::games::notation::{cell, cells};
use crate::records::{Log, Record, Records};
use crate::session::tests::EFFECTS;
use crate::session::{
    Choice, DashboardAction, Day, DialogAction, GameAction, Mode, Question, Settings, Starter,
    Task, TaskAnswer,
};
use crate::session::{Setting, Ticket};
use crate::sound::Listener;
use crate::store::{Fault, Outage, Storage};

/// The fake host's state: the requests that it has received, and the results that it will return.
#[derive(Default)]
struct World {
    question: Option<Question>,
    hurries: u32,
    clearings: u32,
    answer: Option<(Ticket, TaskAnswer)>,
    saved: Log,
    settings: Vec<Setting>,
    outage: Option<Outage>,
    alarm: Option<Duration>,
    sounds: Vec<Sound>,
    log: Vec<String>,
}

thread_local! {
    static WORLD: RefCell<World> = RefCell::default();
}

fn world<T>(look: impl FnOnce(&mut World) -> T) -> T {
    WORLD.with_borrow_mut(look)
}

fn saved() -> Records {
    Records::new(world(|world| world.saved.clone()), 0)
}

struct Fake;

impl Thinking for Fake {
    fn think_about(&mut self, question: Option<Question>) {
        world(|world| world.question = question);
    }

    fn hurry(&mut self) {
        world(|world| world.hurries += 1);
    }

    fn take_answer(&mut self) -> Option<(Ticket, TaskAnswer)> {
        world(|world| world.answer.take())
    }
}

impl Storage for Fake {
    fn save(&mut self, records: Vec<Arc<Record>>) {
        world(|world| records.iter().for_each(|record| _ = world.saved.add(record)));
    }

    fn import(&mut self, _: Vec<Arc<Record>>, _: Option<String>) {}

    fn export(&self, _: &Log) -> Vec<u8> {
        Vec::new()
    }

    fn purge(&mut self) {
        world(|world| world.clearings += 1);
    }

    fn set(&mut self, setting: Setting) {
        world(|world| world.settings.push(setting));
    }

    fn take_news(&mut self) -> News {
        News { outage: world(|world| world.outage.clone()), ..News::default() }
    }

    fn finish(&mut self) {}
}

impl Clock for Fake {
    fn today(&self) -> Day {
        TODAY
    }

    fn now(&self) -> Option<chrono::DateTime<chrono::FixedOffset>> {
        None
    }

    fn wake_after(&mut self, delay: Duration) {
        world(|world| world.alarm = Some(delay));
    }

    fn stop(&mut self) {
        world(|world| world.alarm = None);
    }

    fn is_running(&self) -> bool {
        world(|world| world.alarm.is_some())
    }
}

impl Listener for Fake {
    fn hear(&mut self, sounds: &[Sound]) {
        world(|world| world.sounds.extend(sounds));
    }

    fn hush(&mut self) {
        world(|world| world.sounds.clear());
    }
}

const TODAY: Day = Day(20_000);
const THINKING_TIME: Duration = Duration::from_secs(2);

impl App {
    fn of(session: Session) -> Self {
        Self::saving_to(session, Fake)
    }

    pub fn saving_to(session: Session, storage: impl Storage + 'static) -> Self {
        WORLD.take();
        let host = Host {
            thinking: Box::new(Fake),
            storage: Box::new(storage),
            clock: Box::new(Fake),
            listener: Box::new(Fake),
            log: |line| world(|world| world.log.push(line.to_string())),
            thinking_time: Some(THINKING_TIME),
        };
        Self::new(session, host)
    }

    /// Runs the session's test helpers, which bypass the host, and then runs their effects.
    pub fn drive(&mut self, deeds: impl FnOnce(&mut Session)) {
        EFFECTS.take();
        deeds(&mut self.session);
        EFFECTS.take().into_iter().for_each(|effect| self.run(effect));
    }

    fn started(choice: Choice, moves: &str) -> Self {
        let mut app = Self::of(Session::fresh());
        app.apply(DashboardAction::Choose(choice).into());
        app.apply(DashboardAction::Start.into());
        cells(moves).for_each(|cell| app.apply(Action::Pick(cell)));
        app
    }

    /// Fires the alarm, and returns the delay that it was set for.
    fn waits(&mut self) -> Duration {
        let delay = world(|world| world.alarm.take()).unwrap();
        self.poll_host();
        delay
    }

    fn is_answered(&mut self, with: &str) -> usize {
        let ticket = world(|world| world.question.as_ref().unwrap().ticket);
        world(|world| world.answer = Some((ticket, TaskAnswer::Move(cell(with)))));
        self.poll_host();
        self.move_count()
    }

    fn move_count(&self) -> usize {
        self.session().series().round.played().len()
    }
}

#[test]
fn a_quick_move_waits_for_the_pause_and_is_then_saved() {
    let mut app = App::started(Choice::Level(Level::Easy.into()), "1");
    assert_eq!(app.is_answered("5"), 1);
    assert_eq!((app.waits(), app.move_count()), (PAUSE, 2));
    assert_eq!(
        (world(|world| world.alarm), saved().progress().series.round.played().len()),
        (None, 2)
    );
}

#[test]
fn every_level_is_hurried_once_when_its_time_is_up() {
    for &level in Level::ALL {
        let mut app = App::started(Choice::Level(level.into()), "1");
        let pause = app.waits();
        assert_eq!(world(|world| world.hurries), 0);
        assert_eq!(pause + app.waits(), THINKING_TIME);
        assert_eq!((app.is_answered("5"), world(|world| world.hurries)), (2, 1));
    }
}

#[test]
fn a_move_that_is_no_longer_wanted_stops_the_clock_and_advice_does_not_start_it() {
    let mut app = App::started(Choice::Level(Level::Easy.into()), "1");
    app.apply(GameAction::Undo.into());
    app.apply(GameAction::Hint.into());
    let World { question, alarm, .. } = WORLD.take();
    assert!(matches!(question.unwrap().task, Task::Hint(..)) && alarm.is_none());
}

#[test]
fn a_move_that_was_left_unexamined_is_taken_up_at_the_start() {
    drop(App::started(Choice::Level(Level::Easy.into()), "1"));
    let _app = App::of(Session::new(saved(), Settings::default(), 1));
    assert!(matches!(WORLD.take().question.unwrap().task, Task::Examine { .. }));
}

#[test]
fn each_move_is_heard_until_the_sound_is_turned_off() {
    use Sound::{O, Refused, Win, X};
    let mut app = App::started(Choice::Mode(Mode::TwoPlayers), "1 1 4 2 5 3");
    assert_eq!(world(|world| world.sounds.clone()), [X, Refused, O, X, O, X, Win]);
    for action in [Setting::Sound(false).into(), GameAction::Undo.into(), GameAction::Redo.into()] {
        app.apply(action);
    }
    assert_eq!(WORLD.take().sounds, []);
}

#[test]
fn a_round_is_saved_under_the_clocks_day() {
    let _app = App::started(Choice::Mode(Mode::TwoPlayers), "1 4 2 5 3");
    let records = saved();
    let rounds = records.everybody().flat_map(|who| records.past_round(who, 0));
    assert!(rounds.map(|past| past.day).eq([TODAY; 2]));
}

#[test]
fn clearing_removes_the_copies_even_if_there_are_no_records() {
    let mut app = App::of(Session::fresh());
    app.apply(DashboardAction::OpenSettings.into());
    for (answer, clearings) in [(Action::Back, 0), (DialogAction::Confirm.into(), 1)] {
        app.apply(Action::ClearRecords);
        app.apply(answer);
        assert_eq!(world(|world| world.clearings), clearings);
    }
}

#[test]
fn who_starts_and_the_sound_are_kept_except_by_a_kiosk() {
    let settings = Settings { default_starter: Starter::TakeTurns, ..Settings::default() };
    let session = Session::new(Records::default(), settings, 1);
    for (session, kept) in [
        (session.clone().into_kiosk(), vec![]),
        (session, vec![Setting::DefaultStarter(Starter::First), Setting::Sound(false)]),
    ] {
        let mut app = App::of(session);
        for starter in [Starter::TakeTurns, Starter::First, Starter::TakeTurns, Starter::Second] {
            app.apply(DashboardAction::Choose(Choice::Starter(starter)).into());
            assert_eq!(app.session().progress().setup.terms.starter(), starter);
        }
        app.apply(Setting::Sound(false).into());
        assert_eq!(WORLD.take().settings, kept);
    }
}

#[test]
fn an_outage_is_shown_while_it_lasts_but_a_kiosk_only_logs_it() {
    let outage = Fault::ReadOnly.about("records.jsonl");
    for (session, is_shown) in [(Session::fresh(), true), (Session::fresh().into_kiosk(), false)] {
        let mut app = App::of(session);
        for (now, shown) in [(Some(outage.clone()), is_shown), (None, false)] {
            world(|world| world.outage = now);
            app.poll_host();
            assert_eq!(
                (app.notices.outage().is_some(), app.notices.current().is_some()),
                (shown, shown)
            );
        }
        let logged =
            if is_shown { vec![] } else { vec![outage.to_string(), "saving again".into()] };
        assert_eq!(WORLD.take().log, logged);
    }
}

#[test]
fn a_last_save_that_fails_is_logged() {
    let (app, outage) = (App::of(Session::fresh()), Fault::ReadOnly.about("records.jsonl"));
    world(|world| world.outage = Some(outage.clone()));
    drop(app);
    assert_eq!(WORLD.take().log, [outage.to_string()]);
}
