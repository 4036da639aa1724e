//! When to read the files again, and on which thread.

use alloc::format;
use alloc::sync::Arc;
use core::time::Duration;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use sheet_build::__private::{Snapshot, read_again};

use super::stamps::Stamps;
use super::version::Version;
use crate::live::error::LiveError;
use crate::live::module::Module;

/// Two saves can have the same stamp, if they are this close on the coarsest file systems. So the
/// contents are compared once more, this long after a change.
const SETTLING: Duration = Duration::from_secs(2);

/// Files that keep changing while they are read are read this many times, and then again later.
const MOST_READINGS: usize = 4;

pub(crate) struct Follower<M: Module> {
    pub(crate) shown: Option<Arc<Version<M::Index>>>,
    state: State<M::Index>,
}

enum State<I> {
    Unstarted,
    Watching(Known),
    /// If it is the look after [`SETTLING`], and finds no change, no other follows.
    Reading {
        job: JoinHandle<Finding<I>>,
        is_last_look: bool,
    },
    /// A save has told of its new names, and shows at the next poll.
    Told(Known, Arc<Version<I>>),
    /// A thread could not start, or has panicked.
    Stopped,
}

/// The files, as they were last read.
struct Known {
    snapshot: Snapshot,
    stamps: Stamps,
    last_look: Option<Instant>,
}

/// What is now known, and the save if there was one.
struct Finding<I> {
    snapshot: Snapshot,
    stamps: Stamps,
    save: Option<Result<Version<I>, LiveError>>,
}

impl<M: Module> Follower<M> {
    pub(crate) const fn new() -> Self {
        Self { shown: None, state: State::Unstarted }
    }

    pub(crate) fn poll(&mut self) -> Result<bool, LiveError> {
        match core::mem::replace(&mut self.state, State::Stopped) {
            State::Unstarted => self.start(Snapshot::from_bytes(M::BUILT.snapshot), false)?,
            State::Watching(mut known) => {
                if known.stamps.notice_a_change() {
                    self.start(Some(known.snapshot), false)?;
                } else if known.last_look.is_some_and(|due| due <= Instant::now()) {
                    self.start(Some(known.snapshot), true)?;
                } else {
                    self.state = State::Watching(known);
                }
            }
            State::Reading { job, is_last_look } if job.is_finished() => {
                let finding = job.join().map_err(|_| stopped("its thread has panicked"))?;
                return self.take(finding, is_last_look);
            }
            State::Told(known, version) => return Ok(self.show(known, version)),
            state @ (State::Reading { .. } | State::Stopped) => self.state = state,
        }
        Ok(false)
    }

    fn start(&mut self, snapshot: Option<Snapshot>, is_last_look: bool) -> Result<(), LiveError> {
        let shown = self.shown.clone();
        // The pipeline is written for the stack of a main thread.
        let builder = thread::Builder::new().name("live art".into()).stack_size(8 << 20);
        let job = builder.spawn(move || look::<M>(snapshot, shown.as_deref()));
        let job = job.map_err(|error| stopped(&format!("no thread can start: {error}")))?;
        self.state = State::Reading { job, is_last_look };
        Ok(())
    }

    fn take(&mut self, finding: Finding<M::Index>, is_last_look: bool) -> Result<bool, LiveError> {
        let Finding { snapshot, stamps, save } = finding;
        let last_look = (save.is_some() || !is_last_look).then(|| Instant::now() + SETTLING);
        let known = Known { snapshot, stamps, last_look };
        match save.transpose() {
            Ok(Some(version)) => match version.news(self.shown.as_deref()) {
                Some(news) => {
                    self.state = State::Told(known, Arc::new(version));
                    Err(news)
                }
                None => Ok(self.show(known, Arc::new(version))),
            },
            unchanged => {
                self.state = State::Watching(known);
                unchanged.map(|_| false)
            }
        }
    }

    fn show(&mut self, known: Known, version: Arc<Version<M::Index>>) -> bool {
        self.shown = Some(version);
        self.state = State::Watching(known);
        true
    }
}

/// Reads the art again, unless its files still hold what `known` has.
fn look<M: Module>(
    known: Option<Snapshot>,
    shown: Option<&Version<M::Index>>,
) -> Finding<M::Index> {
    if let Some(snapshot) = known
        && let Some(stamps) = stamps_if_current(&snapshot)
    {
        return Finding { snapshot, stamps, save: None };
    }
    let mut readings = 0;
    loop {
        let (snapshot, saved) = read_again(M::BUILT.call);
        readings += 1;
        let stamps = match stamps_if_current(&snapshot) {
            Some(stamps) => stamps,
            None if readings == MOST_READINGS => Stamps::of(snapshot.paths()),
            None => continue,
        };
        let save =
            saved.map_err(LiveError::broken).and_then(|saved| Version::of::<M>(saved, shown));
        return Finding { snapshot, stamps, save: Some(save) };
    }
}

/// Stamps are taken before contents are compared, so that one of the two notices any save.
fn stamps_if_current(snapshot: &Snapshot) -> Option<Stamps> {
    let stamps = Stamps::of(snapshot.paths());
    snapshot.is_current().then_some(stamps)
}

fn stopped(reason: &str) -> LiveError {
    LiveError::broken(format!("live art has stopped, since {reason}"))
}
