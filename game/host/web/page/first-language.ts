/** The language to start in. It is the one that game/model/language will come to, once the game runs. */
import { notedLocally } from "./notes.ts";
import { useTranslations } from "./words.ts";

/** In the page itself, by assemble.js: for each language's code, the phrases that are said at the start. */
declare const FIRST_WORDS: Record<string, [string, string][]>;

const RIGHT_TO_LEFT = ["ar"];

export function markLanguage(code: string, direction: string): void {
    const root = document.documentElement;
    if (root.lang !== code) root.lang = code;
    if (root.dir !== direction) root.dir = direction;
}

/** Gives its code. */
export function useFirstLanguage(): string {
    const lent = /^.*[#&]language=([^&]*)/i.exec(location.hash)?.[1] ?? "";
    const wanted = [lent, notedLocally("language"), ...navigator.languages];
    const codes = wanted.map((each) => each.replace(/[-_.@].*/, "").toLowerCase());
    const code = codes.find((each) => Object.keys(FIRST_WORDS).includes(each)) ?? "en";
    useTranslations(new Map(FIRST_WORDS[code]));
    markLanguage(code, RIGHT_TO_LEFT.includes(code) ? "rtl" : "ltr");
    return code;
}
