#include "Platform/Display.h"

#include "Platform/Desktop.h"
#include "Platform/Interrupt.h"
#include "Support/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/RandomNumberGenerator.h"

#include <algorithm>

#include <X11/Xauth.h>
#include <poll.h>
#include <xcb/xcb.h>
#include <xcb/xcbext.h>

namespace guimut {
namespace {

constexpr int timeoutSeconds = 60;

template <class Reply> using Owned = std::unique_ptr<Reply, decltype(&free)>;

/// Null if the server is gone or stuck. XCB's own functions would wait for ever.
template <class Reply, class Cookie> Owned<Reply> await(xcb_connection_t *connection, Cookie sent) {
  void *reply = nullptr;
  xcb_flush(connection);
  pollfd event = {xcb_get_file_descriptor(connection), POLLIN, 0};
  while (!xcb_poll_for_reply(connection, sent.sequence, &reply, nullptr) &&
         poll(&event, 1, timeoutSeconds * 1000) > 0) {
  }
  return {static_cast<Reply *>(reply), free};
}

const xcb_screen_t &screenOf(xcb_connection_t *connection) {
  return *xcb_setup_roots_iterator(xcb_get_setup(connection)).data;
}

/// The one entry holds for any address and display number, since the server has yet to pick one.
llvm::Error writeAuthority(const fs::path &path, const xcb_auth_info_t &access) {
  Xauth entry{};
  entry.family = FamilyWild;
  entry.name_length = access.namelen;
  entry.name = access.name;
  entry.data_length = access.datalen;
  entry.data = access.data;
  FILE *file = fopen(path.c_str(), "we");
  const bool written = file && XauWriteAuth(file, &entry);
  if (!file || fclose(file) != 0 || !written)
    return makeError("cannot write " + path.string() + ": " + llvm::sys::StrError());
  return llvm::Error::success();
}

/// Its hints say that the user has placed it, so that no window manager asks where it goes.
xcb_window_t makeTrialWindow(xcb_connection_t *connection) {
  const xcb_window_t window = xcb_generate_id(connection);
  xcb_create_window(connection, XCB_COPY_FROM_PARENT, window, screenOf(connection).root, 0, 0, 50,
                    50, 0, XCB_WINDOW_CLASS_INPUT_OUTPUT, XCB_COPY_FROM_PARENT, 0, nullptr);
  constexpr uint32_t userPosition = 1;
  const uint32_t hints[18] = {userPosition};
  xcb_change_property(connection, XCB_PROP_MODE_REPLACE, window, XCB_ATOM_WM_NORMAL_HINTS,
                      XCB_ATOM_WM_SIZE_HINTS, 32, std::size(hints), hints);
  return window;
}

Environment displayVariables(const std::string &name, const fs::path &authority) {
  Environment variables = {{"DISPLAY", name},
                           {"XAUTHORITY", authority},
                           {"GDK_BACKEND", "x11"},
                           {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                           {"NO_AT_BRIDGE", "1"},
                           {"GSETTINGS_BACKEND", "memory"},
                           {"WAYLAND_DISPLAY", {}},
                           {"XDG_SESSION_TYPE", "x11"},
                           {"SESSION_MANAGER", {}},
                           {"DBUS_STARTER_ADDRESS", {}},
                           {"DBUS_STARTER_BUS_TYPE", {}},
                           {"AT_SPI_BUS_ADDRESS", {}}};
  // Xvfb has no graphics card, and OpenGL without one is slow where it is installed at all.
  if (!getenv(rendererVariable) && !getenv("QSG_RHI_BACKEND"))
    variables[rendererVariable] = "software";
  if (llvm::StringRef(getenv("QT_QPA_PLATFORM")).starts_with("wayland"))
    variables["QT_QPA_PLATFORM"] = "xcb";
  return variables;
}

} // namespace

llvm::Expected<std::unique_ptr<Display>> Display::start(const fs::path &folder,
                                                        const DisplayOptions &options) {
  if (!llvm::sys::findProgramByName("Xvfb"))
    return makeError("Xvfb is not installed; on Debian it is in the package xvfb");
  std::string scheme = "MIT-MAGIC-COOKIE-1";
  std::string cookie(16, '\0');
  if (std::error_code problem = llvm::getRandomBytes(cookie.data(), cookie.size()))
    return llvm::errorCodeToError(problem);
  xcb_auth_info_t access = {static_cast<int>(scheme.size()), scheme.data(),
                            static_cast<int>(cookie.size()), cookie.data()};
  const fs::path authority = folder / "Xauthority";
  // If this fails, writing the file says why.
  std::error_code reportedLater;
  fs::create_directories(folder, reportedLater);
  if (llvm::Error failure = writeAuthority(authority, access))
    return failure;

  // The server picks a free number and prints it once it listens. It shares no memory, because its
  // clients have IPC of their own, where the same number means another segment.
  std::string name;
  auto server =
      Process::start({.arguments = {"Xvfb", "-displayfd", "1", "-screen", "0",
                                    options.screen + "x24", "-dpi", "96", "-nolisten", "tcp",
                                    "-noreset", "-extension", "MIT-SHM", "-auth", authority},
                      .timeout = timeoutSeconds,
                      .onLine = [&name](llvm::StringRef line) {
                        if (!line.empty() && llvm::all_of(line, llvm::isDigit))
                          name = ":" + line.str();
                        return !name.empty();
                      }});
  if (!server)
    return server.takeError();
  llvm::Expected<Ending> ready = (*server)->wait();
  if (!ready)
    return ready.takeError();
  if (ready->kind != Ending::StoppedAtLine)
    return makeError("Xvfb did not start: it " + ready->describe() + "\n" + ready->output);

  std::unique_ptr<Display> display(new Display);
  display->server = std::move(*server);
  display->variables = displayVariables(name, authority);
  display->connection = xcb_connect_to_display_with_auth_info(name.c_str(), &access, nullptr);
  if (!display->isAlive())
    return makeError("Xvfb started on " + name + " but does not answer");
  if (!options.windowManager.empty())
    if (llvm::Error failure = display->startWindowManager(options.windowManager, folder))
      return failure;
  return display;
}

llvm::Error Display::startWindowManager(const std::string &command, const fs::path &home) {
  Environment environment;
  if (llvm::Error failure = makePrivateHome(home).moveInto(environment))
    return failure;
  environment.insert(variables.begin(), variables.end());
  // Nobody reads its output later, and a full pipe would stall it.
  auto process = Process::start({.arguments = shellCommand("exec >/dev/null 2>&1\n" + command),
                                 .environment = std::move(environment)});
  if (!process)
    return process.takeError();
  windowManager = std::move(*process);
  const xcb_window_t root = screenOf(connection).root;
  const auto began = std::chrono::steady_clock::now();
  auto waitFor = [&](xcb_window_t window, auto isReady) {
    for (; isAlive() && !interruptSignal() && secondsSince(began) < timeoutSeconds;
         poll(nullptr, 0, 20))
      if (const auto attributes = await<xcb_get_window_attributes_reply_t>(
              connection, xcb_get_window_attributes(connection, window));
          attributes && isReady(*attributes))
        return true;
    return false;
  };
  // A window manager claims the display some time before it handles windows, and may miss the first
  // request. So it is asked to show a window until it does.
  const xcb_window_t trial = makeTrialWindow(connection);
  const bool isReady = waitFor(root,
                               [](auto &now) {
                                 return now.all_event_masks & XCB_EVENT_MASK_SUBSTRUCTURE_REDIRECT;
                               }) &&
                       waitFor(trial, [&](auto &now) {
                         if (now.map_state == XCB_MAP_STATE_UNMAPPED)
                           xcb_map_window(connection, trial);
                         return now.map_state != XCB_MAP_STATE_UNMAPPED;
                       });
  xcb_destroy_window(connection, trial);
  if (isReady && isAlive())
    return llvm::Error::success();
  return makeError("the window manager '" + command + "' did not take over the display");
}

Display::~Display() { xcb_disconnect(connection); }

bool Display::isAlive() {
  return !xcb_connection_has_error(connection) && !(windowManager && windowManager->hasEnded()) &&
         await<xcb_get_input_focus_reply_t>(connection, xcb_get_input_focus(connection));
}

bool Display::reset() {
  if (!isAlive())
    return false;
  const xcb_screen_t &screen = screenOf(connection);
  xcb_warp_pointer(connection, XCB_NONE, screen.root, 0, 0, 0, 0, screen.width_in_pixels / 2,
                   screen.height_in_pixels / 2);
  if (!windowManager)
    xcb_set_input_focus(connection, XCB_INPUT_FOCUS_NONE, XCB_INPUT_FOCUS_POINTER_ROOT,
                        XCB_CURRENT_TIME);
  const auto pointer =
      await<xcb_query_pointer_reply_t>(connection, xcb_query_pointer(connection, screen.root));
  const auto keyboard = await<xcb_query_keymap_reply_t>(connection, xcb_query_keymap(connection));
  return pointer && pointer->mask == 0 && keyboard &&
         std::ranges::all_of(keyboard->keys, [](uint8_t held) { return held == 0; });
}

llvm::Expected<Environment> makePrivateHome(const fs::path &folder) {
  Environment variables = {
      {"HOME", folder / "home"}, {"TMPDIR", folder / "tmp"}, {"XDG_RUNTIME_DIR", folder / "run"}};
  for (const auto &[name, path] : variables) {
    std::error_code problem;
    fs::create_directories(*path, problem);
    if (problem)
      return makeError("cannot make " + *path + ": " + problem.message());
    fs::permissions(*path, fs::perms::owner_all, problem);
  }
  for (const char *name :
       {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "TMP", "TEMP"})
    variables[name] = std::nullopt;
  // Test harnesses that were installed for the user must still be found.
  if (const char *home = getenv("HOME"); home && !getenv("PYTHONUSERBASE"))
    variables["PYTHONUSERBASE"] = fs::path(home) / ".local";
  return variables;
}

} // namespace guimut
