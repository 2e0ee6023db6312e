// Starts the program in the page. A worker runs this same script.

import { argumentsOfAddress, followAddress } from "./address";
import { bridge } from "./bridge";
import { serveAsChild } from "./child";
import { restoreRemembered } from "./files";
import { listenToKeys, listenToTransfers } from "./keys";
import { listenToPointers } from "./pointers";
import { element, instantiate, runtime } from "./program";
import { lendFont } from "./text";
import { fail, fitCanvas, start, stop } from "./turns";

function compile(): Promise<WebAssembly.Module> {
    const letters = atob(element("program").textContent);
    const bytes = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
}

async function startPage(): Promise<void> {
    const canvas = document.querySelector("canvas") as HTMLCanvasElement;
    // Unless the buffer is preserved, Chromium clears it at a frame's first draw, after the scene has been copied there.
    if (!canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true })) {
        return stop(
            "hullscope needs WebGL 2, which this browser does not give it.\nTurn on graphics acceleration in the browser's settings, or try another browser.",
        );
    }
    canvas.addEventListener("webglcontextlost", () =>
        stop("The browser has taken its graphics away from this page. Reload it to go on."),
    );
    const printed: string[] = [];
    const print = (line: string): void => void printed.push(line);
    await instantiate(await compile(), bridge, { canvas, print, printErr: print });
    lendFont(runtime.FS.readFile("/fonts/regular"), "400");
    lendFont(runtime.FS.readFile("/fonts/bold"), "600");
    restoreRemembered();
    listenToKeys();
    followAddress();
    fitCanvas();

    const wrongUsage = 2;
    let status = runtime.callMain(argumentsOfAddress());
    if (status === wrongUsage) {
        const cause = printed.splice(0).join(" ");
        fail(`This link is not one that hullscope understands: ${cause.replace(/^hullscope: | \(see --help\)$/g, "")}`);
        status = runtime.callMain([]);
    }
    if (status !== 0 || printed.length > 0) {
        return stop(printed.join("\n"));
    }
    element("message").hidden = true;
    listenToPointers();
    listenToTransfers();
    start();
}

if (typeof document === "undefined") {
    serveAsChild();
} else {
    startPage().catch((error: unknown) => stop(`hullscope could not start in this browser.\n${error}`));
}
