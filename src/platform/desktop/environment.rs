use std::env;

/// An empty variable counts as unset, as it does for the window library.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
