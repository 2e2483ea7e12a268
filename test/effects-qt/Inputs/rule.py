"""What a file in rules/ says of its operator, as a list named RULES."""

from collections.abc import Callable, Set
from dataclasses import dataclass


@dataclass
class Rule:
    acronym: str
    # The scenes that are played: "widget", "item" or "window".
    kind: str
    # Gets the window without and with the mutant, at each stage of each scene.
    check: Callable
    # Whether it also holds before the window shows.
    before_showing: bool = False
    # The scenes in which the effect is refused, and those that need not have a mutant.
    refused: Set = frozenset()
    no_mutant: Set = frozenset()


@dataclass
class ListenerRule:
    acronym: str
    # How often a listener runs, given its name and how often it does in the original.
    calls: Callable
    kind = "listener"
