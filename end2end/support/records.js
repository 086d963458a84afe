/**
 * Storage items for `count` full games of Gemstones, a third of them won.
 * @param {number} count
 * @param {boolean} [named] Whether each is between friends with names of their own.
 * @returns {Record<string, string>}
 */
export function manyRecords(count, named) {
  const items = Array.from({ length: count }, (_, index) => {
    const id = ((index * 2654435761) % 2 ** 32).toString(16).padStart(16, "0");
    const moves = index % 3 ? "1,2,3,1,2,2,1,3,3,1,2,2" : "3,1,3,2,2,3,1,1,3,2,2";
    const game = { piles: "23", take: "1-3", last: "wins", vs: index % 2 ? "hard" : "easy", first: "1", look: "gems", moves };
    if (named) Object.assign(game, { vs: "friend", names: [`A${index}`, `B${index}`] });
    return [`nim-game.record.${id}`, JSON.stringify({ version: 1, id, finished: 1.7e12 + index * 60_000, game })];
  });
  return Object.fromEntries(items);
}

/**
 * Storage items for `count` other players, each with a name, settings, progress and 40 games.
 * @param {number} count
 * @returns {Record<string, string>}
 */
export function manyPlayers(count) {
  const items = Array.from({ length: count }, (_, id) => {
    const values = { pupil: { id, name: `Pupil ${id}` }, settings: { theme: "system", setup: "" }, progress: { won: ["tiny"], alone: [] } };
    const own = Object.entries(values).map(([name, value]) => [`nim-game.${name}`, JSON.stringify({ version: 1, ...value })]);
    return [...own, ...Object.entries(manyRecords(40))].map(([key, text]) => [key.replace(".", `.player.${id + 1}.`), text]);
  });
  return Object.fromEntries(items.flat());
}
