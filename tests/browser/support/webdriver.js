// Firefox and WebKit as the system installs them, which Playwright cannot drive, and a player who uses only the keyboard.
import { spawn } from "node:child_process";
import { Builder, By, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { expect, words } from "./player.js";

const MOST_TAB_STOPS = 600;

const BROWSERS = {
  Firefox: (port) => ({
    command: ["geckodriver", "--host=127.0.0.1", `--port=${port}`],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["--headless"],
      },
    },
  }),
  WebKit: (port) => ({
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1500x1000x24", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`],
    capabilities: { browserName: "MiniBrowser" },
  }),
};

export const NAMES = Object.keys(BROWSERS);

/** Starts a browser whose profile is in `folder`. */
export async function launch(name, folder) {
  const port = await findFreePort("127.0.0.1");
  const { command: [program, ...args], capabilities } = BROWSERS[name](port);
  const env = { ...process.env, HOME: folder, XDG_CACHE_HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const server = spawn(program, args, { env, stdio: "ignore", detached: true });
  const stop = () => process.kill(-server.pid);
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1440, height: 900 });
    return new Typist(driver, stop);
  } catch (error) {
    stop();
    throw error;
  }
}

class Typist {
  constructor(driver, stop) {
    this.driver = driver;
    this.quit = () => driver.quit().finally(stop);
  }

  run = (script, ...args) => this.driver.executeScript(script, ...args);
  keys = (...keys) => this.driver.actions().sendKeys(...keys).perform();
  text = (selector) => this.run((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  value = (name) => this.run((name) => document.getElementsByName(name)[0].value, name);
  sees = (text, selector = "#app") => expect.poll(() => this.text(selector), { timeout: 30_000 }).toMatch(text);

  async open(url) {
    await this.driver.get("about:blank");
    await this.driver.get(url);
    await this.ready();
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.ready();
  }

  ready = () => expect.poll(() => this.run(() => "breakeven" in window), { timeout: 30_000 }).toBe(true);

  /** Presses Tab, or Shift and Tab, until the focus is on the control with this name or text. An open menu or dialog hides the rest. */
  async reach(wanted) {
    const way = () => this.run((wanted) => {
      const isWanted = (control) => [control.name, control.textContent, control.ariaLabel, control.labels?.[0]?.textContent].some((text) => text?.trim() === wanted);
      const within = document.querySelector(".popover, dialog[open]") ?? document;
      const target = [...within.querySelectorAll("button, input, select, summary, [tabindex='0']")].find((control) => isWanted(control) && control.getClientRects().length > 0);
      if (!target) return "missing";
      if (target === document.activeElement) return "here";
      return target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "back" : "on";
    }, wanted);
    await expect.poll(way, wanted).not.toBe("missing");
    for (let stops = 0; stops < MOST_TAB_STOPS; stops++) {
      const now = await way();
      if (now === "here") return;
      await (now === "on" ? this.keys(Key.TAB) : this.chord(Key.SHIFT, Key.TAB));
    }
    throw new Error(`The keyboard cannot reach ${wanted}.`);
  }

  chord = (modifier, key) => this.driver.actions().keyDown(modifier).sendKeys(key).keyUp(modifier).perform();

  async press(...names) {
    for (const name of names) {
      await this.reach(name);
      await this.keys(Key.SPACE);
    }
  }

  /** Opens a menu of the header, by the id of its label, and presses a button in it. */
  async pressInMenu(menu, name) {
    // A menu's button reads as its label and then the present choice.
    const openers = await this.run(() => [...document.querySelectorAll("header [aria-expanded]")].map((button) => button.textContent.trim()));
    await this.press(openers.find((text) => text.startsWith(words(menu))), name);
  }

  async enter(name, text) {
    await this.reach(name);
    await this.chord(Key.CONTROL, "a");
    await this.keys(text);
  }

  /** Pastes what has been copied, and gives it. The paste is stopped before the page sees it. */
  async clipboard() {
    await this.run(() => {
      const box = document.body.appendChild(document.createElement("input"));
      box.onpaste = (event) => {
        window.pasted = event.clipboardData.getData("text");
        event.stopPropagation();
        box.remove();
      };
      box.focus();
    });
    await this.chord(Key.CONTROL, "v");
    await expect.poll(() => this.run(() => window.pasted)).toBeTruthy();
    return this.run(() => window.pasted);
  }

  /** The system's dialog is beyond a driver, so this reaches the button and then hands the file over. */
  async choose(label, path) {
    await this.reach(label);
    await this.driver.findElement(By.css("input[type=file]:focus")).sendKeys(path);
  }

  /** The start of the file that a button offers, as text. WebKit's driver cannot see downloads. */
  async download(button) {
    await this.run(() => {
      window.offered = undefined;
      URL.createObjectURL = (blob) => (blob.slice(0, 100_000).text().then((text) => (window.offered = text)), "#");
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.press(button);
    await expect.poll(() => this.run(() => window.offered)).toBeTruthy();
    return this.run(() => window.offered.toWellFormed());
  }
}
