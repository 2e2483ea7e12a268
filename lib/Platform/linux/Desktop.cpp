#include "Platform/Desktop.h"

#include "Platform/Display.h"
#include "Platform/TemporaryFolder.h"
#include "Support/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"

#include <unistd.h>

namespace guimut {
namespace {

/// The lightest come first. None of them asks the user where to place a window, or tiles them.
std::vector<std::string> installedWindowManagers() {
  std::vector<std::string> found;
  for (const char *name : {"openbox", "jwm", "icewm", "pekwm", "fluxbox", "blackbox", "metacity",
                           "marco", "xfwm4", "kwin_x11"})
    if (llvm::sys::findProgramByName(name))
      found.emplace_back(name);
  return found;
}

Desktop tryDesktop() {
  Desktop working;
  const std::optional<TemporaryFolder> folder =
      expectedToOptional(TemporaryFolder::make("guimut-desktop"));
  if (!folder)
    return working;
  for (const std::string &name : installedWindowManagers())
    if (working.windowManager.empty() &&
        !errorToBool(Display::start(folder->path(), {.windowManager = name}).takeError()))
      working.windowManager = name;
  Environment environment;
  working.sessionBus =
      installedDesktop().sessionBus &&
      !errorToBool(makePrivateHome(folder->path()).moveInto(environment)) &&
      !errorToBool(startSessionBus(folder->path(), nullptr, environment).takeError());
  return working;
}

std::string busAddressOf(const fs::path &socket) {
  std::string address = "unix:path=";
  for (const char letter : socket.native())
    address += llvm::isAlnum(letter) || llvm::StringRef("/-_.").contains(letter)
                   ? std::string(1, letter)
                   : "%" + llvm::toHex(llvm::StringRef(&letter, 1));
  return address;
}

} // namespace

void Desktop::add(const Desktop &more) {
  if (windowManager.empty())
    windowManager = more.windowManager;
  sessionBus |= more.sessionBus;
  openGl |= more.openGl;
}

Desktop installedDesktop() {
  const std::vector<std::string> managers = installedWindowManagers();
  return {managers.empty() ? "" : managers.front(),
          static_cast<bool>(llvm::sys::findProgramByName("dbus-daemon"))};
}

const Desktop &availableDesktop() {
  static const Desktop found = tryDesktop();
  return found;
}

llvm::Expected<std::unique_ptr<Process>>
startSessionBus(const fs::path &folder, const Sandbox *sandbox, Environment &environment) {
  constexpr double timeoutSeconds = 60;
  const llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName("dbus-daemon");
  if (!program)
    return makeError("dbus-daemon is not installed; on Debian it is in the package dbus-daemon");
  const std::string address = busAddressOf(folder / "bus");
  environment[sessionBusVariable] = address;
  // Nobody reads its output once it listens, and a full pipe would stall it and its services.
  const fs::path log = folder / "bus.log";
  Launch launch = {
      .arguments = shellCommand(
          R"(exec "$0" --session --nofork --address="$1" --print-address=3 3>&1 >"$2" 2>&1)"),
      .folder = folder,
      .environment = environment,
      .sandbox = sandbox,
      .timeout = timeoutSeconds,
      .onLine = [](llvm::StringRef line) { return line.starts_with("unix:"); }};
  launch.arguments.insert(launch.arguments.end(), {*program, address, log});
  // The desktop's services are no part of the test, so the probe stays out of them.
  launch.environment["LD_PRELOAD"] = std::nullopt;
  llvm::Expected<std::unique_ptr<Process>> bus = Process::start(std::move(launch));
  if (!bus)
    return bus;
  llvm::Expected<Ending> ready = (*bus)->wait();
  if (!ready)
    return ready.takeError();
  if (ready->kind != Ending::StoppedAtLine)
    return makeError("dbus-daemon did not start: it " + ready->describe() + "\n" + ready->output +
                     readFileOrEmpty(log));
  return bus;
}

std::vector<fs::path> usersBusSockets() {
  const llvm::StringRef named = llvm::StringRef(getenv(sessionBusVariable)).split("path=").second;
  std::vector<fs::path> sockets;
  std::error_code absent;
  for (const std::string &path : {named.substr(0, named.find_first_of(",;")).str(),
                                  llvm::StringRef(getenv("XDG_RUNTIME_DIR")).str() + "/bus",
                                  "/run/user/" + std::to_string(getuid()) + "/bus"})
    if (fs::is_socket(path, absent) && !llvm::is_contained(sockets, realPath(path)))
      sockets.push_back(realPath(path));
  return sockets;
}

bool mayLeadToUsersBus(const std::optional<std::string> &address) {
  // Without an address, a program searches.
  if (!address || address->empty() || address->find("/run/user/") != std::string::npos)
    return true;
  const llvm::StringRef own = llvm::StringRef(getenv(sessionBusVariable)).split(',').first;
  const std::string runtime = llvm::StringRef(getenv("XDG_RUNTIME_DIR")).str();
  return (!own.empty() && llvm::StringRef(*address).contains(own)) ||
         (!runtime.empty() && llvm::StringRef(*address).contains(runtime + "/bus"));
}

} // namespace guimut
