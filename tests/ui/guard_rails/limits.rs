use crate::kit::rails::limits::{Limits, Size};

#[test]
fn what_is_not_limited_is_checked_in_full() {
    let all = Limits::everything();
    assert_eq!(Limits::from_toml("").unwrap(), all);
    assert_eq!(
        Limits::from_toml("sizes = [\"1024x600\"]\nlanguages = [\"en\"]").unwrap(),
        Limits { sizes: vec![Size { width: 1024, height: 600 }], languages: vec!["en"], ..all }
    );
}

#[test]
fn a_misspelt_limit_is_refused_rather_than_left_unchecked() {
    for (text, culprit) in [
        ("sizes = [\"800 by 480\"]", "800 by 480"),
        ("themes = [\"misspelt\"]", "misspelt"),
        ("language = [\"en\"]", "unknown field `language`"),
    ] {
        assert!(Limits::from_toml(text).unwrap_err().to_string().contains(culprit));
    }
}
