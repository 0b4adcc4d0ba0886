// One recording gives one checksum on x86-64, on ARM64 and in wasm. tools/test builds the two programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { launch } from "../browser/harness.js";

const site = await launch();
const work = mkdtempSync(path.join(tmpdir(), "updraft-"));
after(() => site.close().then(() => rmSync(work, { recursive: true })));

const run = (command, ...rest) => JSON.parse(execFileSync(command, [...rest, "--json"], { cwd: work }));
const native = (...rest) => run(process.env.UPDRAFT_NATIVE, ...rest);
const arm = (...rest) => run("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", process.env.UPDRAFT_ARM64, ...rest);

const RUNS = {
  race: ["race", "--track", "skyline", "--pilots", "pro,easy,easy", "--seed", "7"],
  raid: ["dragon", "--seed", "7", "--seconds", "170"],
  "raid over the first country": ["dragon", "--generator", "1", "--seed", "7", "--seconds", "60"],
  classic: ["dragon", "--classic", "--seed", "7", "--seconds", "40"],
};

for (const [name, command] of Object.entries(RUNS)) {
  test(`a recorded ${name} gives one checksum everywhere`, async () => {
    const { checksum } = native(...command, "--record", "run.txt");
    assert.equal(arm(...command).checksum, checksum, "flown afresh on ARM64");
    for (const target of [native, arm]) {
      const verified = target("verify", "run.txt");
      assert.deepEqual([verified.status, verified.checksum], ["verified", checksum]);
    }

    const player = await site.open("");
    await player.drop(readFileSync(path.join(work, "run.txt"), "utf8"));
    const { replay } = await player.until((state) => state.replay);
    assert.ok(replay.ticks > 1200 && replay.checksum !== checksum);
    await player.tap(...(await player.find("seek")));
    await player.wait(1);
    await player.shot(`replay-${name}`);
    const end = await player.until((state) => state.paused, { limit: 120, step: 2 });
    assert.equal(end.replay.checksum, checksum);
    await player.leave();
  });
}

test("a race flown in the browser verifies on the others, and its pilots flew as theirs do", async () => {
  const player = await site.open("?play=dash&demo=1&seed=7&level=easy");
  await player.until(({ page }) => page === "results", { limit: 120, step: 2 });
  // The recording is whole once the rivals are home too.
  await player.wait(45);
  await player.press("watch");
  writeFileSync(path.join(work, "web.txt"), (await player.download("save-replay")).buffer);
  await player.leave();
  const { checksum } = native(...RUNS.race);
  for (const target of [native, arm]) assert.equal(target("verify", "web.txt").checksum, checksum);
});
