//! The way that the course takes over the ground, and the road, river or trail that marks it.

use super::hills::Relief;
use super::props::{footprint, is_lake};
use super::theme_look::ThemeLook;
use crate::math::{direction_or, flat, noise, right_of};
use crate::render::colour::Colour;
use crate::render::gpu::{Grain, MeshBuilder, Surface};
use crate::render::palette::{INK, WHITE};
use crate::track::{Theme, Track};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Metres from the middle of a road to its edge.
pub const HALF_WIDTH: f32 = 6.0;
/// Metres from one post to the next, and the most posts.
const SPACING: f32 = 4.0;
const MOST_POSTS: f32 = 1_200.0;
/// Stretches to a piece of a mesh.
const PIECE: usize = 4;
/// Metres that a mountain road lies over the slope, so that the slope does not show through.
const ROAD_LIFT: f32 = 0.15;
/// Metres after which a river's waves repeat.
const RIPPLES: f32 = 20.0;

/// Evenly spaced posts under the course, each with the way ahead. A loop has its first again at the end.
pub struct Route(Vec<(Vec3, Vec3)>);

impl Route {
    pub fn of(track: &Track) -> Self {
        let mut line: Vec<Vec3> =
            track.curve((track.length() / SPACING).min(MOST_POSTS)).into_iter().map(flat).collect();
        line.extend((!track.is_open).then_some(line[0]));
        let last = line.len() - 1;
        let post = |index: usize| {
            let (before, after) = match index {
                _ if !track.is_open && (index == 0 || index == last) => (last - 1, 1),
                _ => (index.saturating_sub(1), last.min(index + 1)),
            };
            (line[index], direction_or(line[after] - line[before], Vec3::X))
        };
        Self((0..=last).map(post).collect())
    }

    /// How many stretches it has from post to post.
    pub fn stretches(&self) -> usize {
        self.0.len() - 1
    }

    /// The point so many metres to the right of a post.
    pub fn at(&self, post: usize, right: f32) -> Vec3 {
        self.0[post].0 + right_of(self.ahead(post)) * right
    }

    pub fn ahead(&self, post: usize) -> Vec3 {
        self.0[post].1
    }

    /// Roughly the metres to it from `point`, as seen from above.
    pub fn distance(&self, point: Vec3) -> f32 {
        self.0.iter().step_by(4).map(|(at, _)| at.xz().distance_squared(point.xz())).fold(f32::MAX, f32::min).sqrt()
    }

    /// The post that is nearest to `point`, as seen from above.
    pub fn nearest(&self, point: Vec3) -> Vec3 {
        let away = |post: &Vec3| post.xz().distance_squared(point.xz());
        self.0.iter().map(|&(at, _)| at).min_by(|one, other| away(one).total_cmp(&away(other))).unwrap_or(point)
    }

    /// Those of its stretches that come within `reach` of `point`, as seen from above.
    pub fn stretches_near(&self, point: Vec2, reach: f32) -> Vec<[Vec2; 2]> {
        let stretches = self.0.windows(2).map(|ends| [ends[0].0.xz(), ends[1].0.xz()]);
        stretches.filter(|[from, to]| from.distance(point) < reach + from.distance(*to)).collect()
    }

    /// Paints its marks. A harbour has none, a canyon only the banks of its river, and a foundry a channel of iron.
    pub fn paint(&self, paint: &mut MeshBuilder, theme_look: &ThemeLook) {
        let [middle, _, verge] = theme_look.road;
        match theme_look.theme {
            Theme::City => self.paint_road(paint, theme_look),
            Theme::Forest => self.band(paint, &[(4.6, verge.faded(0.0)), (3.0, verge.faded(0.8)), (1.8, middle)], 0.35),
            Theme::Canyon => {
                self.band(paint, &[(11.0, verge.faded(0.0)), (7.0, verge.faded(0.8)), (5.4, middle)], 0.22)
            }
            Theme::Foundry => {
                self.band(paint, &[(4.4, verge), (3.4, verge)], 0.0);
                self.glowing_band(paint, &[(9.0, middle.faded(0.0)), (3.3, middle.faded(0.3))], 0.0, 1.0);
                self.glowing_band(paint, &[(3.2, middle), (0.9, theme_look.road[1])], 0.12, 1.0);
            }
            Theme::Harbour | Theme::Mountain => {}
        }
    }

    /// A mountain's road, which lies over its slopes, with striped kerbs and a line down the middle.
    pub fn lay_mountain_road(&self, mesh: &mut MeshBuilder, relief: &Relief, theme_look: &ThemeLook) {
        let [tar, white, red] = theme_look.road;
        let at = |post: usize, right: f32| {
            let point = self.at(post, right);
            point.with_y(relief.height(point) + ROAD_LIFT)
        };
        for post in 0..self.stretches() {
            if post % PIECE == 0 {
                mesh.cut();
            }
            let (kerb, line) = if post % 2 == 0 { (red, white) } else { (white, tar) };
            let edges = [-5.4, -4.5, -0.18, 0.18, 4.5, 5.4];
            for (sides, colour) in edges.windows(2).zip([kerb, tar, line, tar, kerb]) {
                let corners = [at(post, sides[0]), at(post, sides[1]), at(post + 1, sides[1]), at(post + 1, sides[0])];
                mesh.face(&corners, Surface::matt(colour).glowing(0.4));
            }
        }
    }

    /// A canyon's river, and any lakes.
    pub fn water(&self, track: &Track, theme_look: &ThemeLook) -> MeshBuilder {
        let (mut water, [deep, foam, _]) = (MeshBuilder::default(), theme_look.road);
        if theme_look.theme == Theme::Canyon {
            self.band(
                &mut water,
                &[(6.3, foam.faded(0.0)), (5.9, foam), (5.2, deep.mix(foam, 0.3)), (2.0, deep)],
                0.22,
            );
        }
        for lake in track.obstacles.iter().filter(|obstacle| is_lake(obstacle)) {
            let surface = footprint(lake.centre + Vec3::Y * (lake.size.y / 2.0 + 0.1), lake.size);
            water.cut();
            water.fan(
                &surface.map(|at| Surface::matt(deep).grained(Grain::Speckle).vertex(at, Vec3::Y, at.xz() / RIPPLES)),
            );
        }
        water
    }

    /// A band with a colour at each of some half-widths, from the outside in. Its width varies by the share `wander`.
    fn band(&self, mesh: &mut MeshBuilder, rings: &[(f32, Colour)], wander: f32) {
        self.glowing_band(mesh, rings, wander, 0.0);
    }

    fn glowing_band(&self, mesh: &mut MeshBuilder, rings: &[(f32, Colour)], wander: f32, glow: f32) {
        let is_faint = rings.iter().all(|(_, colour)| colour.alpha < 0.5);
        let grain = if is_faint { Grain::Smooth } else { Grain::Speckle };
        let across = rings.iter().map(|&(half, colour)| (-half, colour)).chain(rings.iter().rev().copied());
        let vertex = |(post, right, colour): (usize, f32, Colour)| {
            let swell = noise((right > 0.0).into(), (post % self.stretches()) as f64 / 3.0);
            let at = self.at(post, right * (1.0 + wander * swell));
            Surface::matt(colour).glowing(glow).grained(grain).vertex(at, Vec3::Y, at.xz() / RIPPLES)
        };
        for first in (0..self.stretches()).step_by(PIECE) {
            let posts = first..=(first + PIECE).min(self.stretches());
            let rows = posts.flat_map(|post| across.clone().map(move |(right, colour)| (post, right, colour)));
            mesh.cut();
            mesh.sheet(2 * rings.len() as u16, &rows.map(vertex).collect::<Vec<_>>());
        }
    }

    /// With kerbs to show speed, and chevrons to show the way. At night it is wet, and its kerbs are tubes of light.
    fn paint_road(&self, paint: &mut MeshBuilder, theme_look: &ThemeLook) {
        let [road, kerbs @ ..] = theme_look.road;
        let strip = |post: usize, left: f32, right: f32| {
            [self.at(post, left), self.at(post, right), self.at(post + 1, right), self.at(post + 1, left)]
        };
        self.band(paint, &[(HALF_WIDTH, road.faded(if theme_look.is_night { 0.3 } else { 1.0 }))], 0.0);
        let marking = Surface::matt(kerbs[0].faded(0.6)).glowing(0.7);
        for post in 0..self.stretches() {
            if post % PIECE == 0 {
                paint.cut();
            }
            for (side, tube) in [-HALF_WIDTH, HALF_WIDTH].into_iter().zip(kerbs) {
                let kerb = Surface::matt(if theme_look.is_night { tube } else { kerbs[post % 2] });
                paint.face(
                    &strip(post, side - 0.2, side + 0.2),
                    kerb.glowing(if theme_look.is_night { 1.0 } else { 0.4 }),
                );
            }
            if post % 3 == 0 {
                let (ahead, depth) = (self.ahead(post), self.ahead(post) * 0.8);
                let [left, tip, right] = [self.at(post, -1.3), self.at(post, 0.0) + ahead * 1.5, self.at(post, 1.3)];
                paint.face(&[left, tip, tip + depth, left + depth], marking);
                paint.face(&[tip, right, right + depth, tip + depth], marking);
            }
        }
        let (across, along) = (right_of(self.ahead(0)) * HALF_WIDTH / 4.0, self.ahead(0) * HALF_WIDTH / 4.0);
        paint.cut();
        for (row, column) in (0..3).flat_map(|row| (0..8).map(move |column| (row, column))) {
            let corner = self.at(0, -HALF_WIDTH) + across * column as f32 + along * row as f32;
            let square = Surface::matt(if (row + column) % 2 == 0 { WHITE } else { INK }).glowing(0.6);
            paint.face(&[corner, corner + across, corner + across + along, corner + along], square);
        }
    }
}
