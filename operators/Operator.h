// An operator is one folder here. Its operator.h describes it with one `inline constexpr Operator`
// for each acronym, named as the acronym in lower case. Beside that is a header for each toolkit
// that it supports, named after the toolkit's folder in lib/Toolkits, with the effect as a function
// of that same name. CMake finds the folders, so nothing else lists them. Code that must treat some
// operators differently asks for a property below, and never compares an acronym.
#pragma once

#include "Model/Site.h"

#include <limits>
#include <string_view>

namespace guimut {

enum class OperatorClass { Removing, Adding, Modifying, Behaviour, Classic };
enum class TestsShould { Detect, Tolerate };

/// What a fault does to the program's user, the worst first. Findings are made and ranked by it.
enum class Harm {
  DeadListener,
  WrongState,
  MissingWidget,
  WrongWidget,
  /// What tells a user of a control, or leads to it: its text, its icon, its keys.
  WrongCaption,
  RepeatedListener,
  ExtraWidget,
  WrongValue,
  // The rest change only the appearance.
  WrongPlace,
  WrongSize,
  WrongLook,
};

/// One of several mutants that an operator makes of one site.
struct Variant {
  /// Follows the acronym in the id, as in ROR_le.
  std::string name;
  std::string description;
};

/// What guimut knows of one acronym.
struct Operator {
  std::string_view acronym;
  std::string_view name;
  /// Lists go by this, and then by acronym. Without one, the operator comes last.
  int rank = std::numeric_limits<int>::max();
  OperatorClass kind;
  TestsShould testsShould = TestsShould::Detect;
  /// For an operator to tolerate, the harm if a project chooses to detect it.
  Harm harm;
  /// The sites that it takes have this role. The effect at a connection must compile in a program
  /// without widgets.
  Role role;
  /// Menus, their entries and tools count as widgets.
  bool takesItems = false;
  /// A mutant's description, with {} for the widget, window or listener, and {attribute}.
  std::string_view description;
  /// Words for what it makes wrong, where that is not just what the site sets. Else null.
  const char *(*attribute)(const Site &) = nullptr;
  /// Chooses its sites, in place of the role.
  bool (*takes)(const Site &) = nullptr;
  /// Why a mutant at this site is known to be useless, or null.
  const char *(*declines)(const Site &) = nullptr;
  /// Whether its effect at this update does nothing but skip calls that would change something. A
  /// test in which none does need not be run.
  bool (*skipsCall)(const Site &) = nullptr;
  /// Without this, a site that it takes gets one mutant.
  std::vector<Variant> (*variants)(const Site &) = nullptr;
  /// Whether a mutant at this site is equivalent if it leaves the GUI's state as it was. Without
  /// this, such a mutant survives.
  bool (*canBeEquivalent)(const Site &) = nullptr;

  /// The toolkits, between spaces, whose effect changes nothing until its event fires or its
  /// widget is on screen. A test in which that never happens need not be run.
  std::string_view waitsUntilExercisedIn = {};
  /// The widget and all inside it go from the screen, which could mask their other mutants.
  bool hidesWidget = false;
  /// It adds a copy of the widget, so a script's hook must hand over the widget's source.
  bool makesTwin = false;
  /// Tells apart mutants that could make up for each other in a bundle. Adding and removing ones
  /// are kept apart anyway.
  bool (*isOpposite)(const Site &) = nullptr;

  // From these three, a report works out which widget on screen belongs to a site.

  /// The property that is true of the site's widget in the original, and false in the mutant.
  std::string_view propertyMadeFalse = {};
  /// The mismatch that ranks first is one of the site's own widget.
  bool mainMismatchIsOnItsWidget = false;
  /// The paths of the widgets that the effect marks may name other widgets in the original.
  bool affectsOtherPaths = false;

  // The registry fills these in.

  /// An expanding and a reducing form share a folder.
  std::string_view folder = {};
  /// The names of the effect headers in the folder, between spaces, as in "qt wx".
  std::string_view toolkits = {};

  const char *attributeAt(const Site &site) const {
    const char *own = attribute ? attribute(site) : nullptr;
    return own ? own : wordsFor(site.attribute);
  }
  /// It is not among the defaults, nor in `all`.
  bool isOptIn() const { return kind >= OperatorClass::Behaviour; }
  bool changesOnlyAppearance() const { return harm >= Harm::WrongPlace; }
};

} // namespace guimut
