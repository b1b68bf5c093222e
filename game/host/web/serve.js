// Serves a folder on this machine, and prints the address. Usage: node serve.js FOLDER [PORT]
import { context } from "esbuild";

const [folder, port] = process.argv.slice(2);
const server = await context({});
const address = await server.serve({
    servedir: folder,
    host: "127.0.0.1",
    ...(port && { port: Number(port) }),
});
console.log(`Tilewise is at http://127.0.0.1:${address.port}/`);
