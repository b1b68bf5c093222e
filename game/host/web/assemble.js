// Puts together the site, and the game as one file. Usage: node assemble.js COMPILED PARTS LANGUAGES OUTPUT [ADDRESS]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync, transformSync } from "esbuild";

import { languagesIn, NEEDS_SCRIPT } from "./built-languages.js";

const here = path.dirname(fileURLToPath(import.meta.url));
const [compiled = "", parts = "", languagesFolder = "", output = "", address = ""] = process.argv.slice(2);
const BROWSERS = ["chrome103", "firefox113", "safari16.4"];
const LINK_PICTURE = "link-picture.png";
const languages = languagesIn(languagesFolder);

/** @param {string} folder @param {string} name */
function read(folder, name) {
    return fs.readFileSync(path.join(folder, name));
}

/** @param {string} text */
function escaped(text) {
    return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/** An installed app is known by its start_url less any "#", so those must differ. @param {object} own */
function manifest(own) {
    const icons = [
        ...[192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}` })),
        { src: "icon-maskable.png", sizes: "512x512", purpose: "maskable" },
    ];
    return JSON.stringify({
        scope: "./",
        background_color: "#13151c",
        theme_color: "#13151c",
        icons,
        ...own,
    });
}

/** For a chat. There is no og:url, since some would put it in place of the link, and lose the puzzle. */
function linkPictureTags() {
    const folder = address && address.replace(/[?#].*/, "").replace(/(\/[^/]*\.html|\/)?$/, "/");
    return `<meta property="og:image" content="${escaped(folder + LINK_PICTURE)}" />
        <meta property="og:image:alt" content="An owl on sliding tiles" />
        <meta name="twitter:card" content="summary_large_image" />`;
}

/** @param {...(string | Buffer)} contents */
function hashOf(...contents) {
    const hash = createHash("sha256");
    for (const content of contents) hash.update(content);
    return hash.digest("hex").slice(0, 12);
}

/** @param {string} entry @param {Record<string, unknown>} constants */
function bundle(entry, constants) {
    const { outputFiles } = buildSync({
        entryPoints: [path.join(here, entry)],
        alias: {
            "compiled-game": path.resolve(compiled, "game.cjs"),
            "compiled-scanner": path.resolve(compiled, "scanner.cjs"),
        },
        define: Object.fromEntries(
            Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
        ),
        bundle: true,
        minify: true,
        target: BROWSERS,
        write: false,
    });
    return outputFiles.map((file) => file.text).join("");
}

function coverScript() {
    const words = { en: [], ...Object.fromEntries(languages.map((each) => [each.code, each.firstWords])) };
    return `const FIRST_WORDS = ${JSON.stringify(words).replaceAll("<", "\\u003c")};${bundle("page/cover.ts", {})}`;
}

/** @param {{ links: string, needsScript: string, script: string }} filling */
function page({ links, needsScript, script }) {
    const style = transformSync(read(here, "style.css").toString(), {
        loader: "css",
        minify: true,
        target: BROWSERS,
    }).code;
    return read(here, "index.html")
        .toString()
        .replace("<!-- links -->", () => links)
        .replace("<!-- needs script -->", () => needsScript)
        .replace("<!-- cover script -->", () => `<script>${coverScript()}</script>`)
        .replace("<!-- site -->", () => address && `<a href="${escaped(address)}">${escaped(address)}</a>`)
        .replace("<!-- style -->", () => `<style>${style}</style>`)
        .replace("<!-- scripts -->", () => script);
}

/** @param {string} game its address */
function downloadScript(game) {
    return `<script>const gameDownload = fetch("${game}");</script>`;
}

/** The same format as zlib's, and a twentieth smaller. @param {string | Buffer} input */
function packed(input) {
    return execFileSync("libdeflate-gzip", ["-12"], { input, maxBuffer: Infinity });
}

/** A fifth smaller again, but no browser unpacks it by itself. The settings suit code. @param {Buffer} input */
function packedTightly(input) {
    const flags = ["--threads=1", "--check=crc32", "--lzma2=preset=6,pb=0,nice=128"];
    return execFileSync("xz", flags, { input, maxBuffer: Infinity });
}

/** As solver/fast/learned/trained_files.h has them. */
function weights() {
    const folder = path.join(here, "../../../assets/learned");
    const names = fs.readdirSync(folder).filter((name) => name.startsWith("side-"));
    names.sort(new Intl.Collator("en", { numeric: true }).compare);
    return Buffer.concat(names.map((name) => read(folder, name)));
}

/** The text of each of our pictures, by its file's name. */
function drawings() {
    const folder = path.join(here, "../../../assets/pictures");
    const names = fs.readdirSync(folder).filter((name) => name.endsWith(".svg"));
    return JSON.stringify(Object.fromEntries(names.map((name) => [name, read(folder, name).toString()])));
}

const game = packedTightly(read(compiled, "game.wasm"));
const laterParts = Object.entries({
    drawings: packed(drawings()),
    weights: packed(weights()),
    scanner: packed(read(compiled, "scanner.wasm")),
    worker: packed(bundle("worker/scanner.ts", {})),
});
const languageParts = languages.map(({ code, file }) => ({ code, content: packed(file) }));

/** @param {boolean} isOneFile @param {(name: string, content: Buffer) => string} addressOf */
function pageScript(isOneFile, addressOf) {
    const addresses = laterParts.map(
        ([name, content]) => /** @type {const} */ ([name, addressOf(name, content)]),
    );
    return bundle("page/main.ts", {
        IS_ONE_FILE: isOneFile,
        LATER_PARTS: Object.fromEntries(addresses),
        LANGUAGES: Object.fromEntries(
            languageParts.map(({ code, content }) => [code, addressOf(`language-${code}`, content)]),
        ),
        DECODER: bundle("worker/decoder.ts", {}),
    });
}

function writeSite() {
    /** @type {Record<string, Buffer>} */
    const packedFiles = {};
    /** @param {string} name @param {Buffer} content */
    const addPacked = (name, content) => {
        const file = `${name}-${hashOf(content)}.bin`;
        packedFiles[file] = content;
        return file;
    };
    const gameName = addPacked("game", game);
    const script = pageScript(false, addPacked);
    const scriptName = `page-${hashOf(script)}.js`;
    /** @type {Record<string, string | Buffer>} */
    const files = {
        ...packedFiles,
        [scriptName]: script,
        "manifest.webmanifest": manifest({ name: "Tilewise", start_url: "./", display: "standalone" }),
        "kiosk.webmanifest": manifest({
            name: "Tilewise exhibit",
            start_url: "./index.html#kiosk",
            display: "fullscreen",
        }),
    };
    for (const name of fs.readdirSync(parts)) files[name] = read(parts, name);
    const version = hashOf(
        read(here, "index.html"),
        read(here, "style.css"),
        coverScript(),
        ...Object.values(files),
    );
    const links = `<meta name="version" content="${version}" />
        <link rel="icon" href="icon.svg" />
        <link rel="apple-touch-icon" href="icon-180.png" />
        <link rel="license" href="licences.txt" />
        ${linkPictureTags()}`;
    /** @param {string} name */
    const isLanguage = (name) => name.startsWith("language-");

    const site = path.join(output, "web");
    fs.mkdirSync(site, { recursive: true });
    for (const name of fs.readdirSync(site)) {
        if (name !== "exhibit") fs.rmSync(path.join(site, name), { recursive: true });
    }
    for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(site, name), content);
    fs.writeFileSync(
        path.join(site, "service-worker.js"),
        bundle("worker/service-worker.ts", {
            VERSION: version,
            GAME: gameName,
            LATER_PARTS: Object.keys(packedFiles).filter((name) => name !== gameName && !isLanguage(name)),
            LANGUAGES: Object.keys(packedFiles).filter(isLanguage),
            FILES: Object.keys(files).filter((name) => !(name in packedFiles) && name !== LINK_PICTURE),
        }),
    );
    fs.writeFileSync(
        path.join(site, "index.html"),
        page({
            // Nothing takes longer than the game's download, so it begins before the page is laid out.
            links: downloadScript(gameName) + links,
            needsScript: NEEDS_SCRIPT,
            script: `<script src="${scriptName}"></script>`,
        }),
    );
}

/** @param {Buffer} content */
function asAddress(content) {
    return `data:application/octet-stream;base64,${content.toString("base64")}`;
}

function writeOneFile() {
    const script = pageScript(true, (_name, content) => asAddress(content));
    const licences = escaped(read(parts, "licences.txt").toString());
    // Without a script nothing can choose among them.
    const inOtherLanguages = languages.map(
        ({ code, needsScript }) => `<br><span lang="${code}" dir="auto">${escaped(needsScript)}</span>`,
    );
    const oneFile = page({
        links: `<link rel="icon" href="data:image/svg+xml;base64,${read(parts, "icon.svg").toString("base64")}" />`,
        needsScript: NEEDS_SCRIPT + inOtherLanguages.join(""),
        script: `${downloadScript(asAddress(game))}\n<script>${script}</script>\n<pre hidden>${licences}</pre>`,
    });
    fs.writeFileSync(path.join(output, "tilewise.html"), oneFile);
}

writeSite();
writeOneFile();
