//! What binding an adapter takes: a way to send actions, and rows that stay put.

use std::rc::Rc;

use slint::{Model, ModelRc, VecModel};

use super::ui::AppWindow;
use crate::session::{Action, Session};

/// Brings one adapter up to date.
pub type Show = Box<dyn Fn(&AppWindow, &Session)>;

/// Makes the handlers of callbacks, each of which sends an action to the session.
#[derive(Clone)]
pub struct Actions(Rc<dyn Fn(Action)>);

impl Actions {
    pub fn new(send: impl Fn(Action) + 'static) -> Self {
        Self(Rc::new(send))
    }

    /// A callback whose arguments mean nothing, such as row -1, has no action to send.
    pub fn send(&self, action: Option<impl Into<Action>>) {
        if let Some(action) = action {
            self.0(action.into());
        }
    }

    /// The handler for a callback with no argument.
    pub fn sending<A: Into<Action>>(&self, action: A) -> impl Fn() + use<A> {
        let (actions, action) = (self.clone(), action.into());
        move || actions.0(action.clone())
    }

    /// The handler for a callback with one argument.
    pub fn made_by<T, A, F>(&self, make: F) -> impl Fn(T) + use<T, A, F>
    where
        A: Into<Action>,
        F: Fn(T) -> Option<A>,
    {
        let actions = self.clone();
        move |argument| actions.send(make(argument))
    }
}

/// A model that is made once and then only set where it differs. A new model would rebuild its
/// elements, and lose their animation and focus.
pub struct Rows<T>(Rc<VecModel<T>>);

impl<T: Clone + PartialEq + 'static> Rows<T> {
    pub fn new(attach: impl FnOnce(ModelRc<T>)) -> Self {
        let model = Rc::new(VecModel::default());
        attach(model.clone().into());
        Self(model)
    }

    pub fn update(&self, rows: impl IntoIterator<Item = T>) {
        let mut count = 0;
        for row in rows {
            match self.0.row_data(count) {
                Some(shown) if shown == row => {}
                Some(_) => self.0.set_row_data(count, row),
                None => self.0.push(row),
            }
            count += 1;
        }
        for surplus in (count..self.0.row_count()).rev() {
            self.0.remove(surplus);
        }
    }
}
