import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { DESKTOP, launchChromium, PHONE } from "./chromium.js";
import { EXACT_STACKS } from "./pauses.js";
import { eventually, HARDEST, newPlayer, Player, TWO_OUT, WITH_WORKERS } from "./player.js";
import { BUILD, builtFiles, oneFile, serve } from "./site.js";

const versionOf = (player) => player.page.locator("meta[name=version]").getAttribute("content");

test("as one file from disk, it plays, keeps its game, and copies links from the #", async (t) => {
    const player = await newPlayer(t, DESKTOP, { site: oneFile() });
    await player.open(HARDEST);
    await player.slide(5);
    await player.boardBecomes("8,6,7/2,0,4/3,5,1");
    await player.waitASecond();
    await player.reload();
    assert.equal(await player.copyLink(), "#board=8,6,7/2,0,4/3,5,1&goal=standard");

    await player.press("Close");
    await player.openTool("Settings");
    await player.page.getByRole("textbox").fill("https://example.org/puzzle/");
    await player.press("Close");
    await player.openTool("Copy, paste");
    await player.sees(/https:\/\/example\.org\/puzzle\/#board=/);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
    test(`it plays in another site's iframe ${sandbox}`, async (t) => {
        const outer = await newPlayer(t);
        const course = await serve(
            new Map([
                [
                    "index.html",
                    `<input autofocus><iframe ${sandbox} width=800 height=600 src="${outer.site.url}${TWO_OUT}"></iframe>`,
                ],
            ]),
        );
        t.after(course.close);
        // With no origin of its own, the frame can fetch the game only if the host allows any to.
        if (sandbox) outer.site.files.set("index.html", fs.readFileSync(path.join(BUILD, "tilewise.html")));
        await outer.page.goto(course.url.replace("127.0.0.1", "localhost"));
        const player = new Player(outer.page, outer.site, false, outer.page.frameLocator("iframe"));
        await player.boardBecomes("1,2,3/4,5,6/0,7,8");
        if (sandbox) await player.isTold(/not saving/);
        assert.equal(await outer.page.evaluate(() => document.activeElement.tagName), "INPUT");
        await player.slide(7);
        await player.keys("ArrowLeft");
        await player.sees(/Solved in 2 moves/);
    });
}

test("it can be installed, and works offline after one visit, with weights that it had not used", async (t) => {
    const player = await newPlayer(t, PHONE, WITH_WORKERS);
    await player.open();
    await player.isKeptForOffline();
    const browser = await player.page.context().newCDPSession(player.page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    assert.deepEqual(
        installabilityErrors.filter((error) => error.errorId !== "in-incognito"),
        [],
    );

    player.site.close();
    const later = await player.inAnotherTab(`index.html${TWO_OUT}`);
    await later.slide(8);
    await later.sees(/Solved in 2 moves/);
    await later.open("index.html#size=5x5&seed=1&strategy=learned-beam&beam-width=20");
    await later.press("Hint");
    await later.control("Play it").waitFor();
});

test("a chat finds a title and a picture for a link, and a launcher an icon that it may mask", () => {
    const files = builtFiles();
    const sizeOf = (name) => `${files.get(name).readUInt32BE(16)}x${files.get(name).readUInt32BE(20)}`;
    const page = files.get("index.html").toString();
    assert.match(page, /property="og:title" content="Tilewise"/);
    const [, picture] = /property="og:image" content="(.*?)"/.exec(page);
    assert.equal(sizeOf(path.basename(picture)), "1200x630");
    for (const manifest of ["manifest.webmanifest", "kiosk.webmanifest"]) {
        const icon = JSON.parse(files.get(manifest)).icons.find((each) => each.purpose === "maskable");
        assert.equal(sizeOf(icon.src), icon.sizes);
    }
});

test("a new version comes whole, at the next opening, and half of one never does", async (t) => {
    const player = await newPlayer(t, DESKTOP, WITH_WORKERS);
    await player.open(HARDEST);
    await player.isKeptForOffline();
    const old = await versionOf(player);
    const files = player.site.files;
    const game = Array.from(files.keys()).find((name) => name.startsWith("game-"));
    const renew = (name) =>
        files.set(
            name,
            files.get(name).toString().replaceAll(old, "new-version").replaceAll(game, "game-new.bin"),
        );
    const update = () =>
        player.page.evaluate(async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (!["activated", "redundant"].includes(installing.state))
                await new Promise((resolve) => (installing.onstatechange = resolve));
            return installing.state;
        });

    renew("service-worker.js");
    renew("index.html");
    assert.equal(await update(), "redundant");
    assert.equal(await versionOf(await player.inAnotherTab()), old);

    files.set("game-new.bin", files.get(game));
    files.delete(game);
    await player.page.bringToFront();
    await player.slide(5);
    await eventually(() => update().catch(() => "activated"), "activated");
    assert.equal(await versionOf(player), old);
    await player.waitASecond();
    await player.reload();
    assert.equal(await versionOf(player), "new-version");
    await player.boardBecomes("8,6,7/2,0,4/3,5,1");
});

test("something is on show before the game has come, and a download that fails or is cut short says so", async (t) => {
    const player = await newPlayer(t, PHONE);
    let fail;
    await player.page.route("**/game-*", (route) => (fail = () => route.fulfill({ status: 503 })));
    await player.page.goto(player.site.url);
    await player.page.getByText("Loading Tilewise…").waitFor();
    await player.keepPicture("loading");
    await eventually(() => fail !== undefined);
    await fail();
    await player.page.getByText(/could not start: its download failed \(503\)/).waitFor();
    await player.page.unrouteAll();

    const [name, whole] = Array.from(player.site.files).find(([name]) => name.startsWith("game-"));
    player.site.files.set(name, whole.subarray(0, 100_000));
    await player.page.reload();
    await player.page.getByText(/could not start/).waitFor();
    player.site.files.set(name, whole);
    await player.page.getByRole("button", { name: "Try again" }).tap();
    await player.control("Hint").waitFor();
});

test("it draws no frames while nothing moves", async (t) => {
    const player = await newPlayer(t);
    await player.page.addInitScript(() => {
        window.framesDrawn = 0;
        const clear = WebGLRenderingContext.prototype.clear;
        WebGLRenderingContext.prototype.clear = function (mask) {
            ++window.framesDrawn;
            return clear.call(this, mask);
        };
    });
    await player.open(HARDEST);
    await player.sees(/True distance \| 31/);
    const drawn = () => player.page.evaluate(() => window.framesDrawn);
    await eventually(async () => {
        const before = await drawn();
        await player.page.waitForTimeout(3500);
        return before > 0 && (await drawn()) === before;
    });
});

test("it draws without WebGL", async (t) => {
    const browser = await launchChromium("--disable-3d-apis", EXACT_STACKS);
    const player = await newPlayer(t, DESKTOP, { browser });
    t.after(() => browser.close());
    await player.open(HARDEST);
    await eventually(() => player.colourAt(0.06, 0.15), [0xe9, 0xe3, 0xd5]);
});
