import { type Bytes, type Folders, writeWithFolders } from "./game.ts";
import { SAVED_FILE } from "./saved-file.ts";
import { resultOf, withShelf } from "./storage.ts";

/** The copy of a damaged file, a kiosk's log, and the player's pictures. */
const KEPT_FOLDERS = ["/data", "/data/pictures", "/state"];

/** Keeps the game's other files in the browser's storage, each whole. A fault there is told for the saved file. */
export class KeptFiles {
    /** The edition of each file that the storage has. */
    private readonly editions = new Map<string, string>();
    private isRead = false;

    constructor(private readonly folders: Folders) {}

    async restore(): Promise<void> {
        const [paths, contents] = await withShelf("files", "readonly", (store) =>
            Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]),
        );
        (paths as string[]).forEach((path, index) => {
            writeWithFolders(this.folders, path, contents[index] as Bytes);
            this.editions.set(path, this.editionOf(path));
        });
        this.isRead = true;
    }

    async keepChanges(): Promise<void> {
        if (!this.isRead) return;
        const present = KEPT_FOLDERS.flatMap((folder) => this.filesIn(folder)).filter(
            (path) => !path.startsWith(SAVED_FILE),
        );
        const changed = present.filter((path) => this.editions.get(path) !== this.editionOf(path));
        const gone = Array.from(this.editions.keys()).filter((path) => !present.includes(path));
        if (changed.length + gone.length === 0) return;
        const copies = changed.map((path) => ({
            path,
            edition: this.editionOf(path),
            bytes: this.folders.readFile(path),
        }));
        await withShelf("files", "readwrite", (store) =>
            Promise.all([
                ...copies.map(({ path, bytes }) => resultOf(store.put(bytes, path))),
                ...gone.map((path) => resultOf(store.delete(path))),
            ]),
        );
        for (const { path, edition } of copies) this.editions.set(path, edition);
        for (const path of gone) this.editions.delete(path);
    }

    empty(folder: string): void {
        for (const path of this.filesIn(folder)) this.folders.unlink(path);
    }

    private filesIn(folder: string): string[] {
        if (!this.folders.analyzePath(folder).exists) return [];
        const names = this.folders.readdir(folder).filter((name) => name !== "." && name !== "..");
        return names
            .map((name) => `${folder}/${name}`)
            .filter((path) => this.folders.isFile(this.folders.stat(path).mode));
    }

    private editionOf(path: string): string {
        const { mtime, size } = this.folders.stat(path);
        return `${mtime.getTime()} ${size}`;
    }
}
