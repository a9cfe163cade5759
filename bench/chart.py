"""The comparison as bars, in an SVG that brings its own background and so suits any theme."""

from collections.abc import Iterator
from typing import NamedTuple

from app.engine import JsonObject
from bench.report import SERVER_TITLES, number

_WIDTH = 720
_MARGIN = 20
_BARS_LEFT = 225
_LONGEST_BAR = 400
_ROW = 26
_OURS, _THEIRS, _INK, _PAPER = "#c2571a", "#8d97a3", "#24211d", "#fdfaf4"


class _Panel(NamedTuple):
    title: str
    load: str
    figure: str
    unit: str


_PANELS = (
    _Panel("CPU a move at 50 moves a second, server and Postgres", "paced", "cpu_ms", "ms"),
    _Panel("CPU a move at saturation", "saturated", "cpu_ms", "ms"),
    _Panel("Bytes on the wire a move, to all six clients", "saturated", "wire_bytes", "B"),
)


def chart(results: JsonObject) -> str:
    shapes: list[str] = []
    top = _MARGIN
    for panel in _PANELS:
        shapes += _draw(panel, results, top)
        top += _ROW * (len(results[panel.load]) + 1) + _MARGIN
    lines = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" viewBox="0 0 {_WIDTH} {top}"',
        f' font-family="system-ui, sans-serif" font-size="14" fill="{_INK}" role="img">',
        "<title>What a move costs on Spice Road and on boardgame.io. Shorter is better.</title>",
        f'<rect width="{_WIDTH}" height="{top}" rx="8" fill="{_PAPER}"/>',
        *shapes,
        "</svg>\n",
    )
    return "\n".join(lines)


def _draw(panel: _Panel, results: JsonObject, top: int) -> Iterator[str]:
    # Panels with the same unit share a scale.
    largest = max(
        figures[other.figure]
        for other in _PANELS
        if other.unit == panel.unit
        for figures in results[other.load].values()
    )
    yield f'<text x="{_MARGIN}" y="{top + 14}" font-weight="600">{panel.title}</text>'
    for row, (server, figures) in enumerate(results[panel.load].items(), start=1):
        y, figure = top + row * _ROW, figures[panel.figure]
        length = round(_LONGEST_BAR * figure / largest)
        colour = _OURS if server == "spiceroad" else _THEIRS
        label = f"{number(figure)} {panel.unit}"
        yield f'<text x="{_MARGIN}" y="{y + 14}">{SERVER_TITLES[server]}</text>'
        yield f'<rect x="{_BARS_LEFT}" y="{y}" width="{length}" height="18" fill="{colour}"/>'
        yield f'<text x="{_BARS_LEFT + length + 8}" y="{y + 14}">{label}</text>'
