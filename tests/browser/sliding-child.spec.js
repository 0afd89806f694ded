import { button, centre, drag, everySave, expect, figure, goBesideTheApp, openOwnBoard, status, test, winPanel } from "./fixtures.js";
import { board, follow, shortestPath, winBoard } from "./sliding-helpers.js";

const link = (page, name) => page.getByRole("link", { name });
const stars = (within) => within.locator(".stars");
const chip = (page) => page.locator(".figures .menu-chip");

test("a first visit is three moves from the goal, and the path rises by way of its lessons", async ({ page, press }) => {
  await page.goto("#/sliding");
  await expect(chip(page)).toHaveText("Level 1");
  await expect(button(page, "Goal").getByRole("img")).toHaveAccessibleName("1, 2, 3, 0");
  expect(shortestPath(await board(page))).toHaveLength(3);
  await winBoard(page);
  await expect(stars(winPanel(page))).toHaveAccessibleName("3 of 3 stars");
  await press("Level 2");
  await expect(chip(page)).toHaveText("Level 2");
  await press("Hint");
  await expect(page.locator(".tile.marked")).toBeVisible();
  await winBoard(page);
  await page.reload();
  await expect(stars(winPanel(page))).toHaveAccessibleName("2 of 3 stars");
  await page.goto("#/sliding");
  await expect(chip(page)).toHaveText("Level 3");

  for (const control of ["Level 3", "Levels", link(page, /^Level 2 /)]) await press(control);
  await expect(figure(page, "Moves")).toHaveText("0");
  await winBoard(page);
  await expect(stars(winPanel(page))).toHaveAccessibleName("3 of 3 stars");
  await page.goBack();
  await expect(page.getByRole("heading", { name: /6 of 60 stars/ })).toBeVisible();
  await press(link(page, /^Level 6 /));
  await winBoard(page);
  await press("Learn: Moving one tile");
  await expect(page).toHaveURL(/lesson=one-tile&level=7/);
  await page.goto("#/sliding?level=21");
  await expect(page.locator(".dead-end")).toContainText("“level” part");
});

test("hundredths and stages are for speed mode, which is on for one who has its records", async ({ page, press }) => {
  await openOwnBoard(page);
  await winBoard(page);
  await expect(figure(page, "Took")).toHaveText(/^\d:\d\d$/);
  await expect(button(page, "Stages")).toHaveCount(0);
  await goBesideTheApp(page);
  await page.evaluate(() => (localStorage["puzzlebox:records:sliding:4×4"] = "puzzlebox 1\nwins 1\nbest 61234\nrecent 61234\n"));
  await page.goto("#/sliding");
  await expect(figure(page, "Took")).toHaveText(/^\d+\.\d\d$/);
  await press("Stages");
  await expect(page.getByRole("dialog")).toContainText("Moves/s");
});

test("a picture hides its numbers until a hint needs them, and its last piece comes with the win", async ({ page, press }) => {
  await page.goto("#/sliding?level=5");
  for (const control of ["More", "Picture", "Rocket", "Numbers on the picture", link(page, /^Play$/).last()]) await press(control);
  await expect(chip(page)).toHaveText("Level 5");
  const [tile, numbers] = [page.locator(".tile b").first(), page.locator(".tile span:visible")];
  await expect(tile).toHaveCSS("background-image", /pictures\/rocket\.svg/);
  await expect(page.locator(".goal-image")).toHaveCSS("background-image", /rocket/);
  await expect(numbers).toHaveCount(0);
  await press("Hint");
  await expect(numbers).toHaveCount(8);
  await follow(page, shortestPath(await board(page)));
  await expect(page.locator(".tile")).toHaveCount(9);
  await expect(page.locator(".last-piece b")).toHaveCSS("background-position", "100% 100%");
});

/** Runs in the page. Its left third is red, and the rest blue. */
function drawWidePhoto() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 300 });
  const pen = canvas.getContext("2d");
  for (const [colour, width] of [["blue", 900], ["red", 300]]) {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, width, 300);
  }
  return canvas.toDataURL().split(",")[1];
}

/** Runs in the page. */
async function isAllRed(address) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.drawImage(image, 0, 0, 1, 1);
  const [red, , blue] = pen.getImageData(0, 0, 1, 1).data;
  return red > 240 && blue < 20;
}

test("a photo is cropped, stays out of backups and can be removed, and a bad file is told", async ({ page, press, hasTouch }) => {
  await page.goto("#/sliding/picture");
  const photo = Buffer.from(await page.evaluate(drawWidePhoto), "base64");
  const pick = (buffer) => page.locator("input[type=file]").setInputFiles({ name: "photo.png", mimeType: "image/png", buffer });
  const huge = Buffer.from(photo).fill(1, 17, 18).fill(1, 21, 22);
  for (const [file, fault] of [[photo.subarray(0, 200), "damaged"], [huge, "100 megapixels"], [Buffer.from("no picture at all"), "JPEG or PNG"]]) {
    await pick(file);
    await expect(status(page)).toContainText(fault);
  }
  await pick(photo);
  const [x, y] = await centre(page.locator(".crop"));
  if (hasTouch) {
    const device = await page.context().newCDPSession(page);
    for (const [type, reach] of [["touchStart", 40], ["touchMove", 60], ["touchMove", 80], ["touchEnd"]]) {
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: reach ? [{ x: x - reach, y }, { x: x + reach, y }] : [] });
    }
    await expect(page.getByRole("slider")).toHaveValue(/^(199|200)$/);
  }
  for (let step = 0; step < (hasTouch ? 4 : 25); step++) {
    await (hasTouch ? drag(page, [x - 120, y], [x, y], [x + 120, y]) : page.keyboard.press("ArrowRight"));
  }
  await press("Use it");
  await expect(button(page, "My photo")).toHaveAttribute("aria-pressed", "true");
  const address = (await everySave(page))["puzzlebox:device:sliding-photo"].match(/jpeg (.*)/)[1];
  expect(await page.evaluate(isAllRed, address)).toBe(true);
  await page.goto("#/sliding");
  await page.reload();
  await expect(page.locator(".tile b").first()).toHaveCSS("background-image", /data:image\/jpeg/);

  await page.goto("#/storage");
  await press("Show as text");
  await expect(page.getByRole("dialog")).toContainText("picture~photo");
  await expect(page.getByRole("dialog")).not.toContainText("jpeg");
  await page.goto("#/sliding/picture");
  for (const name of ["Remove my photo", "Remove"]) await press(name);
  await expect(button(page, "Numbers")).toHaveAttribute("aria-pressed", "true");
  expect(JSON.stringify(await everySave(page))).not.toContain("jpeg");
});
