// Talks to the worker of Dou Dizhu without a page of the game, for its test and its benchmark.

/**
 * Runs in the page. Three players of one level play out seeded deals in the worker.
 * @param {{ level: number, deals: number }} match
 */
export async function playInWorker({ level, deals }) {
  // Messages are postcard: see src/work/mod.rs, and `PlayTyped` in src/games/landlord/questions.rs.
  const [START, ANSWER, PLAY_TYPED, JOB, SEED, OK] = [0, 1, 102, 1, 0, 0];
  const withLength = (/** @type {number[]} */ bytes) => [...(bytes.length < 128 ? [bytes.length] : [128 + (bytes.length % 128), bytes.length >> 7]), ...bytes];
  const worker = new Worker(`${Reflect.get(window, "puzzlebox").folder()}landlord-start.js`);
  /** @returns {Promise<Uint8Array>} */
  const nextMessage = () => new Promise((resolve, reject) => ((worker.onmessage = ({ data }) => resolve(data)), (worker.onerror = reject)));
  await nextMessage();

  /** @param {string} position */
  async function ask(position) {
    const question = [level, SEED, ...withLength([...new TextEncoder().encode(position)])];
    worker.postMessage(Uint8Array.from([START, JOB, PLAY_TYPED, ...withLength(question)]));
    let message = await nextMessage();
    while (message[0] !== ANSWER) message = await nextMessage();
    if (message[3] !== OK) throw new Error(`${position} was refused`);
    return new TextDecoder().decode(message.slice(5));
  }

  let seed = 1;
  const below = (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const turns = [];
  for (let deal = 0; deal < deals; deal++) {
    const deck = [..."3456789TJQKA2".repeat(4), "B", "R"];
    const draw = (/** @type {number} */ count) => Array.from({ length: count }, () => deck.splice(below(deck.length), 1)).join("");
    const kitty = draw(3);
    const hands = [draw(17) + kitty, draw(17), draw(17)];
    /** @type {string[]} */
    const plays = [];
    while (hands.every(Boolean)) {
      const seat = plays.length % 3;
      const position = [hands[seat], kitty, ...plays].join(" ");
      const asked = performance.now();
      const play = await ask(position);
      turns.push({ position, play, ms: performance.now() - asked });
      for (const card of play) hands[seat] = hands[seat].replace(card, "");
      plays.push(play || "-");
    }
  }
  return turns;
}
