/*! Includes Fuse.js, © Kiro Risk, under the Apache licence 2.0. */
// The list under a box for a name. It fills the box as typing would, and leaves any other text in it alone.
// A box marked `data-choices` takes nothing but what is listed, and its list has an entry that stands for all else.
import Fuse from "fuse.js/basic";

/** @typedef {{ name: string, detail: string, doubt: string, isOwn?: boolean }} Offer */

const MOST_SHOWN = 70;
/** The share of a name's letters that may be slips. */
const SLIPS = 0.34;
const ID = "picker";

/** @param {string} text */
const plain = (text) => text.toLowerCase().replace(/['’()]/g, "").trim();

/**
 * @param {string} text
 * @param {string} typed
 */
const hasWords = (text, typed) => plain(typed).split(/\s+/).every((word) => plain(text).includes(word));

/**
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} text */
const remark = (text) => element("li", { role: "option", ariaDisabled: "true", className: "note" }, text);

/** @param {string} name */
const initials = (name) => name.match(/\b\w/g)?.join("").toLowerCase();

/**
 * Names with every typed word, then entries that do what was typed. Where no name has the words, also names that they
 * abbreviate, are a slip away from, or start as.
 * @param {Offer[]} offers
 * @returns {(typed: string) => Offer[]}
 */
function finder(offers) {
  const fuse = new Fuse(offers.map(({ name }) => plain(name)), { threshold: SLIPS, ignoreLocation: true });
  return (typed) => {
    const query = plain(typed);
    const exact = offers.filter(({ name }) => plain(name) === query);
    const starting = offers.filter(({ name }) => plain(name).startsWith(query));
    const named = [...exact, ...starting, ...offers.filter(({ name }) => hasWords(name, query))];
    const [firstWord] = query.split(" ");
    const guesses = () => [
      ...offers.filter(({ name }) => initials(name) === query),
      ...fuse.search(query).map(({ refIndex }) => offers[refIndex]),
      ...offers.filter(({ name }) => plain(name).startsWith(`${firstWord} `)),
    ];
    const doing = offers.filter(({ detail }) => hasWords(detail, query));
    return [...new Set([...named, ...doing, ...(named.length > 0 ? [] : guesses())])];
  };
}

class Picker {
  #box;
  #find;
  #standIns;
  #list = element("ul", { id: ID, role: "listbox", className: "picker", tabIndex: -1, ariaLabel: "Names to pick from" });
  /** @type {Offer[]} */
  #shown = [];
  #active = -1;
  /** Whether Tab takes the active entry. It must not swap a player's own name for a guess at what they meant. */
  #isMeant = false;
  #listening = new AbortController();

  /**
   * @param {HTMLInputElement} box
   * @param {Offer[]} offers
   */
  constructor(box, offers) {
    this.#box = box;
    this.#find = finder(offers);
    this.#standIns = offers.filter(({ isOwn }) => isOwn);
    const { signal } = this.#listening;
    box.addEventListener("input", () => this.show(box.value), { signal });
    box.addEventListener("click", () => this.#list.isConnected || this.#reopen(), { signal });
    box.addEventListener("keydown", (event) => this.#press(event), { signal });
    box.addEventListener("blur", () => this.end(), { signal });
    // The box keeps the focus, and with it a phone's keyboard.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  #reopen() {
    this.#box.select();
    this.show("");
  }

  /** @param {string} typed */
  show(typed) {
    const isClosed = "choices" in this.#box.dataset;
    const matches = this.#find(typed);
    const isAtALoss = isClosed && matches.length === 0;
    const found = isAtALoss ? [...this.#standIns, ...this.#find("")] : matches;
    const isOwn = !isClosed && typed.trim() && !found.some(({ name }) => plain(name) === plain(typed));
    const own = isOwn ? [{ name: typed, detail: "Keep this as an entry of my own", doubt: "" }] : this.#standIns;
    this.#shown = [...new Set([...found.slice(0, MOST_SHOWN), ...own])];
    this.#list.replaceChildren(...this.#shown.map((offer, at) => this.#option(offer, at)));
    if (isAtALoss) this.#list.prepend(remark("No match. Pick from the whole list:"));
    if (found.length > MOST_SHOWN) this.#list.append(remark(`Type to search the other ${found.length - MOST_SHOWN}.`));
    this.#box.parentElement?.append(this.#list);
    this.#box.ariaExpanded = "true";
    this.#box.setAttribute("aria-controls", ID);
    this.#keepOnScreen();
    // Not before any typing: the page would move under the click that opened the list.
    if (typed) this.#list.scrollIntoView({ block: "nearest" });
    // Enter must not swap a player's own figures for a name. Where nothing matches, a stand-in comes first.
    const isSearch = typed.trim() && (isClosed || !/[\d:]/.test(typed));
    this.#activate(isSearch ? 0 : this.#shown.findIndex(({ name }) => name === this.#box.value));
    this.#isMeant = Boolean(isSearch) && !isAtALoss && (isClosed || hasWords(this.#shown[0].name, typed));
  }

  #keepOnScreen() {
    this.#list.style.translate = "";
    const { left } = this.#list.getBoundingClientRect();
    this.#list.style.translate = `${Math.max(0, 8 - left)}px`;
  }

  /**
   * @param {Offer} offer
   * @param {number} at
   */
  #option({ name, detail, doubt }, at) {
    const onclick = (/** @type {Event} */ event) => {
      // The list is inside the box's label, which would click the box.
      event.preventDefault();
      this.#take(at);
    };
    const parts = [element("b", {}, name), element("span", {}, detail), element("em", {}, doubt)];
    return element("li", { id: `${ID}-${at}`, role: "option", onclick }, ...parts);
  }

  /** @param {number} at */
  #activate(at) {
    this.#active = at;
    const options = [...this.#list.querySelectorAll("li[id]")];
    options.forEach((option, place) => (option.ariaSelected = String(place === at)));
    const option = /** @type {HTMLElement | undefined} */ (options[at]);
    this.#list.scrollTop = option ? option.offsetTop - (this.#list.clientHeight - option.offsetHeight) / 2 : 0;
    if (!option) return this.#box.removeAttribute("aria-activedescendant");
    this.#box.setAttribute("aria-activedescendant", option.id);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) {
      event.preventDefault();
      if (!this.#list.isConnected) this.show("");
      this.#activate(Math.max(0, Math.min(this.#shown.length - 1, this.#active + step)));
      this.#isMeant = true;
    } else if (this.#active >= 0 && (event.key === "Enter" || (event.key === "Tab" && this.#isMeant))) {
      this.#take(this.#active);
    } else if (event.key === "Escape" || event.key === "Enter") {
      this.#close();
    }
  }

  /** @param {number} at */
  #take(at) {
    this.#box.value = this.#shown[at].name;
    this.#box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    this.#box.dispatchEvent(new Event("change", { bubbles: true }));
    this.#close();
  }

  #close() {
    this.#activate(-1);
    this.#list.remove();
    this.#box.ariaExpanded = "false";
    this.#box.removeAttribute("aria-controls");
  }

  end() {
    this.#close();
    this.#listening.abort();
  }
}

/** @type {Picker | undefined} */
let current;

/**
 * Gives a box its list until the player leaves it.
 * @param {HTMLInputElement} box
 * @param {Offer[]} offers
 */
export function attach(box, offers) {
  if (document.activeElement !== box) return;
  current?.end();
  current = new Picker(box, offers);
  current.show(box.value === box.dataset.untyped ? "" : box.value);
}
