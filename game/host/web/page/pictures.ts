/** Decodes pictures for the game. */
import type { Bytes } from "./game.ts";
import { contextOfSize } from "./letters.ts";
import { type Ticket, ticketFor } from "./ticket.ts";

export interface OpenPicture {
    width: number;
    height: number;
    /** Red, green, blue and alpha, at another size. */
    pixels(width: number, height: number): Ticket<Uint8ClampedArray>;
}

const UNREADABLE = "this cannot be read as a PNG, JPEG or WebP picture";

/** A browser shows what it can of a file that is cut short, and does not say so. */
function isCutShort(bytes: Bytes): boolean {
    const lastPlaceOf = (...marks: number[]) =>
        bytes.findLastIndex((_, at) => marks.every((mark, offset) => bytes[at + offset] === mark));
    const PNG_END = [0x49, 0x45, 0x4e, 0x44];
    const JPEG_SCAN = [0xff, 0xda];
    const JPEG_END = [0xff, 0xd9];
    const isWebp = bytes[0] === 0x52 && bytes.length > 8;
    if (isWebp) return bytes.length < 8 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true);
    if (bytes[0] === 0x89) return lastPlaceOf(...PNG_END) < 0;
    return bytes[0] === 0xff && lastPlaceOf(...JPEG_END) < lastPlaceOf(...JPEG_SCAN);
}

async function pixelsOf(image: HTMLImageElement, width: number, height: number): Promise<Uint8ClampedArray> {
    try {
        await image.decode();
    } catch {
        throw new Error(UNREADABLE);
    }
    const context = contextOfSize(width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
}

export async function openPicture(
    path: string,
    bytes: Bytes,
    side: number,
    onDone: () => void,
): Promise<OpenPicture> {
    const isDrawing = path.startsWith("/assets/");
    if (isCutShort(bytes)) throw new Error("the picture is cut short, and cannot be read");
    const image = new Image();
    const address = URL.createObjectURL(new Blob([bytes], isDrawing ? { type: "image/svg+xml" } : {}));
    await new Promise((resolve, reject) => {
        image.onload = resolve;
        image.onerror = () => reject(new Error(UNREADABLE));
        image.src = address;
    }).finally(() => URL.revokeObjectURL(address));
    const scale = isDrawing ? side / Math.min(image.width, image.height) : 1;
    return {
        width: Math.round(image.width * scale),
        height: Math.round(image.height * scale),
        pixels: (width, height) => ticketFor(pixelsOf(image, width, height), onDone),
    };
}

export async function encodePicture(
    type: string,
    rgba: Bytes,
    width: number,
    height: number,
): Promise<ArrayBuffer> {
    const context = contextOfSize(width, height);
    const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
    context.putImageData(new ImageData(pixels, width, height), 0, 0);
    const file = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve, type, 0.9));
    if (file === null) throw new Error("the picture is too large for this browser");
    return file.arrayBuffer();
}
