// What a hook hands to an effect.
#pragma once

#include "../../../Runtime/Switch.h"

#include <QObject>
#include <QVariant>

#include <functional>
#include <optional>

#define GUIMUT_QUICK_HAS_WIDGETS 1

namespace guimut::quick {

/// A binding that has been evaluated, or an assignment that is about to be made.
struct Update {
  /// The object would be other without it.
  bool changes = false;
  bool isSkipped = false;
  /// What to set in place of the given value.
  std::optional<QVariant> other = {};
};

struct Target {
  /// Null where the source does not name it, as for a function that is connected to a signal.
  QObject *object = nullptr;
  /// The source of the object, with the imports that it needs; or that of a listener of a pair.
  QString imports = {}, code = {};

  /// A setting's property, as in "icon.source" or "ToolTip.text", and the value that it gives.
  QString property = {};
  QVariant given = {};
  /// Null for a constant, which the object has by now.
  Update *update = nullptr;

  bool isListener = false, isFirst = false;
  /// While the event fires: how often to call the listener, and what else to call.
  int *calls = nullptr;
  std::function<void()> *instead = nullptr;
};

/// The listener is called so often for each event.
inline void callListener(const Mutation &mutation, const Target &target, int times) {
  mutation.applied();
  if (!target.calls)
    return;
  mutation.exercised();
  *target.calls = times;
}

} // namespace guimut::quick
