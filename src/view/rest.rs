//! A kiosk's idle timers, which forget the visitor, play a demo, and dim or turn off the screen.
//! They also heed the venue's opening hours, and count the visits.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use chrono::Timelike;
use slint::{ComponentHandle, Timer, TimerMode};

use super::ui::{self, NamesAdapter, RestAdapter};
use super::{View, host};
use crate::options::IdleTimes;
use crate::session::{Action, StaffAction, Use};

/// How long a kiosk shows "Still there?" before it forgets the visitor. The prompt never lasts for
/// more than half of the idle time.
const ASKING: Duration = Duration::from_secs(10);
const MINUTE: Duration = Duration::from_mins(1);
/// The pause that ends a visit, in a kiosk that never forgets its visitor.
const USUAL_END_OF_VISIT: Duration = Duration::from_mins(2);

/// How bright the screen should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Full,
    Dim,
    Off,
}

#[derive(Clone, Copy)]
enum Step {
    CloseStaffPage,
    Ask,
    Forget,
    EndVisit,
    Invite,
    Dim,
    GoDark,
}

/// Whether somebody is at the kiosk.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Visit {
    #[default]
    None,
    /// Somebody has touched it, but that may be a passer-by or one of the staff.
    Touched,
    Counted,
}

pub struct IdleClock {
    /// The enabled steps, each with its timer and its delay after the last input.
    steps: Vec<(Step, Duration, Timer)>,
    set_light: RefCell<Box<dyn FnMut(Light)>>,
    visit: Cell<Visit>,
    /// Whether `dark-seconds` have passed since the last input.
    is_deserted: Cell<bool>,
    /// Runs during a minute that has been counted as in use.
    counted_minute: Timer,
    /// Looks at the time as each minute begins, but only while something depends on it. One long
    /// wait would go wrong when the clock is set, or changes to summer time.
    next_minute: Timer,
    pin_pause: Timer,
}

impl IdleClock {
    pub fn new(times: IdleTimes, is_kiosk: bool) -> Self {
        let forget = times.forget.get();
        let steps = [
            // The invitation would hide an open page, which the next visitor's touch would reveal.
            (Step::CloseStaffPage, Some(times.invite.get().unwrap_or(MINUTE).min(MINUTE))),
            (Step::Ask, forget.map(|time| time - ASKING.min(time / 2))),
            (Step::Forget, forget),
            (Step::EndVisit, forget.or(Some(USUAL_END_OF_VISIT))),
            (Step::Invite, times.invite.get()),
            (Step::Dim, times.dim.get()),
            (Step::GoDark, times.dark.get()),
        ];
        let timed = |(step, time): (Step, Option<Duration>)| Some((step, time?, Timer::default()));
        let steps = steps.into_iter().filter(|_| is_kiosk).filter_map(timed).collect();
        let (visit, is_deserted, counted_minute, next_minute, pin_pause) = Default::default();
        let set_light = RefCell::new(Box::new(|_| {}) as _);
        Self { steps, set_light, visit, is_deserted, counted_minute, next_minute, pin_pause }
    }
}

impl View {
    /// Registers `set_light`, which is called when the screen should dim, turn off or light up.
    pub fn light_through(&self, mut set_light: impl FnMut(Light) + 'static) {
        set_light(light_of(&self.rest()));
        *self.idle.set_light.borrow_mut() = Box::new(set_light);
    }

    /// Restarts the idle timers on user input, even if that input causes no action.
    ///
    /// This does nothing while the kiosk is resting. In that case `ui/` first swallows the touch,
    /// so that it doesn't reach the game, and then wakes the kiosk by calling `still-here`.
    pub fn note_input(self: &Rc<Self>) {
        if self.rest() == ui::Rest::default() {
            self.note_visitor();
        }
    }

    /// Wakes the kiosk, for somebody who has touched it or pressed a key.
    pub(super) fn note_visitor(self: &Rc<Self>) {
        self.idle.visit.update(|visit| if visit == Visit::None { Visit::Touched } else { visit });
        self.restart_idle_clock();
    }

    /// Counts the visit and the minute in which a visitor has done something, if they are new.
    pub(super) fn count_use(&self) {
        let mut app = self.app.borrow_mut();
        if !app.session().is_kiosk() {
            return;
        }
        if self.idle.visit.replace(Visit::Counted) != Visit::Counted {
            app.count(Use::Visit);
        }
        if !self.idle.counted_minute.running() {
            self.idle.counted_minute.start(TimerMode::SingleShot, MINUTE, || {});
            app.count(Use::Minute);
        }
    }

    /// Times the pause after a wrong PIN, if one has just begun.
    pub(super) fn time_pin_pause(self: &Rc<Self>) {
        let timer = &self.idle.pin_pause;
        if let Some(pause) = self.session().pin_pause().filter(|_| !timer.running()) {
            let end = |view: &Rc<Self>| view.apply_unasked(StaffAction::EndPause.into());
            timer.start(TimerMode::SingleShot, pause, self.handler(end));
        }
    }

    pub(super) fn restart_idle_clock(self: &Rc<Self>) {
        if self.idle.steps.is_empty() {
            return;
        }
        self.idle.is_deserted.set(false);
        self.show_rest(ui::Rest::default());
        for &(step, time, ref timer) in &self.idle.steps {
            timer.start(TimerMode::SingleShot, time, self.handler(move |view| view.take(step)));
        }
        self.wait_for_next_minute();
    }

    fn wait_for_next_minute(self: &Rc<Self>) {
        let (app, timer) = (self.app.borrow(), &self.idle.next_minute);
        if app.session().settings().venue.hours_in_force().is_some()
            || app.session().is_with_staff()
        {
            let gone = Duration::from_secs(app.now().map_or(0, |now| now.second().into()));
            timer.start(TimerMode::SingleShot, MINUTE - gone, self.handler(Self::begin_minute));
        }
    }

    fn begin_minute(self: &Rc<Self>) {
        if self.rest().is_dark && !self.is_due_to_be_dark() {
            // The venue has just opened, so its first visitors get a bright screen.
            return self.restart_idle_clock();
        }
        self.show_rest(self.rest());
        self.wait_for_next_minute();
        if self.session().is_with_staff() {
            self.refresh();
        }
    }

    fn take(self: &Rc<Self>, step: Step) {
        let (mut rest, names) = (self.rest(), self.ui.global::<NamesAdapter>());
        let is_with_staff = self.session().is_with_staff();
        match step {
            Step::CloseStaffPage if is_with_staff => self.apply_unasked(Action::Back),
            Step::CloseStaffPage => {}
            Step::Ask if is_with_staff => {}
            Step::Ask => rest.asks = self.session().has_visitor() || names.get_naming() >= 0,
            Step::Forget => {
                rest.asks = false;
                names.set_naming(-1);
                self.typing.take();
                host::empty_clipboards(self.ui.window());
                self.apply_unasked(Action::Idle);
            }
            Step::EndVisit => self.idle.visit.set(Visit::None),
            Step::Invite => rest.invites = true,
            Step::Dim => rest.is_dim = true,
            Step::GoDark => self.idle.is_deserted.set(true),
        }
        self.show_rest(rest);
    }

    /// Applies a timer's action, which is no sign that anybody is there.
    fn apply_unasked(&self, action: Action) {
        self.app.borrow_mut().apply(action);
        self.refresh();
    }

    fn is_due_to_be_dark(&self) -> bool {
        match self.app.borrow().is_venue_open() {
            Some(true) => false,
            Some(false) if self.idle.visit.get() == Visit::None => true,
            _ => self.idle.is_deserted.get(),
        }
    }

    fn show_rest(&self, mut rest: ui::Rest) {
        rest.is_dark = self.is_due_to_be_dark();
        if rest.is_dark {
            self.ui.global::<NamesAdapter>().set_naming(-1);
        }
        if light_of(&rest) != light_of(&self.rest()) {
            self.idle.set_light.borrow_mut()(light_of(&rest));
        }
        self.ui.global::<RestAdapter>().set_rest(rest);
    }

    fn rest(&self) -> ui::Rest {
        self.ui.global::<RestAdapter>().get_rest()
    }
}

fn light_of(rest: &ui::Rest) -> Light {
    match rest {
        ui::Rest { is_dark: true, .. } => Light::Off,
        ui::Rest { is_dim: true, .. } => Light::Dim,
        _ => Light::Full,
    }
}
