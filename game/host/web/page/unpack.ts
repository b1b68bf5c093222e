const WASM = "application/wasm";

/** The game comes gzipped under a plain name, so that a host need neither compress it nor know its type. */
export function unpacked(download: Response): Response {
    if (!download.ok || download.body === null) throw new Error(`its download failed (${download.status})`);
    const isKeptUnpacked = download.headers.get("Content-Type") === WASM;
    if (isKeptUnpacked) return download;
    const program = download.body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(program, { headers: { "Content-Type": WASM } });
}
