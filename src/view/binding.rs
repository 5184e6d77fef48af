//! Helpers for binding an adapter: callback handlers that send actions, and list models.

use std::cell::RefCell;
use std::rc::Rc;

use slint::{Model, ModelNotify, ModelRc, ModelTracker, VecModel};

use super::ui::AppWindow;
use crate::session::{Action, Session};

/// A function that updates one adapter from the session.
pub type Show = Box<dyn Fn(&AppWindow, &Session)>;

/// Creates callback handlers that send actions to the session.
#[derive(Clone)]
pub struct Actions(Rc<dyn Fn(Action)>);

impl Actions {
    pub fn new(send: impl Fn(Action) + 'static) -> Self {
        Self(Rc::new(send))
    }

    /// Sends `action` to the session. Callers pass `None`, which is ignored, when a callback's
    /// arguments are invalid, such as row -1.
    pub fn send(&self, action: Option<impl Into<Action>>) {
        if let Some(action) = action {
            self.0(action.into());
        }
    }

    /// Returns a handler that sends `action`, for a callback with no arguments.
    pub fn sending<A: Into<Action>>(&self, action: A) -> impl Fn() + use<A> {
        let (actions, action) = (self.clone(), action.into());
        move || actions.0(action.clone())
    }

    /// Returns a handler for a callback with one argument. The handler converts the argument with
    /// `make`, and sends the resulting action if there is one.
    pub fn made_by<T, A, F>(&self, make: F) -> impl Fn(T) + use<T, A, F>
    where
        A: Into<Action>,
        F: Fn(T) -> Option<A>,
    {
        let actions = self.clone();
        move |argument| actions.send(make(argument))
    }
}

/// A list model that is updated in place, one changed row at a time. Replacing the model would make
/// Slint rebuild its elements, which would lose their animations and focus.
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

/// A model for a list that may be long. It stores only a key for each row, and builds the row on
/// demand. A `LongList` requests only the visible rows.
pub struct LazyRows<K, T>(Rc<LazyModel<K, T>>);

type MakeRow<K, T> = Box<dyn Fn(&Session, &K) -> Option<T>>;

struct LazyModel<K, T> {
    /// The keys, and a copy of the session that they came from. The copy is needed because the UI
    /// can ask for a row at any time.
    listed: RefCell<Option<(Session, Vec<K>)>>,
    make_row: MakeRow<K, T>,
    notify: ModelNotify,
}

impl<K: 'static, T: 'static> LazyRows<K, T> {
    pub fn new(
        attach: impl FnOnce(ModelRc<T>),
        make_row: impl Fn(&Session, &K) -> Option<T> + 'static,
    ) -> Self {
        let (listed, notify) = Default::default();
        let model = Rc::new(LazyModel { listed, make_row: Box::new(make_row), notify });
        attach(model.clone().into());
        Self(model)
    }

    /// Replaces the list with one row for each of `keys`, and returns true. If the session is
    /// unchanged since the last update, this does nothing and returns false.
    pub fn update(&self, session: &Session, keys: impl IntoIterator<Item = K>) -> bool {
        if self.0.listed.borrow().as_ref().is_some_and(|(shown, _)| shown == session) {
            return false;
        }
        self.0.listed.replace(Some((session.clone(), keys.into_iter().collect())));
        self.0.notify.reset();
        true
    }

    /// Empties the list. Call this when the list is not on screen.
    pub fn clear(&self) {
        if self.0.listed.take().is_some() {
            self.0.notify.reset();
        }
    }
}

impl<K: 'static, T: 'static> Model for LazyModel<K, T> {
    type Data = T;

    fn row_count(&self) -> usize {
        self.listed.borrow().as_ref().map_or(0, |(_, keys)| keys.len())
    }

    fn row_data(&self, row: usize) -> Option<T> {
        let listed = self.listed.borrow();
        let (session, keys) = listed.as_ref()?;
        (self.make_row)(session, keys.get(row)?)
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &self.notify
    }
}
