import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "line",
  use: { launchOptions, actionTimeout: 15_000, viewport: { width: 1440, height: 900 }, permissions: ["clipboard-read", "clipboard-write"] },
});
