// The monkey's eyes. Playwright copies this one function into each page, so it can use nothing from outside itself.

/** Defines `window.monkey`, which lists the controls, notes what was really done to them, and knows when the page is at rest. */
export function installEyes() {
  const CONTROLS = "button, summary, select, textarea, input, canvas, [contenteditable=true], .inventory [role=option]";
  const OFFERS = ".picker [role=option][id]";
  /** The levels of navigation: the destinations, and then the tabs or chart modes of the one that is open. */
  const LEVELS = [".destinations button", "nav.tabs > button, nav.chart-modes > button"];
  /** What opens over a screen. While a menu or a dialog is open, nothing else can be used. */
  const OVERLAYS = { menu: ".popover", dialog: "dialog[open]", drawer: ".drawer" };
  /** The page's pauses for typing are no longer than this. They keep their order, but pass sooner. */
  const LONGEST_PAUSE_MS = 300;
  const HASTE = 20;
  const LONGEST_WAIT_MS = 4000;

  const all = (selector) => [...document.querySelectorAll(selector)];
  const { setTimeout: later, clearTimeout: cancel } = window;
  const turn = () => new Promise((resolve) => later(resolve, 2));
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => later(resolve)));

  const pending = new Set();
  const deeds = [];
  let copied = "";
  let hasChanged = false;
  new MutationObserver(() => (hasChanged = true)).observe(document, { subtree: true, childList: true });

  window.setTimeout = (callback, delay = 0, ...rest) => {
    if (delay > LONGEST_PAUSE_MS) return later(callback, delay, ...rest);
    const id = later(() => (pending.delete(id), callback(...rest)), delay / HASTE);
    pending.add(id);
    return id;
  };
  window.clearTimeout = (id) => (pending.delete(id), cancel(id));

  /** Counts the page as busy for as long as a method's promise is open. */
  function track(owner, method, onCall) {
    const original = owner?.[method];
    if (!original) return;
    owner[method] = function (...values) {
      const promise = original.apply(this, values);
      const done = () => pending.delete(promise);
      pending.add(promise);
      promise.then(done, done);
      onCall?.(...values);
      // A new promise leaves a rejection unhandled if the page does not handle it.
      return promise.then((value) => value);
    };
  }
  track(window, "fetch");
  track(WebAssembly, "instantiateStreaming");
  track(Blob.prototype, "arrayBuffer");
  track(HTMLImageElement.prototype, "decode");
  track(navigator.clipboard, "writeText", (text) => (deeds.push("copy"), (copied = text)));

  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (callback, ...rest) {
    pending.add(callback);
    toBlob.call(this, (blob) => (pending.delete(callback), callback(blob)), ...rest);
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) deeds.push("download");
    HTMLElement.prototype.click.call(this);
  };

  // The page answers a panic in its worker with a polite message and nothing in the console.
  window.Worker = class extends Worker {
    #jobs = 0;
    #lastJob;

    constructor(...values) {
      super(...values);
      this.addEventListener("error", ({ message }) => console.error(`A worker failed: ${message}`));
      this.addEventListener("message", ({ data }) => {
        if (data.isFatal) console.error(`The worker panicked: ${data.error}. Its job was ${JSON.stringify(this.#lastJob)}`);
        if (!data.progress && --this.#jobs <= 0) pending.delete(this);
      });
    }

    postMessage(job, ...rest) {
      this.#jobs++;
      this.#lastJob = job;
      pending.add(this);
      super.postMessage(job, ...rest);
    }

    terminate() {
      pending.delete(this);
      super.terminate();
    }
  };

  /** The way in which a control is used. */
  function verbOf(control) {
    if (control.matches("[role=combobox]")) return "pick";
    if (control.matches("[type=checkbox], [type=radio]")) return "tick";
    if (control.matches("[type=file]")) return "upload";
    if (control.role === "option") return "press";
    if (control.isContentEditable) return "type";
    return { BUTTON: "press", SUMMARY: "fold", SELECT: "choose", CANVAS: "drag" }[control.tagName] ?? "type";
  }

  const overlayOf = (control) => Object.keys(OVERLAYS).find((name) => control.closest(OVERLAYS[name]));
  const modal = () => document.querySelector(OVERLAYS.menu) ?? all(OVERLAYS.dialog).at(-1);

  const EVENTS = { click: ["press", "fold"], input: ["type"], change: ["choose", "tick", "upload"], pointerup: ["drag"] };
  for (const [event, verbs] of Object.entries(EVENTS)) {
    addEventListener(event, ({ target }) => {
      if (event === "click" && target.closest?.(OFFERS)) return deeds.push("pick");
      const control = target.closest?.(CONTROLS);
      if (!control || !verbs.includes(verbOf(control))) return;
      deeds.push(verbOf(control));
      if (overlayOf(control)) deeds.push(`use the ${overlayOf(control)}`);
    }, { capture: true });
  }

  const shapeOf = (text) => text.replace(/[-+]?\d[\d.,]*/g, "#").trim();
  /** A name that starts with a digit is an id, which differs from run to run. */
  const nameOf = ({ name = "" }) => (/^\d/.test(name) ? "" : name);
  const labelOf = (control) => (nameOf(control) || control.ariaLabel || control.textContent || control.closest("label")?.textContent || control.tagName).trim().slice(0, 80);

  /** Controls that do the same to different things are of one kind, such as the buttons down a table. */
  function kindOf(control, verb, label) {
    const row = control.closest("tr, li");
    const holder = row?.parentElement ?? control.parentElement;
    const part = control.closest("[aria-label]:not(button)")?.ariaLabel ?? "";
    if (verb === "drag") return verb;
    if (verb !== "press") return `${verb} ${shapeOf(label)}`;
    if (control.matches(".popover-menu > button")) return `open the menu ${label.split(" ")[0]}`;
    if (control.ariaHasPopup || control.role === "option") return "press to open a dialog";
    if (control.ariaExpanded) return `press to expand in ${shapeOf(part)}`;
    if (!row && holder.querySelectorAll(":scope > button").length > 8) return `press one of ${shapeOf(part)}`;
    if (control.closest("th")) return "press a heading";
    return `press ${shapeOf(row || control.matches(".remove") ? label.split(" ")[0] : label)}`;
  }

  const isUsable = (control) =>
    !control.disabled && !control.readOnly && !control.matches(`${LEVELS}, .skip`) && (modal()?.contains(control) ?? true) &&
    (control.type === "file" ? control.parentElement : control).checkVisibility();

  let controls = [];

  function describe(control) {
    const [verb, label] = [verbOf(control), labelOf(control)];
    return {
      verb,
      label,
      kind: kindOf(control, verb, label),
      isInTool: Boolean(control.closest(".tool")),
      overlay: overlayOf(control),
      isInChart: Boolean(control.closest(".chart")),
      isExpandable: control.ariaExpanded !== null,
      isOpen: control.parentElement.open === true || control.ariaExpanded === "true",
      isLong: control.isContentEditable || control.tagName === "TEXTAREA",
      value: control.value ?? "",
      options: [...(control.options ?? [])].filter((option) => !option.selected && !option.disabled).map(({ index, label }) => ({ index, label })),
    };
  }

  const tabs = (selector) => all(selector).map((tab) => ({ name: tab.textContent.trim(), isOpen: tab.ariaPressed === "true" || tab.hasAttribute("aria-current") }));

  /** Waits until nothing is due and the page has stopped changing. A job that outlasts the wait is not waited for again. */
  async function rest() {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    do {
      while (pending.size > 0 && performance.now() < deadline) await turn();
      hasChanged = false;
      await frame();
    } while ((pending.size > 0 || hasChanged) && performance.now() < deadline);
    pending.clear();
  }

  /** Brings an element into view, and gives its box unless it has gone or something covers its middle. */
  function reach(element) {
    if (!element?.isConnected) return null;
    for (const block of [element.tagName === "CANVAS" ? "center" : "nearest", "center", "end"]) {
      element.scrollIntoView({ block, inline: block, behavior: "instant" });
      const { x, y, width, height } = element.getClientRects()[0] ?? {};
      if (width && element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return { x, y, width, height };
    }
    return null;
  }

  const offers = () => all(OFFERS);

  window.monkey = {
    async look() {
      await rest();
      controls = all(CONTROLS).filter(isUsable);
      const verdict = shapeOf(document.querySelector(".verdict h2")?.textContent ?? "");
      const game = document.querySelector("header .popover-menu .choice")?.textContent;
      // One text crosses to the test much sooner than many small objects do.
      return JSON.stringify({ controls: controls.map(describe), game, levels: LEVELS.map(tabs), hasModal: Boolean(modal()), verdict, deeds: deeds.splice(0), copied });
    },
    /** Leaves the box that has the focus, and says whether there was one. */
    leaveBox() {
      const box = document.activeElement;
      const isBox = box.matches("input, textarea, [contenteditable=true]");
      if (isBox) box.blur();
      return isBox;
    },
    control: (at) => controls[at],
    focus: (at) => (controls[at]?.focus(), document.activeElement === controls[at]),
    reachControl: (at) => reach(controls[at]?.type === "file" ? controls[at].parentElement : controls[at]),
    reachTab: ([level, at]) => reach(all(LEVELS[level])[at]),
    reachOffer: (at) => reach(offers()[at]),
    choose([at, index]) {
      if (!controls[at]?.isConnected) return;
      controls[at].selectedIndex = index;
      for (const event of ["input", "change"]) controls[at].dispatchEvent(new Event(event, { bubbles: true }));
    },
    /** The picker's entries. Those with the same warning, or else the same description, are of one kind. */
    async offers() {
      await rest();
      for (let tries = 0; tries < 60 && offers().length === 0 && document.activeElement.role === "combobox"; tries++) await frame();
      return offers().map((offer) => {
        const [name, detail, doubt] = [0, 1, 2].map((at) => offer.children[at]?.textContent ?? "");
        return { name, kind: `name ${shapeOf(doubt || detail)}`, isDoubted: doubt !== "" };
      });
    },
  };
}
