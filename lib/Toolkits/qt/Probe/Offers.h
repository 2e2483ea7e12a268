#pragma once

#include "Probe/Core/Answers.h"
#include "Toolkits/qt/Probe/SignalCounter.h"

namespace guimut::probe {

struct OfferedObject {
  int subject;
  QObject *object;
  /// The test has an expression for it, which may know the program's own class.
  bool isHeld;
};

/// What a new test could do to the object: show it, use it, open its menu or emit its signals.
void offerActions(const OfferedObject &target, const SignalCounter &counter, Answers &answers);

/// The last resort for an event that no input brings about.
void offerEmission(const OfferedObject &target, const QMetaMethod &signal, Answers &answers);

} // namespace guimut::probe
