import { fetchExhibit, pictureAt } from "./exhibit.ts";
import { Focus } from "./focus.ts";
import { type Bytes, type Game, writeWithFolders } from "./game.ts";
import { BackButton, showLink } from "./history.ts";
import { listenToKeys } from "./keyboard.ts";
import { bringEveryLanguage, bringLanguage, followLanguage } from "./languages.ts";
import { fetchDrawing, fetchWeights } from "./later-parts.ts";
import { drawLetters, measureLetters } from "./letters.ts";
import { Loop } from "./loop.ts";
import { Mirror } from "./mirror.ts";
import { notedLocally, noteLocally } from "./notes.ts";
import { encodePicture, openPicture } from "./pictures.ts";
import { listenToPointers } from "./pointer.ts";
import { printPage } from "./printing.ts";
import type { FrameRecord } from "./record.ts";
import { SavedData } from "./saved-data.ts";
import { startScanning } from "./scanning.ts";
import { fillScreenAtEachTap, keepScreenOn } from "./screen.ts";
import { noteSketch, takeTaps } from "./sketch.ts";
import { faultOf, oldExhibitFiles, storageManager } from "./storage.ts";
import { loadTablePiece, storeTablePiece } from "./tables.ts";
import { download, Transfers } from "./transfers.ts";
import * as view from "./view.ts";
import { causeOf, ignore, outcomeOf, sleep, untilDone } from "./waiting.ts";
import { tr } from "./words.ts";

/** The game does not wait longer. Storage that has not answered by then is merged in when it does. */
const MILLISECONDS_FOR_STORAGE = 4000;
const MILLISECONDS_FOR_A_CONTEXT = 1000;
const DRAWINGS = "/assets/pictures/";
const IS_LIGHT = matchMedia("(prefers-color-scheme: light)");
const HAS_MORE_CONTRAST = matchMedia("(prefers-contrast: more)");
const HAS_LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** Joins the game to the page. */
export class Page {
    private readonly loop: Loop;
    private readonly mirror = new Mirror(view.stage, view.layer, view.liveRegion);
    private readonly focus: Focus;
    private readonly backButton: BackButton;
    private readonly savedData: SavedData;
    private readonly transfers: Transfers;
    private readonly link = location.hash;
    private readonly isKiosk: boolean;
    private exhibit = "";
    private lastRecord = "";
    private record: FrameRecord | undefined;
    private wantsRestart = false;

    constructor(
        private readonly game: Game,
        private readonly isSite: boolean,
    ) {
        this.loop = new Loop(game, {
            afterTick: () => this.afterTick(),
            onCrash: (error) => this.onCrash(error),
        });
        this.isKiosk = game.asksForKiosk(this.link);
        this.focus = new Focus(view.layer, this.loop);
        this.backButton = new BackButton(this.loop);
        this.savedData = new SavedData(game.FS, this.isKiosk ? "kiosk" : "saved", () =>
            this.loop.tell(() => game.noteStorage(this.savedData.fault)),
        );
        this.transfers = new Transfers(this.loop, game.FS, view.chooser);
        game.connect(this.services());
    }

    async open(): Promise<void> {
        if (this.isSite) view.useManifest(this.isKiosk ? "kiosk.webmanifest" : "manifest.webmanifest");
        // A link opens its puzzle or the staff screen once: a reload resumes the game, or starts the exhibit.
        if (this.link !== "") showLink(this.isKiosk ? withoutStaff(this.link) : "");
        await (this.isKiosk
            ? this.readExhibit()
            : Promise.race([this.readGames(), sleep(MILLISECONDS_FOR_STORAGE)]));
        const isNewOnHomeScreen =
            "standalone" in navigator && navigator.standalone && this.savedData.inMemory().length === 0;
        this.start(this.link);
        if (isNewOnHomeScreen) {
            const notice = tr(
                "This app keeps its games apart from Safari's. To bring those here, save a backup there, and restore it under Settings.",
            );
            this.loop.tell((game) => game.notify(notice));
        }
        this.listen();
        this.repeatEarlyTaps();
        if (window === window.top) this.focus.rest();
    }

    /** Those on the sketch. The first frame has been shown, since starting the loop draws it. */
    private repeatEarlyTaps(): void {
        const cells = view.layer.querySelectorAll<HTMLElement>("[role=gridcell]");
        for (const [count, cell] of takeTaps(view.sketch, this.record).entries()) {
            cells[cell]?.click();
            if (count === 0) this.loop.tell((game) => game.noteUntimedMoves());
        }
    }

    private async readGames(): Promise<void> {
        await this.savedData.update();
        if (this.savedData.fault !== "") await this.savedData.update();
    }

    /** An exhibit never starts without its PIN, its counts and its files, however long they take. */
    private async readExhibit(): Promise<void> {
        const readStorage = async () => {
            await this.savedData.update();
            if (this.savedData.fault !== "") throw new Error(this.savedData.fault);
        };
        const tellCause = (error: unknown) => view.showWaiting(causeOf(error));
        await untilDone(readStorage, tellCause);
        for (const [path, bytes] of await untilDone(oldExhibitFiles, (error) => tellCause(faultOf(error))))
            writeWithFolders(this.game.FS, path as string, bytes as Bytes);
        await untilDone(() => bringEveryLanguage(this.game.FS), tellCause);
        this.exhibit = await untilDone(() => fetchExhibit(this.game), tellCause);
    }

    private start(link: string): void {
        const fault = this.game.start(link, this.exhibit);
        if (fault !== "") throw new Error(fault);
        this.followSystem();
        this.game.noteStorage(this.savedData.fault);
        this.loop.start();
    }

    /** Ends the program, and stores what it leaves. */
    private stop(): Promise<void> {
        this.loop.stop();
        return this.savedData.update(() => {
            this.game.save();
            this.game.stop();
        });
    }

    private startAgain(): void {
        this.wantsRestart = false;
        this.start(this.isKiosk ? withoutStaff(this.link) : "");
    }

    private listen(): void {
        listenToPointers(view.stage, this.loop, this.focus);
        listenToKeys(this.loop, this.focus);
        for (const preference of [IS_LIGHT, HAS_MORE_CONTRAST, HAS_LESS_MOTION])
            preference.addEventListener("change", () => this.loop.tell(() => this.followSystem()));
        window.addEventListener("hashchange", () => this.openLink(location.hash));
        const leave = () =>
            this.loop.tell((game) => {
                game.leaveWindow();
                if (!this.isKiosk)
                    noteSketch(game.depth() === 0 ? this.record : undefined, view.stage.clientWidth);
            });
        document.addEventListener("visibilitychange", () =>
            document.hidden ? leave() : this.loop.wantTick(),
        );
        window.addEventListener("pagehide", leave);
        // Otherwise a browser may clear the storage when it is short of room, or after a week without a visit.
        for (const gesture of ["pointerup", "keyup"])
            window.addEventListener(gesture, () => void storageManager?.persist?.().catch(ignore), {
                once: true,
            });
        const onContextLost = (event: Event) => {
            event.preventDefault();
            leave();
            this.renewCanvas().catch((error: unknown) => this.onCrash(error));
        };
        view.stage.addEventListener("webglcontextlost", onContextLost, { capture: true });
    }

    /** All that the renderer held is gone, and the context may never come back: a new canvas gets another. */
    private async renewCanvas(): Promise<void> {
        await this.stop();
        await sleep(MILLISECONDS_FOR_A_CONTEXT);
        await new Promise(requestAnimationFrame); // which waits while the page is hidden
        this.game.canvas = view.replaceCanvas();
        this.startAgain();
    }

    private openLink(link: string): void {
        if (this.isKiosk || this.game.asksForKiosk(link))
            return void this.stop().then(() => location.reload());
        if (link === "") return;
        showLink("");
        this.loop.tell((game) => game.openLink(link));
    }

    private followSystem(): void {
        this.game.followSystem(IS_LIGHT.matches, HAS_MORE_CONTRAST.matches, HAS_LESS_MOTION.matches);
    }

    private afterTick(): void {
        if (!this.game.isOver() && !this.wantsRestart) return this.backButton.follow(this.game.depth());
        // Staff may have asked for the kiosk afresh. A reload would lose any counts that are not stored.
        void this.stop().then(() =>
            this.wantsRestart && this.savedData.fault !== "" ? this.startAgain() : location.reload(),
        );
    }

    private onCrash(error: unknown): void {
        console.error(error);
        if (this.isKiosk) return location.reload();
        view.showFailure(
            tr("Tilewise has stopped: {cause}. It will go on from where it was last saved.", {
                cause: causeOf(error),
            }),
        );
    }

    private publish(json: string): void {
        this.loop.noteFrame();
        if (json === this.lastRecord) return;
        if (this.lastRecord === "") performance.mark("first frame");
        this.lastRecord = json;
        const record = JSON.parse(json) as FrameRecord;
        this.record = record;
        followLanguage(record.language, record.direction);
        this.focus.follow(record, () => this.mirror.show(record));
        view.useColours(record.colours);
        view.uncover();
    }

    private async openPictureAt(path: string, side: number) {
        const isDrawing = path.startsWith(DRAWINGS);
        const file = isDrawing ? fetchDrawing(path.slice(DRAWINGS.length)) : pictureAt(this.game, path);
        return openPicture(await file, side, isDrawing);
    }

    /** What the game asks of the page. */
    private services() {
        const wantWork = () => this.loop.wantWork();
        return {
            wake: () => {
                this.savedData.keepOtherFiles();
                this.loop.wantTick();
            },
            wantWork,
            wantSave: () => void this.savedData.update(() => this.game.save()),
            outcomeOf: (promise: Promise<unknown>) => outcomeOf(promise, wantWork),
            publish: (json: string) => this.publish(json),
            address: () => (this.isSite ? location.href.replace(/[?#].*/, "") : ""),
            restart: () => (this.wantsRestart = true),
            openPicture: (path: string, side: number) => this.openPictureAt(path, side),
            startScanning,
            fetchWeights,
            bringLanguage: (code: string) => bringLanguage(this.game.FS, code),
            noteLanguageChoice: (code: string) => noteLocally("language", code),
            notedLanguageChoice: () => notedLocally("language"),
            transfers: this.transfers,
            keepScreenOn,
            fillScreenAtEachTap,
            printPage,
            download,
            measureLetters,
            drawLetters,
            encodePicture,
            loadTablePiece,
            storeTablePiece,
        };
    }
}

function withoutStaff(link: string): string {
    const parts = link.slice(1).split("&");
    return `#${parts.filter((part) => !/^staff(=|$)/i.test(part)).join("&")}`;
}
