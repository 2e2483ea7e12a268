"""agreement.py id FOLDER ACRONYM SCENE: prints the id of that operator's mutant in the scene.
agreement.py compare FOLDER ID SCENE: compares the builds in FOLDER's original, schemata and tree.
"""

import pathlib
import sys

from gallery import marked_mutants, marks, record

KINDS = "widget", "item", "window"


def states(program, scenes, ids=()):
    """Pixels are left out: whether a window has been painted yet is up to the X server."""
    return {
        (scene, stage, path, name): value
        for scene, stages in record(program, scenes, ids).scenes.items()
        for stage, window in stages.items()
        for path, widget in window.widgets.items()
        for name, value in widget.items()
        if name != "pixels"
    }


def require_same(one, other):
    assert one and one == other, sorted(one.items() ^ other.items(), key=str)[:10]


def main(command, folder, word, scene):
    folder = pathlib.Path(folder)
    if command == "id":
        print(*{marked_mutants(folder, kind, word).get(scene) for kind in KINDS} - {None})
        return
    original, schemata, tree = (folder / n / "gallery" for n in ("original", "schemata", "tree"))
    scenes = sorted({name for kind in KINDS for name in marks(kind).values()} | {"listeners"})
    require_same(states(original, scenes), states(schemata, scenes))
    mutated = states(tree, [scene])
    require_same(mutated, states(schemata, [scene], [word]))
    assert mutated != states(original, [scene])


if __name__ == "__main__":
    main(*sys.argv[1:])
