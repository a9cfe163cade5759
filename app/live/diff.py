"""RFC 6902 patches. Ours, because a general library takes two hundred times as long."""

from typing import Any

from orjson import dumps

Operation = dict[str, Any]


def diff(old: Any, new: Any, path: str = "") -> list[Operation]:
    """The `add`, `remove` and `replace` operations that turn one JSON value into another."""
    operations: list[Operation] = []
    if not _same(old, new):
        _change(old, new, path, operations)
    return operations


def _same(old: Any, new: Any) -> bool:
    # In Python 1 == True, also deep inside a container. Their JSON tells them apart.
    return old is new or (old == new and dumps(old) == dumps(new))


def _change(
    old: Any, new: Any, path: str, operations: list[Operation], verb: str = "replace"
) -> None:
    if type(old) is dict and type(new) is dict:
        _change_object(old, new, path, operations)
    elif type(old) is list and type(new) is list and old and new:
        _change_array(old, new, path, operations)
    else:
        operations.append({"op": verb, "path": path, "value": new})


def _change_object(
    old: dict[str, Any], new: dict[str, Any], path: str, operations: list[Operation]
) -> None:
    for key, value in new.items():
        if key not in old:
            operations.append({"op": "add", "path": _member(path, key), "value": value})
        elif old[key] is not value and not _same(old[key], value):
            # On an object's member `add` replaces too, and it is shorter.
            _change(old[key], value, _member(path, key), operations, "add")
    operations.extend({"op": "remove", "path": _member(path, key)} for key in old if key not in new)


def _member(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def _change_array(old: list[Any], new: list[Any], path: str, operations: list[Operation]) -> None:
    """Ends that match are kept, also where a row slid left and gained a card at its end."""
    slid = len(old) == len(new) > 2 and not _same(old[-1], new[-1]) and _same(old[-1], new[-2])
    target = new[:-1] if slid else new
    old_end, new_end = len(old), len(target)
    while old_end and new_end and _same(old[old_end - 1], target[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    edits: list[Operation] = []
    for index in range(min(old_end, new_end)):
        if not _same(old[index], target[index]):
            _change(old[index], target[index], f"{path}/{index}", edits)
    edits += [{"op": "remove", "path": f"{path}/{new_end}"} for _ in range(new_end, old_end)]
    edits += [
        {"op": "add", "path": f"{path}/{at}", "value": new[at]} for at in range(old_end, new_end)
    ]
    if slid:
        edits.append({"op": "add", "path": f"{path}/{len(target)}", "value": new[-1]})
    whole = [{"op": "replace", "path": path, "value": new}]
    operations += whole if len(edits) > 1 and len(dumps(whole)) < len(dumps(edits)) else edits
