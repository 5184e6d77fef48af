//! Gathers faults so that one mistake is one line, however many scenes and languages repeat it.

use std::fmt::{self, Display};

use slint::Rgb8Pixel;
use slint::private_unstable_api::re_exports::LogicalRect;

use super::survey::Part;

#[derive(Default)]
pub struct Fault {
    /// Faults that share a cause are reported as one mistake.
    pub causes: Vec<String>,
    pub message: String,
    pub area: LogicalRect,
    pub part: Option<Part>,
    pub shades: Option<Shades>,
}

impl Fault {
    /// The cause of every faint focus ring.
    pub const FOCUS: &str = "focus";

    pub fn new(cause: impl Into<String>, message: impl Into<String>) -> Self {
        Self { causes: vec![cause.into()], message: message.into(), ..Self::default() }
    }

    pub fn or_because(mut self, cause: String) -> Self {
        self.causes.push(cause);
        self
    }

    pub fn around(self, area: LogicalRect) -> Self {
        Self { area, ..self }
    }

    pub fn at(self, part: &Part) -> Self {
        Self { area: part.area, part: Some(part.clone()), ..self }
    }

    pub fn between(self, shades: Shades) -> Self {
        Self { shades: Some(shades), ..self }
    }
}

/// Two colours that have too little contrast. A picture has no one `ink`.
#[derive(Clone, Copy)]
pub struct Shades {
    pub ink: Option<Rgb8Pixel>,
    pub paper: Rgb8Pixel,
}

impl Display for Shades {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} on {}", self.ink.map_or("a picture".into(), hex), hex(self.paper))
    }
}

pub fn hex(color: Rgb8Pixel) -> String {
    format!("#{:02x}{:02x}{:02x}", color.r, color.g, color.b)
}

/// A fault as a designer is told it.
#[derive(Default)]
pub struct Account {
    pub message: String,
    /// What to change.
    pub advice: Option<String>,
    /// The path of a picture in which the place is marked.
    pub picture: Option<String>,
}

#[derive(Default)]
pub struct Findings(Vec<Finding>);

struct Finding {
    causes: Vec<String>,
    /// The first occurrence of the fault.
    account: Account,
    /// Where it occurred: a list of scenes, a list of sizes and so on, each in order of occurrence.
    places: Vec<Vec<String>>,
}

impl Findings {
    /// Adds `faults`. `place` says where they were seen, such as a scene, a language and a size.
    pub fn add(&mut self, faults: Vec<Fault>, place: &[&str]) {
        let plain =
            |fault: &Fault| Account { message: fault.message.clone(), ..Account::default() };
        self.add_explained(faults, place, plain);
    }

    pub fn add_explained(
        &mut self,
        faults: Vec<Fault>,
        place: &[&str],
        explain: impl Fn(&Fault) -> Account,
    ) {
        for fault in faults {
            let is_known = self.0.iter().any(|known| known.shares_a_cause(&fault.causes));
            let account = if is_known { Account::default() } else { explain(&fault) };
            let places = place.iter().map(|part| vec![part.to_string()]).collect();
            self.merge(Finding { causes: fault.causes, account, places });
        }
    }

    fn merge(&mut self, new: Finding) {
        let is_same = |known: &&mut Finding| {
            known.shares_a_cause(&new.causes) || known.account.message == new.account.message
        };
        let Some(known) = self.0.iter_mut().find(is_same) else { return self.0.push(new) };
        // Only the scene that met the fault first has a picture, and the words must suit it.
        if known.account.picture.is_none() && new.account.picture.is_some() {
            known.account = new.account;
        }
        for (list, mut more) in known.places.iter_mut().zip(new.places) {
            more.retain(|place| !list.contains(place));
            list.extend(more);
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let line = |Finding { account, places, .. }: &Finding| {
            let places: Vec<_> = places.iter().map(|list| in_brief(list)).collect();
            let mut lines = vec![format!("{}: {}", account.message, places.join("; "))];
            lines.extend(account.advice.clone());
            lines.extend(account.picture.iter().map(|path| format!("It is marked in {path}")));
            lines.join("\n")
        };
        self.0.iter().map(line).collect()
    }
}

impl Finding {
    fn shares_a_cause(&self, causes: &[String]) -> bool {
        self.causes.iter().any(|cause| causes.contains(cause))
    }
}

impl FromIterator<Findings> for Findings {
    fn from_iter<Parts: IntoIterator<Item = Findings>>(parts: Parts) -> Self {
        let mut all = Self::default();
        parts.into_iter().flat_map(|part| part.0).for_each(|finding| all.merge(finding));
        all
    }
}

fn in_brief(list: &[String]) -> String {
    match list.len() {
        ..=3 => list.join(", "),
        count => format!("{} and {} more", list[..2].join(", "), count - 2),
    }
}
