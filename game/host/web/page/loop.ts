import type { Game } from "./game.ts";

const SECONDS_OF_A_FRAME = 1 / 50;
const MILLISECONDS_OF_PATIENCE = 50;
/** A call that holds the page for longer is noted in its timeline, which the benchmark reads. */
const MILLISECONDS_WORTH_NOTING = 16;

/** Calls the game when it is due, and never otherwise. */
export class Loop {
    private isRunning = false;
    private frame: number | undefined;
    private tickTimer: number | undefined;
    private workTimer: number | undefined;
    private isWorkPosted = false;
    /** Unlike a timer's, its messages are not delayed, even in a hidden tab. */
    private readonly workChannel = new MessageChannel();

    constructor(
        private readonly game: Game,
        private readonly listener: { afterTick(): void; afterWork(): void; onCrash(error: unknown): void },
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

    tick(): void {
        clearTimeout(this.tickTimer);
        this.guarded("tick", () => {
            const seconds = this.game.tick();
            if (seconds !== undefined && seconds < SECONDS_OF_A_FRAME && !document.hidden) {
                this.wantTick();
            } else if (seconds !== undefined) {
                this.tickIn(seconds);
            }
            this.listener.afterTick();
        });
    }

    private tickIn(seconds: number): void {
        clearTimeout(this.tickTimer);
        this.tickTimer = window.setTimeout(() => this.tick(), Math.ceil(seconds * 1000));
    }

    private work(): void {
        clearTimeout(this.workTimer);
        this.guarded("work", () => {
            this.game._run_work();
            const need = this.game.needOfWork();
            if (need === "time") this.wantWork();
            if (need === "patience")
                this.workTimer = window.setTimeout(() => this.work(), MILLISECONDS_OF_PATIENCE);
            if (need === "nothing") this.listener.afterWork();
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
