#pragma once

namespace guimut {

/// The socket between guimut and a warden (tools/warden). The warden sends one report when its
/// command ends, and ends all that the command left behind once guimut's side closes.
inline constexpr int wardenSocket = 3;

struct WardenReport {
  /// As from waitpid.
  int status = 0;
  /// The errno, if the command could not be started.
  int startError = 0;
};

} // namespace guimut
