// Pictures for the tests to bring, and ways to see them on the board.
import { eventually } from "./player.js";

/** A plain picture, made by the browser. */
export async function plainPicture(player, mimeType, colour = "#c00", colorSpace = "srgb") {
    const address = await player.page.evaluate(
        ([type, colour, colorSpace]) => {
            const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 600 });
            const context = canvas.getContext("2d", { colorSpace });
            context.fillStyle = colour;
            context.fillRect(0, 0, 900, 600);
            return canvas.toDataURL(type);
        },
        [mimeType, colour, colorSpace],
    );
    return {
        name: `mine.${mimeType.split("/")[1]}`,
        mimeType,
        buffer: Buffer.from(address.split(",")[1], "base64"),
    };
}

export async function colourOfTile(player, tile) {
    const box = await player.control(String(tile), "gridcell").boundingBox();
    const { width, height } = player.page.viewportSize();
    return player.colourAt((box.x + box.width * 0.8) / width, (box.y + box.height * 0.6) / height);
}

export function tileBecomesRed(player, tile) {
    return eventually(async () => {
        const [red, green, blue] = await colourOfTile(player, tile);
        return red > 150 && green < 60 && blue < 60;
    });
}

/** From the board and back to it. */
export async function usePicture(player, picture) {
    await player.openTool("Settings");
    await player.press("Choose a picture…");
    await player.chooseBy("Your own picture…", picture);
    await player.press("Use it");
    await player.control("Choose a picture…").waitFor();
    await player.press("Close");
}
