// The middle of the table: the rule in force, who is winning under it, the discards and the deck.

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { counted } from "../../lib/words.js";
import { COLOURS, back, chips, face, ruleTitle, swatch } from "./cards.js";

/** @import { Board } from "./types.js" */

const FIRST_RULE = "R";

/** @param {Board} board */
export function canvas(board) {
  const { scene, choice, outlook } = board;
  const { view } = scene;
  const coming = outlook.imagined ? choice.discard : null;
  const top = coming ?? view.discards.at(-1) ?? FIRST_RULE;
  const topProps = {
    key: top,
    class: coming && "imagined",
    "data-anchor": !coming && `discard-${view.round}-${top}`,
    "data-slide": !coming && 500,
  };
  const under = (coming ? view.discards.at(-1) : view.discards.at(-2)) ?? FIRST_RULE;
  return h(
    "section.canvas",
    { "aria-label": "The rule" },
    h(
      "div.pile",
      { "data-anchor": "pile" },
      top !== FIRST_RULE && h("span.under", null, face(under)),
      h("span.top", topProps, face(top)),
    ),
    h(
      "div.decree",
      null,
      h(
        "small",
        null,
        coming ? "The rule would be" : "The rule",
        ` · ${COLOURS[outlook.rule].name}`,
      ),
      h("h2", null, ruleTitle(outlook.rule)),
      h("p.leader", null, leader(board)),
    ),
    h(
      "div.deck",
      { "data-anchor": "deck", role: "img", "aria-label": `Deck of ${counted(view.deck, "card")}` },
      view.deck > 0 && back(view.deck),
    ),
    h(
      "ol.legend",
      { "aria-label": "The rules, from the highest colour to the lowest" },
      Object.keys(COLOURS).map((rule) =>
        h("li", { "aria-current": rule === outlook.rule }, swatch(rule), ruleTitle(rule)),
      ),
    ),
  );
}

/** @param {Board} board */
function leader({ scene, outlook: { winning, imagined, sets } }) {
  if (winning === null) return imagined ? "Nobody would be winning" : "Nobody is winning";
  const me = winning === scene.seat;
  const verb = imagined ? "would lead" : scene.view.over ? "won" : me ? "lead" : "leads";
  return [
    h(
      "span.claim",
      null,
      icon("crown"),
      h("bdi", null, me ? "You" : scene.sitters[winning].name),
      h("span", null, ` ${verb} with `),
    ),
    chips(sets[winning]),
  ];
}
