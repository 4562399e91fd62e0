import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  // It prints each failure at the end, where a cut log still has it.
  reporter: "dot",
  use: { launchOptions, actionTimeout: 15_000, viewport: { width: 1440, height: 900 }, permissions: ["clipboard-read", "clipboard-write"] },
});
