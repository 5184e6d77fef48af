//! The matches on disk, in SQLite. Each query runs on a thread that may block.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::{Connection, ErrorCode, Row, params};

use crate::outbox::Sealed;
use crate::protocol::{Address, KEPT_DAYS};
use crate::room::Match;

pub const FILE_NAME: &str = "relay.sqlite";
const VERSION: i64 = 1;

/// The exclusive lock keeps a second relay out. `FULL` makes a commit survive a power cut.
const SETTINGS: &str = "
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = -16384;
    PRAGMA journal_size_limit = 16777216;";

/// Rows lie in the order of their creation and not of their random keys. The matches in play are
/// mostly recent, so they share pages, and a commit writes fewer of them.
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS matches (
        room BLOB NOT NULL,
        guest BLOB NOT NULL,
        last_post INTEGER NOT NULL,
        to_host BLOB,
        to_guest BLOB,
        UNIQUE (room, guest)
    ) STRICT;";

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("another relay is using it")]
    Locked,
    #[error("it is damaged. Move it away: the games will send their latest moves again")]
    Damaged,
    #[error("it can't be written. Check who owns the folder, and its permissions")]
    Unwritable,
    #[error("a newer version of the relay wrote it")]
    Newer,
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    Thread(#[from] tokio::task::JoinError),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => Self::Unwritable,
            _ => Self::Sqlite(error),
        }
    }
}

pub struct Database(Arc<Mutex<Connection>>);

impl Database {
    /// Also returns the number of matches, and the bytes in use.
    pub fn open(file: &Path) -> Result<(Self, usize, u64), DatabaseError> {
        let connection = Connection::open(file)?;
        connection.busy_timeout(Duration::ZERO)?;
        connection.execute_batch(SETTINGS)?;
        if connection.query_row("PRAGMA user_version", [], |row| row.get::<_, i64>(0))? > VERSION {
            return Err(DatabaseError::Newer);
        }
        if connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok"
        {
            return Err(DatabaseError::Damaged);
        }
        connection.execute_batch(SCHEMA)?;
        // This always writes, so a read-only database is found out now.
        connection.pragma_update(None, "user_version", VERSION)?;
        let matches: u32 =
            connection.query_row("SELECT count(*) FROM matches", [], |row| row.get(0))?;
        let bytes = bytes_in_use(&connection)?;
        Ok((Self(Arc::new(Mutex::new(connection))), matches as usize, bytes))
    }

    pub async fn load(&self, room: Address) -> Result<Vec<Match>, DatabaseError> {
        self.run(move |connection| {
            connection
                .prepare("SELECT guest, to_host, to_guest FROM matches WHERE room = ?")?
                .query_map([room.0], |row| {
                    let guest = Address(row.get(0)?);
                    Ok(Match { guest, to_host: sealed(row, 1)?, to_guest: sealed(row, 2)? })
                })?
                .collect()
        })
        .await
    }

    /// Saves the matches in one transaction, and returns the bytes in use.
    pub async fn save(&self, matches: Vec<(Address, Match)>) -> Result<u64, DatabaseError> {
        self.run(move |connection| {
            let transaction = connection.transaction()?;
            let mut upsert = transaction.prepare(
                "INSERT INTO matches VALUES (?1, ?2, unixepoch(), ?3, ?4)
                 ON CONFLICT DO UPDATE SET last_post = unixepoch(), to_host = ?3, to_guest = ?4",
            )?;
            for (room, Match { guest, to_host, to_guest }) in &matches {
                upsert.execute(params![
                    room.0,
                    guest.0,
                    to_host.as_deref(),
                    to_guest.as_deref()
                ])?;
            }
            drop(upsert);
            transaction.commit()?;
            bytes_in_use(connection)
        })
        .await
    }

    /// Deletes the matches that have had no post for [`KEPT_DAYS`]. Returns the room and the guest
    /// of each, and the bytes still in use.
    pub async fn expire(&self) -> Result<(Vec<(Address, Address)>, u64), DatabaseError> {
        self.run(|connection| {
            let expired = connection
                .prepare("DELETE FROM matches WHERE last_post < unixepoch() - ? * 86400 RETURNING room, guest")?
                .query_map([KEPT_DAYS], |row| Ok((Address(row.get(0)?), Address(row.get(1)?))))?
                .collect::<Result<_, _>>()?;
            Ok((expired, bytes_in_use(connection)?))
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, DatabaseError> {
        let connection = self.0.clone();
        Ok(tokio::task::spawn_blocking(move || query(&mut connection.lock())).await??)
    }
}

fn sealed(row: &Row<'_>, column: usize) -> rusqlite::Result<Option<Sealed>> {
    Ok(row.get_ref(column)?.as_blob_or_null()?.map(Sealed::from))
}

/// The file never shrinks, but SQLite reuses its free pages, so they don't count.
fn bytes_in_use(connection: &Connection) -> rusqlite::Result<u64> {
    let pragma =
        |name| connection.pragma_query_value(None, name, |row| row.get::<_, u32>(0).map(u64::from));
    Ok(pragma("page_count")?.saturating_sub(pragma("freelist_count")?) * pragma("page_size")?)
}
