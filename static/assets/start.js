// Starts the page, and says so plainly if it cannot start or stops.
import { Engine } from "./engine-client.js";
import { allowEvents } from "./page.js";

const placeholder = /** @type {HTMLElement} */ (document.getElementById("placeholder"));

/** @param {string} what */
function fail(what) {
  const reload = Object.assign(document.createElement("button"), { textContent: "Reload", onclick: () => location.reload() });
  const message = Object.assign(document.createElement("p"), { textContent: `${what} Your saved work is intact.`, role: "alert" });
  document.getElementById("app")?.remove();
  placeholder.querySelector("p")?.replaceWith(message, reload);
  document.body.append(placeholder);
}

function hasNothingToOpen() {
  try {
    return !location.hash && !history.state && !Object.keys(localStorage).some((key) => key.startsWith("breakeven."));
  } catch {
    return false;
  }
}

function keepForOffline() {
  navigator.serviceWorker.onmessage = ({ data: release }) => {
    if (!import.meta.url.includes(`-${release}/`)) dispatchEvent(new Event("breakeven-outdated"));
  };
  return navigator.serviceWorker.register("./sw.js");
}

addEventListener("breakeven-panic", () => fail("Breakeven hit a fault of its own and stopped."), { once: true });

try {
  const { default: init, start, call } = await import("./app.js");
  const [app, isFirstVisit] = [/** @type {HTMLElement} */ (document.getElementById("app")), hasNothingToOpen()];
  const fetchRest = async () => WebAssembly.compile(await (await fetch(new URL("./rest.wasm", import.meta.url))).arrayBuffer());
  // The wasm is in two parts: see scripts/split.js. On a first visit, the first part alone draws the map.
  const [primary, early] = await Promise.all([init(), isFirstVisit ? undefined : fetchRest()]);
  if (!early) {
    app.inert = true;
    start();
    placeholder.remove();
    await new Promise((resolve) => setTimeout(resolve));
  }
  await WebAssembly.instantiate(early ?? (await fetchRest()), { primary });
  if (early) start();
  app.inert = false;
  allowEvents();
  const engine = new Engine();
  /** @param {string} name */
  const bound = (name) => (/** @type {unknown} */ request) => call(name, request);
  const calls = ["calculate", "compare", "boundary", "link", "current"].map((name) => [name, bound(name)]);
  const optimise = (/** @type {unknown} */ request) => engine.run({ request });
  Object.assign(window, { breakeven: { ...Object.fromEntries(calls), optimise } });
  placeholder.remove();
} catch (error) {
  console.error(error);
  fail("Breakeven could not load. Check your connection, and that your browser is up to date.");
}

// The first map comes first. Where service workers are not allowed, the page simply needs the network.
setTimeout(() => Promise.resolve().then(keepForOffline).catch(() => {}), 200);
