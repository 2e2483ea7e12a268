#pragma once

#include "Probe/Core/Snapshot.h"

#include <functional>

namespace guimut::probe {

/// Something that a person could do with a widget.
struct Move {
  const char *verb;
  /// May not return until a modal dialog has been closed.
  std::function<void(const std::string &value)> act;
  /// The values that an exploration tries.
  std::vector<std::string> values = {""};
  /// For a choice among numbered items, how many there are. Tests may choose any of them.
  int choices = -1;
  bool takesOtherValues = true;
};

/// An exploration tries all tabs, within reason, but only the start of a list.
inline constexpr int tabsTried = 16, rowsTried = 4;

inline Move choiceMove(const char *verb, int choices, int tried, std::function<void(int)> act) {
  Move move{verb, [act](const std::string &value) { act(std::stoi(value)); }, {}, choices};
  for (int index = 0; index < std::min(choices, tried); ++index)
    move.values.push_back(std::to_string(index));
  return move;
}

inline Move plainMove(const char *verb, std::function<void()> act) {
  return {verb, [act](const std::string &) { act(); }};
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
  /// How many modal loops are running.
  virtual int modalDepth() = 0;
  virtual bool showsWindow() = 0;
  /// Whether a shown window has yet to be painted.
  virtual bool awaitsDisplay() = 0;
  /// Whether the program had events since the last call, or has a short timer or an animation.
  virtual bool isStirring() = 0;
};

} // namespace guimut::probe
