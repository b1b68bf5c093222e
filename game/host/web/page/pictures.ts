/** Decodes pictures for the game. */
import { askWorker } from "./ask-worker.ts";
import type { Bytes } from "./game.ts";
import { contextOfSize } from "./letters.ts";
import { pixelsOf } from "./pixels.ts";
import { tr } from "./words.ts";

/** The script of worker/decoder.ts, set by assemble.js. */
declare const DECODER: string;

function unreadable(): Error {
    return new Error(tr("the picture is cut short, or of a kind that this browser cannot read"));
}

/** Gives its size without decoding it. `side` is for one of our drawings, which have no size of their own. */
export async function openPicture(file: Blob, side: number, isDrawing: boolean) {
    const image = new Image();
    const address = URL.createObjectURL(file);
    await new Promise((resolve, reject) => {
        image.onload = resolve;
        image.onerror = () => reject(unreadable());
        image.src = address;
    }).finally(() => URL.revokeObjectURL(address));

    const pixels = (width: number, height: number) => {
        const decoding = isDrawing
            ? image.decode().then(() => pixelsOf(image, width, height))
            : askWorker<Uint8ClampedArray>(DECODER, { file, width, height });
        return decoding.catch(() => Promise.reject(unreadable()));
    };
    const scale = isDrawing ? side / Math.min(image.width, image.height) : 1;
    return { width: Math.round(image.width * scale), height: Math.round(image.height * scale), pixels };
}

export async function encodePicture(type: string, rgba: Bytes, width: number, height: number) {
    const context = contextOfSize(width, height);
    const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
    context.putImageData(new ImageData(pixels, width, height), 0, 0);
    const file = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve, type, 0.9));
    if (file === null) throw new Error(tr("the picture is too large for this browser"));
    return file.arrayBuffer();
}
