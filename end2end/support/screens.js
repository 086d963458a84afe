// Every page and state, each with the way to reach it.

import { expect, sample } from "./fixtures.js";
import { handInLink, wholeClass, workLink } from "./hand-in.js";
import { playOut } from "./player.js";

const LOST = "piles=7&moves=1,2,1,3";

const NAMES = ["Zoë", "Sam", "Ada", "W".repeat(24)];
const classOf = (tasks) => wholeClass(tasks, NAMES, { title: `${"W".repeat(24)} Ada`, questions: ["Ben?"], answer: (pupil) => `${NAMES[pupil]} `.repeat(8) });

const resultsOf = (tasks) => async (nim) => {
  await nim.open("#/class");
  await nim.field("Hand-ins").fill(classOf(tasks).text);
  await nim.press("Add hand-ins");
};

/** Opens an address, and presses some buttons. */
const at =
  (fragment, ...buttons) =>
  async (nim) => {
    await nim.open(fragment);
    for (const name of buttons) await nim.press(name);
  };

export const SCREENS = {
  "first visit": at(""),
  "the computer thinking": async (nim) => {
    await nim.page.addInitScript(() => (window.thinksForEver = true));
    await at("#/play?look=sticks", "Take 1")(nim);
  },
  "the whole form, with errors": async (nim) => {
    await nim.play("vs=friend");
    await nim.openForm({ whole: true });
    await nim.field("Name of Player 2").fill("W".repeat(24));
    await nim.field("Pile size").fill("2.5");
    await nim.field("Name of Player 1").fill("W".repeat(25));
  },
  "the form": at("", "Change rules"),
  "two friends' names": at("#/play?vs=friend", "Names"),
  "two friends' match": at("#/play?vs=friend", "Match"),
  "a bad link and a refused move": async (nim) => {
    await nim.play("piles=many");
    await nim.page.keyboard.press("9");
  },
  "pieces picked, and one too many": async (nim) => {
    await nim.open();
    for (const piece of [0, 6, 7, 12]) await nim.piece(piece).click();
  },
  "a short hint": at("", "Hint"),
  "two friends": at("#/play?vs=friend&look=sticks&last=loses&piles=20", "Take 2"),
  "Hard beaten": at("#/play?piles=3", "Take 3"),
  "a win with help": at("#/play?piles=3&vs=easy", "Hint", "Take 3"),
  "a second loss": at("#/play?piles=2&last=loses", "Take 2", "Rematch", "Take 2"),
  "a match, between games": at("#/play?piles=3&vs=friend&match=3", "Take 3"),
  "a match won": at("#/play?piles=3&match=1", "Take 3"),
  "a match in the form": async (nim) => {
    await nim.play("match=7&vary=on");
    await nim.openForm({ whole: true });
  },
  "matches in the records": async (nim) => {
    for (const opponent of ["easy", "friend"]) await at(`#/play?piles=3&match=1&vs=${opponent}`, "Take 3")(nim);
    await nim.goTo("Records");
  },
  "a game by link, to move": at("#/play?vs=away"),
  "a game by link, sent": async (nim) => {
    await at("#/play?vs=away", "Take 2", "Send your move")(nim);
    await expect(nim.page.locator(".send p")).not.toBeEmpty();
  },
  "a game by link, won": at("#/play?piles=2&vs=away", "Take 2"),
  "a friend's move, in a strange browser": at(sample("v1-additions/away-link.txt").trim()),
  "a finished game by link, in a strange browser": async (nim) => {
    await at("#/play?piles=2&vs=away", "Take 2")(nim);
    await expect(nim.button("Rematch")).toBeVisible();
    await nim.page.evaluate(() => localStorage.clear());
    await nim.page.reload();
    await expect(nim.page.locator(".claim").first()).toBeVisible();
  },
  "the daily puzzle": at("#/daily?date=2027-03-14"),
  "the daily puzzle, won": async (nim) => {
    await nim.page.clock.setFixedTime(new Date(2027, 2, 8, 12));
    await nim.open("#/daily");
    await playOut(nim);
    await nim.press("Share my result");
    await expect(nim.field("Link")).toBeVisible();
  },
  "an endless puzzle, with new rules": async (nim) => {
    await nim.open("#/puzzles");
    await playOut(nim);
    await nim.press("Next puzzle");
  },
  "an endless puzzle, lost": async (nim) => {
    await nim.open("#/puzzles");
    await playOut(nim, { well: false });
  },
  "Play, with what waits": async (nim) => {
    await nim.winQuickly();
    await nim.page.reload();
    await expect(nim.page.locator(".waits a")).toBeVisible();
  },
  "a number track, with why": at("#/play?look=count&take=1-4", "Hint", "Hint", "Hint", "Why?"),
  "a number track": at("#/play?look=count&take=1-10&moves=3,4"),
  "four amounts": at("#/play?take=1-4"),
  "five amounts": at("#/play?take=1-5"),
  "seven amounts": at("#/play?take=1-7"),
  "large tracks": at("#/play?piles=200,45,7&take=1-20&look=count&vs=friend&moves=a20,b13"),
  "eight large piles": at("#/play?piles=1000,1000,999,5,31,100,101,1000&take=any", "Hint", "Hint", "Hint", "Why?"),
  "sharing a game": at("#/play?vs=friend&hints=off", "Take 2", "Share", "Send with the moves"),
  "a loss without a chance": at("#/play?piles=4&moves=1,3", "Done"),
  "review, with why": at(`#/play?${LOST}`, "Previous move", "Why?"),
  "review, with the secret": at(`#/play?${LOST}`, "Previous move", "Why?", "Show me the secret"),
  "a punished retry": at(`#/play?${LOST}`, "Retry move 1", "Take 2"),
  "a punished retry on three piles": at("#/play?piles=3,4,5&take=any&moves=a3,b1,b3,c5", "Retry move 3", "Take 1"),
  "a solved retry": at(`#/play?${LOST}`, "Retry move 1", "Show the answer"),
  "how to play": at("", "How to play"),
  settings: at("#/learn?hints=off", "Settings"),
  "the solver": async (nim) => {
    await nim.open("#/solve?piles=14&take=1,3,4");
    await nim.unfold("Why?");
  },
  "the solver at its limit": async (nim) => {
    await nim.open("#/solve?piles=1000000000000000000,999999999999999999&take=any");
    await nim.unfold("Why?");
    await nim.unfold("Show the working");
  },
  "Fibonacci Nim, with why": at("#/play?piles=20&take=fibonacci", "Hint", "Hint", "Hint", "Why?"),
  "Wythoff's game, a square picked": async (nim) => {
    await nim.play("piles=8,6&take=wythoff&vs=friend&moves=a1,b1");
    await nim.square(5, 3).click();
  },
  "Wythoff's largest board, with why": at("#/play?piles=20,18&take=wythoff&look=sticks", "Hint", "Hint", "Hint", "Why?"),
  "Wythoff's game without a queen": at("#/play?piles=28,1000&take=wythoff&last=loses&vs=friend&moves=ab7", "Both piles"),
  "the solver on Fibonacci Nim": async (nim) => {
    await nim.open("#/solve?piles=1000000000000000000&take=fibonacci&moves=3");
    await nim.unfold("Why?");
  },
  "Halves, with why": at("#/play?piles=20&take=half&last=loses", "Hint", "Hint", "Hint", "Why?"),
  "the solver on Halves": async (nim) => {
    await nim.open("#/solve?piles=1000000000000000000&take=half");
    await nim.unfold("Why?");
  },
  "the checker, unfolded": async (nim) => {
    await nim.open("#/check?piles=3,5,7&take=any&last=loses");
    await nim.unfold("Change the rules");
    await nim.unfold("The idea");
  },
  "a program's mistakes": async (nim) => {
    await nim.open("#/check");
    await nim.field("Output").fill("$ python3 nim.py\n0 True\n4 True\n5 False\n9 take 0\n999999999999999997 False\n23 3");
    await nim.press("Check output");
  },
  "the solver's working": async (nim) => {
    await nim.open("#/solve?piles=14,9,1000000&take=2,4,7&last=loses");
    await nim.unfold("Show the working");
    await nim.page.locator("[data-size='11']").click();
  },
  "the solver, with another reading": at("#/solve?piles=123,456,789"),
  "the bin, about to be emptied": async (nim) => {
    await nim.open("#/records");
    await nim.import(sample("v1-additions/whole-export.json"));
    await nim.press("Clear records");
    await nim.press("Empty the bin");
  },
  "the gallery": at("#/games"),
  "games under way": async (nim) => {
    await nim.play("piles=7&take=1-2&vs=easy");
    await playOut(nim);
    await nim.open(sample("v1-additions/away-link.txt").trim());
    await expect(nim.board).toBeVisible();
    for (const query of ["piles=3,4,5&vs=friend", "piles=1&vs=friend&match=3", "vs=away", "look=sticks&vs=solo"]) await at(`#/play?${query}`, "Take 1")(nim);
    await nim.open("#/games");
  },
  "the way back to a game": async (nim) => {
    await at("#/play?piles=30,40,50&take=1,3,4&vs=friend", "Take 1")(nim);
    await nim.choose("Gemstones");
  },
  "empty records": at("#/records"),
  "full records": async (nim) => {
    await nim.open("#/records");
    await nim.import(sample("v1/export.json"));
    await expect(nim.card("Past games")).toBeVisible();
    await nim.import("oops");
    await expect(nim.alert).toBeVisible();
  },
  "the learning machine, drawing": async (nim) => {
    await at("#/learn/machine", "Take 2")(nim);
    await nim.myTurn();
  },
  "the learning machine, trained": async (nim) => {
    await at("#/learn/machine", "Train 10 games")(nim);
    await expect(nim.page.locator("[data-trained='10']")).toBeVisible();
    await nim.page.getByLabel(nim.say("Mark the cups")).check();
  },
  "the largest learning machine": async (nim) => {
    await nim.open("#/learn/machine?piles=30&take=1-5&last=wins");
    for (const name of ["Add and remove tokens", "Itself"]) await nim.choose(name);
    await nim.press("Train 1 game");
    await nim.unfold("Change the rules");
  },
  "the teacher's page": async (nim) => {
    for (const query of ["piles=25&take=1-4&look=count", "piles=3,5,7&take=any"]) await nim.open(`#/class?${query}`);
    await nim.press("Copy for another class");
    await nim.page.locator("#question-2").fill("Ada ".repeat(26));
    await nim.page.locator("button.about").click();
    await nim.unfold("count up to 23");
  },
  "adding a game": at("#/class", "Add a game"),
  "adding challenges": at("#/class", "Add challenges"),
  "the results of 20 tasks": resultsOf(20),
  "a pupil's game": (nim) => resultsOf(2)(nim).then(() => nim.page.locator("[data-mark=alone]").last().click()),
  "answers on the projector": (nim) => resultsOf(2)(nim).then(() => nim.press("Show without names")),
  "a teacher's own tasks": at(workLink(classOf(3).work)),
  "a pupil's own hand-in": async (nim) => {
    await nim.open(workLink(classOf(3).work));
    await nim.field("Your name").fill("Zoë");
    await nim.follow(await nim.offeredLink());
  },
  "a finished track": at("#/play?piles=7&take=1-4&look=count&moves=2,1,4"),
  "the strip, counting up": at("#/learn/strip?piles=23&take=1-4&look=count", "22: not marked", "Check"),
  "the class's results": async (nim) => {
    await nim.open("#/class");
    await nim.field("Hand-ins").fill(["Zoë", "Sam", "Sam", "W".repeat(24)].map((name, id) => handInLink(id, name, id % 3)).join("\n") + "\n#/class/1");
    await nim.press("Add hand-ins");
  },
  "a QR code": at("", "Share", "QR code"),
  "set work, without hints": async (nim) => {
    await nim.open("#/learn?set=tiny,two-piles,wythoff&hints=off");
    await nim.field("Your name").fill("Zoë");
    await nim.press("Hand in");
    await expect(nim.field("Link")).toBeVisible();
  },
  "a new name over work that was handed in": async (nim) => {
    await nim.open("#/learn?set=tiny");
    await nim.field("Your name").fill("W".repeat(24));
    await nim.press("Hand in");
    await nim.field("Your name").fill("Sam");
    await nim.press("Change player");
  },
  "players in settings": async (nim) => {
    await nim.open("#/learn?set=tiny");
    await nim.field("Your name").fill("Zoë");
    await nim.changePlayer();
    await nim.goTo("Play");
    for (const name of ["Settings", "Change player"]) await nim.press(name);
  },
  "the map": async (nim) => {
    await nim.open();
    await nim.store({ "nim-game.progress": sample("v1/progress.json") });
    await nim.page.reload();
    await nim.goTo("Learn");
  },
  "a challenge": at("#/learn/marienbad"),
  "a challenge in bundles": at("#/learn/three-piles", "Bundles"),
  "a challenge won": async (nim) => {
    await nim.open("#/learn/tiny");
    await playOut(nim);
  },
  "the number strip, wrong": at("#/learn/strip", "4: not marked", "Check"),
  "the number strip, right": at("#/learn/strip?piles=2&take=1", "1: not marked", "2: not marked", "2: winning", "Check"),
};
