// The probe's side of an inspection (Protocol/Inspection.h). No trace is recorded meanwhile.
#pragma once

#include "Probe/Core/Answers.h"
#include "Protocol/InspectionCall.h"

#include <span>

namespace guimut::probe {

/// An object of the toolkit that a test has an expression for.
struct HeldObject {
  int handle;
  void *object;
};

/// What a toolkit adds.
class Inspector {
public:
  virtual ~Inspector() = default;

  /// Whether this thread may look at widgets now.
  virtual bool isReady() = 0;
  /// Runs in a copy of the process, and may crash on a pointer that dangles.
  virtual void touch(void *object) = 0;
  virtual void answer(std::span<const HeldObject> held, Answers &answers) = 0;
  /// Signals are counted anew from here.
  virtual void restartCounts() {}
  /// From now on, each modal dialog is counted in `closed` and closed.
  virtual void closeDialogs(int &closed) = 0;
  virtual void handleEvents() = 0;
};

/// A test has reached the place, with these expressions in scope.
void inspect(Inspector &inspector, int place, const inspection::Handles *handles);

/// Goes on with the trial, for an action that would not return until its menu has closed.
[[noreturn]] void continueTrial();

} // namespace guimut::probe

/// Each toolkit's probe has this, which the loader calls.
extern "C" __attribute__((visibility("default"))) void
guimutInspect(int place, const guimut::inspection::Handles *handles);
