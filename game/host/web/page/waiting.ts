export const MILLISECONDS_BETWEEN_TRIES = 2000;

export function causeOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}

export function ignore(): void {
    // What failed is told elsewhere, or is only a convenience.
}

export function sleep(milliseconds: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export async function untilDone<Value>(
    attempt: () => Promise<Value>,
    onFault: (error: unknown) => void = ignore,
): Promise<Value> {
    for (;;) {
        try {
            return await attempt();
        } catch (error) {
            onFault(error);
            await sleep(MILLISECONDS_BETWEEN_TRIES);
        }
    }
}

/** A promise in a form that the game's background work can look at between its turns. */
export function outcomeOf(promise: Promise<unknown>, onDone: () => void): object {
    const outcome: { value?: unknown; fault?: string } = {};
    void promise
        .then((value) => (outcome.value = value ?? null))
        .catch((error: unknown) => (outcome.fault = causeOf(error)))
        .finally(onDone);
    return outcome;
}
