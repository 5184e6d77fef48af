use slint::{Model, SharedString};

use crate::session::{Setting, Settings};
use crate::view::actions::Actions;
use crate::view::convert::list;
use crate::view::language;
use crate::view::ui::{self, AppWindow, ThemeChoice};

const SYSTEM_THEME: &str = "system";

/// The themes that `ThemeChoice` can name. Any other goes by its name alone.
const THEME_CHOICES: [(ThemeChoice, &str); 4] = [
    (ThemeChoice::System, SYSTEM_THEME),
    (ThemeChoice::Dark, "dark"),
    (ThemeChoice::Light, "light"),
    (ThemeChoice::HighContrast, "high-contrast"),
];

/// The names of the themes in `ui/`.
pub fn themes(ui: &AppWindow) -> Vec<String> {
    ui.get_themes().iter().map(|theme| theme.name.into()).collect()
}

pub fn bind(ui: &AppWindow, actions: &Actions) {
    let themes = themes(ui);
    let theme = move |name: &str| {
        let exists = name == SYSTEM_THEME || themes.iter().any(|theme| theme == name);
        exists.then(|| Setting::Theme(name.into()))
    };
    let theme_named = theme.clone();
    ui.on_choose_theme_named(actions.made_by(move |name: SharedString| theme_named(&name)));
    ui.on_choose_theme(actions.made_by(move |chosen| {
        theme(THEME_CHOICES.into_iter().find(|&(choice, _)| choice == chosen)?.1)
    }));
    ui.on_choose_language(actions.made_by(|code: SharedString| match code.as_str() {
        "" => Some(Setting::Language(None)),
        code => language::CODES.contains(&code).then(|| Setting::Language(Some(code.into()))),
    }));
    ui.on_choose_reduced_motion(actions.made_by(|on| Some(Setting::ReducedMotion(on))));
    ui.on_choose_early_ties(actions.made_by(|on| Some(Setting::EarlyTies(on))));
    ui.on_choose_swap_marks(actions.made_by(|on| Some(Setting::SwapMarks(on))));
    ui.on_choose_sound(actions.made_by(|on| Some(Setting::Sound(on))));

    let languages = language::CODES.iter().zip(language::NAMES).map(|(&code, &name)| {
        ui::LanguageRow { code: code.into(), name: name.into(), ..Default::default() }
    });
    ui.set_languages(list(languages));
}

pub fn show(ui: &AppWindow, settings: &Settings) {
    let theme = settings.theme.as_deref().unwrap_or_default();
    let choice = THEME_CHOICES.into_iter().find(|&(_, name)| name == theme);
    ui.set_settings(ui::SettingsState {
        theme: choice.map(|(choice, _)| choice).unwrap_or_default(),
        theme_name: theme.into(),
        language: settings.language.as_deref().unwrap_or_default().into(),
        reduced_motion: settings.reduced_motion,
        early_ties: settings.early_ties,
        swap_marks: settings.swap_marks,
        sound: settings.sound,
        ..Default::default()
    });
}
