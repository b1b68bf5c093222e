import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";

import { eventually, newPlayer, onEachDevice } from "./player.js";

const EXERCISE = "#board=2,8,3/1,6,4/7,0,5&goal=spiral&strategy=astar&heuristic=manhattan";
const HANDED_IN = {
    "key.csv": [
        "Exercise,Board,Goal,Strategy,Conventions",
        ...["123405786", "123456078", "123456708"].map(
            (board, at) => `${at + 1},${board},123456780,A* with Manhattan,A move costs 1.`,
        ),
    ].join("\n"),
    "=ann.txt": "123405786\n123450786\n123456780\n",
    "bo.txt": "123456078 h=99\n123456708 h=1\n123456780 h=0\n",
    "cy.txt": "It would not run.",
};

onEachDevice((device) => {
    test("a teacher prepares a lecture, sets thirty exercises and marks a wrong log", async (t) => {
        const teacher = await newPlayer(t, device);
        const openTool = async (name) => {
            await teacher.press("Tools");
            await teacher.press(name);
        };
        await teacher.open(`${EXERCISE}&screen=lab&ties=older`);
        if (teacher.isPhone) await teacher.press("Setup", "radio");
        await openTool("Side by side");
        await teacher.press("End");
        await teacher.sees(/A\*: 5 moves.*Greedy: 5 moves/);
        await teacher.keepPicture("side-by-side");
        await teacher.press("Back to one search");

        await openTool("Worksheets");
        await teacher.sees(/Ready: 30 different exercises/);
        await teacher.keepPicture("worksheets");
        const sheets = (await teacher.downloadBy("Save the sheets")).buffer.toString();
        assert.match(sheets, /ties go to the older board/i);
        const paper = await teacher.page.context().newPage();
        await paper.setContent(sheets);
        assert.equal((await paper.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 30);
        await paper.close();
        await teacher.press("Close");

        await openTool("Check my homework");
        await teacher.control("Log", "textbox").fill("283164705\n283104765\n283140765");
        await teacher.sees(/Step 3 took a board with f = 7/);
        await teacher.keepPicture("homework");
        await teacher.press("See it in the tree");
        await teacher.sees(/path from the start: UR/);
    });

    test("a student's formula is audited and kept, and so is the Lab", async (t) => {
        const student = await newPlayer(t, device);
        await student.open(`${EXERCISE}&screen=formula`);
        await student.control("Formula", "textbox").fill("sum_all(dx + dy)");
        await student.sees(/Not admissible/);
        await student.keepPicture("formula");
        await student.control("Name", "textbox").fill("<b>Mine");
        await student.press("Save and use");
        await student.press("End");
        await student.press("Report");
        await eventually(() => student.control("Save").isEnabled());
        const { buffer } = await student.downloadBy("Save");
        assert.match(buffer.toString(), /Lab report: A\* with &lt;b&gt;Mine/);
        await student.waitASecond();
        await student.reload();
        await student.press("Lab", "tab");
        await student.press("Report");
        await student.sees(/A\* with <b>Mine/);
    });

    test("a teacher marks a class from many files", async (t) => {
        const teacher = await newPlayer(t, device);
        await teacher.open("#screen=class");
        const [chooser] = await Promise.all([
            teacher.page.waitForEvent("filechooser"),
            teacher.press("Add files…"),
        ]);
        await chooser.setFiles(
            Object.entries(HANDED_IN).map(([name, text]) => ({
                name,
                mimeType: "text/plain",
                buffer: Buffer.from(text),
            })),
        );
        await teacher.sees(/Right: 1 of 3 logs.*These exercises have no log: 3/);
        await teacher.keepPicture("class");
        const marks = (await teacher.downloadBy("Save CSV")).buffer.toString();
        assert.match(marks, /^'=ann\.txt,1,Right,.*^bo\.txt,2,Wrong,1,wrong h,.*^cy\.txt,,Cannot tell,/ms);
        await teacher.press("bo.txt");
        await teacher.sees(/At step 1, h is 99/);
    });
});

test("a folder is marked, though it is dropped just as it comes over another control", async (t) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "class-"));
    t.after(() => fs.rmSync(folder, { recursive: true }));
    for (const [name, text] of Object.entries(HANDED_IN)) fs.writeFileSync(path.join(folder, name), text);
    const teacher = await newPlayer(t);
    await teacher.open(`${EXERCISE}&screen=lab`);
    const browser = await teacher.page.context().newCDPSession(teacher.page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    const drag = async (type, control) => {
        const { x, y } = await teacher.control(control).boundingBox();
        await browser.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data });
    };
    await drag("dragEnter", "Tools");
    await drag("dragOver", "Tools");
    await drag("drop", "Step");
    await teacher.sees(/Right: 1 of 3 logs/);
});

test("the lab report alone is printed", async (t) => {
    const student = await newPlayer(t);
    await student.page.addInitScript(() => (window.print = () => (window.hasPrinted = true)));
    await student.open(`${EXERCISE}&screen=lab&step=6`);
    await student.press("Report");
    await eventually(() => student.control("Print").isEnabled());
    await student.press("Print");
    await eventually(() => student.page.evaluate(() => window.hasPrinted));
    await student.page.emulateMedia({ media: "print" });
    assert.ok(await student.page.locator("#sheet .tree svg").first().isVisible());
});

test("a field hands over all that it is given", async (t) => {
    const teacher = await newPlayer(t);
    await teacher.open(`${EXERCISE}&screen=homework`);
    const padding = `${" ".repeat(60)}\n`.repeat(1000);
    await teacher.control("Log", "textbox").fill(`283164705\n283104765\n${padding}283140765`);
    await teacher.sees(/Step 3 took a board with f = 7/);
});

test("a search's time and its limit leave out the time for which it was paused", async (t) => {
    const player = await newPlayer(t);
    // Whenever the work gives way, an hour passes before it is called again.
    await player.page.addInitScript(() => {
        let skipped = 0;
        const now = performance.now.bind(performance);
        performance.now = () => now() + skipped;
        const post = MessagePort.prototype.postMessage;
        MessagePort.prototype.postMessage = function (...values) {
            if (window.event?.type === "message") skipped += 3600e3;
            return post.apply(this, values);
        };
    });
    await player.open("#board=8,6,7/2,5,4/3,0,1&screen=compare&strategies=bfs");
    await player.press("Race");
    await player.sees(/Breadth-first \| Shortest.*181,\d{3}/);
    assert.doesNotMatch(await player.words(), /time limit|\d,\d{3}(\.\d+)? s/i);
});
