"""matrix.py FOLDER [ACRONYM...]: holds each operator to its rule in every scene of the gallery.

FOLDER has the gallery's schemata build, and rules/ has a file for each operator. One process plays
all the scenes of a kind, with one mutant switched on in each.
"""

import functools
import json
import pathlib
import runpy
import sys
import traceback

from gallery import marked_mutants, record

# How often each listener runs in the original.
CALLS = {
    **dict.fromkeys("members strings nonStatic methods lambda function moveOnly".split(), 2),
    **dict.fromkeys("queued unique sender".split(), 2),
    **dict.fromkeys("byHandle byMember byString byReceiver renewed singleShot".split(), 1),
    **dict.fromkeys("actionString actionMember actionFunctor".split(), 1),
    **dict.fromkeys("keyString keyMember keyFunctor".split(), 1),
    **dict.fromkeys("filter thread destroyed bySelf byDeath".split(), 1),
    "neverFired": 0,
}


@functools.cache
def record_original(folder, *scenes):
    return record(folder / "gallery", scenes)


def check_scene(rule, scene, log, original, mutated):
    assert "reached" in log and "failed" not in log, log
    if scene in rule.refused:
        assert log.get("refused") and "exercised" not in log, log
    elif scene == "hidden":
        assert "exercised" not in log, log
    else:
        assert "applied" in log and "exercised" in log, log
        assert mutated.keys() == original.keys()
        for stage, before in original.items():
            if stage == "built" and not (rule.before_showing and before.all_named("subject")):
                continue
            try:
                rule.check(before, mutated[stage])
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


def check_scenes(folder, rule):
    ids = marked_mutants(folder, rule.kind, rule.acronym)
    original = record_original(folder, *ids)
    for scene in [scene for scene, found in ids.items() if not found]:
        del ids[scene]
        if scene not in rule.no_mutant:
            yield f"{rule.acronym} {scene}", "there is no mutant"
    try:
        run = record(folder / "gallery", ids, ids.values())
    except AssertionError as failure:
        yield f"{rule.acronym} {rule.kind}", str(failure)
        return
    for scene, found in ids.items():
        states = original.scenes[scene], run.scenes[scene]
        try:
            check_scene(rule, scene, run.log[found], *states)
            check_applied_in_time(found, run.log[scene], *states)
            yield f"{rule.acronym} {scene}", None
        except (AssertionError, KeyError, ValueError) as failure:
            yield f"{rule.acronym} {scene}", describe(failure)


def check_listeners(folder, rule):
    ids = {k: v for k, v in marked_mutants(folder, "listener", rule.acronym).items() if v}
    assert set(CALLS) - {"singleShot"} <= set(ids), set(CALLS) - set(ids)
    before = record_original(folder, "listeners").scenes["listeners"]["built"]
    run = record(folder / "gallery", ["listeners"], ids.values())
    for name, found in ids.items():
        usual = CALLS[name]
        facts = {"reached", "applied"} | ({"exercised"} if usual else set())
        expected = usual, rule.calls(name, usual), facts
        after = run.scenes["listeners"]["built"]
        seen = before[name]["value"], after[name]["value"], set(run.log[found]) - {"refused"}
        yield f"{rule.acronym} {name}", None if seen == expected else f"{seen}, not {expected}"


def load_rules(folder):
    files = sorted(pathlib.Path(__file__).with_name("rules").glob("*.py"))
    rules = [rule for file in files for rule in runpy.run_path(str(file))["RULES"]]
    mutants = json.loads((folder / "out/mutants.json").read_text())["mutants"]
    unruled = {mutant["operator"] for mutant in mutants} - {rule.acronym for rule in rules}
    assert not unruled, f"rules/ has no rule for {unruled}"
    return rules


def main():
    folder, wanted = pathlib.Path(sys.argv[1]).resolve(), set(sys.argv[2:])
    results = [
        result
        for rule in load_rules(folder)
        if not wanted or rule.acronym in wanted
        for result in (check_listeners if rule.kind == "listener" else check_scenes)(folder, rule)
    ]
    failures = [f"FAIL {name}: {failure}" for name, failure in results if failure]
    acronyms = {name.split()[0] for name, _ in results}
    print(f"{len(acronyms)} operators, {len(results)} cases")
    # Exiting with a text puts it on standard error, which lit shows and FileCheck does not take.
    return "\n".join(failures) or None


if __name__ == "__main__":
    sys.exit(main())
