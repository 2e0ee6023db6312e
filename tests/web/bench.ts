// Measures the page against the native program, and prints the tables of docs/performance.md.

import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { commandsIn } from "./commands.js";
import { native, pageFile } from "./files.js";
import { eventually, launch, pageUrl } from "./visit.js";

const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

/** It runs in the page. A title counts as shown once the frame that set it has been drawn. */
function noteTimes(): void {
    const times = { key: 0, shown: [] as number[], answers: [] as number[], longestTask: 0 };
    Object.assign(window, { times });
    const noteKey = (event: Event): void => {
        times.key = event.timeStamp;
    };
    addEventListener("keydown", noteKey, true);
    new PerformanceObserver((tasks) => {
        times.longestTask = Math.max(times.longestTask, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
    let title = "";
    new MutationObserver(() => {
        if (document.title !== title && document.title.includes("step")) {
            title = document.title;
            const gl = document.querySelector("canvas")?.getContext("webgl2");
            gl?.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
            gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
            times.shown.push(performance.now());
            times.answers.push(performance.now() - times.key);
        }
    }).observe(document, { childList: true, subtree: true });
}

type Measure<Result> = (page: Page, processorSeconds: () => Promise<number>) => Promise<Result>;

/** In a new browser, so that nothing is cached. */
async function inNewPage<Result>(fragment: string, measure: Measure<Result>): Promise<Result> {
    const browser = await launch();
    try {
        const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
        const devtools = await browser.newBrowserCDPSession();
        await sleep(2000); // for the browser's own start
        await page.addInitScript(noteTimes);
        await page.goto(pageUrl + fragment);
        await eventually(() => page.evaluate("times.shown.length"));
        return await measure(page, async () => {
            const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
            const drawing = processInfo.filter((process) => /renderer|GPU/.test(process.type));
            return drawing.reduce((sum, process) => sum + process.cpuTime, 0);
        });
    } finally {
        await browser.close();
    }
}

async function fiveTimes(measure: () => Promise<number> | number): Promise<number[]> {
    const values = [];
    while (values.length < 5) {
        values.push(await measure());
    }
    return values.sort((a, b) => a - b);
}

const milliseconds = (value: number): string => `${value.toFixed(0)} ms`;

console.log("| What | Figure |\n|---|--:|");
row("Size of the page", `${(statSync(pageFile).size / 1e6).toFixed(1)} MB`);
const starts = await fiveTimes(() => inNewPage("", (page) => page.evaluate<number>("times.shown[0]")));
row("First picture, median of five", `${(starts[2] / 1000).toFixed(2)} s`);

await inNewPage("", async (page, processorSeconds) => {
    for (let key = 0; key < 9; ++key) {
        await sleep(2000);
        await page.keyboard.press("u");
    }
    await sleep(2000);
    row(
        "Slowest answer of nine keys",
        milliseconds(Math.max(...(await page.evaluate<number[]>("times.answers")).slice(1))),
    );
    const idle = async (): Promise<string> => {
        await sleep(15_000); // for the browser to collect its garbage
        const before = await processorSeconds();
        await sleep(10_000);
        return `${((await processorSeconds()) - before).toFixed(2)} s`;
    };
    row("Processor time in 10 idle seconds", await idle());
    await page.goto("about:blank");
    row("The same for an empty page", await idle());
});

await inNewPage("#points=300000&shape=sphere&step=1", async (page) => {
    await sleep(15_000); // for its picture
    await page.evaluate("times.longestTask = 0");
    await page.keyboard.press("n");
    await eventually(() => page.evaluate("times.shown.length > 1"));
    row("Longest pause while 300,000 points on a sphere open", milliseconds(await page.evaluate("times.longestTask")));
});

await inNewPage("", async (page) => {
    const command = await commandsIn(page);
    console.log("\n| Exact hull | Page | Native, one thread | Ratio |\n|---|--:|--:|--:|");
    for (const [count, shape] of [
        [1e6, "cube"],
        [1e6, "ball"],
        [1e6, "gauss"],
        [1e5, "sphere"],
        [1e6, "rotated-grid"],
    ] as const) {
        const words = ["hull", `--points=${count}`, `--shape=${shape}`, "--threads=1", "--json"];
        const inPage = async () => JSON.parse(await command(...words));
        const natively = () => JSON.parse(native(...words));
        if ((await inPage()).vertices !== natively().vertices) {
            throw new Error(`the hulls of ${words.join(" ")} differ`);
        }
        const [ours] = await fiveTimes(async () => 1000 * (await inPage()).seconds);
        const [theirs] = await fiveTimes(() => 1000 * natively().seconds);
        row(
            `${count.toLocaleString("en")}, ${shape}`,
            milliseconds(ours),
            milliseconds(theirs),
            `${(ours / theirs).toFixed(1)}×`,
        );
    }
});
