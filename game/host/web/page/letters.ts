/** Draws the letters that the game's own typeface lacks. */

/** How much of each pixel some letters cover, in a box that is placed from the left end of their baseline. */
export interface DrawnLetters {
    x: number;
    y: number;
    width: number;
    height: number;
    cover: Uint8Array;
}

export function contextOfSize(width: number, height: number): CanvasRenderingContext2D {
    const canvas = document.createElement("canvas");
    canvas.width = width;
    canvas.height = height;
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (context === null) throw new Error("there is not enough memory");
    return context;
}

function setFont(
    context: CanvasRenderingContext2D,
    em: number,
    isBold: boolean,
    isRightToLeft: boolean,
): void {
    context.font = `${isBold ? 600 : 400} ${em}px system-ui, sans-serif`;
    context.direction = isRightToLeft ? "rtl" : "ltr";
    context.textAlign = "left";
}

let ruler: CanvasRenderingContext2D | undefined;

export function measure(letters: string, em: number, isBold: boolean, isRightToLeft: boolean): TextMetrics {
    ruler ??= contextOfSize(1, 1);
    setFont(ruler, em, isBold, isRightToLeft);
    return ruler.measureText(letters);
}

export function drawLetters(
    letters: string,
    em: number,
    isBold: boolean,
    isRightToLeft: boolean,
): DrawnLetters {
    const metrics = measure(letters, em, isBold, isRightToLeft);
    const x = Math.floor(-metrics.actualBoundingBoxLeft) - 1;
    const y = Math.floor(-metrics.actualBoundingBoxAscent) - 1;
    const width = Math.max(1, Math.ceil(metrics.actualBoundingBoxRight) + 1 - x);
    const height = Math.max(1, Math.ceil(metrics.actualBoundingBoxDescent) + 1 - y);
    const context = contextOfSize(width, height);
    setFont(context, em, isBold, isRightToLeft);
    context.fillText(letters, -x, -y);
    const rgba = context.getImageData(0, 0, width, height).data;
    const cover = new Uint8Array(width * height).map((_, pixel) => rgba[4 * pixel + 3] ?? 0);
    return { x, y, width, height, cover };
}
