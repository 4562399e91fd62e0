// Checks the page as it stands with axe and for faults of layout.
import axe from "axe-core";
import { layoutFaults } from "./layout.js";
import { expect } from "./player.js";

const PHONE = 360;
const LEAST_TOUCH_TARGET = 44;
/** Every width, in both colour schemes. */
const EVERYWHERE = { widths: [PHONE, 768, 1366], schemes: ["light", "dark"] };
/** For a state of a screen whose usual one is checked everywhere. */
export const BRIEFLY = { widths: [PHONE], schemes: ["light"] };

export async function expectAccessible(page, place, { widths, schemes } = EVERYWHERE) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const width of widths) {
    await page.setViewportSize({ width, height: 768 });
    for (const colorScheme of schemes) {
      await page.emulateMedia({ colorScheme });
      // Only the colours differ in the dark.
      const runOnly = colorScheme === "dark" ? ["color-contrast"] : undefined;
      const { violations } = await page.evaluate((runOnly) => window.axe.run({ resultTypes: ["violations"], runOnly }), runOnly);
      expect.soft(violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`), `${place}, ${width} px, ${colorScheme}`).toEqual([]);
    }
    expect.soft(await page.evaluate(layoutFaults, width === PHONE ? LEAST_TOUCH_TARGET : 0), `${place}, ${width} px`).toEqual([]);
  }
}
