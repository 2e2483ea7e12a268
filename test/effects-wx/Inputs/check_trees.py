"""check_trees.py APPS SCRATCH FLAGS LIBRARIES: the schemata agree with what they stand for."""

import subprocess
import sys

from gallery import SOURCES, Gallery

# A twin from a recipe, an object of a resource, and an entry of an event table.
MUTANTS = (
    ("scene", "subclass", "ASW", "containers.cpp"),
    ("item", "xrcItem", "REW", "items.cpp"),
    ("listener", "table", "AAL", "listeners.cpp"),
)


def check_same(one, other):
    own, theirs = one.steady_state(), other.steady_state()
    assert own == theirs, sorted(set(own.items()) ^ set(theirs.items()), key=str)[:10]


def check_tree(gallery, plain, mutant, source, flags, libraries):
    tree, program = gallery.scratch / mutant, gallery.scratch / f"{mutant}.program"
    scan = [source, "gallery.xrc", "-o", gallery.scratch / "out", "--", *flags]
    subprocess.run(["rm", "-rf", tree], check=True)
    subprocess.run(["guimut", "checkout", mutant, tree, *scan], cwd=SOURCES, check=True)
    rest = [gallery.apps / "libwx-gallery-main.a", gallery.apps / "libwx-gallery-scenes.a"]
    compiler = ["ccache", "clang++-19", "-std=c++11", *flags]
    subprocess.run([*compiler, "-c", tree / source, "-o", f"{program}.o"], check=True)
    subprocess.run([*compiler, f"{program}.o", *rest, *libraries, "-o", program], check=True)

    alone, switched = gallery.run("tree", [], program), gallery.run("switched", [mutant])
    check_same(alone, switched)
    assert alone.steady_state() != plain.steady_state()
    assert alone.facts[mutant] == switched.facts[mutant] and "exercised" in alone.facts[mutant]


def main(apps, scratch, flags, libraries):
    gallery = Gallery(apps, scratch)
    plain = gallery.run("original", [], "wx-gallery")
    gallery.check("no mutant", check_same, plain, gallery.run("off", []))
    for mark, name, acronym, source in MUTANTS:
        mutant = gallery.marked(mark, acronym)[name]
        gallery.check(mutant, check_tree, gallery, plain, mutant, source, flags.split(),
                      libraries.split())
    gallery.finish()


main(*sys.argv[1:])
