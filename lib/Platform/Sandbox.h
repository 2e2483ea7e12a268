// Keeps a build, a test or an explored program from changing anything outside its own folders.
//
// There are two layers. The relay redirects paths and needs nothing of the kernel, but static
// programs bypass it. Bubblewrap or Landlock then refuses every write that is left. It guards
// against accidents, and not against a program that tries to get out.
#pragma once

#include "Platform/Relaying.h"

#include <set>

namespace guimut {

enum class Enforcement { Namespaces, Landlock, None };

/// The best that this machine allows. It is found out once, by trying.
Enforcement availableEnforcement();

/// What the user lets through.
struct Permissions {
  /// Absolute paths.
  std::vector<std::string> write = {};
  bool network = false;
  /// Do without the kernel's layer.
  bool noSandbox = false;

  bool letsWrite(const fs::path &path) const;
  Enforcement enforcement() const { return noSandbox ? Enforcement::None : availableEnforcement(); }
};

/// Adds the folders that GUIMUT_ALLOW_WRITE lists, and makes all absolute. Each must exist.
llvm::Error settlePermissions(Permissions &permissions, const fs::path &base);

/// Whether the output of a command that failed reads as if the sandbox was in its way.
bool mayBeRefusal(llvm::StringRef output);

inline constexpr const char *refusalAdvice =
    "may write only to the copy of the project and its own folders; --allow-write DIR adds one";

struct SandboxOptions {
  Permissions permissions = {};
  /// What it must still find, although the temporary folders that it may lie in are replaced.
  std::vector<fs::path> visible = {};
  /// Stays as it is, even below a folder that may be written.
  std::vector<fs::path> readOnly = {};
  /// Sockets that are not to be reached. Only namespaces can see to that.
  std::vector<fs::path> covered = {};
  /// Paths of which it gets its own version, as it does of all that is new beside them. That takes
  /// namespaces too.
  std::set<fs::path> separate = {};
  PathRules rules = {};
  bool notesUses = false;
};

/// The entry of /tmp, /var/tmp or /dev/shm that the path is in, or an empty path.
fs::path temporaryEntryOf(const fs::path &path);

/// The paths in those folders that the text names, as far as they exist.
std::vector<fs::path> temporaryPathsIn(llvm::StringRef text);

/// The commands that are launched with one sandbox share its /tmp, /var/tmp, /dev/shm and IPC. They
/// must end before it does.
class Sandbox {
public:
  /// `folder` is the run's own, and writable. `environment` gets what the commands must be given.
  static llvm::Expected<std::unique_ptr<Sandbox>>
  start(const fs::path &folder, SandboxOptions options, Environment &environment);
  ~Sandbox();

  /// Has a supervisor in the sandbox run the command (see linux/Supervisor).
  llvm::Error launch(const Launch &launch, const Descriptor &socket,
                     const Descriptor &output) const;

  /// With notesUses: all that its commands have used so far.
  Uses uses() const;

private:
  Sandbox(fs::path folder, Enforcement enforcement)
      : folder(std::move(folder)), enforcement(enforcement) {}
  llvm::Error startServer(std::vector<std::string> arguments);

  fs::path folder;
  Enforcement enforcement;
  /// The process id of the supervisor that stays in the sandbox.
  int server = 0;
  Descriptor requests;
};

} // namespace guimut
