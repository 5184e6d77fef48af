//! Text in whichever form an editor saved it, and back into that same form.

use crate::store::fault::Fault;

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Debug)]
pub struct Text {
    /// With no byte-order mark, and `\n` between lines.
    pub content: String,
    encoding: Encoding,
    is_marked: bool,
    line_end: &'static str,
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        let encoding = Encoding::of(bytes);
        let text = encoding.decode(bytes).filter(|text| !text.contains('\0'));
        let text = text.ok_or(Fault::Damaged)?;
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end));
        let line_end = line_end.unwrap_or("\n");
        Ok(Self {
            content: text.trim_start_matches(BYTE_ORDER_MARK).replace(line_end, "\n"),
            encoding,
            is_marked: text.starts_with(BYTE_ORDER_MARK),
            line_end,
        })
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut text = self.content.replace('\n', self.line_end);
        if self.is_marked {
            text.insert(0, BYTE_ORDER_MARK);
        }
        self.encoding.encode(&text)
    }
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
    /// Any older code page. Only comments stray from ASCII, and they need only survive.
    SingleByte,
}

impl Encoding {
    /// UTF-16 without a mark shows itself by the zero half of its first character.
    fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, ..] | [_, 0, ..] => Self::Utf16LittleEndian,
            [0xfe, 0xff, ..] | [0, _, ..] => Self::Utf16BigEndian,
            _ if str::from_utf8(bytes).is_ok() => Self::Utf8,
            _ => Self::SingleByte,
        }
    }

    fn decode(self, bytes: &[u8]) -> Option<String> {
        let utf16 = |unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
            (pairs, []) => {
                char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
            }
            _ => None,
        };
        match self {
            Self::Utf8 => String::from_utf8(bytes.to_vec()).ok(),
            Self::Utf16LittleEndian => utf16(u16::from_le_bytes),
            Self::Utf16BigEndian => utf16(u16::from_be_bytes),
            Self::SingleByte => Some(bytes.iter().copied().map(char::from).collect()),
        }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16LittleEndian => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16BigEndian => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::SingleByte => text.chars().map(|c| c.try_into().unwrap_or(b'?')).collect(),
        }
    }
}
