// Presses the page's buttons with no pointer. None ever comes over a peer's page either, for the browser to follow.

/**
 * @param {import("@playwright/test").Page} page
 * @param {string | RegExp} name
 */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().dispatchEvent("click");

/**
 * Opens the drawer if the screen has no box for the field, and otherwise closes it.
 * @param {import("@playwright/test").Page} page
 * @param {string} field
 */
export async function showBox(page, field) {
  const [onScreen, drawers] = [await page.locator(`#screen [name="${field}"]`).count(), await page.getByRole("complementary").count()];
  if (onScreen > 0 === drawers > 0) await press(page, "My stats");
  await page.locator(`[name="${field}"]`).first().waitFor({ state: "attached" });
}
