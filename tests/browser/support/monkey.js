// A monkey that uses whatever controls the page shows, in an order that a seed decides.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { installEyes } from "./monkey-page.js";
import { RESPONSES } from "./nexon.js";
import { words } from "./words.js";

const GOOD = ["1", "2", "3", "7", "12.5", "25", "35%", "60", "100", "250", "1,200", "21k", "30+35+40", "93,5", "12:30"];
const EXTREME = ["-1", "-100", "99.999999", "101", "0.0000001", "1e-320", "65536", "4294967296", "1e15", "1e308", "-1e308", "20 billion", "9".repeat(40)];
const JUNK = ["abc", "-", ".", "%", "1..2", "1:99", "1+", "NaN", "Infinity", " ", "<b>x</b>", "\"'\\", "１２", "1억 2345만", "é̃🐒", "fire 10", "boss 40", "x".repeat(300)];
const TEXTS = [GOOD, GOOD, GOOD, EXTREME, EXTREME, ["0"], JUNK, [""]];

const CHARACTER = Object.values(RESPONSES).map((response) => JSON.stringify(response));
export const CALCULATOR = readFileSync("tests/cases/spellblade.txt", "utf8");
/** What might be pasted into a large box, or chosen as a file. Each is right somewhere and wrong everywhere else. */
const DOCUMENTS = [
  "",
  "{",
  "Slot,Set,Attack,Attack power,Worn\nWeapon,,300,5,yes\nHelm,Ember,10,,\nRing,Ember,20,,\n1,Kaari,,30,\n2,Kaari,,-4,",
  '{"character":{"hpMax":900,"skills":[null,{"md":"hit","phys":140}]},"entities":[{"md":"goo","level":10,"hpMax":500}]}',
  "Stick: fire 3, physical 1-4\nScarab Ring",
  "input x = 0\ninput y = 1\nz = y / x",
  CALCULATOR,
];

const asFile = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
export const CHARACTER_FILES = CHARACTER.map((text) => asFile("character.json", text));
const FILES = [...DOCUMENTS.map((text, at) => [asFile(`document-${at}.txt`, text)]), [asFile("bytes.xlsx", [0x50, 0x4b, 3, 4, 0xff, 0xfe, 0])], CHARACTER_FILES];

const CLICKED = ["press", "fold", "tick"];
/** The share of steps that use no control. */
const WHIMS = { undo: 0.04, reload: 0.006, link: 0.01 };
/** How many steps the monkey stays in a game or a place to which a button has taken it. */
const MOST_STRAYING = 2;

const quoted = (text) => JSON.stringify(text.length > 60 ? `${text.slice(0, 50)}… (${text.length} characters)` : text);
const openTab = (tabs) => tabs.find(({ isOpen }) => isOpen)?.name;
/** A place is the name of a destination, and that of a tab if it has any. */
const isAt = (view, place) => place.every((name, level) => openTab(view.levels[level]) === name);

function byKind(things) {
  const kinds = new Map();
  for (const thing of things) kinds.set(thing.kind, [...(kinds.get(thing.kind) ?? []), thing]);
  return kinds;
}

class Dice {
  #rolls = 0;

  constructor(seed) {
    this.seed = seed;
  }

  share = () => createHash("sha256").update(`${this.seed} ${this.#rolls++}`).digest().readUInt32BE() / 2 ** 32;
  oneOf = (things) => things[Math.floor(this.share() * things.length)];

  weighted(things, weightOf) {
    const weights = things.map(weightOf);
    let left = this.share() * weights.reduce((sum, weight) => sum + weight, 0);
    return things.find((_, at) => (left -= weights[at]) < 0);
  }
}

class Tally extends Map {
  of = (key) => this.get(key) ?? 0;
  add = (key) => this.set(key, this.of(key) + 1);
}

export class Monkey {
  /** What the page saw being done in the monkey's own game. Setting the scene does not count. */
  done = new Tally();
  /** How often each kind of control or listed name was tried. */
  used = new Tally();
  steps = [];
  lastKind = "";
  /** The page as it was after the last step. */
  view = { controls: [] };
  #faults = [];
  #downloads = [];
  /** When each of the downloads was seen. */
  #downloadTimes = [];
  #loading = new Set();
  /** The kinds of control that the monkey's last steps brought out, and that it has not tried since. */
  #revealed = new Set();
  /** The first words of each verdict under which a chart was saved. */
  #published = new Set();
  #dice;

  constructor(page, site, seed) {
    Object.assign(this, { page, site, seed });
  }

  async watch() {
    const { page } = this;
    await page.addInitScript(installEyes);
    await page.context().route((url) => !url.href.startsWith(this.site), (route) => {
      this.#faults.push(`A request left the site: ${route.request().url()}`);
      return route.abort();
    });
    page.on("pageerror", (error) => this.#faults.push(`Page error: ${error.message}`));
    page.on("crash", () => this.#faults.push("The page crashed."));
    page.on("console", (message) => (message.type() === "error" || /panicked/.test(message.text())) && this.#faults.push(`Console: ${message.text()}`));
    page.on("dialog", (dialog) => dialog.accept().catch(() => {}));
    page.on("download", (download) => this.#downloads.push(download));
    // With a listener, no chooser of the system's opens.
    page.on("filechooser", () => {});
    // The browser's own question of which window to share would take every key until it is answered.
    await page.addInitScript(() => {
      if (navigator.mediaDevices) navigator.mediaDevices.getDisplayMedia = () => Promise.reject(new DOMException("Refused", "NotAllowedError"));
    });
    // The page cannot tell that a module is still on its way.
    page.on("request", (request) => /\/editor\.js$/.test(request.url()) && this.#loading.add(request));
  }

  /** Throws if anything has gone wrong in the page. */
  check() {
    if (this.#faults.length > 0) throw new Error([...new Set(this.#faults.splice(0))].join("\n"));
  }

  /** Gives each stretch of play dice of its own, so that a difference in one disturbs the next as little as it can. */
  begin(title) {
    this.#dice = new Dice(`${this.seed} ${this.game} ${title}`);
    this.#revealed.clear();
    this.steps.push(`== ${title}`);
  }

  #ask = (method, argument) => this.page.evaluate(([method, argument]) => window.monkey[method](argument), [method, argument]);

  /** Waits for the page to rest, and gives what it has seen being done since the last look. */
  async look() {
    this.view = JSON.parse(await this.#ask("look"));
    const { deeds } = this.view;
    this.check();
    if (this.#loading.size > 0) {
      await Promise.all([...this.#loading].map(async (request) => (await request.response())?.finished()));
      this.#loading.clear();
      return [...deeds, ...(await this.look())];
    }
    if (!deeds.includes("download")) return deeds;
    if (this.#downloads.length === this.#downloadTimes.length) await this.page.waitForEvent("download");
    while (this.#downloadTimes.length < this.#downloads.length) this.#downloadTimes.push(performance.now());
    // Chromium silently drops a page's eleventh download within one second.
    const tooSoon = (this.#downloadTimes.at(-9) ?? -Infinity) + 1100 - performance.now();
    if (tooSoon > 0) await this.page.waitForTimeout(tooSoon);
    return [...deeds, `download ${extname(this.#downloads.at(-1).suggestedFilename())}`];
  }

  async #load(navigate) {
    await navigate();
    await this.page.waitForFunction(() => window.breakeven || document.querySelector("#placeholder [role=alert]"));
    await this.look();
  }

  /** Opens the front page with nothing saved. */
  async startAfresh() {
    this.steps.push("open the site with nothing saved");
    if (this.page.url().startsWith(this.site)) {
      // The page saves as it is left, so its storage is cleared from a file that has no script.
      await this.page.goto(`${this.site}icon.svg`);
      await this.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    }
    await this.#load(() => this.page.goto(this.site));
  }

  /** Clicks with the real mouse, and says whether the element was still there to click. */
  async #click(method, at) {
    const box = await this.#ask(method, at);
    if (box) await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    return Boolean(box);
  }

  /** Closes any menu or dialog. The first Escape may only close a picker's list. */
  async closeModal() {
    for (let tries = 0; this.view.hasModal; tries++) {
      if (tries === 4) throw new Error("Escape does not close the menu or the dialog.");
      this.steps.push("press Escape");
      await this.page.keyboard.press("Escape");
      await this.look();
    }
  }

  /** Presses a button in a menu of the header, which is given by the id of its label. */
  async pressInMenu(menu, label) {
    await this.closeModal();
    return (await this.press(words(menu))) && this.press(label);
  }

  /** Opens a game and then a place in it, and says whether they are open. */
  async goTo(game, place = []) {
    await this.closeModal();
    if (this.view.game !== game) await this.pressInMenu("game-menu", game);
    for (const [level, name] of place.entries()) {
      // Leaving a box can move the page under the first click.
      for (let tries = 0; tries < 3 && openTab(this.view.levels[level]) !== name; tries++) {
        this.steps.push(`go to ${quoted(name)}`);
        await this.#click("reachTab", [level, this.view.levels[level].findIndex((tab) => tab.name === name)]);
        await this.look();
      }
    }
    return this.view.game === game && isAt(this.view, place);
  }

  /** Every place of the game on screen. */
  async places() {
    const places = [];
    for (const { name } of this.view.levels[0]) {
      await this.goTo(this.game, [name]);
      const tabs = this.view.levels[1];
      places.push(...(tabs.length > 0 ? tabs.map((tab) => [name, tab.name]) : [[name]]));
    }
    return places;
  }

  /** Clicks a control to set the scene, and says whether there was one. */
  async press(label) {
    if (await this.#ask("leaveBox")) await this.look();
    const at = this.view.controls.findIndex((control) => CLICKED.includes(control.verb) && control.label.startsWith(label));
    if (at < 0) return false;
    this.steps.push(`press ${quoted(this.view.controls[at].label)}`);
    const isPressed = await this.#click("reachControl", at);
    await this.look();
    return isPressed;
  }

  /** Takes some steps in a place. */
  async play(place, count) {
    for (let step = 0, strayed = 0; step < count; step++) {
      const isAway = this.view.game !== this.game || !isAt(this.view, place);
      strayed = isAway ? strayed + 1 : 0;
      if (strayed > MOST_STRAYING) await this.goTo(this.game, place);
      let roll = this.#dice.share();
      const whim = Object.keys(WHIMS).find((whim) => (roll -= WHIMS[whim]) < 0);
      await (whim ? this.indulge(whim) : this.useOne());
      await this.#publishIfNew();
    }
  }

  /** A chart's buttons meet a new case with each new sort of verdict, so each of them is pressed again then. */
  async #publishIfNew() {
    const buttons = this.view.controls.filter(({ verb, isInChart }) => verb === "press" && isInChart);
    const { verdict } = this.view;
    // A verdict without figures is mostly a request, which takes more words to tell from another.
    const sort = verdict.split(" ", verdict.includes("#") ? 1 : 3).join(" ");
    if (buttons.length === 0 || this.#published.has(sort)) return;
    this.#published.add(sort);
    for (const { kind } of buttons) await this.useOne((control) => control.kind === kind);
  }

  /** Picks some names that the lists warn of in each kind of box. They are the least like the rest, and chance seldom finds them. */
  async pickDoubtedNames(count, startOver) {
    await startOver();
    const boxes = this.view.controls.filter(({ verb }) => verb === "pick");
    for (const kind of byKind(boxes).keys()) {
      // What one name leaves unknown would hide what the next does.
      await startOver();
      this.#published.clear();
      for (let picks = 0; picks < count; picks++) {
        const at = this.view.controls.findIndex((control) => control.kind === kind);
        const offers = at < 0 ? [] : await this.#openList({ ...this.view.controls[at], at });
        const offer = this.#dice.oneOf(offers.filter(({ kind, isDoubted }) => isDoubted && !this.used.has(`doubted ${kind}`)));
        if (offer) this.used.add(`doubted ${offer.kind}`);
        await (offer ? this.#take(offer, offers) : this.#ask("leaveBox"));
        await this.look();
        if (!offer) break;
        await this.#publishIfNew();
      }
    }
  }

  async #openList({ label, at }) {
    this.steps.push(`open the list of ${quoted(label)}`);
    return (await this.#click("reachControl", at)) ? this.#ask("offers") : [];
  }

  async #take(offer, offers) {
    this.used.add(offer.kind);
    this.steps.push(`pick ${quoted(offer.name)}`);
    await this.#click("reachOffer", offers.indexOf(offer));
  }

  /** Uses one control, and says whether there was any to use. */
  async useOne(isWanted = () => true) {
    const before = this.view;
    const kinds = byKind(before.controls.map((control, at) => ({ ...control, at })).filter(isWanted));
    if (kinds.size === 0) return false;
    const perVerb = new Tally();
    for (const [{ verb }] of kinds.values()) perVerb.add(verb);
    const control = this.#dice.oneOf(this.#dice.weighted([...kinds.values()], ([first]) => this.#appeal(first) / Math.sqrt(perVerb.of(first.verb))));
    this.used.add(control.kind);
    this.lastKind = control.kind;
    this.#revealed.delete(control.kind);
    await this[CLICKED.includes(control.verb) ? "click" : control.verb](control);
    const deeds = await this.look();
    if (deeds.length === 0) this.steps.push("  (the page saw nothing of that)");
    if (before.game === this.game) new Set(deeds).forEach(this.done.add);
    const known = new Set(before.controls.map(({ kind }) => kind));
    const revealed = this.view.controls.map(({ kind }) => kind).filter((kind) => !known.has(kind));
    if (revealed.length > 0) this.#revealed = new Set(revealed);
    return true;
  }

  #novelty = (kind) => 1 / (1 + this.used.of(kind)) ** 3;

  /** What is untried comes first, then what has just appeared, since that leads deeper, and then the controls of the tool or an overlay. */
  #appeal({ kind, verb, isInTool, overlay, isOpen }) {
    return this.#novelty(kind) * (this.#revealed.has(kind) ? 8 : 1) * (isInTool || overlay ? 4 : 1) * (verb === "press" ? 2 : 1) * (isOpen ? 0.1 : 1);
  }

  async click({ verb, label, at }) {
    this.steps.push(`${verb} ${quoted(label)}${this.#place(label, at)}`);
    await this.#click("reachControl", at);
  }

  /** Tells a control from others of the same name. */
  #place(label, at) {
    const earlier = this.view.controls.slice(0, at).filter((control) => control.label === label).length;
    return earlier > 0 ? ` (number ${earlier + 1})` : "";
  }

  async #enter({ label, at }, text, key) {
    this.steps.push(`type ${quoted(text)} in ${quoted(label)}${key ? `, then ${key}` : ""}`);
    if (!(await this.#ask("focus", at))) return;
    const { keyboard } = this.page;
    await keyboard.press("ControlOrMeta+a");
    await (text ? keyboard.insertText(text) : keyboard.press("Delete"));
    if (key) await keyboard.press(key);
  }

  async type(control) {
    const dice = this.#dice;
    if (control.isLong) return this.#enter(control, dice.oneOf(DOCUMENTS));
    const near = Number(control.value.replaceAll(",", "")) * dice.oneOf([0.5, 0.9, 1.1, 2]);
    const text = near && dice.share() < 0.25 ? String(Math.round(near)) : dice.oneOf(dice.oneOf(TEXTS));
    await this.#enter(control, text, dice.oneOf(["Tab", "Tab", "Enter", undefined]));
  }

  async pick(control) {
    const dice = this.#dice;
    if (dice.share() < 0.15) return this.#enter(control, dice.oneOf(dice.oneOf(TEXTS)), dice.oneOf(["Tab", "Enter"]));
    let offers = await this.#openList(control);
    // A long list shows only its start until something is typed.
    if (offers.length > 60 && dice.share() < 0.4) {
      await this.#enter(control, dice.oneOf([..."abcdefghilmnoprstuw"]));
      offers = await this.#ask("offers");
    }
    if (offers.length === 0) return;
    const alike = dice.weighted([...byKind(offers).values()], ([{ kind }]) => this.#novelty(kind));
    await this.#take(dice.oneOf(alike), offers);
  }

  async choose({ label, options, at }) {
    const option = this.#dice.oneOf(options);
    this.steps.push(`choose ${quoted(option?.label ?? "")} in ${quoted(label)}`);
    if (option && (await this.#ask("focus", at))) await this.#ask("choose", [at, option.index]);
  }

  async drag({ at }) {
    const shares = Array.from({ length: 4 }, () => Math.round(this.#dice.share() * 100) / 100);
    this.steps.push(`drag across the chart from ${shares.slice(0, 2)} to ${shares.slice(2)}`);
    const box = await this.#ask("reachControl", at);
    if (!box) return;
    const { mouse } = this.page;
    await mouse.move(box.x + box.width * shares[0], box.y + box.height * shares[1]);
    await mouse.down();
    await mouse.move(box.x + box.width * shares[2], box.y + box.height * shares[3]);
    await mouse.up();
  }

  /** Half the time, this hands back something that the page itself has saved. */
  async upload({ label, at }) {
    const saved = this.#dice.share() < 0.5 && this.#dice.oneOf(this.#downloads);
    const files = saved ? [asFile(saved.suggestedFilename(), readFileSync(await saved.path()))] : this.#dice.oneOf(FILES);
    this.steps.push(`give ${quoted(files[0].name)} to ${quoted(label)}`);
    const box = (await this.page.evaluateHandle((at) => window.monkey.control(at), at)).asElement();
    const most = await box?.evaluate((box) => (!box.isConnected ? 0 : box.multiple ? Infinity : 1));
    if (most) await box.setInputFiles(files.slice(0, most));
  }

  /** Undoes by key, reloads, or opens the link that was last copied or else the link to what is on screen. */
  async indulge(whim) {
    const { page } = this;
    const isHome = this.view.game === this.game;
    // These two refuse some states with a reason, as the page's own button does.
    const current = () => page.evaluate(() => { try { return JSON.stringify(window.breakeven.current()); } catch { return ""; } });
    const ownLink = () => page.evaluate(() => { try { return window.breakeven.link(window.breakeven.current()); } catch { return ""; } });
    let isDone = true;
    if (whim === "undo") {
      this.steps.push("press Ctrl+Z");
      if (await this.#ask("leaveBox")) await this.look();
      const before = await current();
      await page.keyboard.press("ControlOrMeta+z");
      await this.look();
      isDone = (await current()) !== before;
    } else if (whim === "reload") {
      this.steps.push("reload");
      await this.#load(() => page.reload());
    } else {
      const link = this.view.copied.startsWith(this.site) ? this.view.copied : await ownLink();
      isDone = link.startsWith(this.site);
      if (isDone) this.steps.push(`open the link ${link.slice(this.site.length)}`);
      if (isDone) await this.#load(() => page.goto(link));
    }
    if (isDone && isHome) this.done.add(whim);
  }
}
