//! Counts for Prometheus. None of them is about one room or one network address.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::protocol::Refusal;

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add_one(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Default)]
pub struct Counters {
    pub posts: Counter,
    pub commits: Counter,
    pub dropped_sockets: Counter,
    refusals: [Counter; Refusal::ALL.len()],
}

pub struct Gauges {
    pub connections: usize,
    pub open_rooms: usize,
    pub matches: usize,
    pub database_bytes: u64,
    pub is_saving: bool,
}

impl Counters {
    pub fn refusals(&self, why: Refusal) -> &Counter {
        &self.refusals[why as usize]
    }

    /// Everything, in Prometheus's text format.
    pub fn report(&self, now: &Gauges) -> String {
        let plain = [
            ("connections", "Games that are connected.", now.connections as u64),
            ("open_rooms", "Rooms in memory.", now.open_rooms as u64),
            ("matches", "Matches that are stored.", now.matches as u64),
            ("database_bytes", "Bytes in use in the database.", now.database_bytes),
            ("saving", "Whether the last commit succeeded.", now.is_saving.into()),
            ("posts_total", "Messages that were accepted.", self.posts.get()),
            ("commits_total", "Groups of messages that were saved.", self.commits.get()),
            (
                "dropped_sockets_total",
                "Sockets closed unread, past a limit.",
                self.dropped_sockets.get(),
            ),
        ];
        let mut lines = Vec::new();
        for (name, help, value) in plain {
            lines.extend([heading(name, help), format!("relay_{name} {value}\n")]);
        }
        lines.push(heading("refusals_total", "Connections that were refused."));
        for why in Refusal::ALL {
            let count = self.refusals(why).get();
            lines.push(format!("relay_refusals_total{{reason=\"{}\"}} {count}\n", label(why)));
        }
        lines.concat()
    }
}

fn heading(name: &str, help: &str) -> String {
    let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
    format!("# HELP relay_{name} {help}\n# TYPE relay_{name} {kind}\n")
}

fn label(why: Refusal) -> &'static str {
    match why {
        Refusal::BadFrame => "bad_frame",
        Refusal::TooFast => "too_fast",
        Refusal::TooMany => "too_many",
        Refusal::Full => "full",
    }
}
