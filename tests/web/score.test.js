import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";

import { BUILD } from "./site.js";

test("the learned score gives the same integers in WebAssembly as natively", () => {
    const { plain, vector } = JSON.parse(
        execFileSync(process.execPath, [path.join(BUILD, "wasm/bin/score-kernels.cjs")]),
    );
    assert.deepEqual([plain.isTrue, vector.isTrue], [true, true]);
});
