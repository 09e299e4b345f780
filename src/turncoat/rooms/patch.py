"""The change between two views, as a JSON Patch (RFC 6902).

It works on frozen structs, not on JSON, so that it passes over unchanged parts by identity.
"""

from typing import Any, Literal

from msgspec import UNSET, Struct


class Change(Struct, frozen=True):
    """One JSON Patch operation."""

    op: Literal["add", "replace", "remove"]
    path: str
    value: Any = UNSET


def diff(old: object, new: object) -> list[Change]:
    changes: list[Change] = []
    _diff(old, new, "", changes)
    return changes


def _diff(old: Any, new: Any, path: str, changes: list[Change]) -> None:
    if old is new:
        return
    if type(old) is not type(new):
        changes.append(Change("replace", path, new))
    elif old == new:
        return
    elif isinstance(new, Struct):
        for name in new.__struct_fields__:
            _diff(getattr(old, name), getattr(new, name), f"{path}/{name}", changes)
    elif isinstance(new, dict) and new and not old.keys().isdisjoint(new):
        _diff_dict(old, new, path, changes)
    elif isinstance(new, tuple) and len(new) >= len(old):
        for index, item in enumerate(old):
            if item is not new[index]:
                _diff(item, new[index], f"{path}/{index}", changes)
        changes.extend(Change("add", f"{path}/-", item) for item in new[len(old) :])
    else:
        changes.append(Change("replace", path, new))


def _diff_dict(old: dict[Any, Any], new: dict[Any, Any], path: str, changes: list[Change]) -> None:
    changes.extend(Change("remove", _below(path, key)) for key in old if key not in new)
    for key, value in new.items():
        if key in old:
            _diff(old[key], value, _below(path, key), changes)
        else:
            changes.append(Change("add", _below(path, key), value))


def _below(path: str, key: object) -> str:
    return f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}"
