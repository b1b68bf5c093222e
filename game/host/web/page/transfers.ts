/** The clipboard, and files on their way in and out. */
import { type Bytes, type Folders, writeWithFolders } from "./game.ts";
import type { KeptFiles } from "./kept-files.ts";
import type { Loop } from "./loop.ts";
import { isTextField } from "./mirror.ts";

export type FileKind = "boards" | "picture" | "backup";

const INCOMING = "/incoming";
/** Asked for these, a phone converts its own kinds of photograph. Phones know no type for the other files. */
const PICTURE_TYPES = ["image/png", "image/jpeg", "image/webp"];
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
    constructor(
        private readonly loop: Loop,
        private readonly folders: Folders,
        private readonly keptFiles: KeptFiles,
        private readonly chooser: HTMLInputElement,
    ) {
        chooser.addEventListener("change", () => {
            this.take(chooser.files?.[0]);
            chooser.value = "";
        });
        window.addEventListener("dragover", (event) => event.preventDefault());
        window.addEventListener("drop", (event) => this.takeFrom(event, event.dataTransfer));
        window.addEventListener("paste", (event) => this.takeFrom(event, event.clipboardData));
    }

    async copy(text: string): Promise<void> {
        try {
            if (!copyByCommand(text)) await navigator.clipboard.writeText(text);
        } catch {
            this.notify("The browser did not let Tilewise copy that after all.");
        }
    }

    share(text: string): boolean {
        if (!("share" in navigator) || !matchMedia("(pointer: coarse)").matches) return false;
        navigator.share({ text }).catch((error: unknown) => {
            const wasDeclined = error instanceof DOMException && error.name === "AbortError";
            if (!wasDeclined) void this.copy(text).then(() => this.notify("Copied."));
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
                "The browser did not let Tilewise read the clipboard. Press Ctrl+V, or paste into the editor under New.",
            );
        }
    }

    chooseFile(kind: FileKind): void {
        this.chooser.accept = kind === "picture" ? PICTURE_TYPES.join() : "";
        this.chooser.click();
    }

    private takeFrom(event: Event, data: DataTransfer | null): void {
        if (data === null || isTextField(event.target)) return;
        event.preventDefault();
        // A spreadsheet's cells come as a picture of them too.
        const text = data.getData("text/plain");
        const isOfCells = event.type === "paste" && text.includes("\t");
        if (data.files.length > 0 && !isOfCells) {
            this.take(data.files[0]);
        } else {
            this.takeText(text);
        }
    }

    private takeText(text: string): void {
        if (text === "") return this.notify("There is no text to paste.");
        this.loop.tell((game) => game.takeText(text));
    }

    private take(file: File | undefined): void {
        if (file === undefined) return;
        if (file.size > MOST_MEGABYTES * 1e6)
            return this.notify(`${file.name} is larger than ${MOST_MEGABYTES} MB.`);
        this.open(file).catch(() => this.notify(`${file.name} could not be read.`));
    }

    private async open(file: File): Promise<void> {
        const bytes = new Uint8Array(await file.arrayBuffer());
        this.keptFiles.empty(INCOMING);
        const path = `${INCOMING}/${file.name}`;
        writeWithFolders(this.folders, path, bytes);
        this.loop.tell((game) => game.openFile(path));
    }

    private notify(text: string): void {
        this.loop.tell((game) => game.notify(text));
    }
}
