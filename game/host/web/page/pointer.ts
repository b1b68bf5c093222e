import type { Focus } from "./focus.ts";
import type { Loop } from "./loop.ts";
import { controlOf, isTextField } from "./mirror.ts";

/** In the units of each of WheelEvent's modes: pixels, lines and pages. */
const NOTCH = [100, 3, 0.2];
const MILLISECONDS_UNTIL_A_CLICK = 500;

/**
 * On a touch screen, a screen reader makes up a pointer before its click, and not always at the control.
 * VoiceOver's has no size, and TalkBack's is a mouse that does not press.
 */
function isOfScreenReader(event: PointerEvent): boolean {
    const isOnUnseen = event.target instanceof Element && event.target.classList.contains("unseen");
    const isAndroid = navigator.userAgent.includes("Android");
    return (
        isOnUnseen || (isAndroid ? event.pointerType === "mouse" && event.pressure === 0 : event.width < 1)
    );
}

/** Hands the mouse and fingers to the game, through the mirror that lies over it. */
export function listenToPointers(stage: HTMLElement, loop: Loop, focus: Focus): void {
    const down = new Set<number>();
    let liftedAt = -Infinity;

    const send = (action: "down" | "move" | "up" | "cancel" | "leave", event: PointerEvent) => {
        const box = stage.getBoundingClientRect();
        const isFinger = event.pointerType === "touch";
        const x = (event.clientX - box.left) / (isFinger ? box.width : 1);
        const y = (event.clientY - box.top) / (isFinger ? box.height : 1);
        const pointer = { action, id: event.pointerId, isFinger, x, y, stamp: event.timeStamp };
        loop[action === "up" ? "tellAtOnce" : "tell"]((game) => game.point(pointer));
    };
    const lift = (action: "up" | "cancel", event: PointerEvent) => {
        if (!down.delete(event.pointerId)) return;
        liftedAt = event.timeStamp;
        send(action, event);
    };

    stage.addEventListener("pointerdown", (event) => {
        liftedAt = -Infinity;
        if (event.button !== 0 || isTextField(event.target) || isOfScreenReader(event)) return;
        down.add(event.pointerId);
        focus.rest();
        send("down", event);
        // The element under it may be gone before it lifts.
        if (event.isTrusted) stage.setPointerCapture(event.pointerId);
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

    // A click that no pointer of ours has led up to is a screen reader's.
    stage.addEventListener("click", (event) => {
        const wasPointed = event.timeStamp - liftedAt < MILLISECONDS_UNTIL_A_CLICK;
        liftedAt = -Infinity;
        if (wasPointed || isTextField(event.target) || !(event.target instanceof Element)) return;
        const control = controlOf(event.target);
        if (control !== undefined) return loop.tellAtOnce((game) => game.pressControl(control));
        if (event.target.role !== "gridcell") return;
        const box = event.target.getBoundingClientRect();
        const middle = { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 };
        send("down", new PointerEvent("pointerdown", middle));
        send("up", new PointerEvent("pointerup", middle));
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
