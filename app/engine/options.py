from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from app.engine.errors import InvalidSetup

OptionValue = bool | int | str
Options = Mapping[str, OptionValue]


@dataclass(frozen=True)
class Option:
    """A table rule. It is a switch unless `choices` maps its values to their labels."""

    id: str
    title: str
    description: str
    default: OptionValue = False
    choices: Mapping[int, str] | Mapping[str, str] = field(default_factory=dict[str, str])

    def check(self, value: object) -> OptionValue:
        allowed: list[OptionValue] = list(self.choices) or [True, False]
        for candidate in allowed:
            # Types are compared too, because 1 == True.
            if type(value) is type(candidate) and value == candidate:
                return candidate
        spelled = ", ".join(str(candidate).lower() for candidate in allowed)
        raise InvalidSetup(f"The option {self.id} must be one of: {spelled}.")

    def schema(self) -> dict[str, Any]:
        kind = {bool: "boolean", int: "integer", str: "string"}[type(self.default)]
        schema: dict[str, Any] = {
            "type": kind,
            "title": self.title,
            "description": self.description,
            "default": self.default,
        }
        if self.choices:
            schema |= {"enum": list(self.choices), "labels": list(self.choices.values())}
        return schema


@dataclass(frozen=True)
class Preset:
    """A named set of options, offered in the lobby."""

    title: str
    description: str
    options: Options


def complete_options(known: Sequence[Option], chosen: Mapping[str, object]) -> Options:
    """Check the chosen options, and fill in the defaults."""
    ids = [option.id for option in known]
    for name in chosen:
        if name not in ids:
            raise InvalidSetup(f"There is no option {name[:40]!r}. Choose from: {', '.join(ids)}.")
    return {option.id: option.check(chosen.get(option.id, option.default)) for option in known}


def options_schema(known: Sequence[Option]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": {option.id: option.schema() for option in known},
        "additionalProperties": False,
    }
