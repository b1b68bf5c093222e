/** The pieces of the solver's tables, in the browser's storage. */
import { resultOf, sharedStorage, storageManager } from "./storage.ts";

/** Tables can be built again, so they never take the last of the room from the saved games. */
const BYTES_LEFT_FREE = 50e6;
const MOST_BYTES = 500e6;

export function loadTablePiece(name: string): Promise<unknown> {
    return sharedStorage("readonly", (shelf) => resultOf(shelf("tables").get(name)));
}

export async function storeTablePiece(name: string, bytes: Uint8Array, checksum: string): Promise<void> {
    const { quota = Infinity, usage = 0 } = (await storageManager?.estimate?.()) ?? {};
    if (usage > Math.min(MOST_BYTES, quota - BYTES_LEFT_FREE)) throw new Error("there is no room for it");
    await sharedStorage("readwrite", (shelf) => resultOf(shelf("tables").put({ bytes, checksum }, name)));
}
