import { HARD_PUZZLE } from "./sudoku-puzzles.js";

/** Every page, with what shows that it is ready whether it must fit without scrolling, and whether its sheets are checked. */
export const SCREENS = [
  { link: "#/", ready: ".game-card", fits: true },
  { link: "#/records", ready: ".menu" },
  { link: "#/unfinished", ready: ".unfinished > *" },
  { link: "#/chess", ready: ".dead-end", fits: true },
  { link: "#/24", sheets: true, ready: ".number-card", fits: true },
  { link: "#/24/solve?cards=3,3,8,8", ready: ".solution" },
  { link: "#/24?cards=1,2,3,4,5&rules=maybe", ready: ".number-card", fits: true },
  { link: "#/24/sprint", ready: ".lobby", fits: true },
  { link: "#/24/print", ready: ".paper" },
  { link: "#/deal", ready: ".playing-card", fits: true },
  { link: "#/deal/table", sheets: true, ready: ".seat", fits: true },
  { link: `#/deal/hand?v=1&n=1&seal=${"0".repeat(32)}`, ready: ".fingerprint", fits: true },
  { link: "#/deal/verify", ready: ".entry", fits: true },
  { link: "#/deal/lab", ready: ".face" },
  { link: "#/sudoku", sheets: true, ready: ".cell", fits: true },
  { link: `#/sudoku/solve?p=${HARD_PUZZLE}`, ready: "[data-tone=good]", fits: true },
  { link: "#/sudoku/practice", ready: ".list-item" },
  { link: "#/sudoku/practice?technique=x-wing", ready: ".cell i", fits: true },
  { link: "#/sudoku/print", ready: ".paper" },
  { link: "#/sliding", sheets: true, ready: ".tile", fits: true },
  { link: "#/sliding/solve?board=8,6,7/2,5,4/3,0,1", ready: ".tile", fits: true },
  { link: "#/sliding/lab?board=8,6,7/2,5,4/3,0,1&step=20", ready: ".tree g", fits: true },
  { link: "#/sliding/lab?board=8,6,7/2,5,4/3,0,1&step=2000", ready: ".chart", fits: true },
  { link: "#/sliding/solve?board=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1", ready: ".offer", fits: true },
];
