// The browser's storage as version 0.2 left it, and ways to make it fail.
import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";

/**
 * That version's own IndexedDB, after a finished game, an unfinished one with a red picture of the player's, and
 * an exhibit that was given the PIN 2580 and had one visit with one game.
 */
export async function layOutOldStorage(player) {
    const shelves = gunzipSync(
        fs.readFileSync(path.join(import.meta.dirname, "stored-by-0.2.json.gz")),
    ).toString();
    await player.page.goto(`${player.site.url}licences.txt`);
    await player.page.evaluate(async (json) => {
        const request = indexedDB.open("tilewise", 1);
        request.onupgradeneeded = () => {
            for (const [shelf, entries] of Object.entries(JSON.parse(json))) {
                const store = request.result.createObjectStore(shelf);
                for (const [key, value] of entries)
                    store.put(Array.isArray(value) ? Uint8Array.from(value) : value, key);
            }
        };
        await new Promise((resolve) => (request.onsuccess = resolve));
        request.result.close();
    }, shelves);
}

/** While `window.isFull` holds, every write to the storage fails as it does when there is no room. */
export function makeStorageFillable(player) {
    return player.page.addInitScript(() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...values) {
            if (window.isFull) throw new DOMException("full", "QuotaExceededError");
            return put.apply(this, values);
        };
    });
}

/** From the next load, reads fail until `window.isMended` holds. */
export function makeReadsFail(player) {
    return player.page.addInitScript(() => {
        for (const name of ["get", "getAll", "getAllKeys"]) {
            const read = IDBObjectStore.prototype[name];
            IDBObjectStore.prototype[name] = function (...values) {
                if (!window.isMended) throw new DOMException("lost", "UnknownError");
                return read.apply(this, values);
            };
        }
    });
}

/** From the next load, no database opens until `window.isMended` holds. */
export function makeOpeningSlow(player) {
    return player.page.addInitScript(() => {
        const open = IDBFactory.prototype.open;
        IDBFactory.prototype.open = function (...values) {
            const request = open.apply(this, values);
            request.addEventListener("success", function hold(event) {
                if (window.isMended) return;
                event.stopImmediatePropagation();
                setTimeout(() => request.dispatchEvent(new Event("success")), 100);
            });
            return request;
        };
    });
}

export function mendStorage(player) {
    return player.page.evaluate(() => (window.isMended = true));
}
