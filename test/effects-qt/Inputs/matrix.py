"""matrix.py FOLDER [ACRONYM...]: holds each operator to its rule in every scene of the gallery.

FOLDER has the gallery's schemata build. One process plays all the scenes of a kind, with one
mutant switched on in each.
"""

import pathlib
import sys
import traceback

import item_rules
import widget_rules
import window_rules
from gallery import marked_mutants, record

KINDS = {"widget": widget_rules.RULES, "item": item_rules.RULES, "window": window_rules.RULES}

# Nothing places these, and REW is an operator on placements.
UNPLACED = {"loose", "topLevel"}
POPUPS = {"buttonMenu"}

# How often each listener runs in the original and under AAL. Under REL none does.
CALLS = {
    **dict.fromkeys("members strings nonStatic methods lambda function moveOnly".split(), (2, 4)),
    **dict.fromkeys("queued unique sender".split(), (2, 4)),
    **dict.fromkeys("byHandle byMember byString byReceiver renewed singleShot".split(), (1, 2)),
    **dict.fromkeys("actionString actionMember actionFunctor".split(), (1, 2)),
    **dict.fromkeys("keyString keyMember keyFunctor".split(), (1, 2)),
    **dict.fromkeys("filter thread destroyed".split(), (1, 2)),
    # The first call ends the connection, and with it the effect.
    **dict.fromkeys("bySelf byDeath".split(), (1, 1)),
    "neverFired": (0, 0),
}


def check_scene(rule, without_showing, refused, scene, log, original, mutated):
    assert "reached" in log and "failed" not in log, log
    if scene in refused:
        assert log.get("refused") and "exercised" not in log, log
    elif scene == "hidden":
        assert "exercised" not in log, log
    else:
        assert "applied" in log and "exercised" in log, log
        assert mutated.keys() == original.keys()
        for stage, before in original.items():
            if stage == "built" and not (without_showing and before.all_named("subject")):
                continue
            try:
                rule(before, mutated[stage])
            except (AssertionError, KeyError, ValueError) as failure:
                failure.add_note(f"when {stage}")
                raise


def check_applied_in_time(mutant, applied, original, mutated):
    """A failure kills only if the log has `applied` by then."""

    def state(window):
        return {
            (path, name): value
            for path, widget in window.widgets.items()
            for name, value in widget.items()
            if name not in ("pixels", "focus") and path.startswith(window.root.path)
        }

    for stage, before in original.items():
        if mutant not in applied[stage]:
            changes = state(before).items() ^ state(mutated[stage]).items()
            assert not changes, (stage, sorted(changes, key=str)[:4])


def describe(failure):
    notes = " ".join(getattr(failure, "__notes__", []))
    return f"{traceback.extract_tb(failure.__traceback__)[-1].line} {failure!r} {notes}"


def check_kind(folder, kind, wanted):
    original = None
    for acronym, (rule, without_showing, refused) in KINDS[kind].items():
        if wanted and acronym not in wanted:
            continue
        ids = marked_mutants(folder, kind, acronym)
        original = original or record(folder / "gallery", ids)
        for scene in [scene for scene, found in ids.items() if not found]:
            del ids[scene]
            if not (acronym == "REW" and scene in UNPLACED or acronym != "SWI" and scene in POPUPS):
                yield f"{acronym} {scene}", "there is no mutant"
        try:
            run = record(folder / "gallery", ids, ids.values())
        except AssertionError as failure:
            yield f"{acronym} {kind}", str(failure)
            continue
        for scene, found in ids.items():
            states = original.scenes[scene], run.scenes[scene]
            try:
                check_scene(rule, without_showing, refused, scene, run.log[found], *states)
                check_applied_in_time(found, run.log[scene], *states)
                yield f"{acronym} {scene}", None
            except (AssertionError, KeyError, ValueError) as failure:
                yield f"{acronym} {scene}", describe(failure)


def check_listeners(folder, wanted):
    for acronym in {"REL", "AAL"} & (wanted or {"REL", "AAL"}):
        ids = {k: v for k, v in marked_mutants(folder, "listener", acronym).items() if v}
        assert set(CALLS) - {"singleShot"} <= set(ids), set(CALLS) - set(ids)
        before = record(folder / "gallery", ["listeners"]).scenes["listeners"]["built"]
        run = record(folder / "gallery", ["listeners"], ids.values())
        for name, found in ids.items():
            usual, doubled = CALLS[name]
            facts = {"reached", "applied"} | ({"exercised"} if usual else set())
            expected = usual, doubled if acronym == "AAL" else 0, facts
            after = run.scenes["listeners"]["built"]
            seen = before[name]["value"], after[name]["value"], set(run.log[found]) - {"refused"}
            yield f"{acronym} {name}", None if seen == expected else f"{seen}, not {expected}"


def main():
    folder, wanted = pathlib.Path(sys.argv[1]).resolve(), set(sys.argv[2:])
    results = [result for kind in KINDS for result in check_kind(folder, kind, wanted)]
    results += check_listeners(folder, wanted)
    failures = [f"FAIL {name}: {failure}" for name, failure in results if failure]
    acronyms = {name.split()[0] for name, _ in results}
    print(f"{len(acronyms)} operators, {len(results)} cases")
    # Exiting with a text puts it on standard error, which lit shows and FileCheck does not take.
    return "\n".join(failures) or None


if __name__ == "__main__":
    sys.exit(main())
