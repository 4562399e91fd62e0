// Gives the reader pictures from files and from a shared window. `src/web/pictures/sources.rs` calls these.
import { readImage } from "./pictures-client.js";

/**
 * Gives a part of a picture as a data URL, or the whole of it for no `area`.
 * @typedef {(area?: {left: number, top: number, width: number, height: number}) => string} Crop
 */
/**
 * Receives what the reader found. `crop` works only during the call, and is missing if the picture was not decoded.
 * @typedef {(outcome: unknown, crop?: Crop) => void} OnRead
 */
/** @typedef {"sharing" | "too_small" | "ended" | "refused" | "failed"} CaptureState */

/** A crop with a longer side than this is scaled down, in pixels. */
const LONGEST_CROP = 1000;
/** No game runs in a smaller window, so a smaller frame has been scaled down or its window minimised. */
const SMALLEST_FRAME = { width: 640, height: 480 };
/** Asking for more pixels than any window has keeps the browser from scaling frames down. */
const CAPTURE_OPTIONS = {
  video: { displaySurface: "window", width: { ideal: 7680 }, height: { ideal: 4320 }, frameRate: { ideal: 10 } },
  selfBrowserSurface: "exclude",
};
/** The reader gives these refusals only for a picture that is safe to decode. */
const REFUSED_AFTER_DECODING = ["no_panel", "not_english", "shrunken", "blurred"];
const BEEP = { hertz: 880, seconds: 0.08, volume: 0.15 };

/**
 * @param {ImageBitmap} picture
 * @returns {Crop}
 */
const cropOf = (picture) => (area) => {
  const { left, top, width, height } = area ?? { left: 0, top: 0, width: picture.width, height: picture.height };
  const scale = Math.min(1, LONGEST_CROP / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  canvas.getContext("2d")?.drawImage(picture, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
};

/** Files are read one at a time, so that only one is ever decoded. */
let lastFile = Promise.resolve();

/**
 * @param {string} game
 * @param {File} file
 * @param {OnRead} onRead It is called once.
 */
export function readFile(game, file, onRead) {
  const read = async () => {
    const outcome = await readImage(game, file);
    const canDecode = "Ok" in outcome || REFUSED_AFTER_DECODING.includes(String(outcome.Err));
    const picture = canDecode ? await createImageBitmap(file).catch(() => undefined) : undefined;
    onRead(outcome, picture && cropOf(picture));
    picture?.close();
  };
  lastFile = lastFile.then(read).catch(reportError);
}

export const canCapture = () => Boolean(navigator.mediaDevices?.getDisplayMedia);

/** Reads the frames of a window that the player shares. A frame that comes while another is being read is skipped. */
class Capture {
  #video = Object.assign(document.createElement("video"), { muted: true });
  #timer = new Worker(new URL("./capture-timer.js", import.meta.url));
  #audio = new AudioContext();
  /** @type {MediaStream | undefined} */
  #stream;
  #isReading = false;
  #isStopped = false;

  /**
   * @param {string} game
   * @param {OnRead} onRead
   * @param {(state: CaptureState) => void} onState
   */
  constructor(game, onRead, onState) {
    this.game = game;
    this.onRead = onRead;
    this.onState = onState;
    this.#timer.onerror = () => this.#end("failed");
    this.#start().catch((error) => this.#end(error.name === "NotAllowedError" ? "refused" : "failed"));
  }

  async #start() {
    this.#stream = await navigator.mediaDevices.getDisplayMedia(CAPTURE_OPTIONS);
    // The player may have left the review while the browser was asking.
    if (this.#isStopped) return this.#stopTracks();
    this.#stream.getVideoTracks()[0].onended = () => this.#end("ended");
    this.#video.srcObject = this.#stream;
    this.#timer.onmessage = () => this.#readFrame();
    await this.#video.play();
  }

  async #readFrame() {
    const { videoWidth, videoHeight } = this.#video;
    if (this.#isReading || this.#isStopped) return;
    const isTooSmall = videoWidth < SMALLEST_FRAME.width || videoHeight < SMALLEST_FRAME.height;
    this.onState(isTooSmall && videoWidth > 0 ? "too_small" : "sharing");
    if (isTooSmall) return;
    this.#isReading = true;
    // A window that is being resized can fail to give a frame.
    const frame = await createImageBitmap(this.#video).catch(() => undefined);
    try {
      if (!frame) return;
      // The reader takes its copy away, and the crops are made from this one.
      const outcome = await readImage(this.game, await createImageBitmap(frame));
      if (!this.#isStopped) this.onRead(outcome, cropOf(frame));
    } finally {
      frame?.close();
      this.#isReading = false;
    }
  }

  /** @param {CaptureState} state */
  #end(state) {
    if (this.#isStopped) return;
    this.stop();
    this.onState(state);
  }

  #stopTracks() {
    this.#stream?.getTracks().forEach((track) => track.stop());
  }

  /** Tells a player who is looking at the game that something has been read. */
  beep() {
    if (this.#isStopped) return;
    const tone = new OscillatorNode(this.#audio, { frequency: BEEP.hertz });
    tone.connect(new GainNode(this.#audio, { gain: BEEP.volume })).connect(this.#audio.destination);
    tone.start();
    tone.stop(this.#audio.currentTime + BEEP.seconds);
  }

  /** Neither listener is called afterwards. */
  stop() {
    if (this.#isStopped) return;
    this.#isStopped = true;
    this.#stopTracks();
    this.#timer.terminate();
    this.#audio.close();
    this.#video.srcObject = null;
  }
}

/**
 * Asks the player for a window. Browsers allow that only during a click.
 * @param {ConstructorParameters<typeof Capture>} settings
 */
export const startCapture = (...settings) => new Capture(...settings);
