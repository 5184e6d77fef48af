//! Shares work among the machine's cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

/// Runs `jobs` in parallel, and returns their results in order. Each job gets a new thread, and
/// therefore its own Slint backend.
pub fn in_parallel<Job: Sync, Done: Send>(
    jobs: &[Job],
    work: impl Fn(&Job) -> Done + Sync,
) -> Vec<Done> {
    let next = AtomicUsize::new(0);
    let take_one = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let job = jobs.get(index)?;
        Some((index, on_a_new_thread(|| work(job))))
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    // Limit the threads, because creating an interpreted window takes over half a gigabyte.
    let cores = if cfg!(interpreted) { cores.min(3) } else { cores };
    let mut done: Vec<_> = thread::scope(|scope| {
        let start_worker = |_| scope.spawn(|| iter::from_fn(take_one).collect::<Vec<_>>());
        let workers: Vec<_> = (0..cores).map(start_worker).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, done)| done).collect()
}

pub fn on_a_new_thread<Done: Send>(work: impl FnOnce() -> Done + Send) -> Done {
    // Use a main thread's stack size: Slint's compiler and an unoptimised window both recurse
    // deeply.
    let builder = thread::Builder::new().stack_size(8 << 20);
    thread::scope(|scope| builder.spawn_scoped(scope, work).unwrap().join().unwrap())
}
