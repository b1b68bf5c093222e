// Checks never_paused.txt against the linked program. Work cannot go on after a pause under a function on that list.
import fs from "node:fs";
import path from "node:path";

import { BUILD } from "./site.js";

const linesOf = (file) => fs.readFileSync(file, "utf8").trim().split("\n");

/** By their numbers in the program. */
export const FUNCTIONS = linesOf(path.join(BUILD, "wasm/bin/game.cjs.symbols")).map((line) =>
    line
        .replace(/^\d+:/, "")
        .replace(/\\([0-9a-f]{2})/g, (_, code) => String.fromCharCode(parseInt(code, 16))),
);

export const NEVER_PAUSED = linesOf(
    path.join(import.meta.dirname, "../../game/host/web/never_paused.txt"),
).map((pattern) => new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`));

/** Where V8 has guessed at an indirect call's target and inlined it, a stack may name that in error. */
export const EXACT_STACKS = "--js-flags=--no-wasm-inlining";

/** In the page: tells the number of each function that is on the stack at a pause. */
function reportPauses(numberOfSwap) {
    const seen = new Set();
    Error.stackTraceLimit = Infinity;
    WebAssembly.instantiateStreaming = async (response, imports) => {
        const module = await WebAssembly.compileStreaming(response);
        const { module: group, name } = WebAssembly.Module.imports(module)[numberOfSwap];
        const swap = imports[group][name];
        imports[group][name] = (...values) => {
            for (const [, number] of new Error().stack.matchAll(/wasm-function\[(\d+)\]/g)) {
                if (!seen.has(number)) console.debug("paused under", number);
                seen.add(number);
            }
            return swap(...values);
        };
        return { module, instance: await WebAssembly.instantiate(module, imports) };
    };
}

/** Gives a set that gathers the names of the functions that any page of the context is paused under. */
export async function watchPauses(context) {
    const names = new Set();
    await context.addInitScript(reportPauses, FUNCTIONS.indexOf("emscripten_fiber_swap"));
    context.on("console", (message) => {
        const [, number] = /^paused under (\d+)$/.exec(message.text()) ?? [];
        if (number !== undefined) names.add(FUNCTIONS[number]);
    });
    return names;
}

export function listedAmong(names) {
    return Array.from(names).filter((name) => NEVER_PAUSED.some((pattern) => pattern.test(name)));
}
