// Text in any script, as a picture.

export interface TextRequest {
    text: string;
    bold: boolean;
    em: number;
    line: number;
    maxWidth: number;
    wrap: boolean;
}

type Fits = (text: string) => boolean;

function split(text: string, granularity: "word" | "grapheme"): string[] {
    return [...new Intl.Segmenter(undefined, { granularity }).segment(text)].map((part) => part.segment);
}

/** Cuts letters out of the middle, where the names of files differ least. */
function shortened(text: string, fits: Fits): string {
    const letters = split(text, "grapheme");
    let result = text;
    for (let kept = Math.min(letters.length, 400) - 1; kept > 1 && !fits(result); --kept) {
        result = [...letters.slice(0, Math.ceil(kept / 2)), "…", ...letters.slice(-Math.floor(kept / 2))].join("");
    }
    return result;
}

/** Breaks between words, and inside one only if it is too long for a line. */
function wrapped(text: string, fits: Fits): string[] {
    const lines: string[] = [];
    let line = "";
    for (const part of split(text, "word").flatMap((word) => (fits(word) ? word : split(word, "grapheme")))) {
        if (line === "" || fits((line + part).trimEnd())) {
            line += part;
        } else {
            lines.push(line);
            line = part;
        }
    }
    return [...lines, line];
}

/** White, with the letters in its alpha. */
export function drawText({ text, bold, em, line, maxWidth, wrap }: TextRequest): ImageData {
    const canvas = document.createElement("canvas");
    const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    const font = `${bold ? 600 : 400} ${em}px Inter, system-ui, sans-serif`;
    pen.font = font;
    const fits: Fits = (part) => pen.measureText(part).width <= maxWidth;
    const lines = wrap ? wrapped(text, fits) : [shortened(text, fits)];
    canvas.width = Math.max(1, ...lines.map((part) => Math.ceil(pen.measureText(part.trimEnd()).width)));
    canvas.height = Math.min(lines.length * line, 4096);
    pen.font = font; // a new size has reset it
    for (const [row, part] of lines.entries()) {
        pen.fillText(part, 0, Math.round((row + 0.8) * line));
    }
    const image = pen.getImageData(0, 0, canvas.width, canvas.height);
    for (let pixel = 0; pixel < image.data.length; pixel += 4) {
        image.data.fill(255, pixel, pixel + 3);
    }
    return image;
}

/** So that Latin letters beside other scripts look like the rest. */
export function lendFont(bytes: Uint8Array<ArrayBuffer>, weight: string): void {
    document.fonts.add(new FontFace("Inter", bytes, { weight }));
}
