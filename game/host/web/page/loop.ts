import type { Game } from "./game.ts";

const SECONDS_OF_A_FRAME = 1 / 50;
const MILLISECONDS_BETWEEN_LOOKS = 50;
const MOST_MILLISECONDS_IN_A_HANDLER = 500;
/** A call that holds the page for longer is noted in its timeline, which the benchmark reads. */
const MILLISECONDS_WORTH_NOTING = 16;

/** Calls the game when it is due, and never otherwise. */
export class Loop {
    private isRunning = false;
    private framesShown = 0;
    private frame: number | undefined;
    private tickTimer: number | undefined;
    private workTimer: number | undefined;
    private isWorkPosted = false;
    /** Unlike a timer's, its messages are not delayed, even in a hidden tab. */
    private readonly workChannel = new MessageChannel();

    constructor(
        private readonly game: Game,
        private readonly listener: { afterTick(): void; onCrash(error: unknown): void },
    ) {
        this.workChannel.port1.onmessage = () => {
            this.isWorkPosted = false;
            this.work();
        };
        window.addEventListener("resize", () => this.wantTick());
    }

    start(): void {
        this.isRunning = true;
        this.tick();
        this.wantWork();
    }

    stop(): void {
        this.isRunning = false;
    }

    /** Tells the game something, which calls for a tick. */
    tell(call: (game: Game) => void): void {
        this.guarded("input", () => call(this.game));
        this.wantTick();
    }

    /**
     * The same, and has the game act on it before this returns. Safari allows a chooser, the clipboard and
     * sharing only within the handler of the tap or the key.
     */
    tellAtOnce(call: (game: Game) => void): void {
        this.tell(call);
        const end = performance.now() + MOST_MILLISECONDS_IN_A_HANDLER;
        const before = this.framesShown;
        while (this.tick() && this.framesShown === before && performance.now() < end);
    }

    /** A frame is shown only when no input is waiting. */
    noteFrame(): void {
        ++this.framesShown;
    }

    wantTick(): void {
        if (document.hidden) return this.tickIn(0);
        this.frame ??= requestAnimationFrame(() => {
            this.frame = undefined;
            this.tick();
        });
    }

    wantWork(): void {
        if (!this.isWorkPosted) this.workChannel.port2.postMessage(null);
        this.isWorkPosted = true;
    }

    /** Returns whether the next is due within a frame. */
    private tick(): boolean {
        clearTimeout(this.tickTimer);
        let isDueSoon = false;
        this.guarded("tick", () => {
            const seconds = this.game.tick();
            isDueSoon = seconds !== undefined && seconds < SECONDS_OF_A_FRAME && !document.hidden;
            if (isDueSoon) this.wantTick();
            else if (seconds !== undefined) this.tickIn(seconds);
            this.listener.afterTick();
        });
        return isDueSoon;
    }

    private tickIn(seconds: number): void {
        clearTimeout(this.tickTimer);
        this.tickTimer = window.setTimeout(() => this.tick(), Math.ceil(seconds * 1000));
    }

    private work(): void {
        clearTimeout(this.workTimer);
        this.guarded("work", () => {
            this.game._run_work();
            if (this.game.canWorkGoOn()) this.wantWork();
            else if (this.game.hasWork())
                this.workTimer = window.setTimeout(() => this.work(), MILLISECONDS_BETWEEN_LOOKS);
        });
    }

    private guarded(name: string, call: () => void): void {
        if (!this.isRunning) return;
        const start = performance.now();
        try {
            call();
        } catch (error) {
            this.stop();
            this.listener.onCrash(error);
        }
        if (performance.now() - start > MILLISECONDS_WORTH_NOTING) performance.measure(name, { start });
    }
}
