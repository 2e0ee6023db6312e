// The mouse, and fingers as a mouse: a tap clicks, a long one right-clicks, one finger drags or scrolls the controls,
// and two pan and zoom.

import { program } from "./program";
import { turn, wake } from "./turns";

/** GLFW's numbers, which are also the places of the bits in an event's `buttons`. */
const Button = { left: 0, right: 1, middle: 2 };

const pixelsPerNotch = 90; // as far as the panel scrolls
const zoomPerNotch = 0.87; // as in the program
const tapSlack = 8;
const longTapMilliseconds = 500;

interface Place {
    x: number;
    y: number;
}

let buttons = 0;

function moveTo({ x, y }: Place): void {
    program.program_move(x * devicePixelRatio, y * devicePixelRatio);
}

function hold(wanted: number, shift = false): void {
    for (const button of Object.values(Button)) {
        if ((wanted ^ buttons) & (1 << button)) {
            program.program_button(button, (wanted & (1 << button)) !== 0, shift);
        }
    }
    buttons = wanted;
}

const fingers = new Map<number, Place>();
let gesture: "undecided" | "drag" | "scroll" | "pinch" | "over" = "over";
let touched = { x: 0, y: 0, time: 0 };

function pinch(): Place & { span: number } {
    const [a, b] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1) };
}

function fingerDown({ pointerId, x, y, timeStamp }: PointerEvent): void {
    fingers.set(pointerId, { x, y });
    hold(0);
    if (fingers.size === 1) {
        gesture = "undecided";
        touched = { x, y, time: timeStamp };
        moveTo(touched);
        turn(); // so that the program knows what is under it
    } else {
        gesture = "pinch";
        moveTo(pinch());
        hold(1 << Button.middle);
    }
}

function fingerMove({ pointerId, x, y }: PointerEvent): void {
    const last = fingers.get(pointerId);
    if (!last) {
        return;
    }
    const span = gesture === "pinch" ? pinch().span : 0;
    fingers.set(pointerId, { x, y });
    if (gesture === "undecided" && Math.hypot(x - touched.x, y - touched.y) > tapSlack) {
        const upright = Math.abs(y - touched.y) > Math.abs(x - touched.x);
        gesture = upright && program.program_points_at_controls() ? "scroll" : "drag";
    }
    if (gesture === "drag") {
        hold(1 << Button.left);
        moveTo({ x, y });
    } else if (gesture === "scroll") {
        program.program_scroll((y - last.y) / pixelsPerNotch);
    } else if (gesture === "pinch") {
        moveTo(pinch());
        program.program_scroll(Math.log(span / pinch().span) / Math.log(zoomPerNotch));
    }
}

function fingerUp({ pointerId, type, timeStamp }: PointerEvent): void {
    fingers.delete(pointerId);
    if (gesture === "undecided" && type === "pointerup") {
        hold(1 << (timeStamp - touched.time > longTapMilliseconds ? Button.right : Button.left));
    }
    hold(0);
    program.program_leave();
    gesture = "over";
}

function mouseChange(event: PointerEvent): void {
    moveTo(event);
    hold(event.buttons, event.shiftKey);
}

function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * [1, pixelsPerNotch / 3, pixelsPerNotch][event.deltaMode];
    const pinched = event.ctrlKey && Math.abs(pixels) < 50; // a touchpad's pinch comes in small steps
    program.program_scroll((-pixels / pixelsPerNotch) * (pinched ? 6 : 1));
    wake();
}

export function listenToPointers(): void {
    const body = document.body;
    const handlers = { pointerdown: fingerDown, pointermove: fingerMove, pointerup: fingerUp, pointercancel: fingerUp };
    for (const [type, finger] of Object.entries(handlers)) {
        body.addEventListener(type as keyof typeof handlers, (event) => {
            (event.pointerType === "touch" ? finger : mouseChange)(event);
            wake();
        });
    }
    body.addEventListener("pointerdown", (event) => {
        body.setPointerCapture(event.pointerId);
        focus();
    });
    body.addEventListener("pointerleave", () => {
        program.program_leave();
        wake();
    });
    body.addEventListener("wheel", wheel, { passive: false });
    body.addEventListener("contextmenu", (event) => event.preventDefault());
}
