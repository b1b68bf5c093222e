/** Copies of what is needed before the saved file can be read. Nothing is lost where a browser refuses them. */
import { OWN } from "./site-name.ts";
import { ignore } from "./waiting.ts";

type Subject = "language" | "sketch";

export function noteLocally(subject: Subject, text: string): void {
    try {
        if (text === "") localStorage.removeItem(`${OWN} ${subject}`);
        else localStorage.setItem(`${OWN} ${subject}`, text);
    } catch {
        ignore();
    }
}

export function notedLocally(subject: Subject): string {
    try {
        return localStorage.getItem(`${OWN} ${subject}`) ?? "";
    } catch {
        return "";
    }
}
