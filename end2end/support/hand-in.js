// Tokens written from the formats in docs/links.md. It shares nothing with the product.

const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(Math.floor(value / 128))]);
const list = (items, write) => [...number(items.length), ...items.flatMap(write)];
const text = (words) => list([...Buffer.from(words)], (byte) => [byte]);
const sender = (pupil, name) => [0, 0, pupil >> 8, pupil & 255, ...number(1_795_162_112), ...text(name)];

function token(format, value) {
  const bytes = [format, (value.length + 7) >> 8, (value.length + 7) & 255, ...value];
  const hash = bytes.reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  const bits = bytes.map((byte) => byte.toString(2).padStart(8, "0")).join("") + BigInt.asUintN(32, hash).toString(2).padStart(32, "0");
  return bits.match(/.{1,5}/g).map((five) => parseInt(five.padEnd(5, "0"), 2).toString(32)).join("");
}

/** The address of a hand-in in format 2, for the first two challenges, of which the first is won if `tries` is 2. */
export function handInLink(pupil, name, tries) {
  const win = tries === 2 ? [1, 1, 5, ...text("1-3"), 0, 0, 3, 9, 18, 18] : [0];
  return `#/class/${token(2, [...sender(pupil, name), 2, 1, tries, 0, ...win, 2, 0, 0, 0])}`;
}

function packedWork({ id = 1, title = "", tasks, questions = [], hintsOff = false }) {
  const task = ({ challenge, piles, take, look = 0, loses = false, choice = false }) => {
    const [style, most] = [4 * look + 2 * loses + Number(choice), take?.match(/^1-(\d+)$/)?.[1]];
    if (challenge) return [0, challenge, Number(choice)];
    return most && piles.length === 1 ? [1, ...number(piles[0]), ...number(Number(most)), style] : [2, ...list(piles, number), ...text(take), style];
  };
  return [0, 0, 0, id, ...text(title), ...list(tasks, task), ...list(questions, text), Number(hintsOff)];
}

export const workLink = (work) => `#/tasks/${token(5, packedWork(work))}`;

/** The address of a hand-in. A result's `moves` are amounts from pile A. */
export function workHandedIn(work, { pupil, name, results, answers = [] }) {
  const game = ({ piles, take, loses = false }, moves) => [...list(piles, number), ...text(take), Number(loses), 0, ...list(moves, (amount) => number(9 * amount))];
  const result = ({ tries = 0, help = false, moves, won = false }, place) => [tries, Number(help), ...(moves ? [1, ...game(work.tasks[place], moves)] : [0]), Number(won)];
  return `#/class/${token(4, [...sender(pupil, name), ...packedWork(work), ...list(results, result), ...list(answers, text), 1])}`;
}

/** Work of so many races, adding 1 to 4, and a hand-in of it for each name with every sort of result. */
export function wholeClass(taskCount, names, { title = "", questions = [], answer } = {}) {
  const targets = Array.from({ length: 2 * taskCount }, (_, index) => 21 + index).filter((target) => target % 5).slice(0, taskCount);
  const work = { title, tasks: targets.map((target) => ({ piles: [target], take: "1-4", look: 2 })), questions };
  const win = (target) => [target % 5, ...Array.from({ length: Math.floor(target / 5) }, () => [1, 4]).flat()];
  const result = (target, sort) =>
    [{ tries: 1, moves: win(target), won: true }, { tries: 12, help: true, moves: win(target), won: true }, { tries: 3, moves: [1, 1] }, {}][sort % 4];
  const handIn = (name, pupil) => workHandedIn(work, { pupil, name, results: targets.map((target, place) => result(target, pupil + place * place)), answers: questions.map(() => answer(pupil)) });
  return { work, text: names.map(handIn).join("\n") };
}
