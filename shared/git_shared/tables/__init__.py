"""The YAML tables beside this file: every weight, band, language rule and phrase."""

from functools import cache
from pathlib import Path
from typing import Any


def parse_yaml(text: str) -> Any:
    import yaml

    return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def load_table(name: str) -> dict[str, Any]:
    """The table `NAME.yml`. Its one reader checks it by turning it into typed values."""
    table = parse_yaml((Path(__file__).parent / f"{name}.yml").read_text(encoding="utf-8"))
    if not isinstance(table, dict):
        raise TypeError(f"the table {name} is not a mapping")
    return table
