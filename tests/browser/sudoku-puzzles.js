// All come from the app's generator.

/** Needs a chain. */
export const EXPERT_PUZZLE = ".182.49...6...9..4.7..6....7.....2...3..4..7...6.....5....3..5.8..1...4...37.689.";
/** Needs a dynamic forcing chain. */
export const HARD_PUZZLE = "..6...83....4.....8.79.32.........7....24.....93..7..13....84.....7.4....5......9";

// These are the parameters of links.
export const TINY_PUZZLE = "p=1002003141003004";
export const KILLER =
  "p=000000000000000000000000000000000000000000000000000000000000000000000000000000000&cages=aabbcdddefagccchhefigjjjkllfiggmnkkopiiqmnkropssqtnrrousvvtwwwwuxxvyyyzzAAAvyBBBB&sums=16,8,24,16,5,15,16,9,21,16,21,12,10,22,18,14,10,11,9,6,8,24,19,17,18,10,10,20";

export const WORLDS_HARDEST = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
/** By JPF, 2007. Its very first step is a nested chain. */
export const EASTER_MONSTER = "100000002090400050006000700050903000000070000000850040700000600030009080002000001";

/** A generated killer whose cages were merged for as long as it stayed unique. It takes the thorough solver a while. */
export const HARD_KILLER = `p=${"0".repeat(81)}&cages=aaabbcccdeeebbbfcdeghhhffciegjhhkffilgjjkkkkilmmjnnkiilmoonpppimmmonnqpqrrronqqqq&sums=13,27,26,5,26,23,12,24,34,26,27,17,31,26,24,21,33,10`;
