//! Shares work among the machine's cores.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use slint::platform::software_renderer::RepaintBufferType;

use crate::kit::canvas::Canvas;

/// A main thread's stack size. Slint's compiler and an unoptimised window both recurse deeply.
const STACK: usize = 8 << 20;

/// The threads last, because each keeps its fonts and, in the kit, the compiled design.
pub static WORKERS: LazyLock<ThreadPool> = LazyLock::new(|| {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    // Each copy of an interpreted design takes much memory.
    let count = if cfg!(interpreted) { cores.min(4) } else { cores };
    let install = |_| _ = <Canvas>::install(RepaintBufferType::ReusedBuffer);
    ThreadPoolBuilder::new()
        .num_threads(count)
        .stack_size(STACK)
        .start_handler(install)
        .build()
        .unwrap()
});

static GIVEN: AtomicUsize = AtomicUsize::new(0);
static DONE: AtomicUsize = AtomicUsize::new(0);
/// A long job adds to this as it goes, to show that the design has not hung.
pub static PULSE: AtomicUsize = AtomicUsize::new(0);

/// Runs `jobs` in parallel, and returns their results in order. Their windows are drawn by a
/// [`Canvas`].
pub fn in_parallel<Job: Sync, Done: Send>(
    jobs: &[Job],
    work: impl Fn(&Job) -> Done + Sync,
) -> Vec<Done> {
    GIVEN.fetch_add(jobs.len(), Relaxed);
    let counted = |(index, job)| {
        let done = work(job);
        DONE.fetch_add(1, Relaxed);
        PULSE.fetch_add(1, Relaxed);
        (index, done)
    };
    // The bridge hands the jobs out in order, so a mistake is pictured in its plainest scene.
    let done: BTreeMap<_, _> =
        WORKERS.install(|| jobs.iter().enumerate().par_bridge().map(counted).collect());
    done.into_values().collect()
}

pub fn on_a_worker<Done: Send>(work: impl Fn() -> Done + Sync) -> Done {
    in_parallel(&[()], |()| work()).remove(0)
}

/// How many jobs have been done so far, and how many have been given out.
pub fn tally() -> (usize, usize) {
    (DONE.load(Relaxed), GIVEN.load(Relaxed))
}

#[cfg(any(test, interpreted))]
pub fn on_a_new_thread<Done: Send>(work: impl FnOnce() -> Done + Send) -> Done {
    let builder = thread::Builder::new().stack_size(STACK);
    thread::scope(|scope| builder.spawn_scoped(scope, work).unwrap().join().unwrap())
}
