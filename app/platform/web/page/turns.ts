// Gives the program its turns: at the screen's rate while it has something to do, and none while it waits.

import { element, program } from "./program";

const frameSeconds = 1 / 60;

let running = false;
let requested = false;
let timer = 0;
let patience = 0;
let size = "";
const failures: string[] = [];

export function start(): void {
    running = true;
    addEventListener("resize", wake);
    followDensity();
    turn();
}

/** Covers the picture with a message, for good. */
export function stop(message: string): void {
    running = false;
    element("message").textContent = message;
    element("message").hidden = false;
}

export function wake(): void {
    if (!requested) {
        requested = true;
        requestAnimationFrame(() => {
            requested = false;
            turn();
        });
    }
}

export function wait(seconds: number): void {
    patience = seconds;
}

export function turn(): void {
    if (!running) {
        return;
    }
    clearTimeout(timer);
    patience = 0;
    try {
        fitCanvas();
        program.program_turn();
    } catch (error) {
        stop("hullscope has stopped, perhaps for want of memory. Reload the page to start it again.");
        throw error;
    }
    if (patience <= frameSeconds) {
        wake();
    } else if (patience < Infinity) {
        timer = window.setTimeout(wake, 1000 * (patience - frameSeconds));
    }
}

export function fitCanvas(): void {
    const canvas = document.querySelector("canvas") as HTMLCanvasElement;
    const width = Math.round(innerWidth * devicePixelRatio);
    const height = Math.round(innerHeight * devicePixelRatio);
    const wanted = `${width} ${height} ${devicePixelRatio}`;
    if (size !== wanted || canvas.width !== width || canvas.height !== height) {
        size = wanted;
        canvas.width = width;
        canvas.height = height;
        program.program_resize(width, height, devicePixelRatio);
    }
}

/** Moving to another screen changes the density without a resize. */
function followDensity(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
    wake();
}

/** Has the program show it as an error. */
export function fail(cause: string): void {
    failures.push(cause);
    wake();
}

export function takeFailure(): string | undefined {
    return failures.shift();
}
