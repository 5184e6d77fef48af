//! What binding an adapter takes: a way to send actions, and rows that stay put.

use std::cell::RefCell;
use std::rc::Rc;

use slint::{Model, ModelNotify, ModelRc, ModelTracker, VecModel};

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

/// A model for a list that may be long. It keeps only a key for each row, and makes the row when the
/// UI asks for it, which a `LongList` does only for the rows in view.
pub struct LazyRows<K, T>(Rc<LazyModel<K, T>>);

type MakeRow<K, T> = Box<dyn Fn(&Session, &K) -> Option<T>>;

struct LazyModel<K, T> {
    /// The UI asks at any time, so the keys come with a copy of the session that they belong to.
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

    /// Lists a row for each of `keys`. Returns false, and does nothing, if the session is unchanged.
    pub fn update(&self, session: &Session, keys: impl IntoIterator<Item = K>) -> bool {
        if self.0.listed.borrow().as_ref().is_some_and(|(shown, _)| shown == session) {
            return false;
        }
        self.0.listed.replace(Some((session.clone(), keys.into_iter().collect())));
        self.0.notify.reset();
        true
    }

    /// Empties a list that is not on screen.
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
