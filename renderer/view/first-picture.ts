/** The compositor needs about this long for a whole window, without a GPU. */
const DRAWING_MS = 150;

let drawn: Promise<void> | undefined;

/** For work that can wait, and that would take processor time from the first picture. Call it once that has been rendered. */
export function afterFirstPicture(): Promise<void> {
  drawn ??= new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, DRAWING_MS)));
  return drawn;
}
