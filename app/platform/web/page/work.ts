// Pauses the program's long work every few milliseconds, with JavaScript Promise Integration. In a browser without
// that, work runs to its end at once.

import { program, runtime } from "./program";

interface PromiseIntegration {
    Suspending: new (wait: (seconds: number) => Promise<void>) => object;
    promising(run: (work: number) => void): (work: number) => Promise<void>;
}

const integration = "Suspending" in WebAssembly ? (WebAssembly as unknown as PromiseIntegration) : undefined;
const sliceMilliseconds = 12;

/** When the running work must pause. Undefined while none runs. */
let deadline: number | undefined;

/** The browser switches WebAssembly's own stack. The one that C++ keeps in memory is for us to switch. */
let stackOfFrames = 0;

function enter(stack: number): void {
    stackOfFrames = runtime.stackSave();
    runtime.stackRestore(stack);
    deadline = performance.now() + sliceMilliseconds;
}

function leave(): void {
    if (deadline !== undefined) {
        runtime.stackRestore(stackOfFrames);
        deadline = undefined;
    }
}

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** After the browser's other tasks. A timer would add 4 ms, and far more in a hidden tab. */
function nextTask(): Promise<void> {
    channel ??= new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()?.();
    channel.port2.postMessage(null);
    return new Promise((resolve) => waiting.push(resolve));
}

async function pauseFor(seconds: number): Promise<void> {
    const stack = runtime.stackSave();
    leave();
    await (seconds > 0 ? new Promise((resolve) => setTimeout(resolve, 1000 * seconds)) : nextTask());
    enter(stack);
}

export const pause = integration ? new integration.Suspending(pauseFor) : () => {};
export const canPause = (): boolean => deadline !== undefined;
export const shouldPause = (): boolean => deadline !== undefined && performance.now() > deadline;

/** Runs the first slice at once, which is all that most work needs. */
export function startWork(work: number, stackTop: number): void {
    if (!integration) {
        program.program_run_work(work);
        program.program_end_work(work, false);
        return;
    }
    const end = (trapped: boolean): void => {
        leave();
        program.program_end_work(work, trapped);
    };
    enter(stackTop);
    integration
        .promising(program.program_run_work)(work)
        .then(
            () => end(false),
            () => end(true),
        );
    leave();
}
