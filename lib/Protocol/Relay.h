// The relay is a library that guimut preloads into each process of a build or a test. It leads
// paths of the user's project into the copy, notes what the process uses, and answers getenv for
// what a harness such as lit dropped. It enforces nothing: that is the kernel's part
// (Platform/Sandbox.h).
//
// It is preloaded through a link in a run's folder, and reads its settings from a file beside that
// link, because LD_PRELOAD is the one variable that harnesses pass on.
#pragma once

#include <string_view>

namespace guimut::relay {

inline constexpr std::string_view libraryName = "libguimut-relay.so";
/// Holds NAME=VALUE entries, each ended by a zero byte, and then one more zero byte.
inline constexpr std::string_view fileSuffix = ".variables";

inline bool isRelayed(std::string_view name) {
  return name.starts_with("GUIMUT_") || name == "HOME" || name == "XAUTHORITY";
}

/// What happens to a path in or below the folder `from` of a rule.
enum class Action : char {
  /// It stays as it is, unless a link on the way leads under another rule. With a `to`, the folder
  /// is guimut's own and has no such link.
  Keep = 'k',
  /// It leads to the same place below `to`.
  Move = 'm',
  /// Writing goes below `to`. Reading finds what was written there, or else the original.
  Overlay = 'o',
  /// Where it does not exist, reading finds the same place below `to`.
  Borrow = 'b',
};

/// Each such entry holds an action, `from`, ruleSeparator and `to`. The first that fits counts.
inline constexpr const char *ruleEntry = "rule";
inline constexpr char ruleSeparator = '\x1f';

/// Names the link, so that the relay can be put back into an environment that has lost it.
inline constexpr const char *linkEntry = "link";

enum class Use : char {
  Look = 'l',
  Read = 'r',
  Write = 'w',
  /// A program or a shared library that was loaded.
  Run = 'x',
  /// A name that was given to getenv.
  Variable = 'v',
  /// A host was looked up or connected to.
  Network = 'n',
  /// The ids of System V objects that were made.
  SharedMemory = 'M',
  Semaphores = 'S',
  Queue = 'Q',
};

/// Before a program's name among the variables: it was looked up in PATH.
inline constexpr std::string_view searchedPrefix = "PATH:";

/// Names a file that gets a record for each use: its letter, its subject and a zero byte.
inline constexpr const char *useLogEntry = "use-log";
/// Set where a run has no IPC of its own. It names a log as above for System V objects, and a
/// number that sets this run's keys and semaphore names apart from all others.
inline constexpr const char *ipcLogEntry = "ipc-log";
inline constexpr const char *ipcSaltEntry = "ipc-salt";

} // namespace guimut::relay
