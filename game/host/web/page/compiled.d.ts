/** The script that Emscripten writes. */
declare module "compiled-game" {
    interface Settings {
        canvas: HTMLCanvasElement;
        instantiateWasm(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void): object;
    }
    export default function create(settings: Settings): Promise<import("./game.ts").Game>;
}

/** Begun by the page before this script is fetched. */
declare const gameDownload: Promise<Response>;
/** Set by assemble.js. */
declare const IS_ONE_FILE: boolean;
