/** What only a kiosk needs. */
import { type Game, writeWithFolders } from "./game.ts";

const CONFIG = "kiosk.conf";

/** Returns whether there is such a file. */
async function fetchInto(game: Game, name: string): Promise<boolean> {
    const steps = name.split("/");
    if (steps.includes("") || steps.includes("..")) return false;
    const response = await fetch(`exhibit/${steps.map(encodeURIComponent).join("/")}`).catch(() => undefined);
    // Some hosts answer with a page of their own for what they do not have.
    if (!response?.ok || response.headers.get("Content-Type")?.startsWith("text/html")) return false;
    writeWithFolders(game.FS, `/exhibit/${name}`, new Uint8Array(await response.arrayBuffer()));
    return true;
}

/** Fetches the folder exhibit/, and gives its config file; empty if there is none. The game tells of what is missing. */
export async function fetchExhibit(game: Game): Promise<string> {
    if (!location.protocol.startsWith("http") || !(await fetchInto(game, CONFIG))) return "";
    const config = `/exhibit/${CONFIG}`;
    await Promise.all(game.filesNamedBy(config).map((name) => fetchInto(game, name)));
    return config;
}

/** Keeps the screen on, and fills it once it is touched. Either may be refused. */
export function stayAwake(): void {
    const keepOn = async () => {
        if (!document.hidden) await navigator.wakeLock.request("screen");
    };
    const fill = async () => {
        if (window === window.top && document.fullscreenElement === null)
            await document.documentElement.requestFullscreen();
    };
    const ifAllowed = (ask: () => Promise<void>) => () => void ask().catch(() => undefined);
    document.addEventListener("visibilitychange", ifAllowed(keepOn));
    document.addEventListener("pointerup", ifAllowed(fill));
    ifAllowed(keepOn)();
}
