"""Text to the engine, and JSON from it."""

import json
import operator
import os
from decimal import Decimal
from typing import Any, Literal, SupportsIndex

from . import _engine
from .errors import Incomplete

Play = Literal["normal", "misere"]
Side = Literal["left", "right"]
File = str | os.PathLike[str]
Answer = dict[str, Any]


def digits(number: SupportsIndex) -> str:
    """Python's own conversions refuse more than a few thousand digits, and Decimal's do not."""
    whole = operator.index(number)
    return str(whole) if whole.bit_length() < 1000 else str(Decimal(whole))


def whole_number(text: str) -> int:
    return int(text) if len(text) < 300 else int(Decimal(text))


def _plain(item: Any) -> int | str:
    return os.fspath(item) if isinstance(item, os.PathLike) else operator.index(item)


def request(command: str, position: str = "g", /, **fields: object) -> str:
    return json.dumps({"command": command, "position": position, **fields}, default=_plain)


def ask(command: str, game: _engine.Game, other_game: _engine.Game | None = None, /, **fields: object) -> Answer:
    names = {"g": game} if other_game is None else {"g": game, "h": other_game}
    answer: Answer = json.loads(_engine.ask(request(command, **fields), names))
    return answer


def field(answer: Answer, name: str) -> Any:
    """Raises `Incomplete` if a stop left it out."""
    if name not in answer:
        raise Incomplete(answer.get("stopped_by", "size"))
    return answer[name]
