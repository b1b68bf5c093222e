/** A promise in a form that the game's background work can look at between its turns. */
export interface Ticket<Value> {
    isDone: boolean;
    value?: Value;
    fault?: string;
}

export function causeOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}

export function ticketFor<Value>(promise: Promise<Value>, onDone: () => void): Ticket<Value> {
    const ticket: Ticket<Value> = { isDone: false };
    void promise
        .then((value) => (ticket.value = value))
        .catch((error: unknown) => (ticket.fault = causeOf(error)))
        .finally(() => {
            ticket.isDone = true;
            onDone();
        });
    return ticket;
}
