/** One frame's text and controls, as frame_record.cpp writes them. */

/** Left, top, width and height, in the canvas's pixels. */
export type Rect = [number, number, number, number];

export interface Item {
    role: string;
    label: string;
    whole: Rect;
    /** The part that shows, if any does. */
    rect?: Rect;
    value?: string;
    id?: number;
    share?: number;
    lines?: boolean;
    disabled?: boolean;
    selected?: boolean;
    focused?: boolean;
    /** The colours of a tile and its number, on a board of plain numbers that can be played. */
    face?: string;
    ink?: string;
}

export interface FrameRecord {
    size: [number, number];
    dialog: string;
    language: string;
    direction: "ltr" | "rtl";
    announcements: string[];
    colours: Record<string, string>;
    items: Item[];
}

export function holdsMiddleOf([left, top, width, height]: Rect, inner: Rect): boolean {
    const x = inner[0] + inner[2] / 2;
    const y = inner[1] + inner[3] / 2;
    return x >= left && x <= left + width && y >= top && y <= top + height;
}
