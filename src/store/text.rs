/// The text of a file: UTF-8, unless a byte-order mark says UTF-16.
#[derive(Debug)]
pub struct Text {
    pub content: String,
    /// Whether some bytes could not be decoded. U+FFFD stands in their place.
    pub is_lossy: bool,
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Self {
        let (content, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
        Self { content: content.into_owned(), is_lossy }
    }
}
