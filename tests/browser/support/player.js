// A player's hands, and the fixtures that every browser test shares.
import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { serve } from "../../../scripts/server.js";
import { words, wordsLike } from "./words.js";

export { expect, words, wordsLike };
export const GAMES = ["maplestory", "blade_and_soul", "new_world", "neopets", "deepest_world", "custom"];
/** An answer that stays on screen for a moment after its numbers have changed. */
const HELD = ".answer[aria-disabled]";

export class Player {
  constructor(page) {
    this.page = page;
    this.verdict = page.locator(`.verdict h2:not(${HELD} *)`).first();
    this.editor = page.locator("formula-editor");
  }

  async open(url) {
    await this.page.goto(url);
    return this.ready();
  }

  async ready() {
    await this.page.waitForFunction(() => window.breakeven);
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** A field can have a box on the screen and another in the drawer. This is the drawer's, if that is open. */
  field = (name) => this.page.locator(`[name="${name}"]`).last();
  output = (id) => this.page.locator(`[data-output="${id}"]`).last();
  text = (text) => this.page.getByText(text).locator("visible=true").first();
  call = (name, request) => this.page.evaluate(([name, request]) => window.breakeven[name](request), [name, request]);
  button = (name) => this.page.getByRole("button", { name, exact: true }).first();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  async press(...names) {
    for (const name of names) await this.button(name).click();
    await this.#seeNothingHeld();
  }

  /** Opens a menu of the header, by the id of its label, and presses a button in it. */
  async choose(menu, name) {
    await this.page.getByRole("banner").getByRole("button", { name: new RegExp(`^${words(menu)}`) }).click();
    await this.page.getByRole("group", { name: words(menu), exact: true }).getByRole("button", { name, exact: true }).click();
  }

  openGame = (game) => this.choose("game-menu", words(`${game}-name`));

  /** Goes to a destination of the game on screen, and to one of its tabs. Both are given by id. */
  async go(destination, tab) {
    const { game } = await this.call("current");
    const name = words(`${game}-destination-${destination}`);
    const pressIn = (navigation, name) => this.page.getByRole("navigation", { name: navigation, exact: true }).getByRole("button", { name, exact: true }).click();
    await pressIn(words("navigation-tools"), name);
    if (tab) await pressIn(name, words(`${game}-tool-${tab}`));
    await this.#seeNothingHeld();
  }

  /** Opens the drawer, which has the form and the main figures. It stays open from screen to screen, until a reload. */
  async openStats() {
    const drawer = this.page.getByRole("complementary", { name: words("my-stats") });
    const closed = this.page.getByRole("banner").getByRole("button", { name: words("my-stats"), pressed: false });
    if (await closed.count()) await closed.click();
    else if (this.page.viewportSize().width < 720 && !(await drawer.count())) await this.choose("more-menu", words("my-stats"));
    else return this;
    await expect(drawer).toBeVisible();
    return this;
  }

  #seeNothingHeld = () => expect(this.page.locator(HELD)).toHaveCount(0);

  async enter(values) {
    for (const [name, value] of Object.entries(values)) {
      const field = this.field(name);
      if (await field.evaluate((control) => control.tagName === "SELECT")) await field.selectOption(value);
      else if (await field.evaluate((control) => "choices" in control.dataset)) await field.fill(value).then(() => field.blur());
      else if (await field.evaluate((control) => control.isContentEditable)) await this.#retype(field, value);
      else await field.fill(String(value));
    }
    await this.#seeNothingHeld();
  }

  /** `fill` would replace only the lines that the editor has rendered. */
  async #retype(editor, text) {
    await editor.press("ControlOrMeta+a");
    await (text ? this.page.keyboard.insertText(text) : editor.press("Delete"));
  }

  async visit(scenario) {
    await this.page.goto(await this.call("link", scenario));
    await expect(this.page.locator(".link-banner")).toBeVisible();
  }

  async copyLink() {
    await this.press(words("share"));
    await expect(this.text(words("notice-copied-link"))).toBeVisible();
    return this.clipboard();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await download.path());
  }

  async upload(label, buffer) {
    await this.page.getByLabel(label).setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(buffer) });
  }

  /** The winning side's colour at a place on the canvas, given as shares of its width and height. */
  async sideAt(across, down) {
    await this.page.locator("canvas").scrollIntoViewIfNeeded();
    await expect(this.page.locator(".plot:not(.is-behind) canvas")).toHaveAttribute("data-paints");
    const [red, , blue] = await this.page.locator("canvas").evaluate((canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data], [across, down]);
    return blue > red + 20 ? "blue" : red > blue + 20 ? "amber" : "neither";
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: [async ({}, use) => {
    const server = await serve("dist", 0, "/some/path/");
    await use(server.url);
    server.close();
  }, { scope: "worker" }],

  /** On the front page. The test fails on any script error, breach of the content policy, or request elsewhere. */
  player: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /panicked|Content.Security/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => /^(https?:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url()) || faults.push(request.url()));
    await use(await new Player(page).open(site));
    expect(faults).toEqual([]);
  },

  /** Copies the player's link, and checks that it gives the same page in a fresh profile. */
  reopen: async ({ browser, player }, use) => {
    const context = await browser.newContext();
    await use(async () => {
      const link = await player.copyLink();
      const friend = await new Player(await context.newPage()).open(link);
      expect(await friend.call("current")).toEqual(await player.call("current"));
      await expect(player.verdict).not.toHaveText(words("working"));
      await expect(friend.verdict).toHaveText(await player.verdict.innerText());
      return link;
    });
    await context.close();
  },
});

/** Serves a folder under a path, and opens it. The caller closes the server. */
export async function drawsAMap(player, site) {
  const server = await serve(site, 0, "/a/b/");
  await player.open(server.url);
  expect(await player.sideAt(0.3, 0.1)).toBe("blue");
  return server;
}
