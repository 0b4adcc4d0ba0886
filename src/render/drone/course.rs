//! The meshes of one track, which are kept for as long as it is raced.

use super::life::Life;
use super::patterns::Patterns;
use super::props::{self, Detail, WINDOW_LIGHT};
use super::route::Route;
use super::swinging::Swinging;
use super::theme_look::{self, ThemeLook};
use super::{gates, hills, land, verge};
use crate::render::gpu::{CameraUniforms, Gpu, Layer, Mesh, MeshBuilder, Placement};
use crate::render::palette::WHITE;
use crate::rules::drone::Race;
use crate::track::{scenery, Obstacle, Paint, Theme, Track};
use glam::{vec3, Mat4, Vec3Swizzles};
use std::rc::Rc;

/// Plots along each side of a tile of scenery.
const TILE: f32 = 2.0;
/// With more obstacles than this, they are left plain.
const MOST_DRESSED: usize = 1_000;
/// Metres from the course within which scenery has its details and its shadows.
const NEAR: f32 = 52.0;
/// The share of the way to where all is haze within which scenery is drawn.
const SCENERY_RANGE: f32 = 0.8;
/// Metres from the eye within which scenery is mirrored, and shadows are laid.
const MIRROR_RANGE: f32 = 110.0;
const SHADOW_RANGE: f32 = 150.0;
/// How much of what it mirrors a wet street hides.
const WET_STREET: f32 = 0.58;

/// How each part of a track's world is placed.
#[derive(Clone, Copy)]
pub struct Placements {
    pub standing: Placement,
    pub hills: Placement,
    pub ground: Placement,
}

impl Placements {
    pub fn new(gpu: &mut Gpu, patterns: &mut Patterns, theme_look: &ThemeLook, has_hills: bool) -> Self {
        let level = Placement::new(patterns.ground(gpu, theme_look.theme), theme_look.ground[2]);
        let ground = match theme_look.theme {
            Theme::Harbour => Placement { layer: Layer::Water, ..level },
            _ if theme_look.is_wet() => Placement { layer: Layer::Paint, tint: WHITE.faded(WET_STREET), ..level },
            _ => Placement { layer: Layer::Paint, ..level },
        };
        let hills = if has_hills { Placement { pattern: patterns.open_ground(gpu), ..level } } else { level };
        Self { standing: Placement::new(patterns.walls(gpu), WINDOW_LIGHT), hills, ground }
    }
}

/// The placement of what stands, as the ground mirrors it.
pub fn mirrored(placement: Placement) -> Placement {
    let to_world = Mat4::from_scale(vec3(1.0, -1.0, 1.0)) * placement.to_world;
    Placement { to_world, layer: Layer::Mirrored, range: MIRROR_RANGE, most_calls: 2, ..placement }
}

pub struct Course {
    pub track: Rc<Track>,
    pub placements: Placements,
    pub swinging: Vec<Swinging>,
    pub life: Life,
    scenery: Mesh,
    verge: Mesh,
    hills: Mesh,
    ground: Mesh,
    paint: Mesh,
    water: Mesh,
}

impl Course {
    pub fn build(gpu: &mut Gpu, patterns: &mut Patterns, race: &Race) -> Self {
        let (track, theme_look, route) = (&race.track, &theme_look::of(&race.track), Route::of(&race.track));
        let (mut scenery, mut verge, mut paint) = <(MeshBuilder, MeshBuilder, MeshBuilder)>::default();
        verge::build(&mut verge, &mut paint, track, &route, theme_look);
        route.paint(&mut paint, theme_look);

        let tile_size = TILE * scenery::plot_size(track);
        let tile = |(piece, _): &(Obstacle, Detail)| (piece.centre.xz() / tile_size).floor().as_ivec2().to_array();
        let mut pieces = pieces(track, &route);
        pieces.sort_by_cached_key(tile);
        for neighbours in pieces.chunk_by(|one, other| tile(one) == tile(other)) {
            scenery.cut();
            paint.cut();
            for (piece, detail) in neighbours {
                props::build(&mut scenery, piece, *detail, theme_look);
                if *detail != Detail::Far {
                    land::shade(&mut paint, track, piece, theme_look);
                }
            }
        }
        gates::build(&mut scenery, race);
        Self {
            track: Rc::clone(track),
            placements: Placements::new(gpu, patterns, theme_look, !track.land.hills.is_empty()),
            swinging: Swinging::all(gpu, race, theme_look),
            scenery: gpu.upload(&scenery),
            verge: gpu.upload(&verge),
            hills: gpu.upload(&hills::build(track, theme_look)),
            ground: gpu.upload(&land::build(track, theme_look)),
            paint: gpu.upload(&paint),
            water: gpu.upload(&route.water(track, theme_look)),
            life: Life::new(race, route, theme_look),
        }
    }

    pub fn free(self, gpu: &mut Gpu) {
        let fixed = [self.scenery, self.verge, self.hills, self.ground, self.paint, self.water];
        for mesh in fixed.into_iter().chain(self.swinging.into_iter().map(|swinging| swinging.mesh)) {
            gpu.free(mesh);
        }
    }

    pub fn draw_standing(&self, gpu: &mut Gpu, shot: &CameraUniforms, is_mirrored: bool) {
        let Placements { standing, hills, .. } = self.placements;
        let range = SCENERY_RANGE * shot.atmosphere.visibility;
        gpu.draw_mesh(&self.scenery, shot, Placement { range, most_calls: 6, ..standing });
        gpu.draw_mesh(&self.verge, shot, Placement { range: MIRROR_RANGE, most_calls: 2, ..standing });
        gpu.draw_mesh(&self.hills, shot, Placement { range: shot.atmosphere.visibility, ..hills });
        if is_mirrored {
            gpu.draw_mesh(&self.scenery, shot, mirrored(standing));
        }
    }

    /// After all that stands, and the sky.
    pub fn draw_level(&self, gpu: &mut Gpu, shot: &CameraUniforms) {
        let Placements { standing, ground, .. } = self.placements;
        gpu.draw_mesh(&self.ground, shot, ground);
        gpu.draw_mesh(
            &self.paint,
            shot,
            Placement { layer: Layer::Paint, range: SHADOW_RANGE, most_calls: 2, ..standing },
        );
        gpu.draw_mesh(&self.water, shot, Placement { layer: Layer::Water, lamps: WHITE, ..ground });
    }
}

/// The scenery, and the track's own obstacles that stand still.
fn pieces(track: &Track, route: &Route) -> Vec<(Obstacle, Detail)> {
    let grown = scenery::grow(track).into_iter().map(|piece| {
        let is_near = route.distance(piece.centre) - piece.size.x / 2.0 < NEAR;
        (piece, if is_near { Detail::Near } else { Detail::Far })
    });
    let plain = (track.obstacles.len() > MOST_DRESSED).then_some(Paint::White);
    let own = track.obstacles.iter().copied().filter(|obstacle| obstacle.swing.is_none());
    grown.chain(own.map(|obstacle| (Obstacle { paint: obstacle.paint.or(plain), ..obstacle }, Detail::Exact))).collect()
}
