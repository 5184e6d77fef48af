//! Puts one client and one pattern of moves on three servers, and prints what each one costs.

mod load;
mod player;
mod server;

use std::path::PathBuf;

use clap::Parser;

use crate::load::{Figures, Pattern};
use crate::server::{Kind, Server};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
struct Options {
    /// The relay's binary
    relay: PathBuf,
    #[arg(default_values = ["relay", "socket.io", "nats"])]
    servers: Vec<Kind>,
}

fn main() -> Result<()> {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    for pattern in [Pattern::Rally, Pattern::Crowd] {
        println!("\n{}\n", pattern.description());
        println!(
            "| Server | Moves a second | Moves a CPU second | Kernel's share | Median | 99% | Memory | Per connection |"
        );
        println!("|---|---|---|---|---|---|---|---|");
        let mut results = Vec::new();
        for &kind in &options.servers {
            let server = Server::start(kind, &options.relay)?;
            let figures = load::measure(&server, pattern)?;
            print_row(kind, &figures);
            results.push((kind, figures));
        }
        print_ratios(&results);
    }
    Ok(())
}

fn print_row(kind: Kind, figures: &Figures) {
    println!(
        "| {kind:?} | {:.0} | {:.0} | {:.0}% | {:.2} ms | {:.2} ms | {:.0} MiB | {:.1} KiB |",
        figures.moves_per_second,
        figures.moves_per_cpu_second,
        figures.kernel_share * 100.0,
        figures.median.as_secs_f64() * 1000.0,
        figures.p99.as_secs_f64() * 1000.0,
        figures.peak_kib / 1024.0,
        figures.kib_per_connection,
    );
}

fn print_ratios(results: &[(Kind, Figures)]) {
    let Some((_, relay)) = results.iter().find(|(kind, _)| *kind == Kind::Relay) else { return };
    for (kind, peer) in results.iter().filter(|(kind, _)| *kind != Kind::Relay) {
        println!(
            "\nAgainst {kind:?}: {:.2} times the moves for a CPU second, in {:.2} times the memory for a connection.",
            relay.moves_per_cpu_second / peer.moves_per_cpu_second,
            relay.kib_per_connection / peer.kib_per_connection,
        );
    }
}
