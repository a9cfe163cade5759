"""A beam search over one trader's own next turns."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from time import process_time
from typing import Any, NamedTuple

from app.bots.century.caravans import (
    CARAVANS,
    FINAL_POINTS,
    NUMBER,
    Counts,
    Plays,
    add,
    count,
    covers,
    plays,
    within_limit,
    without_cheapest,
)
from app.bots.century.merchants import READY_WORTH
from app.bots.century.moves import cubes_after
from app.bots.century.outlook import Outlook
from app.bots.century.position import Position
from app.bots.century.stages import Stage, opening_stage
from app.engine import Move
from app.games.century.cards import MERCHANTS, POINT_CARDS
from app.games.century.table import MERCHANT_SLOTS

BIT = {card: 1 << index for index, card in enumerate(MERCHANTS)}
COSTS = {card.id: count(card.cost) for card in POINT_CARDS.values()}
REST: Move = {"type": "rest"}
START: Move = {}
PLAY: dict[str, Move] = {card: {"type": "play", "card": card} for card in MERCHANTS}

Node = tuple[float, int, int, int, float, Move, Any]
"""Value, caravan, hand as bits, stage number, value banked, the turn's move, the previous node.

A plain tuple, because building these is most of the work. Only a first turn's move is complete.
"""
VALUE = itemgetter(0)
# What the rest of a node's expansion costs, next to looking at one play of a merchant.
NODE_WORK = 8
SHOPPING_WORK = 40


class Effort(NamedTuple):
    """How hard to search. Only the deadline, a safety stop on the CPU clock, is not repeatable."""

    width: int
    work: float
    """The positions to look at in all. Big hands get a narrower beam."""
    deadline: float


class Turn(NamedTuple):
    move: Move
    stage: Stage
    caravan: int


class Line(NamedTuple):
    value: float
    turns: list[Turn]


class Hand(NamedTuple):
    ready: float
    cards: list[tuple[Plays, int, float, Move]]
    """For each card: its plays, then the hand and its readiness without the card, and its move."""


class Way(NamedTuple):
    """An acquisition or a claim that a stage allows on one turn."""

    cubes: Counts
    """Those on the merchant, or the point card's cost."""
    stage: int
    banked: float
    merchants: float
    move: Move


class Search:
    def __init__(self, position: Position, outlook: Outlook, effort: Effort) -> None:
        self._position, self._outlook, self._effort = position, outlook, effort
        self._plays = {
            card: plays(card, position.limit, position.scarce)
            for card in sorted({*position.me.owned, *(card for card, _ in position.merchant_row)})
        }
        self._stages: list[Stage] = []
        self._stage_numbers: dict[Stage, int] = {}
        self._owned: list[int] = []
        self._hands: dict[int, Hand] = {}
        self._affordable: dict[int, list[str]] = {}
        self._endings: list[Node] = []
        self.first_claims: dict[str, int] = {}
        """The earliest turn on which any line claimed each point card."""
        self.first_ending: int | None = None
        self.best_scores: list[float] = []
        """The most that any line would score if the game ended after each turn."""

    def best_line(self, first_moves: Sequence[Move] | None = None) -> Line:
        """The best line that starts with one of these moves, or with anything."""
        me = self._position.me
        stage = self._number(opening_stage(self._position))
        hand = sum(BIT[card] for card in me.hand)
        if first_moves is None:
            start = (0.0, within_limit(me.cubes, self._position.limit)[0], hand, stage, 0.0)
            nodes = self._expand([(*start, START, None)], 0)
        else:
            nodes = [node for move in first_moves for node in self._open(move, hand, stage)]
        for turn in range(1, self._outlook.turns):
            beam = self._narrow(nodes)
            if not beam or process_time() > self._effort.deadline:
                break
            nodes = self._expand(beam, turn)
        return self._line(max(nodes + self._endings, key=VALUE))

    def _open(self, move: Move, hand: int, stage: int) -> Iterator[Node]:
        outlook, banked = self._outlook, 0.0
        if move["type"] == "play":
            hand ^= BIT[move["card"]]
        elif move["type"] == "rest":
            hand = self._owned[stage]
        elif move["type"] in ("acquire", "claim"):
            make_way = self._claim if move["type"] == "claim" else self._acquisition
            way = make_way(0, stage, move["slot"])
            hand |= self._owned[way.stage] ^ self._owned[stage]
            stage, banked = way.stage, way.banked
        cards = outlook.merchants(0, self._stages[stage].owned)
        cards += outlook.readiness(0) * self._hand(hand).ready
        for caravan in within_limit(cubes_after(self._position, move), self._position.limit):
            if move["type"] == "claim" and self._stages[stage].claims_left <= 0:
                self._end(0, (0, caravan, hand, stage, banked, move, None))
            else:
                value = banked + cards + outlook.caravans(0)[caravan]
                yield value, caravan, hand, stage, banked, move, None

    def _narrow(self, nodes: list[Node]) -> list[Node]:
        nodes.sort(key=VALUE, reverse=True)
        beam: dict[tuple[int, int, int], Node] = {}
        width = self._effort.width
        for node in nodes:
            beam.setdefault(node[1:4], node)
            if len(beam) == width:
                break
        scores = (self._stages[stage].points + FINAL_POINTS[caravan] for caravan, _, stage in beam)
        self.best_scores.append(max(scores, default=0))
        return list(beam.values())

    def _expand(self, beam: list[Node], turn: int) -> list[Node]:
        """The next turn from each node, best first, until this turn's share of work is done."""
        outlook, limit = self._outlook, self._position.limit
        worth, readiness = outlook.caravans(turn), outlook.readiness(turn)
        cut_short, shopping = outlook.cut_short(turn), turn < outlook.shopping_turns
        merchants: dict[int, float] = {}
        stalls: dict[int, list[Way]] = {}
        claims: dict[tuple[int, str], Way] = {}
        nodes: list[Node] = []
        work_left = self._effort.work / outlook.turns
        for place, node in enumerate(beam, start=1):
            _, caravan, hand, stage, banked, _, _ = node
            banked += cut_short * FINAL_POINTS[caravan]
            if stage not in merchants:
                merchants[stage] = outlook.merchants(turn, self._stages[stage].owned)
            base = banked + merchants[stage]
            ready, cards = self._hand(hand)
            for card_plays, left, ready_left, move in cards:
                value = base + readiness * ready_left
                for after in card_plays[caravan]:
                    nodes.append((value + worth[after], after, left, stage, banked, move, node))
            owned = self._owned[stage]
            if hand != owned:
                value = base + readiness * self._hand(owned).ready + worth[caravan]
                nodes.append((value, caravan, owned, stage, banked, REST, node))
            for card in self._claimable(caravan):
                point_row = self._stages[stage].point_row
                if card not in point_row:
                    continue
                if (stage, card) not in claims:
                    claims[stage, card] = self._claim(turn, stage, point_row.index(card))
                cost, onward, gain, _, move = claims[stage, card]
                after = NUMBER[add(CARAVANS[caravan], cost, -1)]
                value = base + gain + readiness * ready + worth[after]
                claimed = (value, after, hand, onward, banked + gain, move, node)
                if self._stages[onward].claims_left > 0:
                    nodes.append(claimed)
                else:
                    self._end(turn, claimed)
            if shopping:
                if stage not in stalls:
                    slots = range(min(MERCHANT_SLOTS, len(self._stages[stage].merchant_row)))
                    stalls[stage] = [self._acquisition(turn, stage, slot) for slot in slots]
                    work_left -= SHOPPING_WORK
                cubes = CARAVANS[caravan]
                for slot, way in enumerate(stalls[stage][: sum(cubes) + 1]):
                    after = within_limit(add(without_cheapest(cubes, slot), way.cubes), limit)[0]
                    bit, total = self._owned[way.stage] ^ owned, banked + way.banked
                    cards_ready = ready + READY_WORTH[way.move["card"]]
                    value = total + way.merchants + readiness * cards_ready + worth[after]
                    nodes.append((value, after, hand | bit, way.stage, total, way.move, node))
                work_left -= NODE_WORK
            work_left -= NODE_WORK
            if len(nodes) > work_left or (not place % 8 and process_time() > self._effort.deadline):
                break
        return nodes

    def _acquisition(self, turn: int, stage: int, slot: int) -> Way:
        before = self._stages[stage]
        card, cubes = before.merchant_row[slot]
        after = before.acquire(slot)
        return Way(
            cubes,
            self._number(after),
            self._outlook.acquisition(turn, before, slot),
            self._outlook.merchants(turn, after.owned),
            {"type": "acquire", "card": card},
        )

    def _claim(self, turn: int, stage: int, slot: int) -> Way:
        before = self._stages[stage]
        card = before.point_row[slot]
        self.first_claims.setdefault(card, turn)
        gain = self._outlook.claim(turn, before, slot)
        move = {"type": "claim", "card": card}
        return Way(COSTS[card], self._number(before.claim(slot)), gain, 0, move)

    def _end(self, turn: int, node: Node) -> None:
        if self.first_ending is None:
            self.first_ending = turn
        _, caravan, _, stage, banked, _, _ = node
        value = banked + self._outlook.ending(turn, self._stages[stage], caravan)
        self._endings.append((value, *node[1:]))

    def _number(self, stage: Stage) -> int:
        number = self._stage_numbers.setdefault(stage, len(self._stages))
        if number == len(self._stages):
            self._stages.append(stage)
            self._owned.append(sum(map(BIT.__getitem__, stage.owned)))
        return number

    def _hand(self, hand: int) -> Hand:
        known = self._hands.get(hand)
        if known is None:
            held = [card for card in self._plays if hand & BIT[card]]
            ready = sum([READY_WORTH[card] for card in held])
            cards = [
                (self._plays[card], hand ^ BIT[card], ready - READY_WORTH[card], PLAY[card])
                for card in held
            ]
            known = self._hands[hand] = Hand(ready, cards)
        return known

    def _claimable(self, caravan: int) -> list[str]:
        cards = self._affordable.get(caravan)
        if cards is None:
            cubes = CARAVANS[caravan]
            cards = [card for card in self._position.point_row if covers(cubes, COSTS[card])]
            self._affordable[caravan] = cards
        return cards

    def _line(self, last: Node) -> Line:
        turns = []
        node: Node | None = last
        while node and node[5] is not START:
            turns.append(Turn(node[5], self._stages[node[3]], node[1]))
            node = node[6]
        return Line(last[0], turns[::-1])
