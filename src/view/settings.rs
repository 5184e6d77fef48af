//! Binds the Settings screen, and lists the themes and languages that `ui/` provides.

use std::cell::RefCell;
use std::iter;

use slint::{ComponentHandle, Model, SharedString};

use super::binding::{Actions, Show};
use super::convert::list;
use super::ui::{self, AppWindow, SettingsAdapter};
use crate::design::{facts, speak};
use crate::options::{Setting, first_offered_language, system_languages};
use crate::session::Action;
use crate::store::Offered;

/// Returns the themes and languages that are valid in a settings file.
pub fn offered(ui: &AppWindow, is_kiosk: bool) -> Offered {
    let themes = ui.global::<SettingsAdapter>().get_themes();
    let themes = themes.iter().map(|theme| theme.name.into()).collect();
    Offered { languages: &facts().languages, themes, is_kiosk, ..Offered::default() }
}

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let (adapter, themes) = (ui.global::<SettingsAdapter>(), offered(ui, false).themes);
    adapter.on_choose_theme(actions.made_by(move |name: SharedString| {
        let name = String::from(name);
        (name == "system" || themes.contains(&name)).then_some(Setting::Theme(name))
    }));
    adapter.on_choose_language(actions.made_by(|code: SharedString| match code.as_str() {
        "" => Some(Setting::Language(None)),
        code => facts().languages.contains(&code).then(|| Setting::Language(Some(code.into()))),
    }));
    adapter.on_choose_sound(actions.made_by(|on| Some(Setting::Sound(on))));
    adapter.on_choose_reduced_motion(actions.made_by(|on| Some(Setting::ReducedMotion(on))));
    adapter.on_choose_early_ties(actions.made_by(|on| Some(Setting::EarlyTies(on))));
    adapter.set_moves_saves(!cfg!(on_panel));
    adapter.on_clear_records(actions.sending(Action::ClearRecords));

    let rows = iter::zip(&facts().languages, &facts().language_names).map(|(&code, name)| {
        ui::LanguageRow { code: code.into(), name: name.into(), ..Default::default() }
    });
    // The first row has an empty code, which means that the system's language is used.
    adapter.set_languages(list(iter::once(ui::LanguageRow::default()).chain(rows)));

    let language_in_force = RefCell::new(None);
    Box::new(move |ui, session| {
        let (adapter, settings) = (ui.global::<SettingsAdapter>(), session.settings());
        let language = settings.language.clone();
        if language_in_force.replace(Some(language.clone())).as_ref() != Some(&language) {
            let preferred = language.iter().cloned().chain(system_languages());
            speak(first_offered_language(preferred, &facts().languages).unwrap_or("en"));
        }
        adapter.set_language(language.unwrap_or_default().into());
        let theme = settings.theme.as_deref().unwrap_or_default();
        if adapter.get_theme() != theme {
            adapter.set_theme(theme.into());
            // A `changed` handler applies the theme at the next turn of the event loop. If another
            // window has changed the theme, nothing else would cause that turn.
            ui.window().request_redraw();
        }
        adapter.set_sound(settings.sound);
        adapter.set_reduced_motion(settings.reduced_motion);
        adapter.set_early_ties(settings.early_ties);
    })
}
