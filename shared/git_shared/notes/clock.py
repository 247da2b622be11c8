"""Timestamps, and the ids that sort with them. Times are nanoseconds since 1970."""

import os
import re
import time
from datetime import UTC, datetime, timedelta

SECOND = 10**9
_MILLISECOND = 10**6
_DAY = 86_400 * SECOND
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
NO_TIME = -62_135_596_800 * SECOND  # the year 1: such records sort first
_LAST_TIME = 253_402_300_800 * SECOND - 1

_RFC_3339 = re.compile(r"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:[.,](\d+))?(Z|[+-]\d\d:\d\d)", re.ASCII)
_ID_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_ID_LENGTH = 8
_IDS = len(_ID_DIGITS) ** _ID_LENGTH


def parse_time(text: str) -> int:
    match = _RFC_3339.fullmatch(text)
    if not match:
        return NO_TIME
    try:
        seconds = int(datetime.fromisoformat(match[1] + match[3]).timestamp())
    except ValueError:
        return NO_TIME
    fraction = int(match[2][:9].ljust(9, "0")) if match[2] else 0
    return max(NO_TIME, min(seconds * SECOND + fraction, _LAST_TIME))


def format_time(moment: int) -> str:
    """RFC 3339 in UTC, with a fraction only if there is one."""
    seconds, fraction = divmod(moment, SECOND)
    whole = (_EPOCH + timedelta(seconds=seconds)).isoformat().removesuffix("+00:00")
    return f"{whole}.{fraction:09d}Z" if fraction else f"{whole}Z"


def time_after(latest: int) -> int:
    """Now, or if our clock is behind, a moment after `latest`. It always has a fraction."""
    now = time.time_ns()
    if now + SECOND < latest:
        # A random step, so that two clones that are both behind do not make the same id.
        now = latest + _MILLISECOND + _random(SECOND)
    return min(max(now, latest + _MILLISECOND) | 1, _LAST_TIME)


def is_in_the_future(moment: int) -> bool:
    """By more than a wrong time zone can explain."""
    return moment > time.time_ns() + 2 * _DAY


def random_id() -> str:
    return "mai-" + _digits(_random(_IDS))


def comment_id(pull_id: str, moment: int) -> str:
    """An id that keeps comments in order when `git notes merge` sorts the lines bytewise."""
    prefix = pull_id.rpartition("-")[0] or "mai"
    # At the end of time the clock stands still, and no longer tells comments apart.
    number = _random(_IDS) if moment == _LAST_TIME else moment // _MILLISECOND
    return f"{prefix}-{_digits(number)}"


def _random(limit: int) -> int:
    return int.from_bytes(os.urandom(16)) % limit


def _digits(number: int) -> str:
    base = len(_ID_DIGITS)
    return "".join(_ID_DIGITS[number // base**at % base] for at in reversed(range(_ID_LENGTH)))
