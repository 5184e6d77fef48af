use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use tic_tac_toe_relay::{Options, Server, lan, log};

fn main() -> ExitCode {
    match run(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log(error);
            ExitCode::FAILURE
        }
    }
}

fn run(options: Options) -> Result<(), Box<dyn std::error::Error>> {
    // The usual soft limit of 1,024 files is too low for one class. If it can't be raised, the relay
    // still works, for fewer players.
    let _ = rlimit::increase_nofile_limit(u64::MAX);

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let stop = stop_signal()?;
        let server = Server::open(&options)?;
        let mut greeting = format!("Listening on http://{}/\n", server.address());
        if options.lan {
            greeting += &lan::invitation(&lan::interfaces(), server.address().port());
        }
        // Nobody has to read the greeting for the relay to work.
        let _ = io::stdout().write_all(greeting.as_bytes());
        Ok(server.run(stop).await?)
    });
    // Every message is on disk, and a download in progress is not worth waiting for.
    runtime.shutdown_background();
    outcome
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
