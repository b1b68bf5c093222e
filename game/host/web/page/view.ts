/** The page's own elements. */
import { styleWith } from "./colours.ts";
import type { FrameRecord } from "./record.ts";
import { tr, trIn } from "./words.ts";

function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
    return found;
}

export const stage = element("stage", HTMLElement);
export let canvas = element("canvas", HTMLCanvasElement);
export const layer = element("mirror", HTMLElement);
export const liveRegion = element("news", HTMLElement);
export const chooser = element("chooser", HTMLInputElement);
export const sketch = element("sketch", HTMLElement);
const cover = element("cover", HTMLElement);
const coverWords = element("cover-words", HTMLElement);
const reloadButton = element("reload", HTMLButtonElement);
const themeColour = element("theme-colour", HTMLMetaElement);

reloadButton.addEventListener("click", () => location.reload());

/** A phone's keyboard may cover the page without resizing it. A page that is zoomed in on keeps its size. */
window.visualViewport?.addEventListener("resize", keepAboveKeyboard);
window.visualViewport?.addEventListener("scroll", keepAboveKeyboard);

function keepAboveKeyboard(this: VisualViewport): void {
    const root = document.documentElement;
    const covered = Math.max(0, Math.round(root.clientHeight - this.height * this.scale));
    const above = Math.min(covered, this.offsetTop);
    root.style.setProperty("--covered-above", `${above}px`);
    root.style.setProperty("--covered-below", `${covered - above}px`);
    window.dispatchEvent(new Event("resize"));
}

export function replaceCanvas(): HTMLCanvasElement {
    const old = canvas;
    canvas = old.cloneNode() as HTMLCanvasElement;
    old.replaceWith(canvas);
    return canvas;
}

/** It is left out of the page until it is known which, since a browser may read it only once. */
export function useManifest(href: string): void {
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href }));
}

export function showWaiting(cause: string): void {
    coverWords.textContent = tr("The exhibit is waiting to start: {cause}. It keeps trying.", { cause });
}

export function uncover(): void {
    cover.hidden = true;
}

export function showFailure(words: string): void {
    stage.hidden = true;
    sketch.remove();
    cover.hidden = false;
    cover.classList.add("failed");
    coverWords.textContent = words;
    reloadButton.textContent = trIn("at the start", "Try again");
    reloadButton.hidden = false;
}

export function useColours(colours: FrameRecord["colours"]): void {
    if (themeColour.content === colours.background) return;
    themeColour.content = colours.background ?? "";
    styleWith(colours);
}
