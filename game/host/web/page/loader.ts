import create from "compiled-game";

import type { Game } from "./game.ts";
import { unpacked } from "./unpack.ts";

async function instantiate(imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
    return (await WebAssembly.instantiateStreaming(unpacked(await gameDownload), imports)).instance;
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
