// The learned weights and our pictures, which come after the first board. my-puzzle.test.js has the scanner, which does too.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP } from "./chromium.js";
import { eventually, newPlayer } from "./player.js";
import { oneFile } from "./site.js";

const LARGE = "#size=5x5&seed=1";
const BY_WEIGHTS = `${LARGE}&strategy=learned-beam&beam-width=20`;

async function getsAHint(player) {
    await player.press("Hint");
    await player.control("Play it").waitFor();
}

test("the later parts are asked for after the first board, and once", async (t) => {
    const player = await newPlayer(t);
    await player.open(BY_WEIGHTS);
    await getsAHint(player);
    const afterFirstFrame = () =>
        player.page.evaluate(() => {
            const [{ startTime }] = performance.getEntriesByName("first frame");
            return performance
                .getEntriesByType("resource")
                .filter((file) => file.name.endsWith(".bin") && file.startTime >= startTime)
                .map((file) => /(\w+)-\w+\.bin$/.exec(file.name)[1])
                .sort();
        });
    await eventually(afterFirstFrame, ["drawings", "scanner", "weights", "worker"]);
});

test("without the weights auto still answers, and the learned beam says why not until they come", async (t) => {
    const player = await newPlayer(t);
    player.site.failing.set("weights-", 503);
    await player.open(LARGE);
    await getsAHint(player);

    await player.open(BY_WEIGHTS.replace("seed=1", "seed=2"));
    await player.press("Hint");
    await player.sees(/learned score has not been fetched/);
    player.site.failing.clear();
    await player.open(BY_WEIGHTS.replace("seed=1", "seed=3"));
    await getsAHint(player);
});

test("auto answers while the host is silent about the weights", async (t) => {
    const player = await newPlayer(t);
    player.site.failing.set("weights-", "nothing");
    await player.open(LARGE);
    await getsAHint(player);
    assert.equal(player.site.requests.filter((name) => name.startsWith("weights-")).length, 1);
});

test("the one file has the weights", async (t) => {
    const player = await newPlayer(t, DESKTOP, { site: oneFile() });
    await player.open(BY_WEIGHTS);
    await getsAHint(player);
});
