// What a desktop session has and a bare display lacks. Each is started anew for guimut's own use,
// and the user's is never reached.
#pragma once

#include "Platform/Process.h"

namespace guimut {

struct Desktop {
  /// Its command, or empty for none.
  std::string windowManager = {};
  bool sessionBus = false;
  /// In place of Qt Quick's software renderer.
  bool openGl = false;

  bool operator==(const Desktop &) const = default;
  void add(const Desktop &more);
};

/// What this machine has the programs for, going by their names alone.
Desktop installedDesktop();

/// What of that does start. It is found out once, by trying.
const Desktop &availableDesktop();

inline constexpr const char *rendererVariable = "QT_QUICK_BACKEND";
inline constexpr const char *sessionBusVariable = "DBUS_SESSION_BUS_ADDRESS";

/// Starts a bus with its socket in `folder`, and puts its address in `environment`. The services
/// that it starts on demand get those variables, and stay in the sandbox.
llvm::Expected<std::unique_ptr<Process>>
startSessionBus(const fs::path &folder, const Sandbox *sandbox, Environment &environment);

/// The files through which the user's own bus can be reached.
std::vector<fs::path> usersBusSockets();

/// Whether a program with this value of `sessionBusVariable` could reach the user's own bus.
bool mayLeadToUsersBus(const std::optional<std::string> &address);

} // namespace guimut
