/** The clipboard, and files on their way in and out. */
import { byOwnNames, filesWithFolders, type NamedFile } from "./dropped.ts";
import { type Bytes, type Folders, pathsIn, writeWithFolders } from "./game.ts";
import type { Loop } from "./loop.ts";
import { isTextField } from "./mirror.ts";
import { tr } from "./words.ts";

const INCOMING = "/incoming";
const HANDED_IN = "/handed-in";
/** Asked for these, a phone converts its own kinds of photograph. Phones know no type for the other files. */
const PICTURE_TYPES = "image/png,image/jpeg,image/webp,.jfif";
const IS_HANDHELD = matchMedia("(pointer: coarse)");
const MOST_MEGABYTES = 100;
const MILLISECONDS_TO_START_A_DOWNLOAD = 60_000;

export function download(name: string, bytes: Bytes): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), MILLISECONDS_TO_START_A_DOWNLOAD);
}

/** The older way also works inside another site's page, and without https. */
function copyByCommand(text: string): boolean {
    let isCopied = false;
    const give = (event: ClipboardEvent) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
        isCopied = true;
    };
    document.addEventListener("copy", give);
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    document.execCommand("copy");
    document.removeEventListener("copy", give);
    return isCopied;
}

export class Transfers {
    /** The files of the last class, which the game has read by the time that more come. */
    private handedIn: string[] = [];
    private batches = 0;

    constructor(
        private readonly loop: Loop,
        private readonly folders: Folders,
        private readonly chooser: HTMLInputElement,
    ) {
        chooser.addEventListener("change", () => {
            if (chooser.files !== null) this.takeAll(chooser.files);
            chooser.value = "";
        });
        // A drop is let in only if the last of these was cancelled, and each control of the mirror is entered.
        for (const type of ["dragenter", "dragover"])
            window.addEventListener(type, (event) => event.preventDefault());
        window.addEventListener("drop", (event) => this.takeFrom(event, event.dataTransfer));
        window.addEventListener("paste", (event) => this.takeFrom(event, event.clipboardData));
    }

    /** Gives whether it could. */
    async copy(text: string): Promise<boolean> {
        try {
            if (!copyByCommand(text)) await navigator.clipboard.writeText(text);
            return true;
        } catch {
            this.notify(tr("The browser did not let Tilewise copy that after all."));
            return false;
        }
    }

    /** Returns whether the system has its own way to. */
    share(text: string): boolean {
        if (!("share" in navigator) || !IS_HANDHELD.matches) return false;
        navigator.share({ text }).catch(async (error: unknown) => {
            const wasDeclined = error instanceof DOMException && error.name === "AbortError";
            if (!wasDeclined && (await this.copy(text))) this.notify(tr("Copied."));
        });
        return true;
    }

    async askForPaste(): Promise<void> {
        try {
            const [item] = await navigator.clipboard.read();
            if (item?.types.includes("text/plain"))
                return this.takeText(await (await item.getType("text/plain")).text());
            if (!item?.types.includes("image/png")) return this.takeText("");
            this.take(new File([await item.getType("image/png")], "pasted.png"));
        } catch {
            this.notify(
                tr(
                    "The browser did not let Tilewise read the clipboard. Press Ctrl+V, or paste into the editor under New.",
                ),
            );
        }
    }

    chooseFile(isPicture: boolean, mayBeMany: boolean): void {
        this.chooser.multiple = mayBeMany;
        // With it, a phone offers only its camera.
        this.chooser.removeAttribute("capture");
        this.chooser.accept = isPicture ? PICTURE_TYPES : "";
        this.chooser.click();
    }

    hasCamera(): boolean {
        return IS_HANDHELD.matches;
    }

    takePhoto(): void {
        this.chooser.multiple = false;
        this.chooser.setAttribute("capture", "environment");
        // Android opens its camera only for this very type.
        this.chooser.accept = "image/*";
        this.chooser.click();
    }

    private takeFrom(event: Event, data: DataTransfer | null): void {
        // Left to the browser, a file that is dropped on a field would take the page's place.
        const isForField = isTextField(event.target) && (event.type === "paste" || data?.files.length === 0);
        if (data === null || isForField) return;
        event.preventDefault();
        // A spreadsheet's cells come as a picture of them too.
        const text = data.getData("text/plain");
        const isOfCells = event.type === "paste" && text.includes("\t");
        const withFolders = filesWithFolders(data);
        if (withFolders !== null) {
            this.takeClass(withFolders);
        } else if (data.files.length > 0 && !isOfCells) {
            this.takeAll(data.files);
        } else {
            this.takeText(text);
        }
    }

    private takeText(text: string): void {
        if (text === "") return this.notify(tr("There is no text to paste."));
        this.loop.tell((game) => game.takeText(text));
    }

    /** Several files are a class's logs, unless they are all pictures. */
    private takeAll(list: FileList): void {
        const files = byOwnNames(list);
        if (files.length > 1 && files.some(({ file }) => !file.type.startsWith("image/"))) {
            this.takeClass(Promise.resolve(files));
        } else {
            this.take(files[0]?.file);
        }
    }

    private takeClass(files: Promise<NamedFile[]>): void {
        files
            .then((all) => this.openClass(all))
            .catch(() => this.notify(tr("Those files could not be read.")));
    }

    private async openClass(files: NamedFile[]): Promise<void> {
        for (const earlier of this.handedIn.splice(0)) this.folders.unlink(earlier);
        const folder = `${HANDED_IN}/${++this.batches}`;
        this.folders.mkdirTree(folder);
        let bytesLeft = MOST_MEGABYTES * 1e6;
        const written = new Set<string>();
        for (const { name, file } of files) {
            // One that is too large or cannot be read is left empty, so that it spoils only its own row.
            const buffer = file.size <= bytesLeft ? await file.arrayBuffer().catch(() => null) : null;
            if (buffer === null)
                this.notify(tr("{file} is too large, or could not be read.", { file: name }));
            bytesLeft -= buffer?.byteLength ?? 0;
            const path = `${folder}/${name}${written.has(`${folder}/${name}`) ? ` (${written.size})` : ""}`;
            writeWithFolders(this.folders, path, new Uint8Array(buffer ?? new ArrayBuffer(0)));
            written.add(path);
        }
        this.handedIn = [...written];
        this.loop.tell((game) => game.openFile(`${folder}/`));
    }

    private take(file: File | undefined): void {
        if (file === undefined) return;
        if (file.size > MOST_MEGABYTES * 1e6)
            return this.notify(
                tr("{file} is larger than {number} MB.", { file: file.name, number: MOST_MEGABYTES }),
            );
        this.open(file).catch(() => this.notify(tr("{file} could not be read.", { file: file.name })));
    }

    private async open(file: File): Promise<void> {
        const bytes = new Uint8Array(await file.arrayBuffer());
        for (const earlier of pathsIn(this.folders, INCOMING)) this.folders.unlink(earlier);
        // The game knows a picture by its name's ending, which a phone may leave out.
        const ending = file.type.startsWith("image/") && !file.name.includes(".") ? ".jpg" : "";
        const path = `${INCOMING}/${file.name}${ending}`;
        writeWithFolders(this.folders, path, bytes);
        this.loop.tell((game) => game.openFile(path));
    }

    private notify(text: string): void {
        this.loop.tell((game) => game.notify(text));
    }
}
