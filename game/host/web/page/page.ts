import { bytesOfPicture, fetchExhibit, stayAwake } from "./exhibit.ts";
import { Focus } from "./focus.ts";
import type { Game } from "./game.ts";
import { BackButton, forgetLink } from "./history.ts";
import { KeptFiles } from "./kept-files.ts";
import { listenToKeys } from "./keyboard.ts";
import { drawLetters, measure } from "./letters.ts";
import { Loop } from "./loop.ts";
import { Mirror } from "./mirror.ts";
import { encodePicture, openPicture } from "./pictures.ts";
import { listenToPointers } from "./pointer.ts";
import type { FrameRecord } from "./record.ts";
import { SavedFile } from "./saved-file.ts";
import type { Services } from "./services.ts";
import { askToBeKept } from "./storage.ts";
import { loadTablePiece, storeTablePiece } from "./tables.ts";
import { causeOf, ticketFor } from "./ticket.ts";
import { download, Transfers } from "./transfers.ts";
import * as view from "./view.ts";

/** Storage that has not answered by then is merged in when it does. */
const MILLISECONDS_FOR_STORAGE = 4000;
const PREFERENCES = [
    "(prefers-color-scheme: light)",
    "(prefers-contrast: more)",
    "(prefers-reduced-motion: reduce)",
].map((query) => matchMedia(query));

function ignore(): void {
    // What failed is told elsewhere, or is only a convenience.
}

/** Joins the game to the page. */
export class Page {
    private readonly loop: Loop;
    private readonly mirror = new Mirror(view.layer, view.liveRegion);
    private readonly focus: Focus;
    private readonly backButton: BackButton;
    private readonly savedFile: SavedFile;
    private readonly keptFiles: KeptFiles;
    private readonly transfers: Transfers;
    private storageFault = "";
    private lastRecord = "";
    private wantsRestart = false;
    private kiosk: { link: string; config: string } | undefined;

    constructor(private readonly game: Game) {
        this.loop = new Loop(game, {
            afterTick: () => this.afterTick(),
            afterWork: () => void this.keptFiles.keepChanges().catch(ignore),
            onCrash: (error) => this.onCrash(error),
        });
        this.focus = new Focus(view.layer, this.loop);
        this.backButton = new BackButton(this.loop);
        this.savedFile = new SavedFile(game.FS, (fault) => this.noteStorage(fault));
        this.keptFiles = new KeptFiles(game.FS);
        this.transfers = new Transfers(this.loop, game.FS, this.keptFiles, view.chooser);
        game.connect(this.services());
    }

    async open(): Promise<void> {
        const link = location.hash;
        const restored = Promise.all([this.savedFile.update(ignore), this.keptFiles.restore().catch(ignore)]);
        await Promise.race([
            restored,
            new Promise((resolve) => setTimeout(resolve, MILLISECONDS_FOR_STORAGE)),
        ]);
        if (this.game.asksForKiosk(link)) {
            this.kiosk = { link, config: await fetchExhibit(this.game) };
        } else if (link !== "") {
            forgetLink();
        }
        this.start(link);
        this.listen();
        if (window === window.top) this.focus.rest();
    }

    private start(link: string): void {
        const fault = this.game.start(this.kiosk?.link ?? link, this.kiosk?.config ?? "");
        if (fault !== "") throw new Error(fault);
        this.followSystem(this.game);
        this.game.noteStorage(this.storageFault);
        this.loop.start();
    }

    private listen(): void {
        listenToPointers(view.stage, this.loop, this.focus);
        listenToKeys(this.loop, this.focus);
        for (const preference of PREFERENCES) {
            preference.addEventListener("change", () => this.loop.tell((game) => this.followSystem(game)));
        }
        window.addEventListener("hashchange", () => this.openLink(location.hash));
        const leave = () => this.loop.tell((game) => game.leaveWindow());
        document.addEventListener("visibilitychange", () =>
            document.hidden ? leave() : this.loop.wantTick(),
        );
        window.addEventListener("pagehide", leave);
        for (const gesture of ["pointerup", "keyup"]) {
            window.addEventListener(gesture, () => void askToBeKept().catch(ignore), { once: true });
        }

        // All that the renderer held is gone, so the game opens again from what it has saved.
        view.canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault();
            leave();
            this.loop.stop();
        });
        view.canvas.addEventListener("webglcontextrestored", () => {
            const restart = () => {
                this.game.save();
                this.game.stop();
            };
            this.savedFile
                .update(restart)
                .then(() => this.start(""))
                .catch((error: unknown) => this.onCrash(error));
        });
    }

    private openLink(link: string): void {
        if (this.kiosk !== undefined || this.game.asksForKiosk(link)) return location.reload();
        if (link === "") return;
        forgetLink();
        this.loop.tell((game) => game.openLink(link));
    }

    private followSystem(game: Game): void {
        const [isLight = false, hasMoreContrast = false, reducedMotion = false] = PREFERENCES.map(
            (each) => each.matches,
        );
        game.followSystem(isLight, hasMoreContrast, reducedMotion);
    }

    private noteStorage(fault: string): void {
        if (fault === this.storageFault) return;
        this.storageFault = fault;
        this.loop.tell((game) => game.noteStorage(fault));
    }

    private afterTick(): void {
        if (!this.game.isOver() && !this.wantsRestart) return this.backButton.follow(this.game.depth());
        // Staff have left the kiosk, or asked for it afresh.
        this.loop.stop();
        this.game.stop();
        if (!this.wantsRestart) forgetLink();
        void this.keptFiles
            .keepChanges()
            .catch(ignore)
            .then(() => location.reload());
    }

    private onCrash(error: unknown): void {
        console.error(error);
        if (this.kiosk !== undefined) return location.reload();
        view.showFailure(
            `Tilewise has stopped: ${causeOf(error)}. It will go on from where it was last saved.`,
        );
    }

    private publish(json: string): void {
        if (json === this.lastRecord) return;
        if (this.lastRecord === "") performance.mark("first frame");
        this.lastRecord = json;
        const record = JSON.parse(json) as FrameRecord;
        this.focus.follow(record, () => this.mirror.show(record));
        view.useColours(record.colours);
        view.uncover();
    }

    private services(): Services {
        const wantWork = () => this.loop.wantWork();
        return {
            wantTick: () => this.loop.wantTick(),
            wantWork,
            wantSave: () => void this.savedFile.update(() => this.game.save()),
            publish: (json) => this.publish(json),
            address: () =>
                !IS_ONE_FILE && location.protocol.startsWith("http")
                    ? location.href.replace(/[?#].*/, "")
                    : "",
            stayAwake,
            restart: () => (this.wantsRestart = true),
            copy: (text) => void this.transfers.copy(text),
            share: (text) => this.transfers.share(text),
            askForPaste: () => void this.transfers.askForPaste(),
            chooseFile: (kind) => this.transfers.chooseFile(kind),
            download,
            measureLetters: (...how) => measure(...how).width,
            drawLetters,
            openPicture: (path, side) =>
                ticketFor(
                    bytesOfPicture(this.game, path).then((bytes) => openPicture(path, bytes, side, wantWork)),
                    wantWork,
                ),
            encodePicture: (...picture) => ticketFor(encodePicture(...picture), wantWork),
            loadTablePiece: (name) => ticketFor(loadTablePiece(name), wantWork),
            storeTablePiece: (name, bytes, checksum) =>
                ticketFor(storeTablePiece(name, { bytes, checksum }), wantWork),
        };
    }
}
