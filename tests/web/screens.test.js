import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";

import { PHONE } from "./chromium.js";
import { eventually, HARDEST, newPlayer, onEachDevice, TWO_OUT } from "./player.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const EXERCISE = "#board=2,8,3/1,6,4/7,0,5&goal=spiral";

/** Looks over what is on show, as axe-core and as a person would. */
async function inspect(player, name) {
    await player.keepPicture(name);
    if (!(await player.page.evaluate(() => "axe" in window))) await player.page.addScriptTag({ path: AXE });
    const { violations } = await player.page.evaluate(() => window.axe.run());
    assert.deepEqual(
        violations.map((each) => `${name}: ${each.id}: ${each.nodes[0].html}`),
        [],
    );
}

onEachDevice((device) => {
    test("a game is played, hinted, finished, recorded, exported and reviewed", async (t) => {
        const player = await newPlayer(t, device);
        await player.open(TWO_OUT);
        await player.slide(4);
        await eventually(() => player.page.title(), "Tilewise - 3x3 - 1 move");
        await player.press("Undo");
        await player.press("Hint");
        await player.sees(/Slide 7 left/);
        await inspect(player, "play");
        await player.press("Play it");
        await player.boardBecomes("1,2,3/4,5,6/7,0,8");
        if (player.isPhone) await player.press("More");
        await player.press("Solve");
        await player.press("Solve it");
        await player.sees(/Solved for you in 3 moves/);
        await inspect(player, "finished");

        await player.press("Review");
        await player.sees(/This game took 3 moves/);
        await inspect(player, "stages");
        await player.press("Every move", "radio");
        await player.sees(/Exact/);
        await inspect(player, "review");
        await player.press("Records", "tab");
        await player.sees(/Games \| 1/);
        await inspect(player, "records");
        const csv = await player.downloadBy("Export CSV");
        assert.equal(csv.name, "records.csv");
        assert.match(csv.buffer.toString(), /1 2 3\/4 5 6\/0 7 8,.*,RR/);
    });

    test("the dialogs open, and a board is typed in a real field", async (t) => {
        const player = await newPlayer(t, device);
        await player.open(HARDEST);
        for (const name of ["Settings", "Copy, paste", ...(player.isPhone ? [] : ["Keys"])]) {
            await player.openTool(name);
            await eventually(
                () => player.page.getByRole("dialog").getAttribute("aria-label"),
                new RegExp(name.slice(0, 4)),
            );
            await inspect(player, name);
            await player.keys("Escape");
            await player.page.getByRole("dialog").waitFor({ state: "detached" });
        }
        await player.press("New");
        await player.sees(/Free play/);
        await inspect(player, "new");
        await player.press("More ways to play");
        await player.sees(/Shuffle/);
        await inspect(player, "more-ways");
        await player.press("Your own board");
        const field = player.control("Start as text", "textbox");
        await field.fill("1 2\n0 3");
        await player.sees(/1 \| Start \| 2 \| Start \| blank \| Start \| 3/);
        await inspect(player, "editor");
        await player.press("Play");
        await player.page.getByRole("dialog").waitFor({ state: "detached" });
        await player.boardBecomes("1,2/0,3");
    });

    test("the Lab steps and exports, and Compare gives the classic counts", async (t) => {
        const player = await newPlayer(t, device);
        await player.open(`${EXERCISE}&screen=lab&strategy=astar&heuristic=manhattan&step=3`);
        await player.sees(/Examined 3\b/);
        await player.press("Step");
        await player.sees(/Examined 4\b.*Generated 10\b/);
        await inspect(player, "lab");
        await player.press("End");
        await player.press("Report");
        await player.sees(/Proven shortest/);
        await inspect(player, "report");
        await player.press("Close");
        if (player.isPhone) await player.press("More", "radio");
        await player.press("Export…");
        const tree = await player.downloadBy("SVG");
        assert.match(tree.buffer.toString(), /^<svg/m);
        await player.press("Close");

        await player.page.keyboard.press("Control+4");
        await player.press("Race");
        await player.sees(/\b35\b.*\b490\b.*\b6\b.*\b34\b.*\b6\b.*3,528.*\b6\b/);
        await inspect(player, "race");
        await player.press("Heat map", "radio");
        await player.sees(/7,972/);
        await inspect(player, "heat-map");
        await player.open("#screen=experiment&up-to=6&count=2");
        await player.press("Run");
        await player.sees(/At distance 6/);
        await inspect(player, "experiment");
    });

    test("the lessons are listed, and one with a tree is followed", async (t) => {
        const player = await newPlayer(t, device);
        await player.open("#screen=learn");
        await player.sees(/Sliding and cycling/);
        await inspect(player, "lessons");
        await player.open("#lesson=search-1-tree&step=2");
        await player.sees(/Here is such a tree/);
        await inspect(player, "lesson");
    });
});

test("every strategy gives a hint, or says why it has none", async (t) => {
    const player = await newPlayer(t);
    await player.open(EXERCISE);
    await player.press("Strategy");
    await player.sees(/Breadth-first/);
    const buttons = await player.page.getByRole("dialog").getByRole("button").allTextContents();
    const strategies = buttons.filter((name) => name !== "Close");
    assert.equal(strategies.length, 17);
    await player.keys("Escape");
    for (const strategy of strategies) {
        await player.press("Strategy");
        await player.press(strategy);
        await player.press("Hint");
        await player.control("Play it").waitFor();
        await player.keys("Escape");
        await player.control("Hint").waitFor();
    }
});

test("the true distance on 4×4 comes from tables that are built once, while the game goes on", async (t) => {
    const player = await newPlayer(t, PHONE);
    const korf12 = "#board=14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15&goal=blank-first";
    const pieces = 9;
    await player.page.addInitScript(() => {
        window.tableWrites = 0;
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...values) {
            if (this.name === "tables")
                this.transaction.addEventListener("complete", () => window.tableWrites++);
            return put.apply(this, values);
        };
    });
    await player.open(korf12);
    await player.slide(3);
    await player.press("Undo");
    // A fast machine proves this board before it has any table.
    await eventually(async () => (await player.page.evaluate(() => window.tableWrites)) >= pieces);
    await player.sees(/True.{0,12}\b45\b(?!–)/);
    await player.page.addInitScript(() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...values) {
            if (this.name === "tables") throw new Error("a table was built again");
            return put.apply(this, values);
        };
        window.tableReads = 0;
        const get = IDBObjectStore.prototype.get;
        IDBObjectStore.prototype.get = function (key) {
            const request = get.call(this, key);
            if (this.name === "tables")
                request.addEventListener("success", () => (window.tableReads += request.result ? 1 : -1000));
            return request;
        };
    });
    await player.waitASecond();
    await player.reload();
    await player.sees(/True.{0,12}\b45\b(?!–)/);
    await eventually(async () => (await player.page.evaluate(() => window.tableReads)) >= pieces);
});

test("the daily board is the native one", async (t) => {
    const player = await newPlayer(t);
    await player.open("#daily=2026-12-26");
    await player.boardBecomes("0,7,2,5/15,10,8,1/13,9,3,11/4,6,14,12");
});

test("a finger swipes a tile", async (t) => {
    const player = await newPlayer(t, PHONE);
    await player.open(TWO_OUT);
    const box = await player.control("7", "gridcell").boundingBox();
    const touch = await player.page.context().newCDPSession(player.page);
    const at = (share) => [{ x: box.x + box.width * share, y: box.y + box.height / 2 }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0.8) });
    for (const share of [0.5, 0.2, -0.2])
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await player.boardBecomes("1,2,3/4,5,6/7,0,8");
    await player.page.setViewportSize({ width: 640, height: 360 });
    await eventually(async () => (await player.control("Play", "tab").boundingBox()).x > 500);
    await player.slide(8);
    await player.sees(/Solved in 2 moves/);
});
