"""The shape that an answer must have: the few parts of JSON Schema that our questions use."""

import json
from collections.abc import Iterable
from typing import Any

from git_shared.errors import Failure

Schema = dict[str, Any]

INTEGER: Schema = {"type": "integer"}
_TYPE_NAMES: dict[type, str] = {dict: "object", list: "array", str: "string", int: "integer"}


class Nonsense(Failure):
    """The model's answer cannot be used."""


def record(**fields: Schema) -> Schema:
    required = list(fields)
    return {
        "type": "object",
        "properties": fields,
        "required": required,
        "additionalProperties": False,
    }


def list_of(item: Schema, most: int) -> Schema:
    return {"type": "array", "items": item, "maxItems": most}


def text(longest: int) -> Schema:
    return {"type": "string", "maxLength": longest}


def one_of(choices: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(dict.fromkeys(choices))}


def number_among(choices: Iterable[int]) -> Schema:
    return {"type": "integer", "enum": sorted(set(choices))}


def parse_answer(reply: str, schema: Schema) -> Any:
    """The JSON object in the reply, which models like to wrap in a fence or in their thoughts."""
    for end_of_thoughts in ("</think>", "...done thinking."):
        reply = reply.rpartition(end_of_thoughts)[2]
    reply = reply.strip()
    try:
        answer, _ = json.JSONDecoder().raw_decode(reply, reply.index("{"))
    except (ValueError, RecursionError) as error:
        is_cut = isinstance(error, json.JSONDecodeError) and (
            error.pos == len(reply) or error.msg.startswith("Unterminated")
        )
        problem = "was cut off" if is_cut else "is not JSON" if reply else "is empty"
        raise Nonsense(f"its answer {problem}") from None
    _check(answer, schema, "answer")
    return answer


def _check(value: Any, schema: Schema, name: str) -> None:
    if _TYPE_NAMES.get(type(value)) != schema["type"]:
        raise Nonsense(f"its {name} is missing, or not of type {schema['type']}")
    if "enum" in schema and value not in schema["enum"]:
        raise Nonsense(f"its {name} is not one of the choices")
    limit = schema.get("maxLength", schema.get("maxItems"))
    if limit is not None and len(value) > limit:
        raise Nonsense(f"its {name} is too long")
    for field, shape in schema.get("properties", {}).items():
        _check(value.get(field), shape, field)
    if "items" in schema:
        for item in value:
            _check(item, schema["items"], name)
