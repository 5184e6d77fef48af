/// Where and why a save can't be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {flaw}")]
pub struct Damage {
    pub line: u32,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("cut short")]
    CutShort,
    /// In the parser's words.
    #[error("{0}")]
    NotToml(String),
    #[error("{0} is missing")]
    MissingKey(String),
    #[error("bad value for {0}")]
    BadValue(String),
    #[error("{0} can't be played")]
    ImpossibleMove(String),
}

impl Flaw {
    /// The damage that this is, at that byte of `text`.
    pub fn at(self, text: &str, offset: usize) -> Damage {
        let breaks = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Damage { line: breaks as u32 + 1, flaw: self }
    }
}
