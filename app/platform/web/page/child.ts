// Runs the program again in a worker, where a crash or an endless loop harms nothing.

import { compiled, element, instantiate, runtime, writeFile } from "./program";

/** As ChildResult::End, and one more. */
const End = { running: -1, succeeded: 0, failed: 1, crashed: 2, ranTooLong: 3 };

/** A limit is meant for the processor's time on a desktop. This allows for a slower, busier machine. */
const slowness = 5;

interface Task {
    module: WebAssembly.Module;
    words: string[];
    files: Map<string, Uint8Array>;
}

interface Outcome {
    end: number;
    output?: Uint8Array;
}

type News = Outcome | { seconds: number };

export interface Child extends Outcome {
    stop(): void;
}

let script: string | undefined;

/** The child gets a copy of each file that `words` name. */
export function startChild(words: string[]): Child {
    script ??= URL.createObjectURL(
        new Blob([element("runtime").textContent, element("page").textContent], { type: "text/javascript" }),
    );
    const worker = new Worker(script);
    let timer = 0;
    const child: Child = {
        end: End.running,
        stop() {
            clearTimeout(timer);
            worker.terminate();
        },
    };
    const finish = (outcome: Outcome): void => Object.assign(child, outcome).stop();
    worker.onerror = () => finish({ end: End.crashed });
    worker.onmessage = ({ data }: MessageEvent<News>) => {
        if ("seconds" in data) {
            timer = window.setTimeout(() => finish({ end: End.ranTooLong }), 1000 * slowness * data.seconds);
        } else {
            finish(data);
        }
    };
    const named = words.filter((word) => runtime.FS.analyzePath(word).exists);
    const files = new Map(named.map((path) => [path, runtime.FS.readFile(path)]));
    const copies = [...files.values()].map((bytes) => bytes.buffer);
    worker.postMessage({ module: compiled, words, files } satisfies Task, copies);
    return child;
}

export function serveAsChild(): void {
    const tell = (news: News): void => postMessage(news);
    self.onmessage = async ({ data: task }: MessageEvent<Task>) => {
        try {
            await instantiate(task.module, { page_limit_time: (seconds: number) => tell({ seconds }) }, {});
            for (const [path, bytes] of task.files) {
                writeFile(path, bytes);
            }
            runtime.FS.close(runtime.FS.getStream(1));
            runtime.FS.open("/output", "w"); // takes the place of standard output
            const end = runtime.callMain(task.words) === 0 ? End.succeeded : End.failed;
            tell({ end, output: runtime.FS.readFile("/output") });
        } catch {
            tell({ end: End.crashed });
        }
    };
}
