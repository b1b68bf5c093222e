import type { Key } from "compiled-game";

import type { Focus } from "./focus.ts";
import type { Loop } from "./loop.ts";
import { controlOf, isTextField } from "./mirror.ts";

/** With Ctrl or Cmd. Pasting comes as an event of its own, and the rest are the browser's. */
const SHORTCUTS = /^[czy1-5]$/;

function isForGame(event: KeyboardEvent): boolean {
    if (event.altKey || event.isComposing) return false;
    if (!event.ctrlKey && !event.metaKey)
        return event.key === "F1" || !/^(Tab|F\d+|Browser.*|Audio.*|Media.*)$/.test(event.key);
    const isLatin = /^[a-z]$/i.test(event.key);
    return SHORTCUTS.test((isLatin ? event.key : event.code.replace(/^(Key|Digit)/, "")).toLowerCase());
}

function keyOf(event: KeyboardEvent): Key {
    return {
        key: event.key,
        code: event.code,
        isDown: true,
        isRepeat: event.repeat,
        withControl: event.ctrlKey || event.metaKey,
        withShift: event.shiftKey,
        stamp: event.timeStamp,
    };
}

/** Tab is the browser's, and moves through the mirror. Text is typed in real fields, for a phone's keyboard. */
export function listenToKeys(loop: Loop, focus: Focus): void {
    const held = new Map<string, Key>();
    const release = (code: string) => {
        const key = held.get(code);
        held.delete(code);
        if (key !== undefined) loop.tell((game) => game.pressKey({ ...key, isDown: false, isRepeat: false }));
    };

    window.addEventListener("keydown", (event) => {
        if (event.target instanceof HTMLButtonElement) return;
        const control = controlOf(event.target);
        if (isTextField(event.target)) {
            const isDone =
                event.key === "Escape" || (event.key === "Enter" && event.target instanceof HTMLInputElement);
            if (!isDone || event.isComposing) return;
            focus.rest();
            loop.tell((game) => game.focusControl(0));
        } else if (control !== undefined && (event.key === "Enter" || event.key === " ")) {
            event.preventDefault();
            if (!event.repeat) loop.tellAtOnce((game) => game.pressControl(control));
        } else if (isForGame(event)) {
            event.preventDefault();
            const key = keyOf(event);
            held.set(event.code, key);
            const isOnlyAMove = event.repeat || event.key.startsWith("Arrow");
            loop[isOnlyAMove ? "tell" : "tellAtOnce"]((game) => game.pressKey(key));
        }
    });
    window.addEventListener("keyup", (event) => release(event.code));
    window.addEventListener("blur", () => Array.from(held.keys()).forEach(release));

    // The game takes one text a frame, and a keyboard that inserts many lines tells of each.
    let typedIn: EventTarget | null = null;
    const handOverText = () => {
        const field = typedIn;
        const control = controlOf(field);
        typedIn = null;
        if (control !== undefined && isTextField(field))
            loop.tell((game) => game.typeInControl(control, field.value));
    };
    window.addEventListener("input", ({ target }) => {
        typedIn = target;
        setTimeout(handOverText);
    });
    window.addEventListener("focusout", handOverText);
    // A keyboard that comes up on the screen may have taken the field's place.
    window.addEventListener("resize", () => {
        const control = isTextField(document.activeElement) ? controlOf(document.activeElement) : undefined;
        if (control !== undefined) loop.tell((game) => game.focusControl(control));
    });
    window.addEventListener("focusin", ({ target }) => {
        if (target instanceof HTMLInputElement) target.select();
    });
}
