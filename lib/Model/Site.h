#pragma once

#include "Model/Toolkit.h"
#include "Protocol/Attribute.h"

#include <algorithm>
#include <compare>
#include <string>
#include <vector>

namespace guimut {

/// A span of a file that is named relative to the project root. Lines and columns start at 1,
/// columns count bytes, and the end is just past the span.
struct Location {
  std::string file;
  unsigned line = 0;
  unsigned column = 0;
  unsigned endLine = 0;
  unsigned endColumn = 0;

  auto operator<=>(const Location &) const = default;
};

/// Text put around the bytes [begin, end) of a file, so that edits nest as expressions do.
struct Edit {
  /// Stands in the prefix or suffix for the arguments that name a mutant and its effect.
  static constexpr const char *placeholder = "$MUTANT";
  /// In a script, these stand for the mutant's id or the site's key, in quotes; for the address of
  /// guimut's libraries; and for the text of the site's first edit, in quotes, if a twin is made of
  /// it.
  static constexpr const char *namePlaceholder = "$NAME", *libraryPlaceholder = "$LIBRARIES",
                              *copyPlaceholder = "$COPY";

  std::string file;
  unsigned begin = 0;
  unsigned end = 0;
  std::string prefix;
  std::string suffix;
  bool dropsText = false;
  /// It goes inside the other edits of the same span.
  bool innermost = false;

  auto operator<=>(const Edit &) const = default;
};

/// The start of a line, at file scope, where the runtime can be included.
struct IncludePoint {
  std::string file;
  unsigned offset = 0;

  auto operator<=>(const IncludePoint &) const = default;
};

/// What a site does. One site may do several: `addAction("Open")` creates and places.
enum Role : unsigned {
  Creation = 1,
  Placement = 2,
  /// The one site that stands for its widget: the placement, or else the creation.
  Representative = 4,
  Connection = 8,
  Window = 16,
  Computation = 32,
  /// It gives a widget one attribute: in a call, a constructor or a form.
  Setting = 64,
  /// Two connections of one event, from two controls.
  ListenerPair = 128,
};

/// What the scan saw at a site that limits the operators.
namespace trait {
inline constexpr const char *noTwinConstructor = "no-twin-constructor";
inline constexpr const char *filterIsRemoved = "filter-is-removed";
/// A second call of the listener, right after the first, changes nothing.
inline constexpr const char *repeatable = "repeatable";
inline constexpr const char *integral = "integral";
inline constexpr const char *ordered = "ordered";
inline constexpr const char *modifiable = "modifiable";
inline constexpr const char *isDisconnected = "is-disconnected";
// Of an object that a script declares.
inline constexpr const char *drawsNothing = "draws-nothing";
inline constexpr const char *showsText = "shows-text";
inline constexpr const char *hasNoNeighbour = "has-no-neighbour";
/// An action that no menu has an entry for.
inline constexpr const char *hasNoEntry = "has-no-entry";
inline constexpr const char *cannotBeHidden = "cannot-be-hidden";
inline constexpr const char *cannotBeCopied = "cannot-be-copied";
// Of the value at a setting.
inline constexpr const char *boolean = "boolean";
inline constexpr const char *alwaysTrue = "always-true";
inline constexpr const char *text = "text";
/// The text has a mnemonic or a shortcut.
inline constexpr const char *keyInText = "key-in-text";
/// It is empty, null or false. In a form: it is what the widget has anyway.
inline constexpr const char *blank = "blank";
} // namespace trait

/// What an expression does, where no token says so alone.
namespace operation {
inline constexpr const char *condition = "condition";
inline constexpr const char *minus = "minus";
inline constexpr const char *read = "read";
} // namespace operation

/// An update is a call of one of the toolkit's setters.
enum class Subject { Widget, Item, Listener, Expression, Update };

/// "enabled state", "tool tip".
const char *wordsFor(Attribute attribute);

/// A place in the source that creates a widget, places it, connects a listener, sets up a window,
/// sets an attribute or computes a value.
struct Site {
  /// Eight hexadecimal digits, which end the id of each of the site's mutants.
  std::string key;
  Toolkit toolkit = Toolkit::None;
  unsigned roles = 0;
  /// An item is a menu, a menu entry, an action or a tool.
  Subject subject = Subject::Widget;
  Location location;
  /// The enclosing function, class or form.
  std::string function;
  /// The class or form that the site belongs to. Empty in a free function.
  std::string owner;
  /// How the source names the widget, a connection's sender, or the expression.
  std::string widget;
  /// In a form: the name of the widget that it is in.
  std::string parentWidget;
  /// The static type of the widget, and the nearest class of the toolkit that it derives from.
  std::string widgetClass;
  std::string toolkitClass;
  /// A connection's signal or event, and what listens to it.
  std::string event;
  std::string listener;
  /// An expression's operator as written, or one of `operation`.
  std::string operation;
  /// What a setting sets, and the method with which an update does.
  Attribute attribute = Attribute::Unset;
  std::string method;
  /// The second sender of a pair of listeners.
  std::string partner;
  std::vector<std::string> traits;
  std::vector<Edit> edits;
  std::vector<IncludePoint> includePoints;
  /// Other code that decides what its mutants do: its function or form, and a listener's body.
  std::vector<Location> context;

  /// False for an expression, which needs neither a probe nor a library of effects.
  bool hasToolkit() const { return toolkit != Toolkit::None; }
  bool sets(std::initializer_list<Attribute> any) const {
    return std::ranges::count(any, attribute) != 0;
  }
  /// A test reaches this, as it does a key, if the update there changes something.
  std::string keyOfChange() const;
  bool has(const char *trait) const { return std::count(traits.begin(), traits.end(), trait) != 0; }
};

} // namespace guimut
