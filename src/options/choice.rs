/// The value is not one that its setting can take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the choices are {choices}")]
pub struct NotAChoice {
    pub choices: String,
}

impl NotAChoice {
    pub fn among(choices: impl Into<String>) -> Self {
        Self { choices: choices.into() }
    }
}
