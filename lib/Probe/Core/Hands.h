#pragma once

#include "Probe/Core/Snapshot.h"

#include <charconv>
#include <functional>

namespace guimut::probe {

/// Something that a person could do with a widget.
struct Move {
  const char *verb;
  /// May not return until a modal dialog has been closed.
  std::function<void(const std::string &value)> act;
  /// The values that an exploration tries.
  std::vector<std::string> values = {""};
  /// Whether a test may give this value, which need not be among those tried. Unset, any will do.
  std::function<bool(const std::string &value)> accepts = {};
};

/// An exploration tries all tabs, within reason, but only the start of a list.
inline constexpr int tabsTried = 16, rowsTried = 4;

/// A choice among `count` numbered items, of which `isEnabled` may rule some out.
inline Move choiceMove(const char *verb, int count, int tried, const std::function<void(int)> &act,
                       const std::function<bool(int)> &isEnabled = {}) {
  const auto accepts = [=](const std::string &value) {
    int index = -1;
    std::from_chars(value.data(), value.data() + value.size(), index);
    return index >= 0 && index < count && (!isEnabled || isEnabled(index));
  };
  Move move{verb, [act](const std::string &value) { act(std::stoi(value)); }, {}, accepts};
  for (int index = 0; index < std::min(count, tried); ++index)
    if (accepts(std::to_string(index)))
      move.values.push_back(std::to_string(index));
  return move;
}

inline Move plainMove(const char *verb, const std::function<void()> &act) {
  return {verb, [act](const std::string &) { act(); }};
}

/// Tests may make the move, but an exploration does not.
inline Move untried(Move move) {
  move.values.clear();
  return move;
}

/// Letters and digits, so that most validators let something through.
inline constexpr const char *sampleText = "Test42";

/// How the core works a toolkit's widgets, and learns when the program has finished responding.
class Hands {
public:
  virtual ~Hands() = default;

  virtual std::vector<Move> movesOf(const Widget &widget) = 0;
  /// What keeps a person from the widget, as in "is disabled"; or "".
  virtual std::string obstacleTo(const Widget &widget) = 0;
  /// Brings menus up to date, as opening them would.
  virtual void lookIntoMenus() = 0;

  /// Runs the action from the event loop, also from one that starts within another such action.
  virtual void later(int milliseconds, std::function<void()> action) = 0;
  /// Runs `painted` when pixels can be read, or else the second action, if there is one and
  /// the program stirs before that.
  virtual void whenPainted(const std::function<void()> &painted, const std::function<void()> &) {
    painted();
  }
  /// How many event loops are running, if the toolkit tells.
  virtual int loopDepth() { return 0; }
  /// Whether a handler that began at that depth and has not returned is only letting events through
  /// while it works. If not, it waits for a person, as in a modal dialog.
  virtual bool isStillWorking(int depthAtItsStart) = 0;
  virtual bool showsWindow() = 0;
  /// Whether a shown window has yet to be painted.
  virtual bool awaitsDisplay() = 0;
  /// Whether the program had events since the last call, or has a short timer or an animation.
  virtual bool isStirring() = 0;
};

} // namespace guimut::probe
