/// What a command has to print.
pub struct Answer {
    pub text: String,
    /// The time limit cut the search short.
    pub timed_out: bool,
}

impl Answer {
    pub fn whole(text: &str) -> Self {
        Self { text: text.into(), timed_out: false }
    }
}
