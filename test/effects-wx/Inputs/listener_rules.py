"""Holds an operator to its rule on each way of binding a listener."""

from dataclasses import dataclass

USUAL = ("lambda", "method", "connect", "table", "mouse", "shadowing")


@dataclass
class ListenerRule:
    acronym: str
    # How often each listener runs, if it does.
    counts: dict
    kind = "listener"

    def run(self, gallery, plain):
        gallery.check(f"{self.acronym} listeners", self.check, gallery, plain)

    def check(self, gallery, plain):
        assert calls(plain) == dict.fromkeys([*USUAL, "once"], 1), calls(plain)
        listeners = gallery.marked("listener", self.acronym)
        run = gallery.run(self.acronym, listeners.values())
        assert calls(run) == self.counts, calls(run)
        for name, mutant in listeners.items():
            facts = run.facts[mutant]
            assert "applied" in facts and ("exercised" in facts) == (name in calls(plain)), name


def calls(run):
    labels = run.window("listeners", "disturbed").widgets.values()
    return {label.name: len(label["text"]) for label in labels}
