// The clock of a screen capture. It runs in a worker, since browsers slow down the timers of a hidden tab.

/** Five frames a second. */
const FRAME_MS = 200;

setInterval(() => postMessage(null), FRAME_MS);
