/** The compiled game, as main.cpp offers it. */
import type { Services } from "./services.ts";

export interface Pointer {
    action: "down" | "move" | "up" | "cancel" | "leave";
    id: number;
    isFinger: boolean;
    /** In shares of the canvas. */
    x: number;
    y: number;
    stamp: number;
}

export interface Key {
    key: string;
    code: string;
    isDown: boolean;
    isRepeat: boolean;
    withControl: boolean;
    withShift: boolean;
    stamp: number;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** The game's folders, which are in memory. */
export interface Folders {
    analyzePath(path: string): { exists: boolean };
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Bytes;
    stat(path: string): { mtime: Date; size: number; mode: number };
    isFile(mode: number): boolean;
    unlink(path: string): void;
    writeFile(path: string, bytes: Bytes): void;
}

export interface Game {
    FS: Folders;

    connect(services: Services): void;
    asksForKiosk(link: string): boolean;
    filesNamedBy(kioskConfig: string): string[];
    /** Returns why it could not; empty if it could. */
    start(link: string, kioskConfig: string): string;
    stop(): void;
    /** Returns the seconds until the next is due, if one is. */
    tick(): number | undefined;
    isOver(): boolean;
    depth(): number;
    _run_work(): void;
    needOfWork(): "nothing" | "time" | "patience";
    save(): void;

    point(pointer: Pointer): void;
    turnWheel(notchesRight: number, notchesAway: number): void;
    pressKey(key: Key): void;
    /** 0 is the board. */
    focusControl(id: number): void;
    pressControl(id: number): void;
    typeInControl(id: number, text: string): void;

    openLink(link: string): void;
    openFile(path: string): void;
    takeText(text: string): void;
    notify(text: string): void;
    noteStorage(fault: string): void;
    goBack(): void;
    leaveWindow(): void;
    followSystem(isLight: boolean, hasMoreContrast: boolean, reducedMotion: boolean): void;
}

export function writeWithFolders(folders: Folders, path: string, bytes: Bytes): void {
    folders.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    folders.writeFile(path, bytes);
}
