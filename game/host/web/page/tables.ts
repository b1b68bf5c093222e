/** The pieces of the solver's tables, in the browser's storage. */
import type { Bytes } from "./game.ts";
import { resultOf, withShelf } from "./storage.ts";

export interface TablePiece {
    bytes: Bytes;
    checksum: string;
}

/** Tables can be built again, so they never take the last of the room from the saved games. */
const BYTES_LEFT_FREE = 50e6;
const MOST_BYTES = 500e6;

export async function loadTablePiece(name: string): Promise<TablePiece> {
    const piece = (await withShelf("tables", "readonly", (store) => resultOf(store.get(name)))) as
        TablePiece | undefined;
    if (piece === undefined) throw new Error("it is not kept");
    return piece;
}

export async function storeTablePiece(name: string, piece: TablePiece): Promise<void> {
    const { quota = Infinity, usage = 0 } = "storage" in navigator ? await navigator.storage.estimate() : {};
    if (usage > Math.min(MOST_BYTES, quota - BYTES_LEFT_FREE)) throw new Error("there is no room for it");
    await withShelf("tables", "readwrite", (store) => resultOf(store.put(piece, name)));
}
