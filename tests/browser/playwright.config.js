import { defineConfig } from "@playwright/test";
import { IS_WHOLE_MATRIX } from "./matrix.js";

// What these files test is the same on every device, so each runs on one: by touch, or by keyboard.
const PHONE_FILES = /(coming-back|dealer-table|labels|monkey|offline|sliding-solver|sudoku-nested|unfinished)\.spec/;
const DESKTOP_FILES = /(backup|engines|hosting|saves|sealed-scheme|sliding-lab|trouble|twin-workers|waiting)\.spec/;

// These match a test's file, title and tags. The quick run leaves to the phone whatever both could do.
const ON_DESKTOP_ONLY = [DESKTOP_FILES, /@desktop/];
const ON_PHONE_ONLY = [PHONE_FILES, /@phone/];
const LEFT_OUT = IS_WHOLE_MATRIX ? [] : [/@all/];

export default defineConfig({
  outputDir: "../../target/test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    locale: "en-GB",
    // A missing control fails its test without using up the whole of a slow test's time.
    actionTimeout: 30_000,
    // But for the tests of offline use, since a service worker hides requests from `route`.
    serviceWorkers: "block",
    // A name, since browsers trust the loopback address as they do https.
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--host-resolver-rules=MAP lan.test 127.0.0.1", "--no-proxy-server"] },
  },
  projects: [
    {
      name: "phone",
      grepInvert: [...ON_DESKTOP_ONLY, ...LEFT_OUT],
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    },
    {
      name: "desktop",
      grep: IS_WHOLE_MATRIX ? /./ : ON_DESKTOP_ONLY,
      grepInvert: [...ON_PHONE_ONLY, ...LEFT_OUT],
      use: { viewport: { width: 1280, height: 800 } },
    },
  ],
});
