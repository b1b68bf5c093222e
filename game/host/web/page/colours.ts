import type { FrameRecord } from "./record.ts";

/** Gives the style sheet the game's theme. */
export function styleWith(colours: FrameRecord["colours"]): void {
    for (const [name, colour] of Object.entries(colours))
        document.documentElement.style.setProperty(`--${name}`, colour);
}
