// Starts the page, and says so plainly if it cannot start or stops.
import { Engine } from "./engine-client.js";
import { keepFocusNear } from "./dom.js";

const placeholder = /** @type {HTMLElement} */ (document.getElementById("placeholder"));

/** @param {string} what */
function fail(what) {
  const reload = Object.assign(document.createElement("button"), { textContent: "{{start-reload}}", onclick: () => location.reload() });
  const message = Object.assign(document.createElement("p"), { textContent: what, role: "alert" });
  document.getElementById("app")?.remove();
  placeholder.querySelector("p")?.replaceWith(message, reload);
  document.body.append(placeholder);
}

async function keepForOffline() {
  // A new release is announced only once, and that may be before the page is idle.
  navigator.serviceWorker.onmessage = ({ data: release }) => {
    if (!import.meta.url.includes(`-${release}/`)) dispatchEvent(new Event("breakeven-outdated"));
  };
  await whenIdle();
  await navigator.serviceWorker.register("./sw.js");
}

/**
 * Sets `window.breakeven`. Its calls answer at once for any game, so it waits until they have all loaded.
 * @param {typeof import("./app.js")} app
 */
function offerApi(app) {
  const engine = new Engine();
  const { calculate, compare, advise, boundary, current } = app;
  const link = (/** @type {unknown} */ scenario) => app.link(scenario, location.href.split(/[?#]/)[0]);
  const inWorker = /** @type {const} */ (["optimise", "readCharacter", "odds", "upgrades", "plan", "readiness"]);
  /** @param {import("./engine-client.js").Call} call */
  const caller = (call) => (/** @type {unknown} */ request) => new Promise((resolve, reject) => engine.add({ call, request, resolve, reject }));
  const promised = inWorker.map((call) => [call, caller(call)]);
  const readPicture = async (/** @type {unknown} */ request) => (await import("./read-picture.js")).readPicture(request, caller("checkPicture"));
  Object.assign(window, { breakeven: { calculate, compare, advise, boundary, link, current, readPicture, ...Object.fromEntries(promised) } });
}

addEventListener("breakeven-panic", () => fail("{{start-stopped}}"), { once: true });

// Asks the browser not to erase the player's work. Firefox puts that to the player, so it waits until they have some.
addEventListener("change", () => navigator.storage?.persist?.(), { once: true, capture: true });

addEventListener("click", keepFocusNear, { capture: true });

// Without this, no file can be dropped on the page.
window.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());

try {
  // With a preload link for the wasm instead, WebKit downloads it twice.
  const [app, wasm] = await Promise.all([import("./app.js"), fetch(new URL("app_bg.wasm", import.meta.url))]);
  await app.default({ module_or_path: wasm });
  addEventListener("breakeven-games-loaded", () => offerApi(app), { once: true });
  await new Promise((onShown, onFailure) => app.start(onShown, () => onFailure(new Error("The other games could not be fetched."))));
  placeholder.remove();
} catch (error) {
  console.error(error);
  fail("{{start-failed}}");
}

/** How long after the page starts that it may count as idle, so that a first screen's own downloads come first. */
const SETTLING_MS = 1500;

/** Safari has no `requestIdleCallback`. */
const whenIdle = () => new Promise((resolve) => setTimeout(() => (self.requestIdleCallback ?? setTimeout)(resolve), SETTLING_MS));

// Where service workers are not allowed, the page simply needs the network.
// A chart in someone else's page must not fill its reader's cache.
if (self === top) keepForOffline().catch(() => {});
