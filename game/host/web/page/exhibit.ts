/** What only a kiosk needs. */
import { type Bytes, type Game, writeWithFolders } from "./game.ts";

const FOLDER = "/exhibit";
const CONFIG = "kiosk.conf";

/** As `tilewise --pack` writes it. */
interface Pack {
    texts: Record<string, string>;
    pictures: string[];
    others: string[];
}

function isInside(name: string): boolean {
    return name.split("/").every((step) => step !== "" && step !== "..");
}

async function fetchFile(name: string): Promise<Bytes | undefined> {
    if (!isInside(name)) return undefined;
    const response = await fetch(`exhibit/${name.split("/").map(encodeURIComponent).join("/")}`).catch(
        () => undefined,
    );
    // Some hosts answer with a page of their own for what they do not have.
    if (!response?.ok || response.headers.get("Content-Type")?.startsWith("text/html")) return undefined;
    return new Uint8Array(await response.arrayBuffer());
}

function put(game: Game, name: string, bytes: Bytes | undefined): void {
    if (bytes !== undefined && isInside(name)) writeWithFolders(game.FS, `${FOLDER}/${name}`, bytes);
}

async function fetchAll(game: Game, names: string[]): Promise<void> {
    await Promise.all(names.map(async (name) => put(game, name, await fetchFile(name))));
}

/** The service worker keeps whatever passes through it. */
async function keepForOffline(names: string[]): Promise<void> {
    const workers = navigator.serviceWorker;
    if (workers.controller === null)
        await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
    for (const name of names) await fetchFile(name);
}

/** A picture is an empty file until it is wanted, so that two hundred start as fast as four. */
async function unpack(game: Game, pack: Pack): Promise<void> {
    game.FS.mkdirTree(FOLDER);
    for (const [name, text] of Object.entries(pack.texts)) put(game, name, new TextEncoder().encode(text));
    for (const name of pack.pictures) put(game, name, new Uint8Array());
    await fetchAll(game, pack.others);
}

export async function bytesOfPicture(game: Game, path: string): Promise<Bytes> {
    const bytes = game.FS.readFile(path);
    if (bytes.length > 0 || !path.startsWith(`${FOLDER}/`)) return bytes;
    const fetched = await fetchFile(path.slice(FOLDER.length + 1));
    if (fetched === undefined) throw new Error("it could not be fetched");
    return fetched;
}

/** Fetches the folder exhibit/. Gives it if it is packed, or else its config file; empty if there is neither. */
export async function fetchExhibit(game: Game): Promise<string> {
    if (!location.protocol.startsWith("http")) return "";
    const list = await fetchFile("files.json");
    if (list !== undefined) {
        const pack = JSON.parse(new TextDecoder().decode(list)) as Pack;
        await unpack(game, pack);
        keepForOffline(["files.json", ...pack.others, ...pack.pictures]).catch(() => undefined);
        return FOLDER;
    }
    const config = await fetchFile(CONFIG);
    if (config === undefined) return "";
    put(game, CONFIG, config);
    const names = game.filesNamedBy(`${FOLDER}/${CONFIG}`);
    await fetchAll(game, names);
    keepForOffline([CONFIG, ...names]).catch(() => undefined);
    return `${FOLDER}/${CONFIG}`;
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
