import type { Loop } from "./loop.ts";
import { controlOf } from "./mirror.ts";
import type { FrameRecord } from "./record.ts";

/** Keeps the page's focus and the game's on the same control, whichever of them moves. */
export class Focus {
    private inGame: number | undefined;
    private dialog = "";
    private beforeDialog: number | undefined;
    private isFollowing = false;

    constructor(
        private readonly layer: HTMLElement,
        private readonly loop: Loop,
    ) {
        layer.addEventListener("focusin", (event) => {
            if (!this.isFollowing) this.tellGame(controlOf(event.target));
        });
    }

    /** Gives the keys to the board, or to the open dialog. */
    rest(): void {
        const board = this.dialog === "" ? this.layer.querySelector<HTMLElement>("[role=grid]") : null;
        this.moveTo(board ?? this.layer);
    }

    /** `update` changes the mirror. */
    follow(record: FrameRecord, update: () => void): void {
        const wasOn = controlOf(document.activeElement);
        const wasOurs = this.layer.contains(document.activeElement);
        update();
        const focused = record.items.find((item) => item.focused)?.id;
        const focusedBefore = this.inGame;
        const dialogBefore = this.dialog;
        this.inGame = focused;
        this.dialog = record.dialog;
        if (dialogBefore === "" && record.dialog !== "") this.beforeDialog = wasOn;
        // In another site's page, the focus is ours only once it has been given to us.
        if (!wasOurs && window !== window.top) return;

        const opener = dialogBefore !== "" && record.dialog === "" ? this.elementOf(this.beforeDialog) : null;
        if (opener !== null) {
            opener.focus({ preventScroll: true });
        } else if (focused !== undefined && focused !== focusedBefore) {
            this.moveTo(this.elementOf(focused));
        } else if (
            record.dialog !== dialogBefore ||
            (focused === undefined && wasOn !== undefined && wasOn === focusedBefore)
        ) {
            this.rest();
            if (record.dialog === "") this.tellGame(undefined);
        } else if (wasOurs && !this.layer.contains(document.activeElement)) {
            this.rest();
        }
    }

    private tellGame(control: number | undefined): void {
        this.loop.tell((game) => game.focusControl(control ?? 0));
    }

    private elementOf(control: number | undefined): HTMLElement | null {
        return control === undefined
            ? null
            : this.layer.querySelector<HTMLElement>(`[data-control="${control}"]`);
    }

    private moveTo(element: HTMLElement | null): void {
        this.isFollowing = true;
        element?.focus({ preventScroll: true });
        this.isFollowing = false;
    }
}
