// DOM chores that Yew has no words for. `src/web/browser/dom.rs` calls these.

/** @param {Element | null | undefined} control */
function focus(control) {
  if (!(control instanceof HTMLElement)) return;
  // Nothing behind a modal dialog can take the focus.
  const dialog = document.querySelector("dialog[open]");
  if (dialog instanceof HTMLDialogElement && !dialog.contains(control)) dialog.close();
  control.closest("details")?.setAttribute("open", "");
  control.focus();
  if (control instanceof HTMLInputElement) control.select();
}

/** @param {string} name */
export const focusControl = (name) => focus(document.getElementsByName(name)[0]);

/** @param {string} name */
export const hasControl = (name) => document.getElementsByName(name).length > 0;

/**
 * Takes the keyboard to a part of the page, without scrolling.
 * @param {string} id
 */
export const focusPart = (id) => document.getElementById(id)?.focus({ preventScroll: true });

/**
 * Scrolls to a part of the page, and takes the keyboard there, without changing the address.
 * @param {string} id
 */
export function goTo(id) {
  focusPart(id);
  document.getElementById(id)?.scrollIntoView();
}

/**
 * A button that was pressed by key, and then goes or is disabled, hands the focus to what holds the nearest control that
 * stays. Tab goes on from there, and a second Enter presses nothing.
 * @param {MouseEvent} event
 */
export function keepFocusNear({ target: button, detail: clicks }) {
  if (clicks > 0 || !(button instanceof HTMLButtonElement)) return;
  const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("button, input, select, summary")]);
  const place = controls.indexOf(button);
  const nearestFirst = [...controls.slice(place), ...controls.slice(0, place).reverse()];
  const observer = new MutationObserver(() => {
    const isGone = !button.isConnected || button.disabled;
    if (!isGone && button.matches(":focus")) return;
    observer.disconnect();
    const isLost = isGone && (document.activeElement === document.body || document.activeElement === button);
    const holder = isLost && nearestFirst.find((control) => control.offsetParent)?.parentElement;
    if (!holder) return;
    holder.tabIndex = -1;
    holder.focus();
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

/**
 * In a table's boxes, up, down and Enter move along a column. Says whether Enter was pressed in the last row.
 * @param {KeyboardEvent} event
 */
export function moveInColumn(event) {
  const step = { ArrowUp: -1, ArrowDown: 1, Enter: event.shiftKey ? -1 : 1 }[event.key];
  const cell = event.target instanceof HTMLInputElement ? event.target.closest("td") : null;
  if (!step || !cell || event.altKey || event.isComposing) return false;
  event.preventDefault();
  const row = step < 0 ? cell.parentElement?.previousElementSibling : cell.parentElement?.nextElementSibling;
  focus(row?.children[cell.cellIndex]?.querySelector("input"));
  return !row && event.key === "Enter" && step > 0;
}

/**
 * Enter goes to the next box of a form, as Tab does, and Shift+Enter to the one before.
 * @param {KeyboardEvent} event
 */
export function moveToNextBox(event) {
  const box = event.target;
  if (event.key !== "Enter" || event.isComposing || !(box instanceof HTMLInputElement)) return;
  if (box.type === "checkbox" || box.ariaInvalid || box.ariaExpanded === "true") return;
  const controls = box.closest(".form, .asked")?.querySelectorAll("input:not([type=checkbox]), button.primary") ?? [];
  const stops = [...controls].filter((stop) => !stop.closest("details:not([open])"));
  event.preventDefault();
  focus(stops[stops.indexOf(box) + (event.shiftKey ? -1 : 1)]);
}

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

/**
 * Tells whether an element is on screen, whenever that changes. On paper, everything is.
 * @param {Element} element
 * @param {string} rootMargin Grows or shrinks the screen.
 * @param {(isInView: boolean) => void} onChange
 * @returns {() => void} Stops it.
 */
export function observeView(element, rootMargin, onChange) {
  const observer = new IntersectionObserver((changes) => changes.forEach(({ isIntersecting }) => onChange(isIntersecting)), { rootMargin });
  const onPrint = () => onChange(true);
  observer.observe(element);
  addEventListener("beforeprint", onPrint);
  return () => {
    observer.disconnect();
    removeEventListener("beforeprint", onPrint);
  };
}

/**
 * Defines the element `<formula-editor>`.
 * @param {(isLoaded: boolean) => void} done
 */
export const loadEditor = (done) => void import("./editor.js").then(() => done(true), () => done(false));

/**
 * Leaves the picker's list under its box, unless it only fits above.
 * @param {HTMLElement} list
 */
export function chooseListSide(list) {
  const { top = 0, bottom = 0 } = list.previousElementSibling?.getBoundingClientRect() ?? {};
  list.classList.toggle("is-above", bottom + list.offsetHeight > innerHeight && top > list.offsetHeight);
}

/**
 * Moves the picker's list sideways if it would run off the screen.
 * @param {HTMLElement} list
 */
export function keepListOnScreen(list) {
  list.style.translate = "";
  const { left, right } = list.getBoundingClientRect();
  list.style.translate = `${Math.max(8 - left, Math.min(0, document.documentElement.clientWidth - 8 - right))}px`;
}

/** @param {HTMLElement} list */
export const scrollToList = (list) => list.scrollIntoView({ block: "nearest" });

/**
 * Scrolls the picker's list, but not the page, to its highlighted row.
 * @param {HTMLElement} list
 */
export function centreSelectedOption(list) {
  const option = list.querySelector("[aria-selected=true]");
  list.scrollTop = option instanceof HTMLElement ? option.offsetTop - (list.clientHeight - option.offsetHeight) / 2 : 0;
}

/** @param {string} message */
export function reportPanic(message) {
  console.error(message);
  dispatchEvent(new Event("breakeven-panic"));
}
