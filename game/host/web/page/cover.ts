/** Runs within the page, before its script has come. */
import { useFirstLanguage } from "./first-language.ts";
import { drawSketch } from "./sketch.ts";
import { trIn } from "./words.ts";

function say(words: string): void {
    document.getElementById("cover-words")?.replaceChildren(words);
}

useFirstLanguage();
say(trIn("at the start", "Loading Tilewise…"));
window.addEventListener(
    "error",
    (event) => {
        if (!(event.target instanceof HTMLScriptElement)) return;
        document.getElementById("sketch")?.remove();
        say(trIn("at the start", "Tilewise could not be fetched. Please reload."));
    },
    { capture: true },
);
const sketch = document.getElementById("sketch");
if (sketch !== null) drawSketch(sketch);
