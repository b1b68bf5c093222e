/** A likeness of the board that was left. It is on show, and takes taps, while the game starts. */
import { styleWith } from "./colours.ts";
import { notedLocally, noteLocally } from "./notes.ts";
import type { FrameRecord, Item, Rect } from "./record.ts";

interface Sketch {
    windowWidth: number;
    /** CSS pixels to one of the canvas's. */
    scale: number;
    colours: FrameRecord["colours"];
    well: Rect;
    cells: Item[];
}

/** The cover's script and the page's are two programs, so this passes between them on the element. */
interface Tapped extends HTMLElement {
    labels?: string;
    taps?: number[];
}

const cellsIn = (record: FrameRecord) => record.items.filter((item) => item.role === "gridcell");
const labelsOf = (cells: Item[]) => cells.map((cell) => cell.label).join();

/** Only a board whose tiles have their colours in the record can be drawn from it. */
export function noteSketch(record: FrameRecord | undefined, width: number): void {
    const well = record?.items.find((item) => item.role === "grid")?.whole;
    if (record === undefined || well === undefined || !cellsIn(record).some((cell) => cell.face))
        return noteLocally("sketch", "");
    const sketch: Sketch = {
        windowWidth: innerWidth,
        scale: width / record.size[0],
        colours: record.colours,
        well,
        cells: cellsIn(record),
    };
    noteLocally("sketch", JSON.stringify(sketch));
}

function place(element: HTMLElement, rect: Rect, scale: number): void {
    const [left, top, width, height] = rect.map((length) => `${length * scale}px`);
    Object.assign(element.style, { left, top, width, height });
}

/** The cells from the one that was tapped to the blank, if they are in line. */
function runBetween(cells: Item[], tapped: number, blank: number): number[] {
    const [from, to] = [cells[tapped]?.whole, cells[blank]?.whole];
    const axis = [0, 1].find((each) => from?.[each] === to?.[each]);
    if (axis === undefined) return [];
    const run = Array.from(cells.keys()).filter(
        (cell) => cells[cell]?.whole[axis] === from?.[axis] && (cell - tapped) * (cell - blank) <= 0,
    );
    return tapped < blank ? run : run.reverse();
}

export function drawSketch(sheet: Tapped): void {
    const noted = notedLocally("sketch");
    if (noted === "" || location.hash !== "") return;
    const { windowWidth, scale, colours, well, cells } = JSON.parse(noted) as Sketch;
    if (windowWidth !== innerWidth) return;
    styleWith(colours);
    place(sheet.appendChild(document.createElement("div")), well, scale);

    const taps: number[] = [];
    const tiles = cells.map(({ label, whole, face, ink }) => {
        if (face === undefined) return undefined;
        const tile = sheet.appendChild(document.createElement("span"));
        tile.textContent = label;
        Object.assign(tile.style, { background: face, color: ink, fontSize: `${whole[2] * scale * 0.42}px` });
        place(tile, whole, scale);
        return tile;
    });
    sheet.addEventListener("click", (event) => {
        const tapped = tiles.findIndex((tile) => tile === event.target);
        const run = runBetween(cells, tapped, tiles.indexOf(undefined));
        if (tapped === -1 || run.length === 0) return;
        taps.push(tapped);
        let carried: HTMLElement | undefined;
        for (const cell of run) {
            [carried, tiles[cell]] = [tiles[cell], carried];
            const [tile, rect] = [tiles[cell], cells[cell]?.whole];
            if (tile && rect) place(tile, rect, scale);
        }
    });
    Object.assign(sheet, { labels: labelsOf(cells), taps, hidden: false });
}

/** The cells that were tapped. There are none if the game has opened on another board. */
export function takeTaps(sheet: Tapped, first: FrameRecord | undefined): number[] {
    const taps = first && sheet.labels === labelsOf(cellsIn(first)) ? sheet.taps : undefined;
    sheet.remove();
    return taps ?? [];
}
