//! Chooses the bundled language that best matches the user's preferences.

use std::env;

/// Finds the entry of `languages` that best suits a code or locale such as `DE`, `pt-BR` or
/// `de_AT.UTF-8`. It prefers the same region, then the language with no region, then any region.
pub fn match_language(wanted: &str, languages: &[&'static str]) -> Option<&'static str> {
    let wanted = subtags(wanted);
    let distance = |offered: &[String]| match offered {
        _ if offered == wanted => 0,
        [_plain] => 1,
        _ => 2,
    };
    languages
        .iter()
        .map(|&code| (code, subtags(code)))
        .filter(|(_, offered)| offered.first() == wanted.first())
        .min_by_key(|(_, offered)| distance(offered))
        .map(|(code, _)| code)
}

/// Finds the bundled language for the first entry of `preferred` that matches any of `languages`.
pub fn first_offered_language(
    preferred: impl IntoIterator<Item = impl AsRef<str>>,
    languages: &[&'static str],
) -> Option<&'static str> {
    preferred.into_iter().find_map(|wanted| match_language(wanted.as_ref(), languages))
}

/// The languages that the system asks for, best first.
pub fn system_languages() -> Vec<String> {
    if cfg!(all(unix, not(target_vendor = "apple"))) {
        as_gettext_ranks(|name| env::var(name).ok())
    } else {
        sys_locale::get_locales().collect()
    }
}

/// Lists the preferred languages as gettext does. The locale is the first of `LC_ALL`,
/// `LC_MESSAGES` and `LANG` that is set. `LANGUAGE` overrides the locale, unless the locale is
/// unset, C or POSIX.
fn as_gettext_ranks(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let if_set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(if_set);
    let Some(locale) = locale.filter(|locale| !matches!(&*subtags(locale)[0], "c" | "posix"))
    else {
        return Vec::new();
    };
    if_set("LANGUAGE").unwrap_or(locale).split(':').map(String::from).collect()
}

/// Splits a locale into lower-case subtags. For example, `de_AT.UTF-8` gives `de` and `at`.
fn subtags(locale: &str) -> Vec<String> {
    let code = locale.split_once(['.', '@']).map_or(locale, |(code, _)| code);
    code.trim().split(['-', '_']).map(str::to_ascii_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const OFFERED: &[&str] = &["en", "de", "pt_BR", "pt", "zh-CN"];

    #[test]
    fn the_same_region_comes_first_then_the_plain_language_then_another_region() {
        for (wanted, found) in [
            ("pt-br", "pt_BR"),
            ("pt_BR.UTF-8", "pt_BR"),
            ("pt-PT", "pt"),
            (" DE ", "de"),
            ("de_AT.UTF-8", "de"),
            ("de@euro", "de"),
            ("zh-Hans-SG", "zh-CN"),
        ] {
            assert_eq!(match_language(wanted, OFFERED), Some(found), "{wanted}");
        }
    }

    #[test]
    fn a_list_gives_its_first_language_that_is_offered() {
        assert_eq!(first_offered_language(["ca", "pt-PT", "de"], OFFERED), Some("pt"));
        assert_eq!(first_offered_language(["ca", "be"], OFFERED), None);
    }

    #[test]
    fn the_variables_rank_as_in_gettext() {
        for (variables, languages) in [
            ("LANG=de_DE.UTF-8 LC_ALL=C", ""),
            ("LANG=de_DE.UTF-8 LC_ALL=", "de_DE.UTF-8"),
            ("LANG=de LC_MESSAGES=ca", "ca"),
            ("LC_MESSAGES=de LC_ALL=fr", "fr"),
            ("LANG=de LANGUAGE=ca:es", "ca es"),
            ("LANG=POSIX LANGUAGE=es", ""),
            ("LANG=C.UTF-8 LANGUAGE=es", ""),
            ("LANGUAGE=es", ""),
        ] {
            let pairs = || variables.split(' ').filter_map(|pair| pair.split_once('='));
            let variable =
                |name: &str| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.into());
            assert_eq!(as_gettext_ranks(variable).join(" "), languages, "{variables}");
        }
    }

    #[test]
    fn another_language_matches_nothing() {
        for wanted in ["fr-DE", "den", "C.UTF-8", "-", ""] {
            assert_eq!(match_language(wanted, OFFERED), None, "{wanted}");
        }
    }
}
