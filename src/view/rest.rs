//! A kiosk's idle timers, which forget the visitor, play a demo, and dim or turn off the screen.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Timer, TimerMode};

use super::ui::{self, NamesAdapter, RestAdapter};
use super::{View, host};
use crate::options::IdleTimes;
use crate::session::Action;

/// How long a kiosk shows "Still there?" before it forgets the visitor. The prompt never lasts for
/// more than half of the idle time.
const ASKING: Duration = Duration::from_secs(10);

/// How bright the screen should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Full,
    Dim,
    Off,
}

#[derive(Clone, Copy)]
enum Step {
    Ask,
    Forget,
    Invite,
    Dim,
    GoDark,
}

pub struct IdleClock {
    /// The enabled steps, each with its timer and its delay after the last input.
    steps: Vec<(Step, Duration, Timer)>,
    set_light: RefCell<Box<dyn FnMut(Light)>>,
}

impl IdleClock {
    pub fn new(times: IdleTimes, is_kiosk: bool) -> Self {
        let forget = times.forget.get();
        let steps = [
            (Step::Ask, forget.map(|time| time - ASKING.min(time / 2))),
            (Step::Forget, forget),
            (Step::Invite, times.invite.get()),
            (Step::Dim, times.dim.get()),
            (Step::GoDark, times.dark.get()),
        ];
        let timed = |(step, time): (Step, Option<Duration>)| Some((step, time?, Timer::default()));
        let steps = steps.into_iter().filter(|_| is_kiosk).filter_map(timed).collect();
        Self { steps, set_light: RefCell::new(Box::new(|_| {})) }
    }
}

impl View {
    /// Registers `set_light`, which is called when the screen should dim, turn off or light up.
    pub fn light_through(&self, set_light: impl FnMut(Light) + 'static) {
        *self.idle.set_light.borrow_mut() = Box::new(set_light);
    }

    /// Restarts the idle timers on user input, even if that input causes no action.
    ///
    /// This does nothing while the kiosk is resting. In that case `ui/` first swallows the touch,
    /// so that it doesn't reach the game, and then wakes the kiosk by calling `still-here`.
    pub fn note_input(self: &Rc<Self>) {
        if self.rest() == ui::Rest::default() {
            self.restart_idle_clock();
        }
    }

    pub(super) fn restart_idle_clock(self: &Rc<Self>) {
        self.show_rest(ui::Rest::default());
        for &(step, time, ref timer) in &self.idle.steps {
            timer.start(TimerMode::SingleShot, time, self.handler(move |view| view.take(step)));
        }
    }

    fn take(self: &Rc<Self>, step: Step) {
        let (mut rest, names) = (self.rest(), self.ui.global::<NamesAdapter>());
        match step {
            Step::Ask => rest.asks = self.session().has_visitor() || names.get_naming() >= 0,
            Step::Forget => {
                rest.asks = false;
                names.set_naming(-1);
                self.typing.take();
                host::empty_clipboards(self.ui.window());
                self.app.borrow_mut().apply(Action::Idle);
                self.refresh();
            }
            Step::Invite => rest.invites = true,
            Step::Dim => rest.is_dim = true,
            Step::GoDark => {
                rest.is_dark = true;
                names.set_naming(-1);
            }
        }
        self.show_rest(rest);
    }

    fn show_rest(&self, rest: ui::Rest) {
        let light = |rest: &ui::Rest| match rest {
            ui::Rest { is_dark: true, .. } => Light::Off,
            ui::Rest { is_dim: true, .. } => Light::Dim,
            _ => Light::Full,
        };
        if light(&rest) != light(&self.rest()) {
            self.idle.set_light.borrow_mut()(light(&rest));
        }
        self.ui.global::<RestAdapter>().set_rest(rest);
    }

    fn rest(&self) -> ui::Rest {
        self.ui.global::<RestAdapter>().get_rest()
    }
}
