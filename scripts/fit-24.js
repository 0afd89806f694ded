// Fits the difficulty of 24 to people's times, and writes src/games/twenty_four/coach/difficulty/weights.txt.
// usage, from the project's root: node scripts/fit-24.js TIMES.tsv, with a hand, a tab and seconds on each line.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const [FOLDS, ROUNDS, PENALTY, RATE] = [10, 300, 0.1, 0.1];
/** A group has fewer variants than this. */
const VARIANTS = 32;

/** @typedef {[weight: number, amount: number][]} Features */
/** @typedef {{hand: Features, paths: Features[], share: number}} Case */

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);
const weigh = (/** @type {Float64Array} */ weights, /** @type {Features} */ features) =>
  features.reduce((total, [index, amount]) => total + weights[index] * amount, 0);

/** From 0, with ties sharing their mean. @param {number[]} values */
const ranks = (values) => values.map((value) => sum(values.map((other) => (other < value ? 1 : other === value ? 0.5 : 0))) - 0.5);

/** @param {number[]} a @param {number[]} b */
function spearman(a, b) {
  const [x, y] = [a, b].map((values) => ranks(values).map((rank) => rank - (values.length - 1) / 2));
  const product = (/** @type {number[]} */ p, /** @type {number[]} */ q) => sum(p.map((value, index) => value * q[index]));
  return product(x, y) / Math.sqrt(product(x, x) * product(y, y));
}

/** The rating, and each path's share of the ease. @param {Float64Array} weights @param {Case} one */
function rate(weights, { hand, paths }) {
  const eases = paths.map((path) => Math.exp(-weigh(weights, path)));
  const ease = sum(eases);
  return { rating: weigh(weights, hand) - Math.log(ease), shares: eases.map((own) => own / ease) };
}

/**
 * Adam, on the squared gap between the logistic of the rating and the share of hands that are quicker.
 * The last weight is the intercept, which has no penalty and changes no order.
 * @param {Case[]} cases @param {number} count
 */
function fit(cases, count) {
  const [weights, mean, square] = [0, 1, 2].map(() => new Float64Array(count + 1));
  for (let round = 1; round <= ROUNDS; round++) {
    const slopes = weights.map((weight, index) => (index < count ? PENALTY * weight : 0));
    for (const one of cases) {
      const { rating, shares } = rate(weights, one);
      const guess = 1 / (1 + Math.exp(-rating - weights[count]));
      const error = 4 * guess * (1 - guess) * (guess - one.share);
      slopes[count] += error;
      for (const [index, amount] of one.hand) slopes[index] += error * amount;
      one.paths.forEach((path, which) => path.forEach(([index, amount]) => (slopes[index] += error * shares[which] * amount)));
    }
    slopes.forEach((slope, index) => {
      mean[index] += 0.1 * (slope - mean[index]);
      square[index] += 0.01 * (slope * slope - square[index]);
      const stride = mean[index] / (1 - 0.9 ** round) / (Math.sqrt(square[index] / (1 - 0.99 ** round)) + 1e-8);
      weights[index] -= RATE * (1 - round / (1.1 * ROUNDS)) * stride;
    });
  }
  return weights;
}

const rows = readFileSync(process.argv[2], "utf8").split("\n").filter((line) => /^\d/.test(line)).map((line) => line.split("\t"));
const command = ["run", "--quiet", "--release", "--example", "solve", "--", "24-rate", "--features"];
const described = execFileSync("cargo", command, { input: rows.map(([hand]) => hand).join("\n"), encoding: "utf8", maxBuffer: 2 ** 28 });

/** @type {string[]} */
const groups = [];
/** @param {[string, number, number][]} named @returns {Features} */
const numbered = (named) =>
  named.map(([group, variant, amount]) => [(groups.includes(group) ? groups.indexOf(group) : groups.push(group) - 1) * VARIANTS + variant, amount]);
const times = rows.map(([, seconds]) => Number(seconds));
const shares = ranks(times).map((rank) => (rank + 0.5) / times.length);
const cases = described.trim().split("\n").map((line, index) => {
  const { hand, paths } = JSON.parse(line);
  return { hand: numbered(hand), paths: paths.map(numbered), share: shares[index] };
});

const count = groups.length * VARIANTS;
const folds = Array.from({ length: FOLDS }, (_, fold) => fit(cases.filter((_, index) => index % FOLDS !== fold), count));
const unseen = cases.map((one, index) => rate(folds[index % FOLDS], one).rating + folds[index % FOLDS][count]);
const weights = fit(cases, count);
const fitted = spearman(cases.map((one) => rate(weights, one).rating), times);
console.log(`Spearman ${spearman(unseen, times).toFixed(3)} on unseen hands (${FOLDS} folds), ${fitted.toFixed(3)} on the ${cases.length} fitted`);

const line = (/** @type {string} */ group, /** @type {number} */ index) =>
  [group, ...weights.slice(index * VARIANTS, (index + 1) * VARIANTS).map((weight) => Math.round(1000 * weight))].join(" ").replace(/( 0)+$/, "");
const header = "# Written by scripts/fit-24.js, from players' median times as measured by 4nums.com.";
writeFileSync("src/games/twenty_four/coach/difficulty/weights.txt", [header, ...groups.map(line).sort(), ""].join("\n"));
