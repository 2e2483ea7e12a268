#pragma once

#include "Platform/Process.h"

struct xcb_connection_t;

namespace guimut {

struct DisplayOptions {
  std::string screen = "1280x1024";
  /// A shell command, or empty for none.
  std::string windowManager = {};
};

/// An Xvfb that only programs with its environment can use. It ends with this object.
class Display {
public:
  /// The access cookie is kept in `folder`, which should be private.
  static llvm::Expected<std::unique_ptr<Display>> start(const fs::path &folder,
                                                        const DisplayOptions &options = {});
  ~Display();

  /// Sends Qt and GTK programs here, and keeps them from the user's desktop session.
  const Environment &environment() const { return variables; }

  /// Whether the server answers and its window manager runs.
  bool isAlive();

  /// Puts the pointer and the focus back as they were at the start. False if that is not enough,
  /// as when a test left a key held down: the next test then needs a new display.
  bool reset();

private:
  Display() = default;
  llvm::Error startWindowManager(const std::string &command, const fs::path &home);

  std::unique_ptr<Process> server;
  std::unique_ptr<Process> windowManager;
  xcb_connection_t *connection = nullptr;
  Environment variables;
};

/// Makes a home, a temporary and a runtime folder in `folder`, and gives the variables for them.
llvm::Expected<Environment> makePrivateHome(const fs::path &folder);

/// Through the system's bus a button could end the machine's services, and through an agent use the
/// user's keys. These variables leave it neither.
inline Environment withoutServices() {
  return {{"DBUS_SYSTEM_BUS_ADDRESS", "disabled:"}, {"SSH_AUTH_SOCK", std::nullopt}};
}

} // namespace guimut
