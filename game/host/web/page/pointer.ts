import type { Focus } from "./focus.ts";
import type { Pointer } from "./game.ts";
import type { Loop } from "./loop.ts";
import { controlOf, isTextField } from "./mirror.ts";

/** In the units of each of WheelEvent's modes: pixels, lines and pages. */
const NOTCH = [100, 3, 0.2];
const MILLISECONDS_UNTIL_A_CLICK = 500;

/** Hands the mouse and fingers to the game, through the mirror that lies over it. */
export function listenToPointers(stage: HTMLElement, loop: Loop, focus: Focus): void {
    const down = new Set<number>();
    let liftedAt = -Infinity;

    const send = (
        action: Pointer["action"],
        at: {
            clientX: number;
            clientY: number;
            pointerId?: number;
            pointerType?: string;
            timeStamp?: number;
        },
    ) => {
        const box = stage.getBoundingClientRect();
        const pointer = {
            action,
            id: at.pointerId ?? 0,
            isFinger: at.pointerType === "touch",
            x: (at.clientX - box.left) / box.width,
            y: (at.clientY - box.top) / box.height,
            stamp: at.timeStamp ?? performance.now(),
        };
        loop.tell((game) => game.point(pointer));
    };
    const lift = (action: "up" | "cancel", event: PointerEvent) => {
        if (!down.delete(event.pointerId)) return;
        liftedAt = event.timeStamp;
        send(action, event);
        // Some browsers open a chooser or the clipboard only from within the gesture.
        loop.tick();
    };

    stage.addEventListener("pointerdown", (event) => {
        const isUnseen = event.target instanceof Element && event.target.classList.contains("unseen");
        if (event.button !== 0 || isTextField(event.target) || isUnseen) return;
        down.add(event.pointerId);
        // The element under it may be gone before it lifts.
        stage.setPointerCapture(event.pointerId);
        focus.rest();
        send("down", event);
    });
    stage.addEventListener("pointermove", (event) => {
        if (event.pointerType !== "touch" || down.has(event.pointerId)) send("move", event);
    });
    stage.addEventListener("pointerup", (event) => lift("up", event));
    stage.addEventListener("pointercancel", (event) => lift("cancel", event));
    stage.addEventListener("pointerleave", (event) => {
        if (event.pointerType !== "touch") send("leave", event);
    });
    // A click leaves the keys with the board, as it does in the native game.
    stage.addEventListener("mousedown", (event) => {
        if (!isTextField(event.target)) event.preventDefault();
    });
    stage.addEventListener("contextmenu", (event) => {
        if (down.size > 0) event.preventDefault();
    });

    // A screen reader clicks without pointing.
    stage.addEventListener("click", (event) => {
        const wasPointed = event.detail > 0 && event.timeStamp - liftedAt < MILLISECONDS_UNTIL_A_CLICK;
        if (wasPointed || isTextField(event.target) || !(event.target instanceof Element)) return;
        const control = controlOf(event.target);
        if (control !== undefined) return loop.tell((game) => game.pressControl(control));
        if (event.target.role !== "gridcell") return;
        const box = event.target.getBoundingClientRect();
        const middle = { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 };
        send("down", middle);
        send("up", middle);
    });

    const turnWheel = (event: WheelEvent) => {
        // With Ctrl it zooms, and until we are clicked it scrolls the page that we are embedded in.
        if (event.ctrlKey || (window !== window.top && !document.hasFocus())) return;
        event.preventDefault();
        const notch = NOTCH[event.deltaMode] ?? 1;
        loop.tell((game) => game.turnWheel(event.deltaX / notch, -event.deltaY / notch));
    };
    stage.addEventListener("wheel", turnWheel, { passive: false });
}
