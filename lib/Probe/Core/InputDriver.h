// What guimut needs of a toolkit in order to drive a program as a person would. RemoteControl calls
// it; a program that a test drives does not use it.
#pragma once

#include "Probe/Core/Snapshot.h"
#include "Probe/Core/Timers.h"
#include "Protocol/RemoteControl.h"

#include <charconv>
#include <functional>

namespace guimut::probe {

/// Something that a person could do with a widget.
struct Action {
  const char *verb;
  /// May not return until a modal dialog has been closed.
  std::function<void(const std::string &value)> perform;
  /// The values that an exploration tries.
  std::vector<std::string> values = {""};
  /// Whether a test may give this value, which need not be among those tried. Unset, any will do.
  std::function<bool(const std::string &value)> accepts = {};
  /// One of remote::role, for the first value. The other values of a field are at its boundaries.
  const char *role = nullptr;
  /// What a person would call it, where the widget's text does not say: a field's label, or the
  /// name of a shortcut's command.
  std::string caption = {};
};

struct Point {
  int x = 0, y = 0;
};

/// Reads a `drag`'s value, such as "40,-5", which guimut has checked.
inline Point offsetOf(std::string_view value) {
  Point offset;
  const char *end = value.data() + value.size();
  if (const char *comma = std::from_chars(value.data(), end, offset.x).ptr; comma != end)
    std::from_chars(comma + 1, end, offset.y);
  return offset;
}

/// How far an exploration drags, and what it presses on a control of the program's own.
inline constexpr const char *sampleDrag = "40,20";
inline constexpr const char *sampleKeys[] = {"A", "Right", "Return"};

/// An exploration tries all tabs, within reason, but only the start of a list.
inline constexpr int tabsTried = 16, rowsTried = 4;

/// A choice among `count` numbered items, of which `isEnabled` may rule some out.
inline Action choiceAction(const char *verb, int count, int tried,
                           const std::function<void(int)> &perform,
                           const std::function<bool(int)> &isEnabled = {}) {
  const auto accepts = [=](const std::string &value) {
    int index = -1;
    std::from_chars(value.data(), value.data() + value.size(), index);
    return index >= 0 && index < count && (!isEnabled || isEnabled(index));
  };
  Action action{
      verb, [perform](const std::string &value) { perform(std::stoi(value)); }, {}, accepts};
  for (int index = 0; index < std::min(count, tried); ++index)
    if (accepts(std::to_string(index)))
      action.values.push_back(std::to_string(index));
  return action;
}

inline Action plainAction(const char *verb, const std::function<void()> &perform) {
  return {verb, [perform](const std::string &) { perform(); }};
}

/// Tests may perform the action, but an exploration does not.
inline Action notExplored(Action action) {
  action.values.clear();
  return action;
}

using remote::sampleText;

/// Operates a toolkit's widgets, and tells when the program has finished responding.
class InputDriver {
public:
  virtual ~InputDriver() = default;

  /// Finding the values to try can be slow, so that may be left out unless `explores` is set.
  virtual std::vector<Action> actionsOf(const Widget &widget, bool explores) = 0;
  /// The remote::Fact bits of each widget.
  virtual std::vector<unsigned> factsOf(const Snapshot &snapshot) = 0;
  /// Where on the screen a drag takes hold of the widget, or lets go on it.
  virtual Point gripOf(const Widget &widget) = 0;
  /// Closes a window that is no obstacle to a step, unless the step is for that window. False if
  /// there is none.
  virtual bool dismissUnless(const Widget *target) = 0;
  /// What keeps a person from the widget, as in "is disabled"; or "".
  virtual std::string obstacleTo(const Widget &widget) = 0;
  /// Brings menus up to date, as opening them would.
  virtual void refreshMenus() = 0;

  /// Runs the callback from the event loop, also from one that starts within another such callback.
  virtual void runLater(int milliseconds, std::function<void()> callback) = 0;
  /// Runs `painted` when pixels can be read, or else the second callback, if there is one and
  /// the program has an event before that.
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
  /// Whether the program had events since the last call.
  virtual bool isBusy() = 0;
  virtual void noteSnapshot() {}
  /// Whether the snapshot that was last noted is sure to be up to date.
  virtual bool isUnchanged() { return false; }
  virtual Timers &timers() = 0;
};

} // namespace guimut::probe
