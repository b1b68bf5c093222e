import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE } from "./chromium.js";
import { colourOfTile, plainPicture, tileBecomesRed } from "./pictures.js";
import { eventually, newPlayer, onEachDevice, TWO_OUT } from "./player.js";

onEachDevice((device) => {
    test("the player's own picture is chosen, shown and kept", async (t) => {
        const player = await newPlayer(t, device);
        await player.open(TWO_OUT);
        await player.openTool("Settings");
        await player.press("Choose a picture…");
        const picture = await plainPicture(player, player.isPhone ? "image/jpeg" : "image/webp");
        await player.chooseBy("Your own picture…", { ...picture, buffer: picture.buffer.subarray(0, -40) });
        await player.isTold(/cut short/);
        await player.keepPicture("pictures");
        await player.chooseBy("Your own picture…", picture);
        await player.press("Use it");
        await player.control("Choose a picture…").waitFor();
        await player.waitASecond();
        await player.reload();
        await tileBecomesRed(player, 5);
    });
});

test("one of our pictures is drawn, once the host gives it", async (t) => {
    const player = await newPlayer(t, PHONE);
    player.site.failing.set("drawings-", 503);
    await player.open(`${TWO_OUT}&picture=reef`);
    await eventually(() => player.site.requests.some((name) => name.startsWith("drawings-")));
    await player.keepPicture("no-reef");
    player.site.failing.clear();
    await eventually(async () => {
        const [red, , blue] = await colourOfTile(player, 2);
        return blue > red + 60 && blue > 170;
    });
    await player.keepPicture("reef");
});

test("boards come by paste, by drop and by the chooser, and go by copy", async (t) => {
    const player = await newPlayer(t);
    await player.open();
    await player.page.evaluate(() => navigator.clipboard.writeText("1 2\n0 3"));
    await player.keys("Control+v");
    await player.boardBecomes("1,2/0,3");

    await player.page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["0 1\r\n3 2\r\n"], "week 1.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await player.boardBecomes("0,1/3,2");
    await player.keys("Meta+c");
    await eventually(() => player.page.evaluate(() => navigator.clipboard.readText()), "0 1/3 2");

    await player.openTool("Copy, paste");
    await player.chooseBy("Open a file…", {
        name: "لغز 問題.txt",
        buffer: Buffer.from("1 2/0 3\n1 0/3 2\n"),
    });
    await player.sees(/لغز 問題\.txt: two boards\. Which is meant/);
    await player.keepPicture("other-scripts");
    await player.press("Board 2, line 2");
    await player.boardBecomes("1,0/3,2");

    await player.page.evaluate((link) => navigator.clipboard.writeText(link), TWO_OUT);
    await player.openTool("Copy, paste");
    await player.press("Paste (Ctrl+V)");
    await player.boardBecomes("1,2,3/4,5,6/0,7,8");
    assert.deepEqual(
        player.site.requests.filter((name) => !player.site.files.has(name)),
        [],
    );
});
