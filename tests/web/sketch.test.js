// The board that was left is on show, and takes taps, while the game starts.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE } from "./chromium.js";
import { newPlayer } from "./player.js";

const BOARD = "#board=1,2,3/4,5,6/0,7,8";

/** Opens the page again, and holds the game back until the function that it gives is called. */
async function returnSlowly(player, link = "") {
    await player.waitASecond();
    await player.page.goto("about:blank");
    let letCome;
    const mayCome = new Promise((resolve) => (letCome = resolve));
    await player.page.route("**/game-*", (route) => mayCome.then(() => route.continue()), { times: 1 });
    await player.page.goto(player.site.url + link);
    return () => {
        letCome();
        return player.ready();
    };
}

const sketched = (player, tile) => player.page.locator("#sketch span", { hasText: String(tile) });

test("the board that was left is where it will be, and its taps are kept", async (t) => {
    const player = await newPlayer(t, PHONE);
    await player.open(BOARD);
    const place = await player.control("5", "gridcell").boundingBox();
    const start = await returnSlowly(player);
    for (const [side, length] of Object.entries(await sketched(player, 5).boundingBox()))
        assert.ok(Math.abs(length - place[side]) < 1, side);
    // 5 is not in line with the blank until 1 has pushed 4 down, and 2 has gone left.
    for (const tile of [5, 1, 2, 5]) await sketched(player, tile).tap();
    await player.keepPicture("sketch");
    await start();
    await player.boardBecomes("2,5,3/1,0,6/4,7,8");
    await player.sees(/Moves \| 4/);

    const startAgain = await returnSlowly(player);
    await sketched(player, 6).tap();
    await startAgain();
    await player.boardBecomes("2,5,3/1,6,0/4,7,8");
});

test("a game that was begun on the sketch sets no best time", async (t) => {
    const player = await newPlayer(t);
    await player.open(BOARD);
    const start = await returnSlowly(player);
    for (const tile of [7, 8]) await sketched(player, tile).click();
    await start();
    await player.sees(/Solved in 2 moves/);
    await player.press("Records", "tab");
    await player.sees(/Paused: /);
});

test("taps on a board that another tab has since changed are not made", async (t) => {
    const player = await newPlayer(t, PHONE);
    await player.open(BOARD);
    const start = await returnSlowly(player);
    const other = await player.inAnotherTab("#board=1,2,3/4,0,6/7,5,8");
    await other.slide(4);
    await other.waitASecond();
    await player.page.bringToFront();
    await sketched(player, 1).tap();
    await start();
    await player.sees(/Moves \| 1/);
    assert.equal(await player.board(), "1,2,3/0,4,6/7,5,8");
});

test("there is no sketch of a picture, of another screen, or before a link", async (t) => {
    const player = await newPlayer(t, PHONE);
    for (const [left, opened] of [
        [`${BOARD}&picture=owl`, ""],
        [BOARD, "#size=4x4"],
        ["#screen=lab", ""],
    ]) {
        await player.open(left);
        await player.waitASecond();
        const start = await returnSlowly(player, opened);
        assert.equal(await player.page.locator("#sketch").isVisible(), false, left);
        await start();
    }
});
