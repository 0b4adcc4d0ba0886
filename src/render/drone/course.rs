//! The meshes of one track, which are kept for as long as it is raced.

use super::dragon::Dragon;
use super::fires::Fires;
use super::hills::Relief;
use super::land::Ground;
use super::life::Life;
use super::patterns::Patterns;
use super::props::{self, Detail, WINDOW_LIGHT};
use super::route::Route;
use super::swinging::Swinging;
use super::theme_look::{self, ThemeLook};
use super::{gates, land, verge};
use crate::render::gpu::{Gpu, Layer, Mesh, MeshBuilder, Occluder, Placement};
use crate::render::palette::WHITE;
use crate::rules::drone::Race;
use crate::track::{scenery, Look, Obstacle, Paint, Theme, Track};
use glam::{vec3, Mat4, Vec3, Vec3Swizzles};
use std::rc::Rc;

/// With more obstacles than this, they are left plain.
const MOST_DRESSED: usize = 1_000;
/// Metres from the course within which scenery has its details and its shadows.
const NEAR: f32 = 52.0;
/// The share of the way to where all is haze within which scenery is drawn.
const SCENERY_RANGE: f32 = 0.88;
/// Metres from the eye within which the verge is drawn, scenery is mirrored, and paint is laid.
const VERGE_RANGE: f32 = 170.0;
const MIRROR_RANGE: f32 = 180.0;
const PAINT_RANGE: f32 = 300.0;
/// Metres at which a reflection is all haze, and within which it shows its windows.
const MIRROR_FADE: f32 = 215.0;
const MIRROR_PICTURE_RANGE: f32 = 110.0;
/// Pixels. So small a triangle is not missed, if it leaves no hole in something solid.
const SPECK: f32 = 2.0;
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
        let level = Placement::new(theme_look.air, patterns.ground(gpu, theme_look.theme), theme_look.ground[2]);
        let ground = match theme_look.theme {
            Theme::Harbour => Placement { layer: Layer::Sea, ..level },
            _ if theme_look.is_wet() => Placement { layer: Layer::Ground, tint: WHITE.faded(WET_STREET), ..level },
            _ => Placement { layer: Layer::Ground, ..level },
        };
        let hills = if has_hills { Placement { pattern: patterns.open_ground(gpu), ..level } } else { level };
        Self { standing: Placement::new(theme_look.air, patterns.walls(gpu), WINDOW_LIGHT), hills, ground }
    }
}

pub struct Course {
    pub track: Rc<Track>,
    pub placements: Placements,
    pub occluders: Vec<Occluder>,
    pub swinging: Vec<Swinging>,
    pub life: Life,
    pub fires: Fires,
    pub dragon: Option<Dragon>,
    scenery: Mesh,
    verge: Mesh,
    hills: Mesh,
    ground: Ground,
    paint: Mesh,
    water: Mesh,
}

impl Course {
    pub fn build(gpu: &mut Gpu, patterns: &mut Patterns, race: &Race) -> Self {
        let (track, theme_look, route) = (&race.track, &theme_look::of(&race.track), Route::of(&race.track));
        let relief = Relief::fine(track, theme_look);
        let (mut scenery, mut verge, mut paint) = <(MeshBuilder, MeshBuilder, MeshBuilder)>::default();
        route.paint(&mut paint, theme_look);
        verge::build(&mut verge, &mut paint, &relief, &route, theme_look);

        let mut occluders = relief.occluders(track);
        let things = pieces(track, &route);
        for thing in things.chunk_by(|one, other| one.0.centre.xz() == other.0.centre.xz() && one.1 == other.1) {
            props::build_at_levels(&mut scenery, thing, theme_look);
            for (piece, _) in thing {
                occluders.extend(props::occluder(piece, &relief, theme_look));
            }
            // The crowns of one tree cast one shadow.
            let shading = thing.iter().filter(|(_, detail)| *detail != Detail::Far).map(|&(piece, _)| piece);
            let (crowns, others): (Vec<_>, Vec<_>) = shading.partition(|piece| piece.look == Some(Look::Leaves));
            for piece in others.into_iter().chain(crowns.into_iter().reduce(stacked)) {
                land::shade(&mut paint, &relief, &piece, theme_look);
            }
        }
        gates::build(&mut scenery, race);
        if theme_look.theme == Theme::Mountain {
            route.lay_mountain_road(&mut scenery, &relief, theme_look);
        }
        Self {
            track: Rc::clone(track),
            placements: Placements::new(gpu, patterns, theme_look, !track.land.hills.is_empty()),
            occluders,
            swinging: Swinging::all(gpu, race, theme_look),
            scenery: gpu.upload(&scenery),
            verge: gpu.upload(&verge),
            hills: gpu.upload(&relief.mesh(track, theme_look, Some(&route))),
            ground: Ground::new(gpu, scenery::plot_size(track), theme_look.air.visibility, theme_look),
            paint: gpu.upload(&paint),
            water: gpu.upload(&route.water(track, theme_look)),
            fires: Fires::new(things.iter().map(|(piece, _)| piece), &route, theme_look),
            dragon: track.dragon.map(|_| Dragon::new(gpu, track)),
            life: Life::new(race, route, theme_look),
        }
    }

    pub fn free(self, gpu: &mut Gpu) {
        let fixed = [self.scenery, self.verge, self.hills, self.ground.mesh, self.paint, self.water];
        for mesh in fixed
            .into_iter()
            .chain(self.swinging.into_iter().map(|swinging| swinging.mesh))
            .chain(self.dragon.into_iter().flat_map(Dragon::into_meshes))
        {
            gpu.free(mesh);
        }
    }

    /// All that stands still, with its reflection in the ground if it `is_mirrored`.
    pub fn meshes(&self, eye: Vec3, is_mirrored: bool) -> impl Iterator<Item = (&Mesh, Placement)> {
        let Placements { standing, hills, ground } = self.placements;
        let range = standing.atmosphere.visibility;
        let to_world = Mat4::from_scale(vec3(1.0, -1.0, 1.0));
        let reflection = Placement {
            to_world,
            layer: Layer::Reflection,
            range: MIRROR_RANGE,
            picture_range: MIRROR_PICTURE_RANGE,
            least_pixels: SPECK,
            // It fades away before it is left out.
            ..standing.with_visibility(MIRROR_FADE)
        };
        let always = [
            (&self.verge, Placement { range: VERGE_RANGE, least_pixels: SPECK / 2.0, ..standing }),
            (&self.scenery, Placement { range: SCENERY_RANGE * range, ..standing }),
            (&self.hills, Placement { range, ..hills }),
            self.ground.under(eye.xz(), ground),
            (&self.paint, Placement { layer: Layer::Paint, range: PAINT_RANGE, least_pixels: SPECK, ..standing }),
            (&self.water, Placement { layer: Layer::Water, lamps: WHITE, range, ..ground }),
        ];
        always.into_iter().chain(is_mirrored.then_some((&self.scenery, reflection)))
    }
}

/// The `lower` piece, drawn up to the top of the `upper`.
fn stacked(lower: Obstacle, upper: Obstacle) -> Obstacle {
    let rise = (upper.centre.y + upper.size.y / 2.0 - lower.centre.y - lower.size.y / 2.0).max(0.0) * Vec3::Y;
    Obstacle { centre: lower.centre + rise / 2.0, size: lower.size + rise, ..lower }
}

/// The scenery, and the track's own obstacles that stand still.
fn pieces(track: &Track, route: &Route) -> Vec<(Obstacle, Detail)> {
    let grown = scenery::grow(track).into_iter().map(|piece| {
        let is_near = route.distance(piece.centre) - piece.size.x / 2.0 < NEAR;
        (piece, if is_near { Detail::Near } else { Detail::Far })
    });
    let plain = (track.obstacles.len() > MOST_DRESSED).then_some(Paint::White);
    let own = track.obstacles.iter().copied().filter(|obstacle| obstacle.is_still());
    grown.chain(own.map(|obstacle| (Obstacle { paint: obstacle.paint.or(plain), ..obstacle }, Detail::Exact))).collect()
}
