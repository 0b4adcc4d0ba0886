//! The part of `updraft bench` that times the simulation. See docs/measurements.md.

use crate::format::json::Number;
use crate::math::{cos, sin};
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::time::{seconds, ticks};
use crate::track::{builtin, scenery, Track};
use nanoserde::SerJson;
use std::alloc::{GlobalAlloc, Layout, System};
use std::f32::consts::TAU;
use std::fmt::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

const GRID: [Seat; 8] = [Seat::ACE, Seat::PRO, Seat::ROOKIE, Seat::ACE, Seat::PRO, Seat::ROOKIE, Seat::PRO, Seat::EASY];
/// Ticks that are timed.
const STRETCH: u32 = ticks(30.0);
/// Each thing is timed this often, and the quickest counts.
const TRIES: usize = 5;
/// Gates on the smaller of the two rings. Each has four obstacles.
const GATES: usize = 15;

static ALLOCATIONS: AtomicU64 = AtomicU64::new(0);

/// The system's allocator, counting its calls.
pub struct CountingAllocator;

// SAFETY: every request is passed to the system's allocator as it came.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        System.alloc(layout)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        System.alloc_zeroed(layout)
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        System.realloc(pointer, layout, size)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        System.dealloc(pointer, layout);
    }
}

#[derive(SerJson)]
pub struct Speed {
    /// Of eight drones on a shipped track, with its solid scenery.
    times_real_time: Number<f64>,
    allocations: u64,
    /// How many times as long each takes with ten times the gates and obstacles.
    tick_ratio: Number<f64>,
    loading_ratio: Number<f64>,
    planning_ratio: Number<f64>,
}

/// Seconds to load a track, for its pilots to plan, and to race a stretch, and the allocations in that stretch.
struct Costs([f64; 3], u64);

impl Speed {
    pub fn measure() -> Self {
        let Costs([.., racing], allocations) = costs(|| builtin("pinewood").expect("it ships"));
        let [Costs(small, _), Costs(large, _)] = [GATES, 10 * GATES]
            .map(ring)
            .map(|text| costs(|| Track::parse(text.as_bytes()).expect("the tests run the benchmark")));
        let [loading_ratio, planning_ratio, tick_ratio] = [0, 1, 2].map(|part| Number(large[part] / small[part]));
        Self {
            times_real_time: Number(seconds(STRETCH) / racing),
            allocations,
            tick_ratio,
            loading_ratio,
            planning_ratio,
        }
    }
}

fn costs(load: impl Fn() -> Track) -> Costs {
    let start = || {
        let track = load();
        std::hint::black_box(scenery::grow(&track));
        RaceSession::new(RaceSetup::new(track, &GRID, 0))
    };
    let (loading, mut session) = quickest(start);
    let began = Instant::now();
    while !(session.track_plan().is_complete() && session.race().started()) {
        session.tick(&[]);
    }
    let planning = began.elapsed().as_secs_f64();
    let (racing, _) = quickest(|| {
        let mut session = session.clone();
        (0..STRETCH).for_each(|_| session.tick(&[]));
    });
    let before = ALLOCATIONS.load(Relaxed);
    (0..STRETCH).for_each(|_| session.tick(&[]));
    Costs([loading, planning, racing], ALLOCATIONS.load(Relaxed) - before)
}

/// The seconds that `work` takes at best, and what it gives.
pub fn quickest<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let timed = (0..TRIES).map(|_| {
        let began = Instant::now();
        let result = work();
        (began.elapsed().as_secs_f64(), result)
    });
    timed.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is at least one try")
}

/// A track file of `gates` that weave round a circle 45 m apart, with pillars beside the way.
fn ring(gates: usize) -> String {
    let at = |gate: f32, aside: f32, height: f32| {
        let (angle, radius) = (gate / gates as f32 * TAU, 45.0 * gates as f32 / TAU + aside);
        format!("({}, {height}, {})", radius * cos(angle), radius * sin(angle))
    };
    let (mut waypoints, mut obstacles) = (String::new(), String::new());
    for gate in 0..gates {
        let _ = write!(waypoints, "(position: {}),", at(gate as f32, 4.0 * sin(gate as f32 * 2.1), 10.0));
        for (along, aside) in [(0.3, -9.0), (0.3, 9.0), (0.7, -9.0), (0.7, 9.0)] {
            let _ = write!(
                obstacles,
                "(shape: Cylinder, center: {}, size: (4, 24, 4)),",
                at(gate as f32 + along, aside, 12.0)
            );
        }
    }
    format!("(format: 1, name: \"Ring\", laps: 9, waypoints: [{waypoints}], obstacles: [{obstacles}])")
}

impl fmt::Display for Speed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { times_real_time, allocations, tick_ratio, loading_ratio, planning_ratio } = self;
        writeln!(out, "eight drones: {times_real_time:.0} × real time, {allocations} allocations in {STRETCH} ticks")?;
        writeln!(
            out,
            "ten times the gates and obstacles: a tick {tick_ratio:.2} ×, loading {loading_ratio:.1} ×, planning {planning_ratio:.1} ×"
        )
    }
}
