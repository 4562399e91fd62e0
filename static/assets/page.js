// The tab's history entry, the search worker, and DOM chores that Yew has no words for. `src/web/browser.rs` calls these.
import { Engine } from "./engine-client.js";

const TAB_KEY = "breakeven.tab";
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** @type {(() => void)[] | undefined} */
let waiting = [];
const whenAllowed = (/** @type {() => void} */ call) => (waiting ? void waiting.push(call) : call());

/** Events wait for this to be called, once all of the wasm is there. */
export function allowEvents() {
  const calls = waiting;
  waiting = undefined;
  calls?.forEach((call) => call());
}

/** @type {(event: string) => void} */
let tell = () => {};
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** Whether the history entry is one that the app has yet to open, and so must not write over. */
let hasNavigated = false;

/** @type {(() => void)[]} */
const afterFrame = [];

/**
 * Browsers draw the frame for an input before they run a timer.
 * @param {() => void} call
 */
export function whenShown(call) {
  if (afterFrame.push(call) === 1) setTimeout(() => afterFrame.splice(0).forEach(whenAllowed));
}

/**
 * Tells the app of a pause, unless this is called again first.
 * @param {number} delay
 */
export function settleAfter(delay) {
  whenShown(() => {
    clearTimeout(timer);
    timer = setTimeout(() => tell("pause"), delay);
  });
}

/**
 * Tells the app what happens outside it.
 * @param {(event: string) => void} listener
 */
export function listen(listener) {
  tell = (event) => whenAllowed(() => listener(event));
  addEventListener("popstate", () => {
    hasNavigated = true;
    tell("navigate");
  });
  // What is saved on `pagehide` can come too late for the next page, but phones give no `beforeunload`.
  for (const event of ["beforeunload", "pagehide"]) addEventListener(event, () => tell("leave"));
  document.addEventListener("visibilitychange", () => document.hidden && tell("leave"));
  window.addEventListener("storage", (event) => event.key?.startsWith("breakeven.work.") || tell("storage"));
  addEventListener("breakeven-outdated", () => tell("outdated"));
  darkScheme.addEventListener("change", () => tell("repaint"));
  window.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  window.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    // Boxes that are no part of the scenario keep the browser's own undo.
    if ((key === "z" || key === "y") && !target.matches("[data-scratch]")) {
      event.preventDefault();
      tell(key === "y" || event.shiftKey ? "redo" : "undo");
    } else if (target.matches(".inventory input")) {
      moveInTable(event, target);
    }
  });
}

/**
 * Up, down and Enter move along a column. Enter in the last row adds one.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} input
 */
function moveInTable(event, input) {
  const step = { ArrowUp: -1, ArrowDown: 1, Enter: event.shiftKey ? -1 : 1 }[event.key];
  const cell = input.closest("td");
  if (!step || !cell || event.altKey || event.isComposing) return;
  event.preventDefault();
  const row = step < 0 ? cell.parentElement?.previousElementSibling : cell.parentElement?.nextElementSibling;
  const next = row?.children[cell.cellIndex]?.querySelector("input");
  if (next) focus(next);
  else if (event.key === "Enter" && step > 0) /** @type {HTMLElement} */ (document.querySelector(".add-piece")).click();
}

/** @param {HTMLInputElement} input */
function focus(input) {
  input.focus();
  input.select();
}

let hasNewMenus = false;
export const syncMenusAfterRender = () => void (hasNewMenus = true);

/**
 * Gives each `<select>` the value that was rendered for it, which its attributes alone do not once the player has
 * used it, and focuses the control of this name, if any.
 * @param {string} focused
 */
export function afterRender(focused) {
  for (const select of hasNewMenus ? document.getElementsByTagName("select") : []) {
    const value = select.dataset.value ?? "";
    if (select.value !== value) select.value = value;
  }
  hasNewMenus = false;
  if (focused) focus(/** @type {HTMLInputElement} */ (document.getElementsByName(focused)[0] ?? document.createElement("input")));
}

/** @param {string} name */
export const hasControl = (name) => document.getElementsByName(name).length > 0;

/**
 * Where the browser can, this also notices a move to a screen of another pixel density.
 * @param {Element} element
 * @param {() => void} onResize
 */
export function observeSize(element, onResize) {
  const observer = new ResizeObserver(onResize);
  const hasDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(element, { box: hasDevicePixels ? "device-pixel-content-box" : "content-box" });
  return observer;
}

export const prefersDark = () => darkScheme.matches;

/** What this history entry was last showing. An entry that was just opened has nothing, and gets its id. */
export function loadTab() {
  hasNavigated = false;
  if (!history.state?.entry) return attempt(() => history.replaceState({ entry: Math.random() }, ""));
  try {
    const latest = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "{}");
    if (latest.entry === history.state.entry) return latest.text;
  } catch {
    // The history entry has it too, as of the last pause in typing.
  }
  return history.state.text;
}

/**
 * History survives blocked storage, and session storage can still be written while the page unloads.
 * @param {string} text
 * @param {string} [url] Without one, history is left alone.
 */
export function saveTab(text, url) {
  if (hasNavigated) return;
  const state = { entry: history.state?.entry ?? Math.random(), text };
  attempt(() => keepInSession(JSON.stringify(state)));
  if (url) attempt(() => history.replaceState(state, "", url));
}

/** @param {() => void} save */
function attempt(save) {
  try {
    save();
  } catch {
    // Each is a spare for the other, and the app says "Not saved" when lasting storage fails.
  }
}

/** @param {string} text */
function keepInSession(text) {
  try {
    sessionStorage.setItem(TAB_KEY, text);
  } catch {
    // What is there is older than the history entry, and must not be opened in its place.
    sessionStorage.removeItem(TAB_KEY);
  }
}

const engine = new Engine();

/**
 * Starts a search in place of any that is running. Reports are JSON.
 * @param {string} task
 * @param {string} request
 * @param {(report: string) => void} onReport
 */
export function startSearch(task, request, onReport) {
  engine.cancel();
  engine.run({ task, request }, onReport).then(onReport, (error) => onReport(JSON.stringify({ error: error.message })));
}

export const cancelSearch = () => engine.cancel();

export const reportPanic = (/** @type {string} */ message) => {
  console.error(message);
  // The edit that did this must not be saved, or it would do it again on reload.
  tell = () => {};
  dispatchEvent(new Event("breakeven-panic"));
};
