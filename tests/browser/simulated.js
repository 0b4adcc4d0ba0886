// Simulated players. They read the page's state and answer with touches or keys.

const clamp = (value) => Math.max(-1, Math.min(1, value));

/** The stick that heads for the next gate: right and up, from -1 to 1. */
export function aim({ position, velocity, next_gate: gate }) {
  const [x, y, z] = gate.map((coordinate, axis) => coordinate - position[axis]);
  const turn = Math.atan2(velocity[0] * z - velocity[2] * x, velocity[0] * x + velocity[2] * z);
  return [clamp(2.6 * turn), clamp((5 * y) / Math.max(10, Math.hypot(x, z)))];
}

/** Races with one thumb until `isDone`. */
export async function raceByThumb(player, isDone, [x, y] = [170, 260]) {
  await player.down(x, y);
  const act = ({ drone, buttons }) => {
    const back = buttons.find(({ id }) => id === "respawn");
    if (back) return player.tap(back.x + 24, back.y + 24, 9);
    const [right, up] = aim(drone);
    return player.move(x + 43 * right, y - 43 * up);
  };
  const state = await player.until(isDone, { limit: 150, step: 0.13, act });
  await player.up();
  return state;
}

/** Flaps whenever the dragon sinks below `height` metres over the ground, until `isDone`. */
export function flapAlong(player, height, isDone) {
  const isSinking = ({ position, velocity, ground }) => velocity[1] < -12 || position[1] + 0.7 * velocity[1] < ground + height;
  const act = ({ dragon }) => isSinking(dragon) && player.tap(200, 220);
  return player.until(isDone, { limit: 60, step: 0.2, act });
}

/** The point `[right, down]` of the middle of a player's `view`, as they see it from their side of the screen. */
export function inView({ x, y, w, h, right: [alongX, alongY] }, [right, down]) {
  return [x + w / 2 + right * alongX - down * alongY, y + h / 2 + right * alongY + down * alongX];
}

/** Each player on a shared screen races with one thumb in their own view, until `isDone`. */
export async function raceTogether(player, isDone) {
  const { players } = await player.state();
  const fingers = players.map((_, finger) => finger).filter((finger) => !player.fingers.has(finger));
  for (const finger of fingers) await player.down(...inView(players[finger].view, [-30, 60]), finger);
  const act = ({ players }) => {
    for (const [finger, drone] of players.entries()) {
      const [right, up] = drone.next_gate ? aim(drone) : [0, 0];
      const [x, y] = inView(drone.view, [-30 + 43 * right, 60 - 43 * up]);
      player.fingers.set(finger, { x, y });
    }
    return player.touch("touchMove", [...player.fingers.keys()]);
  };
  const state = await player.until(isDone, { limit: 70, step: 0.17, act });
  for (const finger of players.keys()) await player.up(finger);
  return state;
}
