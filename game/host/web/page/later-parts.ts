/** What the first board does not need, and so is fetched after it. */
import { unpackedPart } from "./unpack.ts";
import { ignore, sleep, untilDone } from "./waiting.ts";
import { tr } from "./words.ts";

type Part = "drawings" | "weights" | "scanner" | "worker";
/** Set by assemble.js. In the one file, each address holds the part itself. */
declare const LATER_PARTS: Record<Part, string>;

const MILLISECONDS_FOR_A_PART = 60_000;
/** After this, searches do without the weights until they come. */
const MILLISECONDS_FOR_THE_WEIGHTS = 10_000;

/** Those that have come, or are on their way. */
const parts = new Map<Part, Promise<ArrayBuffer>>();
const patienceFor = new WeakMap<Promise<ArrayBuffer>, Promise<void>>();

export async function download(address: string): Promise<ArrayBuffer> {
    const signal = AbortSignal.timeout(MILLISECONDS_FOR_A_PART);
    return unpackedPart(await fetch(address, { signal })).arrayBuffer();
}

/** One that failed is asked for again. */
export function fetchPart(part: Part): Promise<ArrayBuffer> {
    const bytes = parts.get(part) ?? download(LATER_PARTS[part]);
    parts.set(part, bytes);
    bytes.catch(() => parts.delete(part));
    return bytes;
}

/** An open page then has all of its version, whatever becomes of the host or the network. */
export function fetchLaterParts(): void {
    for (const part of Object.keys(LATER_PARTS) as Part[]) fetchPart(part).catch(ignore);
}

/** One of our own pictures. It waits for as long as the host fails, as an exhibit's picture does. */
export async function fetchDrawing(name: string): Promise<Blob> {
    const bytes = await untilDone(() => fetchPart("drawings"));
    const drawings = JSON.parse(new TextDecoder().decode(bytes)) as Record<string, string>;
    return new Blob([drawings[name] ?? ""], { type: "image/svg+xml" });
}

export async function fetchWeights(): Promise<ArrayBuffer> {
    const coming = fetchPart("weights");
    const patience = patienceFor.get(coming) ?? sleep(MILLISECONDS_FOR_THE_WEIGHTS);
    patienceFor.set(coming, patience);
    const weights = await Promise.race([coming, patience]).catch(ignore);
    if (weights === undefined)
        throw new Error(tr("the learned score has not been fetched; check the connection"));
    return weights;
}
