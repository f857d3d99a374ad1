"""The variables of one call or one module, reported when they differ from the last report."""

from __future__ import annotations

from types import ModuleType
from typing import Any, Mapping

from channel import Channel
from layers import Grid
from values import Trees

# Imported for annotations, and of no interest at run time.
HIDDEN_MODULES = ("typing", "__future__")
COST_OF_A_LOOK = 7  # In items of the allowance.
UNCHANGING_TYPES = {int, bool, float, str, type(None)}


def is_hidden(name: str, value: Any) -> bool:
    if isinstance(value, Grid):
        return name == value.layer.key  # It is on the sheet.
    return (
        name.startswith("__")
        or callable(value)
        or isinstance(value, ModuleType)
        or type(value).__module__ in HIDDEN_MODULES
    )


class Variables:
    def __init__(self, channel: Channel, kind: str, trees: Trees) -> None:
        self.trees = trees
        self.events = channel.events
        self.kind = kind
        self.known: dict[str, tuple[type, Any]] = {}
        self.unchanging: dict[str, Any] = {}  # To see at a glance that a number is the same.
        # Of any other value only the id is kept, so that it dies when the user's code drops it.
        self.identities: dict[str, int] = {}

    def report(self, name: str, value: Any, is_told: bool = True) -> bool:
        """Says whether it is the same object as before, with something else inside."""
        is_inside = False
        if type(value) in UNCHANGING_TYPES:
            if self.unchanging.get(name, self) is value:
                return False
            self.unchanging[name] = value
            self.identities.pop(name, None)
        elif is_hidden(name, value):
            return False
        else:
            is_inside = self.identities.get(name) == id(value)
            self.identities[name] = id(value)
            self.unchanging.pop(name, None)

        tree = ("name", value.layer.key) if isinstance(value, Grid) else self.trees.tree_of(value)
        # With its type, since True == 1.
        if (type(tree), tree) == self.known.get(name):
            return False
        self.known[name] = type(tree), tree
        mention = "nothing" if not is_told else "items" if is_inside else "whole"
        self.events.append(("variable", self.kind, name, mention, tree))
        return is_inside

    def report_all(self, values: Mapping[str, Any]) -> None:
        for name, value in list(values.items()):
            if isinstance(name, str) and name.isidentifier() and not name.startswith("__"):
                self.report(name, value, is_told=False)

    def report_again(self, values: Mapping[str, Any]) -> None:
        if self.trees.allowance > 0:
            self.trees.allowance -= COST_OF_A_LOOK * len(self.known)
            for name in [name for name in self.known if name in values]:
                self.report(name, values[name], is_told=False)
