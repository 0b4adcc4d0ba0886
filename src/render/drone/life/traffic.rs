//! Cars on the road, and boats on the river and in the harbour. They keep to lanes beside the course.

use super::Moment;
use crate::math::{lerp, ramp, right_of, sin, Rng};
use crate::render::colour::{hex, Colour};
use crate::render::drone::route::Route;
use crate::render::gpu::{Edge, Sprites};
use crate::render::palette::{BRAKING, INK, WHITE};
use crate::rules::drone::Race;
use crate::track::Theme;
use glam::{vec3, Vec2, Vec3};

const COATS: [Colour; 5] = [hex(0xff5868), hex(0x58c8f8), hex(0xfff4e8), hex(0x68e0a8), hex(0xb088f8)];
const GLASS: Colour = hex(0x384078);
/// Metres from which they are seen.
const RANGE: f32 = 130.0;

/// How the traffic of a theme flows.
struct Flow {
    /// Metres from the middle of the route to each lane.
    lane: f32,
    /// Posts of the route from one to the next, and posts a second.
    spacing: usize,
    speed: f32,
    draw: fn(&mut Sprites, &Vehicle),
}

const CARS: Flow = Flow { lane: 3.6, spacing: 8, speed: 2.6, draw: draw_car };
const RAFTS: Flow = Flow { lane: 2.2, spacing: 34, speed: 0.8, draw: draw_launch };
const SHIPPING: Flow = Flow { lane: 10.5, spacing: 15, speed: 1.1, draw: draw_boat };

pub struct Traffic {
    flow: Option<Flow>,
    /// For each post, whether the left lane and the right are free of hills and obstacles.
    free: Vec<[bool; 2]>,
}

struct Vehicle<'a> {
    moment: &'a Moment<'a>,
    at: Vec3,
    ahead: Vec3,
    distance: f32,
    opacity: f32,
    rng: Rng,
}

impl Traffic {
    pub fn new(race: &Race, route: &Route, theme: Theme) -> Self {
        let flow = match theme {
            Theme::City => Some(CARS),
            Theme::Canyon => Some(RAFTS),
            Theme::Harbour => Some(SHIPPING),
            Theme::Forest | Theme::Foundry | Theme::Mountain => None,
        };
        let lane = flow.as_ref().map_or(0.0, |flow| flow.lane);
        let is_free = |at: Vec3| race.solids.gap(at.with_y(1.5), Default::default()) > 0.5;
        let posts = (0..=route.stretches()).map(|post| [-lane, lane].map(|right| is_free(route.at(post, right))));
        Self { flow, free: posts.collect() }
    }

    pub fn draw(&self, sprites: &mut Sprites, moment: &Moment, route: &Route) {
        let Some(flow) = &self.flow else { return };
        let (count, mut seen) = (route.stretches(), Vec::<Vehicle>::new());
        for (lane, way) in [(0, -1.0), (1, 1.0)] {
            for first in (0..count).step_by(flow.spacing) {
                let mut rng = Rng::stream(lane as u64, first as u64);
                let start = first as f32 + rng.spread(0.35) * flow.spacing as f32;
                let gone = (start + way * flow.speed * moment.clock).rem_euclid(count as f32);
                let (post, share) = ((gone as usize).min(count - 1), gone.fract());
                let at = route.at(post, way * flow.lane).lerp(route.at(post + 1, way * flow.lane), share);
                let Some(distance) = moment.sees(at, RANGE) else { continue };
                let freedom = lerp(self.free[post][lane].into(), self.free[post + 1][lane].into(), share);
                let opacity = ramp(freedom, 0.5, 1.0) * ramp(distance, RANGE, 0.8 * RANGE) * ramp(distance, 2.0, 5.0);
                let ahead = route.ahead(post).lerp(route.ahead(post + 1), share) * way;
                // The farthest come first, since sprites do not hide each other.
                let place = seen.partition_point(|other| other.distance > distance);
                seen.insert(place, Vehicle { moment, at, ahead, distance, opacity, rng });
            }
        }
        seen.iter().filter(|vehicle| vehicle.opacity > 0.0).for_each(|vehicle| (flow.draw)(sprites, vehicle));
    }
}

impl Vehicle<'_> {
    /// From metres to its right, up and ahead, to the world.
    fn place(&self, local: Vec3) -> Vec3 {
        self.at + right_of(self.ahead) * local.x + Vec3::Y * local.y + self.ahead * local.z
    }

    fn seen(&self, colour: Colour) -> Colour {
        self.moment.theme_look.seen(colour, self.distance).faded(self.opacity)
    }

    fn coat(&self) -> Colour {
        COATS[self.rng.clone().below(COATS.len())]
    }

    /// The faces that show of a block from `low` to `high`, whose front is `nose` times as wide as its back.
    fn block(&self, sprites: &mut Sprites, [low, high]: [Vec3; 2], nose: f32, [walls, top]: [Colour; 2]) {
        let outline = [(low.x, low.z), (high.x, low.z), (high.x * nose, high.z), (low.x * nose, high.z)];
        let [below, above] = [low.y, high.y].map(|y| outline.map(|(x, z)| self.place(vec3(x, y, z))));
        for (this, next, shade) in [(0, 1, 0.35), (1, 2, 0.2), (2, 3, 0.35), (3, 0, 0.2)] {
            if right_of(below[next] - below[this]).dot(self.moment.camera.eye - below[this]) > 0.0 {
                sprites.face(&[below[this], below[next], above[next], above[this]], self.seen(walls.mix(INK, shade)));
            }
        }
        sprites.face(&above, self.seen(top));
    }
}

fn draw_car(sprites: &mut Sprites, car: &Vehicle) {
    let (coat, camera, is_bus) = (car.coat(), car.moment.camera, car.rng.clone().chance(0.15));
    let (half, roof, cabin) = if is_bus { (3.6, 2.2, [-3.5, 3.5]) } else { (2.0, 1.4, [-1.4, 0.7]) };
    sprites.blot(
        car.at,
        [right_of(car.ahead) * 1.7, car.ahead * (half + 1.0)],
        INK.faded(0.7 * car.opacity),
        Edge::disc(0.5),
    );
    car.block(sprites, [vec3(-0.9, 0.2, -half), vec3(0.9, 0.6 * roof, half)], 1.0, [coat; 2]);
    car.block(sprites, [vec3(-0.8, 0.6 * roof, cabin[0]), vec3(0.8, roof, cabin[1])], 1.0, [GLASS, coat]);
    let (end, colour) = if car.ahead.dot(camera.eye - car.at) > 0.0 { (half, WHITE) } else { (-half, BRAKING) };
    let size = if car.moment.theme_look.is_night { 0.8 } else { 0.4 };
    for side in [-0.6, 0.6] {
        sprites.blot(car.place(vec3(side, 0.6, end)), camera.facing(size), colour.light(car.opacity), Edge::GLOW);
    }
}

fn draw_launch(sprites: &mut Sprites, boat: &Vehicle) {
    draw_hull(sprites, boat);
    boat.block(sprites, [vec3(-0.7, 0.7, -1.2), vec3(0.7, 1.6, 0.5)], 0.85, [GLASS, WHITE]);
}

fn draw_boat(sprites: &mut Sprites, boat: &Vehicle) {
    if boat.rng.clone().chance(0.45) {
        return draw_launch(sprites, boat);
    }
    draw_hull(sprites, boat);
    let heel = 0.5 + 0.3 * sin(1.5 * boat.moment.clock + boat.at.x / 30.0);
    let (foot, head) = (vec3(0.0, 1.0, 0.6), vec3(heel, 6.0, 0.6));
    for (clew, colour) in [(vec3(1.9, 1.2, -2.2), WHITE), (vec3(-1.0, 0.9, 3.2), boat.coat().mix(WHITE, 0.3))] {
        sprites.face(&[foot, head, clew].map(|corner| boat.place(corner)), boat.seen(colour));
    }
}

/// With its wake.
fn draw_hull(sprites: &mut Sprites, boat: &Vehicle) {
    for side in [-1.0, 1.0] {
        let wake = [(vec3(0.0, 0.0, 3.6), 0.9), (vec3(3.6 * side, 0.0, -9.0), 0.0), (vec3(0.4 * side, 0.0, -7.0), 0.0)];
        sprites.fan(
            wake.map(|(at, foam)| Edge::SOLID.vertex(boat.place(at), Vec2::ZERO, WHITE.faded(foam * boat.opacity))),
        );
    }
    let (stern, bow) = ([vec3(-1.1, 0.0, -2.4), vec3(1.1, 0.7, 0.8)], [vec3(-1.1, 0.0, 0.8), vec3(1.1, 0.7, 3.3)]);
    let is_coming = boat.ahead.dot(boat.moment.camera.eye - boat.at) > 0.0;
    for (part, nose) in if is_coming { [(stern, 1.0), (bow, 0.05)] } else { [(bow, 0.05), (stern, 1.0)] } {
        boat.block(sprites, part, nose, [boat.coat(), hex(0xf0d8b0)]);
    }
}
