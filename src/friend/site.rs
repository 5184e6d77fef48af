//! The web address of a site that serves the game, and perhaps a relay.

/// The size limit of a web address, in bytes.
const LONGEST: usize = 200;
/// This keeps the search quick in a text that is full of `#`.
const MOST_FRAGMENTS: usize = 100;
const SCHEMES: [&str; 2] = ["https://", "http://"];

pub fn is_valid(address: &str) -> bool {
    SCHEMES.iter().any(|scheme| address.starts_with(scheme))
        && !address.contains([' ', '#'])
        && address.len() <= LONGEST
}

/// Finds the address in `text` whose fragment begins with `link`.
pub(super) fn before(link: &str, text: &str) -> Option<String> {
    let lower_case = text.to_ascii_lowercase();
    // A mail program may have wrapped the line, anywhere in the link.
    let is_before_link = |&end: &usize| {
        let letters = lower_case[end..]
            .chars()
            .take(4 * link.len())
            .filter(|&c| c.is_ascii_alphanumeric() || c == '-');
        letters.take(link.len()).eq(link.chars())
    };
    let end = lower_case
        .match_indices('#')
        .map(|(at, _)| at)
        .take(MOST_FRAGMENTS)
        .find(is_before_link)?;
    // The last scheme counts, because a redirect's address comes before the game's.
    let start = SCHEMES.iter().filter_map(|scheme| text[..end].rfind(scheme)).max()?;
    let address = &text[start..end];
    (is_valid(address) && !address.contains(char::is_whitespace)).then(|| address.into())
}

/// The scheme, the host and the port.
pub fn origin(address: &str) -> &str {
    let host = address.find("://").map_or(0, |at| at + 3);
    &address[..address[host..].find(['/', '?']).map_or(address.len(), |at| host + at)]
}

/// The WebSocket address of the site's relay, to which a room's address is added.
pub fn relay(address: &str) -> String {
    let path = address[origin(address).len()..].split('?').next().unwrap_or_default();
    let folder = match path.rsplit_once('/') {
        Some((folder, page)) if page.ends_with(".html") || page.ends_with(".htm") => folder,
        _ => path.trim_end_matches('/'),
    };
    format!("{}{folder}/relay/", origin(address).replacen("http", "ws", 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_relay_is_in_the_sites_folder_however_that_is_written() {
        for path in ["/game", "/game/", "/game/index.html", "/game/?from=a/b"] {
            let address = format!("https://example.org{path}");
            assert_eq!(relay(&address), "wss://example.org/game/relay/");
        }
        assert_eq!(relay("http://192.168.1.5:8000"), "ws://192.168.1.5:8000/relay/");
    }

    #[test]
    fn a_links_address_is_found_among_other_words() {
        let found = |text| before("ttt2-five", text);
        for text in [
            "Play me! <https://example.org/Game/#ttt2-five-i1>",
            "https://other.example/#ttt2-3x3x3 or https://example.org/Game/#TTT2-\r\n> five",
            "https://out.example/?to=https://example.org/Game/#ttt2-five",
        ] {
            assert_eq!(found(text).as_deref(), Some("https://example.org/Game/"), "{text}");
        }
        for text in ["ttt2-five", "See https://example.org/ and\n#ttt2-five", "file:///a#ttt2-five"]
        {
            assert_eq!(found(text), None, "{text}");
        }
    }
}
