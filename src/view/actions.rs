use std::rc::Rc;

use crate::session::Action;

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
