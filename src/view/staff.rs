//! Binds a kiosk's PIN pad and staff page.

use chrono::{Datelike, Timelike};
use slint::{ComponentHandle, SharedString};

use super::binding::{Actions, Rows};
use super::convert::{self, int, or_none};
use super::dashboard::tile;
use super::notice::notice;
use super::ui::{self, AppWindow, StaffAdapter};
use crate::app::App;
use crate::games::Game;
use crate::options::hours::{DayEdit, WEEK};
use crate::options::{OpenHours, Setting};
use crate::records::{Counts, Day, Usage, Use};
use crate::session::{Screen, StaffAction};

const DAYS_IN_CHART: u16 = 28;

/// Unlike the other screens, this one shows more than the session: the clock, faults and counts.
pub struct StaffPage {
    pictures: Vec<(Game, ui::Picture)>,
    games: Rows<ui::OfferRow>,
    week: Rows<ui::HoursRow>,
    chart: Rows<ui::UseRow>,
    faults: Rows<ui::Notice>,
}

impl StaffPage {
    pub fn bind(ui: &AppWindow, actions: &Actions) -> Self {
        let adapter = ui.global::<StaffAdapter>();
        adapter.set_exists(true);
        adapter.on_open(actions.sending(StaffAction::Open));
        adapter.on_digit(actions.made_by(|it: i32| it.try_into().ok().map(StaffAction::Digit)));
        adapter.on_erase(actions.sending(StaffAction::Erase));
        adapter.on_submit(actions.sending(StaffAction::Submit));
        adapter.on_step_volume(actions.made_by(|up| Some(StaffAction::StepVolume(up))));
        adapter.on_keep_hours(actions.made_by(|on| Some(StaffAction::KeepHours(on))));
        adapter
            .on_choose_level(actions.made_by(|it| convert::challenge(it).map(Setting::StartLevel)));
        let sender = actions.clone();
        adapter.on_offer(move |id: SharedString, is_on| {
            sender.send(id.parse().ok().map(|game| StaffAction::Offer(game, is_on)))
        });
        let editing = |edit: fn(bool) -> DayEdit| {
            let actions = actions.clone();
            move |day: i32, value| {
                let day = usize::try_from(day).ok().and_then(|day| WEEK.get(day));
                actions.send(day.map(|&day| StaffAction::EditDay(day, edit(value))))
            }
        };
        adapter.on_open_day(editing(DayEdit::Open));
        adapter.on_step_opening(editing(DayEdit::OpenLater));
        adapter.on_step_closing(editing(DayEdit::CloseLater));
        let copy = editing(|_| DayEdit::CopyToOpenDays);
        adapter.on_copy_day(move |day| copy(day, true));
        Self {
            pictures: Game::offered().map(|game| (game, tile(game))).collect(),
            games: Rows::new(|model| adapter.set_games(model)),
            week: Rows::new(|model| adapter.set_week(model)),
            chart: Rows::new(|model| adapter.set_chart(model)),
            faults: Rows::new(|model| adapter.set_faults(model)),
        }
    }

    pub fn show(&self, ui: &AppWindow, app: &App) {
        let (adapter, session) = (ui.global::<StaffAdapter>(), app.session());
        match session.screen() {
            Screen::Pin(typed) => adapter.set_pad(ui::PinPad {
                digits: int(typed.len()),
                pause: or_none(session.pin_pause().map(|pause| int(pause.as_secs()))),
                ..Default::default()
            }),
            Screen::Staff => self.show_page(&adapter, app),
            _ => {}
        }
    }

    fn show_page(&self, adapter: &StaffAdapter, app: &App) {
        let (settings, now) = (app.session().settings(), app.now());
        let venue = &settings.venue;
        adapter.set_venue(ui::Venue {
            volume: int(settings.volume.percent()),
            level: venue.level.into(),
            has_hours: venue.hours_in_force().is_some(),
            is_open: app.is_venue_open() == Some(true),
            sound_fault: or_none(app.sound_fault()),
            ..Default::default()
        });
        adapter.set_clock(or_none(now.map(|now| ui::Clock {
            weekday: now.weekday() as i32,
            date: slint::format!("{}", now.date_naive()),
            time: slint::format!("{:02}:{:02}", now.hour(), now.minute()),
            zone: slint::format!("UTC{}", now.offset()),
            ..Default::default()
        })));
        self.games.update(self.pictures.iter().map(|&(game, ref picture)| ui::OfferRow {
            picture: picture.clone(),
            is_on: venue.games.contains(&game),
            is_last: venue.games == [game],
            ..Default::default()
        }));
        self.week.update(venue.hours.iter().flat_map(week));
        self.faults.update(app.notices.all().map(notice));
        let (rows, totals) =
            app.usage().map(|it| recent(it, app.counting_day())).unwrap_or_default();
        self.chart.update(rows);
        adapter.set_totals(totals);
    }
}

fn week(hours: &OpenHours) -> [ui::HoursRow; 7] {
    WEEK.map(|day| {
        let times = Vec::from_iter(hours.on(day).iter().map(|span| span.clock_times()));
        ui::HoursRow {
            is_open: !times.is_empty(),
            is_last: !times.is_empty() && hours.edited(day, DayEdit::Open(false)).is_none(),
            opens: or_none(times.first().map(|[opens, _]| opens)),
            closes: or_none(times.last().map(|[_, closes]| closes)),
            times: Vec::from_iter(times.iter().map(|it| it.join("–"))).join(", ").into(),
            ..Default::default()
        }
    })
}

/// The chart's rows up to `today`, and their totals. If the day isn't known there are no rows, and
/// the totals are of everything that was counted without a clock.
fn recent(usage: &Usage, today: Option<Day>) -> (Vec<ui::UseRow>, ui::UseTotals) {
    let visits = |counts: &Counts| int(counts.of(|used| used == Use::Visit));
    let days = today.iter().flat_map(|&Day(last)| last.saturating_sub(DAYS_IN_CHART - 1)..=last);
    let mut sum = if today.is_some() { Counts::default() } else { usage.on(None) };
    let rows = Vec::from_iter(days.map(Day).map(|day| {
        let counts = usage.on(Some(day));
        sum.add(&counts);
        ui::UseRow {
            weekday: day.date().weekday() as i32,
            day: int(day.date().day()),
            visits: visits(&counts),
            ..Default::default()
        }
    }));
    let totals = ui::UseTotals {
        is_counted: true,
        visits: visits(&sum),
        rounds: int(sum.of(|used| matches!(used, Use::RoundBegun(_)))),
        minutes: int(sum.of(|used| used == Use::Minute)),
        most_visits: rows.iter().map(|row| row.visits).max().unwrap_or_default(),
        ..Default::default()
    };
    (rows, totals)
}
