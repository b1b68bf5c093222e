// What the browser's build takes for granted. Every test with a player also checks each pause against the list.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { FUNCTIONS, listedAmong, NEVER_PAUSED } from "./pauses.js";
import { HARDEST, newPlayer } from "./player.js";
import { BUILD, bytesBeforeFirstBoard } from "./site.js";

test("each pattern in never_paused.txt matches a function of the program", () => {
    assert.deepEqual(
        NEVER_PAUSED.filter((pattern) => !FUNCTIONS.some((name) => pattern.test(name))),
        [],
    );
});

test("no background work begins in a function on that list", () => {
    const beginnings = FUNCTIONS.filter((name) =>
        /^std::.*__func<.*Job<.*::start<.*>::operator\(\)\(\)$/.test(name),
    );
    assert.ok(beginnings.length > 10);
    assert.deepEqual(listedAmong(beginnings), []);
});

test("the tests see what is under a pause", async (t) => {
    const player = await newPlayer(t);
    await player.open(HARDEST);
    await player.sees(/True distance \| 31/);
    assert.ok(Array.from(player.pausedUnder).some((name) => name.includes("tilewise::TableStore::")));
});

test("nothing catches that is built without unwinding, where it would do nothing", () => {
    const read = (file) => fs.readFileSync(file, "utf8");
    const catches = (file) => /\btry\s*\{/.test(read(file));
    const game = path.join(import.meta.dirname, "../../game");
    const headers = fs.readdirSync(game, { recursive: true }).filter((name) => name.endsWith(".h"));
    const sources = JSON.parse(read(path.join(BUILD, "wasm/compile_commands.json")))
        .filter(({ file, command }) => /\/game\/.*\/Unity\//.test(file) && !command.includes("-fexceptions"))
        .flatMap(({ file }) => Array.from(read(file).matchAll(/#include "(.*)"/g), ([, source]) => source));
    assert.ok(sources.length > 100);
    const shared = headers.filter((name) => !/^(storage|host)\//.test(name));
    assert.deepEqual([...sources, ...shared.map((name) => path.join(game, name))].filter(catches), []);
});

test("under 2 MB is downloaded before the first board", () => {
    const bytes = bytesBeforeFirstBoard();
    assert.ok(bytes < 2e6, `it is ${bytes} bytes`);
});
