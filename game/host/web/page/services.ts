/** What the game asks of the page. */
import type { Bytes } from "./game.ts";
import type { DrawnLetters } from "./letters.ts";
import type { OpenPicture } from "./pictures.ts";
import type { TablePiece } from "./tables.ts";
import type { Ticket } from "./ticket.ts";
import type { FileKind } from "./transfers.ts";

export interface Services {
    wantTick(): void;
    wantWork(): void;
    wantSave(): void;
    publish(frameRecord: string): void;

    address(): string;
    stayAwake(): void;
    restart(): boolean;
    copy(text: string): void;
    /** Returns whether the system has its own way to. */
    share(text: string): boolean;
    askForPaste(): void;
    chooseFile(kind: FileKind): void;
    download(name: string, bytes: Bytes): void;

    measureLetters(letters: string, em: number, isBold: boolean, isRightToLeft: boolean): number;
    drawLetters(letters: string, em: number, isBold: boolean, isRightToLeft: boolean): DrawnLetters;
    /** `side` is for a drawing, which has no size of its own. */
    openPicture(path: string, side: number): Ticket<OpenPicture>;
    encodePicture(type: string, rgba: Bytes, width: number, height: number): Ticket<ArrayBuffer>;
    loadTablePiece(name: string): Ticket<TablePiece>;
    storeTablePiece(name: string, bytes: Bytes, checksum: string): Ticket<void>;
}
