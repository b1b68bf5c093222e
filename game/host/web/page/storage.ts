/** The browser's storage. Merely touching it can throw, inside another site's page. */

export type Shelf = "saved" | "files" | "tables";
const SHELVES: Shelf[] = ["saved", "files", "tables"];

let opened: Promise<IDBDatabase> | undefined;

export function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error ?? new Error("the request failed"));
    });
}

async function open(): Promise<IDBDatabase> {
    const request = indexedDB.open("tilewise", 1);
    request.onupgradeneeded = () => SHELVES.forEach((shelf) => request.result.createObjectStore(shelf));
    const database = await resultOf(request);
    database.onversionchange = () => database.close();
    return database;
}

/** Has the browser open it while the game loads. A fault is met again when it is used. */
export function openEarly(): void {
    withShelf("saved", "readonly", () => Promise.resolve()).catch(() => undefined);
}

/**
 * Runs `work` in one transaction, which no other tab can come between, and ends when that is committed. It may
 * wait for nothing but the shelf's own requests.
 */
export async function withShelf<Value>(
    shelf: Shelf,
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Promise<Value>,
): Promise<Value> {
    let transaction: IDBTransaction;
    try {
        opened ??= open();
        transaction = (await opened).transaction(shelf, mode);
    } catch (error) {
        // The browser may allow it later, or may have closed it while we were away.
        opened = undefined;
        throw error;
    }
    const ended = new Promise<void>((resolve, reject) => {
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error ?? new Error("the change was given up"));
    });
    const worked = work(transaction.objectStore(shelf)).catch((error: unknown) => {
        // Half of a change must not be committed.
        if (transaction.error === null) transaction.abort();
        throw error;
    });
    const [value] = await Promise.all([worked, ended]);
    return value;
}

export function faultOf(error: unknown): string {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? "the browser's storage is full" : "the browser refuses this page its storage";
}

/** Otherwise a browser may clear it when it is short of room, or after a week without a visit. */
export async function askToBeKept(): Promise<void> {
    if ("storage" in navigator) await navigator.storage.persist();
}
