import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: { locale: "en-GB", launchOptions: { executablePath: process.env.CHROMIUM } },
  projects: [
    { name: "phone", use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true } },
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } } },
  ],
});
