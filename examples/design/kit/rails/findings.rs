//! Gathers faults so that one mistake is one line, however many scenes and languages repeat it.

#[derive(Debug)]
pub struct Fault {
    /// Faults that share a cause are reported as one mistake.
    causes: Vec<String>,
    pub message: String,
}

impl Fault {
    pub fn new(cause: impl Into<String>, message: impl Into<String>) -> Self {
        Self { causes: vec![cause.into()], message: message.into() }
    }

    pub fn or_because(mut self, cause: String) -> Self {
        self.causes.push(cause);
        self
    }
}

#[derive(Default)]
pub struct Findings(Vec<Finding>);

struct Finding {
    /// The first occurrence of the fault.
    fault: Fault,
    /// Where it occurred: a list of scenes, a list of sizes and so on, each in order of occurrence.
    places: Vec<Vec<String>>,
}

impl Findings {
    /// Adds `faults`. `place` says where they were seen, such as a scene, a language and a size.
    pub fn add(&mut self, faults: Vec<Fault>, place: &[&str]) {
        for fault in faults {
            let places = place.iter().map(|part| vec![part.to_string()]).collect();
            self.merge(Finding { fault, places });
        }
    }

    fn merge(&mut self, new: Finding) {
        let is_same = |known: &&mut Finding| {
            known.fault.causes.iter().any(|cause| new.fault.causes.contains(cause))
                || known.fault.message == new.fault.message
        };
        let Some(known) = self.0.iter_mut().find(is_same) else { return self.0.push(new) };
        for (list, mut more) in known.places.iter_mut().zip(new.places) {
            more.retain(|place| !list.contains(place));
            list.extend(more);
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let line = |Finding { fault, places }: &Finding| {
            let places: Vec<_> = places.iter().map(|list| in_brief(list)).collect();
            format!("{}: {}", fault.message, places.join("; "))
        };
        self.0.iter().map(line).collect()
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
