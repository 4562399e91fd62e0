// The tab's history entry, the search worker, and DOM chores that Yew has no words for. `src/web/browser.rs` calls these.
import { Engine } from "./engine-client.js";

const TAB_KEY = "breakeven.tab";
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** Events wait for this to be called, once all of the wasm is there. */
export let allowEvents = () => {};
const allowed = new Promise((resolve) => (allowEvents = () => resolve(undefined)));
/** @type {(event: string) => void} */
let tell = () => {};
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @type {(() => void)[]} */
const waiting = [];

/**
 * Browsers draw the frame for an input before they run a timer.
 * @param {() => void} call
 */
export function whenShown(call) {
  if (waiting.push(call) === 1) setTimeout(() => allowed.then(() => waiting.splice(0).forEach((waited) => waited())));
}

/**
 * Tells the app once its last change is shown, and then of a pause, unless this is called again first.
 * @param {number} delay
 */
export function settleAfter(delay) {
  whenShown(() => {
    clearTimeout(timer);
    timer = setTimeout(tell, delay, "pause");
    tell("shown");
  });
}

/**
 * Tells the app what happens outside it.
 * @param {(event: string) => void} listener
 */
export function listen(listener) {
  tell = (event) => void allowed.then(() => listener(event));
  addEventListener("popstate", () => tell("navigate"));
  addEventListener("pagehide", () => tell("leave"));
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

/**
 * Gives each `<select>` the value that was rendered for it, which its attributes alone do not after a link or an
 * undo, and focuses the control of this name, if any.
 * @param {string} focused
 */
export function afterRender(focused) {
  for (const select of document.getElementsByTagName("select")) {
    const value = select.getAttribute("data-value") ?? "";
    if (select.value !== value) select.value = value;
  }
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

/** What this history entry was last showing. Undefined for an entry that was just opened from a link. */
export function loadTab() {
  if (!history.state?.entry) return undefined;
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
 * @param {string} [url] Without one, history is left alone, since browsers limit how often it may change.
 */
export function saveTab(text, url) {
  const state = { entry: history.state?.entry ?? Math.random(), text };
  const attempts = [() => keepInSession(JSON.stringify(state)), () => url && history.replaceState(state, "", url)];
  for (const attempt of attempts) {
    try {
      attempt();
    } catch {
      // Each is a spare for the others, and the app says "Not saved" when lasting storage fails.
    }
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
  dispatchEvent(new Event("breakeven-panic"));
};
