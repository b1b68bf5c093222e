// Works the real build in Chromium by role and name, as a player or a screen reader would.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, describe } from "node:test";

import { DESKTOP, launchChromium, PHONE } from "./chromium.js";
import { EXACT_STACKS, listedAmong, watchPauses } from "./pauses.js";
import { serve } from "./site.js";

export const TWO_OUT = "#board=1,2,3/4,5,6/0,7,8";
export const HARDEST = "#board=8,6,7/2,5,4/3,0,1";
export const WITH_WORKERS = { context: { serviceWorkers: "allow" } };
const MILLISECONDS_TO_WAIT = 1000 * Number(process.env.TILEWISE_PATIENCE_SECONDS ?? 40);

const browser = await launchChromium(EXACT_STACKS);
after(() => browser.close());

/** Waits for `look` to give what is expected, and else fails with what it last gave. */
export async function eventually(look, expected = true) {
    const deadline = Date.now() + MILLISECONDS_TO_WAIT;
    for (;;) {
        const seen = await look();
        try {
            return expected instanceof RegExp
                ? assert.match(seen, expected)
                : assert.deepEqual(seen, expected);
        } catch (error) {
            if (Date.now() > deadline) throw error;
        }
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
}

export class Player {
    /** `frame` is the page, or the frame in it that holds the game. */
    constructor(page, site, isPhone, frame = page) {
        Object.assign(this, { page, site, isPhone, frame });
    }

    async open(link = "") {
        await this.page.goto(this.site.url + link);
        await this.ready();
    }

    async reload() {
        await this.page.reload();
        await this.ready();
    }

    ready() {
        return this.frame.locator("#cover").waitFor({ state: "hidden" });
    }

    isKeptForOffline() {
        return eventually(() => this.page.evaluate(() => navigator.serviceWorker.controller !== null));
    }

    async inAnotherTab(link = "") {
        const other = new Player(await this.page.context().newPage(), this.site, this.isPhone);
        await other.open(link);
        return other;
    }

    /** The same files, as another site of the same origin. */
    async inAnotherFolder(link = "") {
        const site = { ...this.site, url: this.site.url.replace("week%203", "week%204") };
        return new Player(this.page, site, this.isPhone).inAnotherTab(link);
    }

    control(name, role = "button") {
        return this.frame.getByRole(role, { name, exact: true }).first();
    }

    /** The focus scrolls to a control that is out of sight. */
    async bringIntoSight(name, role = "button") {
        const control = this.control(name, role);
        // An element may be replaced at any moment, and then has no box.
        const height = async () => (await control.boundingBox())?.height ?? 0;
        if ((await height()) < 20) {
            await control.focus();
            await eventually(async () => (await height()) >= 20);
        }
        return control;
    }

    /** A player looks before they press: a quick press at the place of the last would be a second tap. */
    async press(name, role = "button") {
        const control = await this.bringIntoSight(name, role);
        const { x, y, width, height } = (await control.boundingBox()) ?? {};
        const [lastX, lastY, lastTime] = this.lastPress ?? [];
        const place = [x + width / 2, y + height / 2];
        if (Math.hypot(place[0] - lastX, place[1] - lastY) < 70)
            await this.page.waitForTimeout(Math.max(0, lastTime + 600 - Date.now()));
        await (this.isPhone ? control.tap() : control.click());
        this.lastPress = [...place, Date.now()];
    }

    slide(tile) {
        return this.press(String(tile), "gridcell");
    }

    /** One of the header's buttons, which a phone keeps in its menu. */
    async openTool(name) {
        if (this.isPhone) await this.press("Menu");
        await this.press(name);
    }

    async keys(...keys) {
        for (const key of keys) await this.page.keyboard.press(key);
    }

    /** As a link has it. */
    board() {
        return this.frame
            .getByRole("grid")
            .getByRole("row")
            .evaluateAll((rows) =>
                rows
                    .map((row) =>
                        Array.from(row.children, (cell) => cell.textContent.replace("blank", "0")).join(),
                    )
                    .join("/"),
            );
    }

    boardBecomes(board) {
        return eventually(() => this.board(), board);
    }

    /** All the words of the mirror, with a bar between each two. */
    words() {
        return this.frame.locator("#mirror *").evaluateAll((elements) =>
            elements
                .flatMap((each) => [
                    each.childElementCount === 0 && each.textContent,
                    each.ariaLabel,
                    each.ariaDescription,
                ])
                .filter(Boolean)
                .join(" | "),
        );
    }

    sees(pattern) {
        return eventually(() => this.words(), pattern);
    }

    isTold(pattern) {
        return eventually(() => this.frame.getByRole("status").textContent(), pattern);
    }

    /** The second within which a change is promised to be kept. */
    waitASecond() {
        return this.page.waitForTimeout(1000);
    }

    async downloadBy(name) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
        return { name: download.suggestedFilename(), buffer: fs.readFileSync(await download.path()) };
    }

    async chooseBy(name, file) {
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(name)]);
        await chooser.setFiles({ mimeType: "application/octet-stream", ...file });
    }

    async copyLink() {
        await this.openTool("Copy, paste");
        await this.press("Copy: A link to this screen");
        await this.isTold(/Copied/);
        return this.page.evaluate(() => navigator.clipboard.readText());
    }

    /** The red, green and blue at a place, which is given in shares of the page. */
    async colourAt(x, y) {
        const picture = (await this.page.screenshot()).toString("base64");
        return this.page.evaluate(
            async ([picture, x, y]) => {
                const image = await createImageBitmap(
                    new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]),
                );
                const context = new OffscreenCanvas(1, 1).getContext("2d");
                context.drawImage(image, -Math.floor(x * image.width), -Math.floor(y * image.height));
                return Array.from(context.getImageData(0, 0, 1, 1).data.slice(0, 3));
            },
            [picture, x, y],
        );
    }

    /** With TILEWISE_SHOTS naming a folder, there is a picture to look at. */
    async keepPicture(name) {
        const folder = process.env.TILEWISE_SHOTS;
        if (!folder) return;
        await this.page.waitForTimeout(500);
        await this.page.screenshot({
            path: path.join(folder, `${name}-${this.isPhone ? "phone" : "desktop"}.png`),
        });
    }
}

/**
 * A first visit, in a browser with nothing stored. The test fails if the page throws, asks another host for
 * anything, or pauses work under a function in never_paused.txt.
 */
export async function newPlayer(test, device = DESKTOP, options = {}) {
    const site = options.site ?? (await serve());
    const context = await (options.browser ?? browser).newContext({
        ...device,
        colorScheme: "dark",
        permissions: ["clipboard-read", "clipboard-write"],
        serviceWorkers: "block",
        ...options.context,
    });
    context.setDefaultTimeout(MILLISECONDS_TO_WAIT);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => {
        if (!/^(data:|blob:|file:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()))
            faults.push(request.url());
    });
    const pausedUnder = await watchPauses(context);
    test.after(async () => {
        await context.close();
        site.close();
        assert.deepEqual([...faults, ...listedAmong(pausedUnder)], []);
    });
    return Object.assign(new Player(await context.newPage(), site, device === PHONE), { pausedUnder });
}

export function onEachDevice(tests) {
    describe("on a desktop", () => tests(DESKTOP));
    describe("on a phone", () => tests(PHONE));
}
