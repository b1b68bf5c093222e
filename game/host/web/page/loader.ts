import create from "compiled-game";

import type { Game } from "./game.ts";

/** The game comes gzipped under a plain name, so that a host need neither compress it nor know its type. */
async function instantiate(imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
    const download = await gameDownload;
    if (!download.ok || download.body === null) throw new Error(`its download failed (${download.status})`);
    const unpacked = download.body.pipeThrough(new DecompressionStream("gzip"));
    const program = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
    return (await WebAssembly.instantiateStreaming(program, imports)).instance;
}

export function loadGame(canvas: HTMLCanvasElement): Promise<Game> {
    return new Promise((resolve, reject) => {
        const instantiateWasm = (
            imports: WebAssembly.Imports,
            take: (instance: WebAssembly.Instance) => void,
        ) => {
            instantiate(imports).then(take).catch(reject);
            return {};
        };
        create({ canvas, instantiateWasm }).then(resolve, reject);
    });
}
