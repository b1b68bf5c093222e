import { type Bytes, type Folders, writeWithFolders } from "./game.ts";
import { faultOf, resultOf, withShelf } from "./storage.ts";

export const SAVED_FILE = "/data/tilewise.db";
const BYTES_A_BLOCK = 32 * 1024;
const MILLISECONDS_BETWEEN_TRIES = 2000;
const NOTHING = new Uint8Array();

/** Under the key "head". The blocks are under their numbers. This is a released format. */
interface Head {
    /** Another at every change. */
    stamp: string;
    length: number;
}

function areEqual(first: Bytes, second: Bytes): boolean {
    return indexedDB.cmp(first, second) === 0;
}

function blockOf(bytes: Bytes, block: number): Bytes {
    return bytes.subarray(block * BYTES_A_BLOCK, (block + 1) * BYTES_A_BLOCK);
}

async function readWhole(store: IDBObjectStore, head: Head): Promise<Bytes> {
    const blocks = (await resultOf(store.getAll(IDBKeyRange.bound(0, Infinity)))) as Bytes[];
    const bytes = new Uint8Array(head.length);
    blocks.forEach((block, number) => bytes.set(block, number * BYTES_A_BLOCK));
    return bytes;
}

function writeChanges(store: IDBObjectStore, before: Bytes, after: Bytes): Head {
    const blocks = Math.ceil(after.length / BYTES_A_BLOCK);
    for (let block = 0; block < blocks; ++block) {
        if (!areEqual(blockOf(before, block), blockOf(after, block)))
            store.put(blockOf(after, block).slice(), block);
    }
    store.delete(IDBKeyRange.bound(blocks, Infinity));
    const head = { stamp: crypto.getRandomValues(new Uint32Array(2)).join(), length: after.length };
    store.put(head, "head");
    return head;
}

/**
 * Keeps the game's SQLite file in the browser's storage. The game writes to it only inside a transaction that
 * has first brought it up to date, so each tab adds to what the others have saved, as two native copies do.
 */
export class SavedFile {
    /** What the storage held when we last looked. */
    private kept: { stamp?: string; bytes: Bytes } = { bytes: NOTHING };
    private queue = Promise.resolve();
    private retry: number | undefined;

    constructor(
        private readonly folders: Folders,
        private readonly onOutcome: (fault: string) => void,
    ) {}

    /** Runs `write` once, with or without the storage. */
    update(write: () => void): Promise<void> {
        this.queue = this.queue.then(() => this.attempt(write));
        return this.queue;
    }

    private async attempt(write: () => void): Promise<void> {
        clearTimeout(this.retry);
        const pending = [write];
        try {
            this.kept = await withShelf("saved", "readwrite", async (store) => {
                await this.catchUp(store);
                pending.pop()?.();
                const bytes = this.inMemory();
                if (areEqual(bytes, this.kept.bytes)) return this.kept;
                return { stamp: writeChanges(store, this.kept.bytes, bytes).stamp, bytes };
            });
            this.onOutcome("");
        } catch (error) {
            pending.pop()?.();
            this.onOutcome(faultOf(error));
            this.retry = window.setTimeout(
                () => void this.update(() => undefined),
                MILLISECONDS_BETWEEN_TRIES,
            );
        }
    }

    private inMemory(): Bytes {
        return this.folders.analyzePath(SAVED_FILE).exists ? this.folders.readFile(SAVED_FILE) : NOTHING;
    }

    private async catchUp(store: IDBObjectStore): Promise<void> {
        const head = (await resultOf(store.get("head"))) as Head | undefined;
        if (head?.stamp === this.kept.stamp) return;
        if (head === undefined) {
            // The storage has been cleared, so all that we have is new to it.
            this.kept = { bytes: NOTHING };
            return;
        }
        const bytes = await readWhole(store, head);
        // If ours holds what was never kept, the game must see another file, and will write all of this visit again.
        const ours = this.inMemory();
        if (ours.length > 0 && !areEqual(ours, this.kept.bytes)) this.folders.unlink(SAVED_FILE);
        writeWithFolders(this.folders, SAVED_FILE, bytes);
        this.kept = { stamp: head.stamp, bytes };
    }
}
