// The rules sheet, pictured with the game's own cards.

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { counted } from "../../lib/words.js";
import { COLOURS, back, chips, face, ruleTitle, swatch } from "./cards.js";

/**
 * @import { Child } from "../../lib/dom.js"
 * @import { Options } from "../../lib/protocol.js"
 */

export const TIPS = [
  "End each turn winning, or you are out. The last one in wins.",
  "Tap a card’s top to play it, or its foot to change the rule. Or do both.",
  "Bright cards count. More of them win; if equal, the highest.",
  "Stuck? “Winning turns” lists every way to stay in.",
];

/** Each rule in full, and a set that meets it. @type {Record<string, [string, string]>} */
const EXAMPLES = {
  R: ["Your single highest card.", "O7"],
  O: ["Your largest group of one number.", "R4 G4 V4"],
  Y: ["Your largest group of one colour.", "B6 B3 B1"],
  G: ["All your 2s, 4s and 6s.", "Y6 I4 R2"],
  B: ["Your highest card of each colour.", "G7 O5 V2"],
  I: ["Numbers in a row. 7 does not lead to 1.", "B5 R4 Y3"],
  V: ["All your 1s, 2s and 3s.", "I3 O2 G1"],
};

/** @type {Record<string, string>} */
const DRAWS = {
  both: "You draw a card whenever you both play and discard.",
  number:
    "You draw a card when you discard a number greater than the count of cards in your palette, with any just played.",
  none: "Nobody draws, so seven cards must last the round.",
};

/** @param {Options} options */
export function rules(options) {
  return h(
    "div.red-sheet",
    null,
    h(
      "p",
      null,
      "You hold seven cards, and have one face up in your palette. When your turn ends you must be winning. The last player in takes the round.",
    ),
    h("h3", null, "On your turn"),
    rule(face("G6"), "Play a card", "Tap its top half. It joins your palette."),
    rule(face("V2"), "Or discard one", "Tap its foot. Its rule becomes the rule for everyone."),
    rule([face("G6"), face("V2")], "Or do both", "Play one card, then discard another."),
    rule(
      icon("flag"),
      "Or concede",
      "You are out of the round. So is anyone whose turn comes with an empty hand.",
    ),
    h("h3", null, "Who is winning"),
    h(
      "p",
      null,
      "The rule picks a set of cards from each palette. The largest set is winning, and an empty one never is. Between equal sets the highest card decides: first by number, then by colour, in this order.",
    ),
    Object.keys(COLOURS).map((colour) => {
      const [words, example] = EXAMPLES[colour];
      const text = h("p", null, h("b", null, ruleTitle(colour)), words);
      return h("div.colour-rule", null, swatch(colour), text, chips(example.split(" ")));
    }),
    h("h3", null, "At this table"),
    rule(back(), "Drawing", DRAWS[String(options.draw)]),
    rule(icon("crown"), "The match", matchWords(options)),
    h("h3", null, "By keyboard"),
    h(
      "p",
      null,
      "Left and right move along your hand. Up and down move between playing, discarding and the buttons. Enter picks, and Enter again confirms a winning turn. Escape puts the cards back.",
    ),
    h(
      "p.footnote",
      null,
      "Red was designed by Carl Chudyk and Chris Cieslik, and is published by Asmadi Games as Red7. This is an unofficial implementation.",
    ),
  );
}

/** @param {Options} options */
function matchWords({ match, rounds_to_win }) {
  return match === "points"
    ? "A round’s winner banks their set at face value, and those cards leave the game. 40, 35 or 30 points win with 2, 3 or 4 players. When too few cards remain to deal, the highest score does."
    : `The first to take ${counted(Number(rounds_to_win), "round")} wins.`;
}

/** @param {Child} picture @param {string} title @param {string} words */
function rule(picture, title, words) {
  const text = h("p", null, h("b", null, title), words);
  return h("div.rule", null, h("div.picture", null, picture), text);
}
