// The table as a whole, and the half-made choice that its parts share.

import { h } from "../../lib/dom.js";
import { byKeyboard, moveByArrows } from "../../lib/keyboard.js";
import { redrawNow } from "../../lib/screen.js";
import { playSound } from "../../lib/sound.js";
import { myCaravan } from "./caravan.js";
import { counter } from "./counter.js";
import { ordered, without } from "./cubes.js";
import { hand } from "./hand.js";
import { openSeat } from "./holdings.js";
import { market } from "./market.js";
import { choiceOf, planFor } from "./plan.js";
import { rivals } from "./rivals.js";
import { animateMove } from "./travel.js";

/** @import { Board, Choice, Plan, Scene } from "./types.js" */

export class CenturyTable {
  animate = animateMove;

  /** @type {Choice | null} */
  #choice = null;
  /** The version at which the choice was confirmed. Any later one makes it history. */
  #confirmedAt = Infinity;
  /** @type {Scene["suggestion"]} */
  #suggestion = null;
  /** @type {Scene | null} */
  #scene = null;

  /** @param {Scene} scene */
  view(scene) {
    const suggested = this.#keepUp(scene);
    const board = this.#board(scene);
    const props = {
      class: [scene.mine ? "seated" : "watching", board.offer && scene.send && "on-turn"],
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
      updated: suggested && revealPicked,
    };
    return h(
      "div.century",
      props,
      rivals(board),
      market(board),
      counter(board),
      scene.mine && [myCaravan(board), hand(board)],
    );
  }

  /** Says whether a new suggestion has become the choice. @param {Scene} scene */
  #keepUp(scene) {
    const { view, mine, suggestion } = scene;
    const fresh = suggestion !== null && suggestion !== this.#suggestion;
    this.#suggestion = suggestion;
    this.#scene = scene;
    if (scene.version > this.#confirmedAt || !stillThere(this.#choice, scene)) {
      this.#choice = null;
      this.#confirmedAt = Infinity;
    }
    if (fresh) this.#choice = choiceOf(suggestion.move, view);
    const mustDiscard = mine?.offer?.discard && scene.send;
    if (mustDiscard && this.#choice?.type !== "discard") this.#choice = { type: "discard" };
    return fresh;
  }

  /** @param {Scene} scene @returns {Board} */
  #board(scene) {
    const { view, seat, mine } = scene;
    const choice = this.#choice;
    const offer = mine?.offer ?? null;
    const caravan = seat === null ? "" : view.seats[seat].caravan;
    const plan = choice && offer && planFor(choice, offer, view, caravan);
    return {
      scene,
      offer,
      caravan,
      outcome: plan ? ordered(without(caravan, plan.spent) + plan.gained) : caravan,
      choice,
      plan,
      pick: (picked, event) => this.#pick(picked, event),
      adjust: (change) => this.#choose(choice && { ...choice, ...change }),
      inspect: (index) => openSeat(() => this.#scene ?? scene, index),
      cancel: () => this.#cancel(),
      confirm: (event) => plan && this.#confirm(scene, plan, event),
    };
  }

  /** @param {Choice | null} choice */
  #choose(choice) {
    this.#choice = choice;
    this.#confirmedAt = Infinity;
    playSound("tap");
    redrawNow();
  }

  /** @param {Choice} picked @param {MouseEvent} event */
  #pick(picked, event) {
    if (this.#choice?.type === "discard") return;
    const again = this.#choice?.type === picked.type && this.#choice.card === picked.card;
    this.#choose(again ? null : picked);
    if (byKeyboard(event)) focus(".confirm");
  }

  #cancel() {
    focus(".pick[aria-pressed=true]");
    this.#choose(null);
  }

  /** @param {Scene} scene @param {Plan} plan @param {MouseEvent} event */
  async #confirm(scene, plan, event) {
    // A discard appears under the same button, so a double click must not take its preset.
    if (scene.sending || (event.detail > 1 && plan.move.type === "discard")) return;
    this.#confirmedAt = scene.version;
    if (!(await scene.send?.(plan.move))) this.#confirmedAt = Infinity;
    redrawNow();
    // The button that had the focus is gone, so hand the focus on rather than lose it.
    if (byKeyboard(event) && document.activeElement === document.body) focus(".hand .pick");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // A held Enter would pick and confirm in one go.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key === "Escape" && this.#choice) this.#cancel();
    moveByArrows(event);
  }
}

/** @param {Choice | null} choice @param {Scene} scene */
function stillThere(choice, { view, mine }) {
  if (choice?.type === "discard") return !!mine?.offer?.discard;
  if (!choice?.card) return true;
  const merchants = view.merchant_row.map((stall) => stall.card);
  const places = { play: mine?.hand, acquire: merchants, claim: view.point_row };
  return !!places[/** @type {keyof typeof places} */ (choice.type)]?.includes(choice.card);
}

/** @param {string} selector */
function focus(selector) {
  const element = document.querySelector(`.century ${selector}`);
  if (element instanceof HTMLElement) element.focus();
}

/** @param {Element} table */
function revealPicked(table) {
  for (const picked of table.querySelectorAll("[aria-pressed=true]")) {
    picked.scrollIntoView({ block: "nearest", inline: "center" });
  }
  // The Hint button has made way for the move.
  if (document.activeElement === document.body) focus(".confirm");
}
