// Both come from the app's generator.

/** Needs a chain. */
export const EXPERT_PUZZLE = ".182.49...6...9..4.7..6....7.....2...3..4..7...6.....5....3..5.8..1...4...37.689.";
/** Needs a dynamic forcing chain. */
export const HARD_PUZZLE = "..6...83....4.....8.79.32.........7....24.....93..7..13....84.....7.4....5......9";
