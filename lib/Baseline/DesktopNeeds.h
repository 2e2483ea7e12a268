#pragma once

#include "Baseline/Stability.h"

namespace guimut {

/// Makes the first, watched run of a test that has had none.
using FirstRun = llvm::function_ref<llvm::Error(TestStability &)>;

/// Whether its watched run failed or skipped a case in a way that a window manager or a session bus
/// could mend, and which of the two.
struct DesktopWish {
  bool windowManager = false, sessionBus = false;

  static DesktopWish of(const TestStability &candidate, const Settings &settings);
  explicit operator bool() const { return windowManager || sessionBus; }
};

/// Tries `untried`, which is the candidate as it was before its first run, with what it wishes for
/// and is `available`. If it does better so, and does worse again without, the candidate becomes
/// that test, with no more than it needs. Gives whether it has.
llvm::Expected<bool> giveDesktop(TestStability &candidate, const Test &untried, DesktopWish wish,
                                 const Desktop &available, FirstRun firstRun);

/// Qt Quick's software renderer has no shaders. OpenGL takes about ten times its CPU time, so a
/// test that fails gets that only if it then passes. Gives whether it has got it.
llvm::Expected<bool> giveOpenGl(TestStability &candidate, const Test &untried, FirstRun firstRun);

} // namespace guimut
