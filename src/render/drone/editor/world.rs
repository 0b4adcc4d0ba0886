//! The editor's meshes. An edit rebuilds only those that it changes, and only a few of them in a frame.

use crate::editor::Editor;
use crate::math::lerp;
use crate::render::drone::course::Placements;
use crate::render::drone::hills::Relief;
use crate::render::drone::land::Ground;
use crate::render::drone::props::{self, Detail};
use crate::render::drone::theme_look::ThemeLook;
use crate::render::gpu::{Gpu, Mesh, MeshBuilder, Placement};
use crate::track::{scenery, Land, Obstacle, Theme, TimeOfDay, Track};
use glam::{ivec2, vec3, IVec2, Mat4, Vec2, Vec3};
use std::rc::Rc;

/// The share of its true height that scenery is shown at, so that it does not hide what the player has made.
const SCENERY_HEIGHT: f32 = 0.42;
/// Plots along each side of a patch of scenery.
const PATCH: i32 = 7;
/// In a frame: the patches that are grown to see whether they have changed, and the bytes after which no more are built.
const GROWN_PER_FRAME: usize = 2;
const BUILT_PER_FRAME: usize = 30_000;
/// The track's own obstacles go into no more meshes than this, of at least so many each.
const MOST_BATCHES: usize = 12;
const LEAST_BATCH: usize = 8;
/// The most obstacles that are shown swinging, as each takes a draw call.
const MOST_SWINGING: usize = 16;
/// Metres along a plot of the ground's pattern, and from the middle of the ground to its edge. It moves with the camera.
const PLOT: f32 = 28.0;
const REACH: f32 = 4_200.0;

/// A mesh, and the pieces that it was built from.
struct Batch {
    pieces: Vec<Obstacle>,
    scene: (Theme, TimeOfDay),
    mesh: Mesh,
}

#[derive(Default)]
pub struct World {
    track: Option<Rc<Track>>,
    scene: Option<(Theme, TimeOfDay)>,
    ground: Option<Ground>,
    hills: Option<Mesh>,
    /// What the hills' mesh was built from.
    land: Land,
    pub relief: Relief,
    obstacles: Vec<Batch>,
    patches: Vec<(IVec2, Batch)>,
    /// The patches that have not been grown since the last edit, those that have waited longest first.
    stale: Vec<IVec2>,
}

impl World {
    /// Does one frame's work toward showing the editor's track.
    pub fn follow(&mut self, gpu: &mut Gpu, editor: &Editor, scene: (Theme, TimeOfDay), theme_look: &ThemeLook) {
        let track = editor.track();
        let is_new_scene = self.scene.replace(scene) != Some(scene);
        if is_new_scene {
            if let Some(old) = self.ground.replace(Ground::new(gpu, PLOT, REACH, theme_look)) {
                gpu.free(old.mesh);
            }
        }
        let has_changed = is_new_scene || track.map(Rc::as_ptr) != self.track.as_ref().map(Rc::as_ptr);
        if has_changed {
            self.track = track.cloned();
            let land = track.map(|track| track.land.clone()).unwrap_or_default();
            if is_new_scene || land != self.land {
                self.relief = track.map(|track| Relief::coarse(track, theme_look)).unwrap_or_default();
                let hills = track.map(|track| gpu.upload(&self.relief.mesh(track, theme_look, None)));
                if let Some(old) = std::mem::replace(&mut self.hills, hills) {
                    gpu.free(old);
                }
                self.land = land;
            }
            self.mark_stale(gpu, editor.orbit.now.focus);
        }
        let mut builder = Builder { gpu, scene, theme_look, detail: Detail::Exact, budget: BUILT_PER_FRAME };
        self.build_obstacles(&mut builder);
        // The scenery waits for a finger to rest.
        if !has_changed {
            builder.detail = Detail::Far;
            self.grow_patches(&mut builder);
        }
    }

    /// The track's own obstacles, at `time` into a race.
    pub fn made(&self, placements: Placements, time: f64) -> impl Iterator<Item = (&Mesh, Placement)> {
        self.obstacles.iter().map(move |Batch { pieces, mesh, .. }| {
            let offset = if let [only] = &pieces[..] { only.offset(time) } else { Vec3::ZERO };
            (mesh, Placement { to_world: Mat4::from_translation(offset), ..placements.standing })
        })
    }

    /// The hills, the scenery and the ground.
    pub fn surroundings(&self, placements: Placements, focus: Vec2) -> impl Iterator<Item = (&Mesh, Placement)> {
        let hills = self.hills.iter().map(move |hills| (hills, placements.hills));
        let patches = self.patches.iter().map(move |(_, patch)| (&patch.mesh, placements.standing));
        let ground = self.ground.iter().map(move |ground| ground.under(focus, placements.ground));
        hills.chain(patches).chain(ground)
    }

    /// Queues every patch, from `focus` outward, and drops those that the track no longer reaches.
    fn mark_stale(&mut self, gpu: &mut Gpu, focus: Vec2) {
        let mut wanted = Vec::new();
        if let Some(track) = &self.track {
            let (first, end) = scenery::plots(track);
            let [first, last] = [first, end - 1].map(|plot| plot.div_euclid(IVec2::splat(PATCH)));
            wanted.extend((first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |z| ivec2(x, z))));
            let focus = focus / (scenery::plot_size(track) * PATCH as f32) - 0.5;
            wanted.sort_by_key(|patch| (10.0 * patch.as_vec2().distance(focus)) as u32);
        }
        for (_, gone) in self.patches.extract_if(.., |(patch, _)| !wanted.contains(patch)) {
            gpu.free(gone.mesh);
        }
        self.stale.retain(|patch| wanted.contains(patch));
        wanted.retain(|patch| !self.stale.contains(patch));
        self.stale.extend(wanted);
    }

    /// Each that swings is a batch of its own, so that it can be moved.
    fn build_obstacles(&mut self, builder: &mut Builder) {
        let props = self.track.iter().flat_map(|track| track.obstacles.iter().copied());
        let (mut swinging, mut still): (Vec<Obstacle>, Vec<Obstacle>) =
            props.partition(|obstacle| obstacle.swing.is_some());
        still.extend(swinging.drain(swinging.len().min(MOST_SWINGING)..));
        let batches: Vec<&[Obstacle]> =
            swinging.chunks(1).chain(still.chunks(LEAST_BATCH.max(still.len() / MOST_BATCHES))).collect();
        for gone in self.obstacles.drain(batches.len().min(self.obstacles.len())..) {
            builder.gpu.free(gone.mesh);
        }
        for (index, pieces) in batches.into_iter().enumerate() {
            match self.obstacles.get_mut(index) {
                _ if builder.budget == 0 => return,
                Some(batch) => builder.refresh(batch, pieces),
                None => self.obstacles.push(builder.build(pieces)),
            }
        }
    }

    fn grow_patches(&mut self, builder: &mut Builder) {
        let Some(track) = &self.track else { return };
        for _ in 0..GROWN_PER_FRAME {
            if builder.budget == 0 || self.stale.is_empty() {
                return;
            }
            let (patch, (first, end)) = (self.stale.remove(0), scenery::plots(track));
            let grown = scenery::grow_plots(track, first.max(patch * PATCH), end.min((patch + 1) * PATCH));
            let pieces: Vec<Obstacle> = grown.into_iter().map(|piece| lowered(piece, &self.relief)).collect();
            match self.patches.iter_mut().find(|(each, _)| *each == patch) {
                Some((_, batch)) => builder.refresh(batch, &pieces),
                None => self.patches.push((patch, builder.build(&pieces))),
            }
        }
    }
}

struct Builder<'a> {
    gpu: &'a mut Gpu,
    scene: (Theme, TimeOfDay),
    theme_look: &'a ThemeLook,
    detail: Detail,
    /// The bytes that may still be built in this frame.
    budget: usize,
}

impl Builder<'_> {
    fn build(&mut self, pieces: &[Obstacle]) -> Batch {
        let mut mesh = MeshBuilder::default();
        for piece in pieces {
            props::build(&mut mesh, piece, self.detail, self.theme_look);
        }
        self.budget = self.budget.saturating_sub(mesh.bytes());
        Batch { pieces: pieces.to_vec(), scene: self.scene, mesh: self.gpu.upload(&mesh) }
    }

    /// Builds `batch` again, if it is not of these pieces in this scene.
    fn refresh(&mut self, batch: &mut Batch, pieces: &[Obstacle]) {
        if batch.scene != self.scene || batch.pieces != pieces {
            let old = std::mem::replace(batch, self.build(pieces));
            self.gpu.free(old.mesh);
        }
    }
}

fn lowered(piece: Obstacle, relief: &Relief) -> Obstacle {
    let centre = piece.centre.with_y(lerp(relief.height(piece.centre), piece.centre.y, SCENERY_HEIGHT));
    Obstacle { centre, size: piece.size * vec3(1.0, SCENERY_HEIGHT, 1.0), ..piece }
}
