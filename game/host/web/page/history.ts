import type { Loop } from "./loop.ts";

function depthInHistory(): number {
    const state: unknown = history.state;
    return typeof state === "number" ? state : 0;
}

/**
 * Keeps an entry in the history for each level that the game is down, so that Back comes up one. An embedded
 * game shares its history with the page around it, and so leaves it alone.
 */
export class BackButton {
    private readonly isOurs = window === window.top;
    private entries = depthInHistory();
    private isRewinding = false;

    constructor(loop: Loop) {
        window.addEventListener("popstate", () => {
            const steps = this.isRewinding || location.hash !== "" ? 0 : this.entries - depthInHistory();
            this.entries = depthInHistory();
            this.isRewinding = false;
            loop.tell((game) => {
                for (let step = 0; step < steps; ++step) game.goBack();
            });
        });
    }

    follow(depth: number): void {
        if (!this.isOurs || this.isRewinding || location.hash !== "") return;
        while (this.entries < depth) history.pushState(++this.entries, "");
        if (this.entries > depth) {
            this.isRewinding = true;
            history.go(depth - this.entries);
        }
    }
}

/** Changes the link in the address, and opens nothing. */
export function showLink(link: string): void {
    history.replaceState(history.state, "", location.href.replace(/#.*/, "") + link);
}
