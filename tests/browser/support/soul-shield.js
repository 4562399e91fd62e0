// A made-up soul shield's tooltip, in the game's layout and the browser's own font, for the real OCR engine to read.

/**
 * Gives a PNG file's bytes. `stats` has a label, an amount and a maximum for each row, and at least two rows.
 * @param {import("@playwright/test").Page} page
 * @param {{ name: string, slot: number, set: string, stats: [string, number, number][] }} shield
 */
export async function drawSoulShield(page, shield) {
  const url = await page.evaluate(({ name, slot, set, stats }) => {
    const [WHITE, YELLOW, CYAN, RIGHT, ROW_PITCH] = ["#f0f0f0", "#f0e678", "#19c3eb", 497, 21];
    const canvas = Object.assign(document.createElement("canvas"), { width: 510, height: 320 });
    const context = canvas.getContext("2d");
    const fill = (fillStyle, ...area) => Object.assign(context, { fillStyle }).fillRect(...area);
    const write = (text, x, y, fillStyle, size = 15) => {
      const font = `${size}px "Liberation Sans", Arial, sans-serif`;
      Object.assign(context, { fillStyle, font, textAlign: x === RIGHT ? "right" : "left" }).fillText(text, x, y);
    };
    fill("#25323b", 0, 0, canvas.width, canvas.height);
    fill("#b4aac8", 12, 58, 78, 78);
    write(name, 16, 42, CYAN, 18);
    write(`Slot ${slot}`, RIGHT, 40, WHITE);
    stats.forEach(([label, amount, maximum], row) => {
      write(`${label} ${amount}`, 107, 76 + ROW_PITCH * row, WHITE);
      write(`Max. ${maximum}`, RIGHT, 76 + ROW_PITCH * row, YELLOW);
    });
    write(`${set} (3/8)`, 19, 108 + ROW_PITCH * Math.max(3, stats.length), WHITE);
    return canvas.toDataURL();
  }, shield);
  return Buffer.from(url.split(",")[1], "base64");
}
