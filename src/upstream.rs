//! Recognises the TOML parser's errors by their words. A test fails when an upgrade changes one.

/// How deep the TOML parser lets brackets and dotted keys nest.
pub const DEEPEST_TOML: u32 = 80;

pub fn is_too_deep(error: &toml::de::Error) -> bool {
    error.message().contains("recursion")
}

pub fn missing_key(error: &toml::de::Error) -> Option<&str> {
    error.message().strip_prefix("missing field `")?.strip_suffix('`')
}

#[cfg(test)]
mod tests {
    use toml::de::DeTable;

    use super::*;

    #[test]
    fn the_parser_refuses_deep_nesting_at_its_limit() {
        let is_refused =
            |text: String| DeTable::parse(&text).is_err_and(|error| is_too_deep(&error));
        let brackets = |depth| format!("a = {}{}", "[".repeat(depth), "]".repeat(depth));
        let dots = |depth| format!("{}a = 1", "a.".repeat(depth));
        let limit = DEEPEST_TOML as usize;
        assert_eq!([brackets(limit), brackets(limit + 1)].map(is_refused), [false, true]);
        assert_eq!([dots(limit - 1), dots(limit)].map(is_refused), [false, true]);
    }

    #[test]
    fn a_missing_key_is_named() {
        #[derive(Debug, serde::Deserialize)]
        struct Keys {
            #[serde(rename = "wins")]
            _wins: u32,
        }
        let error = |text| toml::from_str::<Keys>(text).unwrap_err();
        assert_eq!(missing_key(&error("")), Some("wins"));
        assert_eq!(missing_key(&error("wins = true")), None);
    }
}
