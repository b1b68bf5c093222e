import { loadGame } from "./loader.ts";
import { Page } from "./page.ts";
import { openEarly } from "./storage.ts";
import { causeOf } from "./ticket.ts";
import * as view from "./view.ts";

async function keepForOffline(): Promise<void> {
    if (!IS_ONE_FILE) await navigator.serviceWorker.register("service-worker.js");
}

async function main(): Promise<void> {
    if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
        throw new Error("this browser is too old for it, or has WebAssembly turned off");
    }
    openEarly();
    await new Page(await loadGame(view.canvas)).open();
    // Without https, or where workers are off, it just needs the network each time.
    await keepForOffline().catch(() => undefined);
}

main().catch((error: unknown) => view.showFailure(`Tilewise could not start: ${causeOf(error)}.`));
