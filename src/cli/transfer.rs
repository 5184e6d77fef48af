//! `export` and `import`, which need no display. The comments on the flags are also their help.

use std::path::{Path, PathBuf};

use super::reply::{CommandError, Reply};
use crate::console::complain;
use crate::records::{Added, Import, Records, Removed};
use crate::session::NotImported;
use crate::store::{Files, Keeping, Notice, Offered, Storage, Store, transfer};

/// Write the players, their rounds and the settings to a file, for another device to import
#[derive(clap::Args)]
#[command(after_help = "Example: tic-tac-toe export family.jsonl")]
pub struct ExportFlags {
    /// The file to write. An earlier export there is replaced
    file: PathBuf,
    /// Export the save in DIR
    #[arg(long, value_name = "DIR", allow_hyphen_values = true)]
    data_dir: Option<PathBuf>,
}

pub fn export(ExportFlags { file, data_dir }: ExportFlags) -> Result<Reply, CommandError> {
    let files = Files::find(data_dir.as_deref());
    let refusal = |cause: String| CommandError::Export(file.clone(), cause);
    if let Some(folder) = data_dir.filter(|folder| !folder.is_dir()) {
        return Err(refusal(format!("there is no data folder {}", folder.display())));
    }
    let has_contents = file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    if has_contents && transfer::read(&file) == Err(NotImported::NotASave) {
        return Err(refusal("that file is there already, and is no export".into()));
    }
    let (mut store, records) = open(&files)?;
    store.finish();
    let news = store.take_news();
    // A save that can't be written can still be exported, but one that can't be read can't.
    if let Some(outage) = news.outage.filter(|outage| outage.fault.hides_the_contents()) {
        return Err(refusal(format!("{} was not read: {}", outage.file, outage.fault)));
    }
    print_notices(news.notices);
    if files.save_path().is_some_and(|save| is_same_file(&save, &file)) {
        return Err(refusal("that is the save itself".into()));
    }
    transfer::write(&file, &store.export(records.log())).map_err(|it| refusal(it.to_string()))?;
    Ok(Reply { text: format!("Exported {}.", in_words(records.contents())), timed_out: false })
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Add the players and rounds of an export, or of a save of any version, to the save here
///
/// Nothing counts twice, so a file can be imported again and again.
#[derive(clap::Args)]
#[command(after_help = "Example: tic-tac-toe import family.jsonl")]
pub struct ImportFlags {
    file: PathBuf,
    /// Keep every player, even those who were removed here or in the file
    #[arg(long)]
    bring_back: bool,
    /// Add to the save in DIR
    #[arg(long, value_name = "DIR", allow_hyphen_values = true)]
    data_dir: Option<PathBuf>,
}

pub fn import(
    ImportFlags { file, bring_back, data_dir }: ImportFlags,
) -> Result<Reply, CommandError> {
    let refusal = |why| CommandError::Import(file.clone(), why);
    let save = transfer::read(&file).map_err(refusal)?;
    let (mut store, records) = open(&Files::find(data_dir.as_deref()))?;
    let removed = if bring_back { Removed::BringBack } else { Removed::LeaveOut };
    let Import { records: new, added } = records.plan_import(&save.log, removed);
    store.import(new, save.settings_for(&records));
    store.finish();
    let news = store.take_news();
    print_notices(news.notices);
    news.imported.unwrap_or(Ok(())).map_err(|fault| refusal(NotImported::from(fault)))?;

    let mut lines = vec![format!("Added {}.", in_words(added))];
    if added.removed > 0 {
        let players = count(added.removed, "player", "players");
        lines.push(format!("Removed {players}, as the other device did."));
    }
    let left_out = records.removed_among(&save.log).len();
    if left_out > 0 && !bring_back {
        let players = count(left_out, "player who was", "players who were");
        lines.push(format!("Left out {players} removed here. Add --bring-back to take them too."));
    }
    if save.unread_lines > 0 {
        lines.push(format!(
            "Skipped {} that can't be read.",
            count(save.unread_lines, "line", "lines")
        ));
    }
    Ok(Reply { text: lines.join("\n"), timed_out: false })
}

fn open(files: &Files) -> Result<(Store, Records), CommandError> {
    let opened = Store::open(files, Keeping::Everything, &Offered::default(), || {});
    opened.map(|(store, records, _)| (store, records)).map_err(CommandError::Store)
}

/// Prints the notices about the records. Notices about settings are dropped, because themes and
/// languages can't be checked without a window.
fn print_notices(notices: Vec<Notice>) {
    notices.iter().filter(|notice| notice.is_about_the_records()).for_each(complain);
}

fn in_words(Added { players, rounds, matches, exercises, .. }: Added) -> String {
    let parts = [
        (players, "player", "players"),
        (rounds, "round", "rounds"),
        (matches, "waiting match", "waiting matches"),
        (exercises, "lesson or puzzle", "lessons and puzzles"),
    ];
    let parts = parts.into_iter().filter(|&(number, ..)| number > 0);
    let parts = Vec::from_iter(parts.map(|(number, one, many)| count(number, one, many)));
    if parts.is_empty() { "no players and no rounds".into() } else { parts.join(", ") }
}

fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}
