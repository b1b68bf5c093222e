/** The page's own elements. */
import type { FrameRecord } from "./record.ts";

function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
    return found;
}

export const stage = element("stage", HTMLElement);
export const canvas = element("canvas", HTMLCanvasElement);
export const layer = element("mirror", HTMLElement);
export const liveRegion = element("news", HTMLElement);
export const chooser = element("chooser", HTMLInputElement);
const cover = element("cover", HTMLElement);
const coverWords = element("cover-words", HTMLElement);
const reloadButton = element("reload", HTMLButtonElement);
const themeColour = element("theme-colour", HTMLMetaElement);

reloadButton.addEventListener("click", () => location.reload());

export function uncover(): void {
    cover.hidden = true;
}

export function showFailure(words: string): void {
    stage.hidden = true;
    cover.hidden = false;
    cover.classList.add("failed");
    coverWords.textContent = words;
    reloadButton.hidden = false;
}

export function useColours(colours: FrameRecord["colours"]): void {
    if (themeColour.content === colours.background) return;
    themeColour.content = colours.background ?? "";
    for (const [name, colour] of Object.entries(colours))
        document.documentElement.style.setProperty(`--${name}`, colour);
}
