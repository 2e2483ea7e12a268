#include "Platform/Sandbox.h"

#include "Platform/linux/Spawn.h"
#include "Platform/linux/Supervisor/Messages.h"
#include "Support/Error.h"
#include "Support/Installation.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Program.h"

#include <thread>

#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace guimut {
namespace {

using Words = std::vector<std::string>;

constexpr const char *temporaryFolders[] = {"/tmp", "/var/tmp", "/dev/shm"};
/// Tells a guimut that runs in a sandbox, as `replay` does in a campaign, the folder of that run.
constexpr const char *outerFolderVariable = "GUIMUT_SANDBOX";

fs::path standInFor(const char *temporary, const fs::path &folder) {
  return folder / "private" / replaced(temporary + 1, "/", "-");
}

Words bubblewrapStart() {
  const llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName("bwrap");
  if (!program)
    return {};
  return {*program, "--unshare-ipc", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"};
}

Enforcement findEnforcement() {
  if (Words words = bubblewrapStart(); !words.empty()) {
    words.emplace_back("/bin/true");
    const std::optional<Ending> ending = expectedToOptional(
        runProcess({.arguments = words, .environment = {{"LD_PRELOAD", ""}}, .timeout = 60}));
    if (ending && ending->succeeded())
      return Enforcement::Namespaces;
  }
  // Version 1 lets no file move between folders, which builds do.
  return landlockVersion() >= 2 ? Enforcement::Landlock : Enforcement::None;
}

/// A folder of the run's takes the place of each one that holds such a path. It gets a copy of that
/// path, and has the other entries mounted in it.
void addSeparatePaths(const std::set<fs::path> &paths, const fs::path &runFolder, Words &words) {
  // Another run may be damaging the workspace, in which case this one is repeated anyway.
  std::error_code gone;
  std::set<fs::path> folders;
  for (const fs::path &path : paths)
    if (fs::is_directory(path.parent_path(), gone))
      folders.insert(path.parent_path());
  for (const auto &[number, folder] : llvm::enumerate(folders)) {
    const fs::path own = runFolder / "separate" / std::to_string(number);
    fs::create_directories(own, gone);
    words.insert(words.end(), {"--bind", own, folder});
    for (const fs::directory_entry &entry : fs::directory_iterator(folder, gone))
      if (paths.contains(entry) || entry.is_symlink(gone))
        fs::copy(entry, own / entry.path().filename(),
                 fs::copy_options::recursive | fs::copy_options::copy_symlinks, gone);
      else
        words.insert(words.end(), {"--bind-try", entry.path(), entry.path()});
  }
}

Words bubblewrapCommand(const SandboxOptions &options, const fs::path &folder) {
  Words words = bubblewrapStart();
  // The new /dev has a /dev/shm of its own.
  for (const char *temporary : {"/tmp", "/var/tmp"})
    if (fs::is_directory(temporary))
      words.insert(words.end(), {"--tmpfs", realPath(temporary)});
  // The sockets in /run lead to the machine's services.
  const bool offline = !options.permissions.network;
  if (offline)
    words.insert(words.end(), {"--unshare-net", "--tmpfs", "/run"});
  // In this order a folder comes before what is in it.
  std::map<fs::path, const char *> mounts;
  for (const fs::path &path : options.visible)
    if ((!temporaryEntryOf(path).empty() || (offline && isWithin(path, "/run"))) &&
        !options.permissions.letsWrite(path))
      mounts[path] = "--ro-bind-try";
  for (const fs::path &path : options.readOnly)
    mounts[path] = "--ro-bind-try";
  for (const std::string &path : options.permissions.write)
    mounts[path] = "--dev-bind-try";
  for (const auto &[path, option] : mounts)
    words.insert(words.end(), {option, path, path});
  addSeparatePaths(options.separate, folder, words);
  for (const fs::path &path : options.covered)
    words.insert(words.end(), {"--ro-bind", "/dev/null", path});
  words.insert(words.end(), {supervisorProgram(), serveOption});
  return words;
}

Words landlockCommand(const SandboxOptions &options) {
  Words words = {supervisorProgram(), serveOption,
                 options.permissions.network ? landlockOption : landlockOfflineOption};
  words.insert(words.end(), {"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom",
                             "/dev/tty", "/dev/ptmx", "/dev/pts"});
  // The C library keeps named semaphores there, where the relay cannot move them.
  if (llvm::none_of(options.visible, [](auto &path) { return isWithin(path, "/dev/shm"); }))
    words.emplace_back("/dev/shm");
  llvm::append_range(words, options.permissions.write);
  return words;
}

RelayOptions relayOptions(const fs::path &folder, const SandboxOptions &options,
                          Enforcement enforcement) {
  RelayOptions relayed = {options.rules, options.notesUses, enforcement != Enforcement::Namespaces};
  for (const std::string &path : options.permissions.write)
    relayed.rules.push_back({relay::Action::Keep, path});
  for (const fs::path &path : {programFolder(), libraryFolder()})
    relayed.rules.push_back({relay::Action::Keep, path});
  if (enforcement == Enforcement::Namespaces)
    return relayed;
  for (const fs::path &path : options.visible)
    if (!temporaryEntryOf(path).empty() && llvm::none_of(options.rules, [&](const PathRule &rule) {
          return isWithin(path, rule.from);
        }))
      relayed.rules.push_back({relay::Action::Keep, path});
  for (const char *temporary : temporaryFolders)
    relayed.rules.push_back({relay::Action::Move, temporary, standInFor(temporary, folder)});
  return relayed;
}

} // namespace

Enforcement availableEnforcement() {
  static const Enforcement found = findEnforcement();
  return found;
}

bool Permissions::letsWrite(const fs::path &path) const {
  return llvm::any_of(write, [&](const fs::path &open) { return isWithin(path, open); });
}

llvm::Error settlePermissions(Permissions &permissions, const fs::path &base) {
  for (llvm::StringRef folder : llvm::split(getenv("GUIMUT_ALLOW_WRITE"), ':'))
    if (!folder.empty())
      permissions.write.push_back(folder.str());
  for (std::string &folder : permissions.write) {
    folder = realPath(base / folder);
    if (std::error_code absent; !fs::exists(folder, absent))
      return makeError("cannot allow writing to " + folder + ", which does not exist");
  }
  return llvm::Error::success();
}

bool mayBeRefusal(llvm::StringRef output) {
  return output.contains("Read-only file system") ||
         (output.contains("Permission denied") && availableEnforcement() == Enforcement::Landlock);
}

fs::path temporaryEntryOf(const fs::path &path) {
  for (const fs::path temporary : temporaryFolders)
    if (path != temporary && isWithin(path, temporary))
      return temporary / *path.lexically_relative(temporary).begin();
  return {};
}

std::vector<fs::path> temporaryPathsIn(llvm::StringRef text) {
  std::vector<fs::path> paths;
  for (const std::string temporary : temporaryFolders)
    for (size_t at = 0; (at = text.find(temporary + "/", at)) != llvm::StringRef::npos; ++at) {
      const llvm::StringRef named = text.slice(at, text.find_first_of(" \t\r\n;:,\"')", at));
      const fs::path path = fs::path(named.str()).lexically_normal();
      std::error_code absent;
      if (!temporaryEntryOf(path).empty() && temporaryEntryOf(path).filename() != "." &&
          (fs::is_directory(path, absent) || fs::is_regular_file(path, absent)))
        paths.push_back(path);
    }
  return paths;
}

llvm::Expected<std::unique_ptr<Sandbox>>
Sandbox::start(const fs::path &folder, SandboxOptions options, Environment &environment) {
  std::unique_ptr<Sandbox> sandbox(new Sandbox(folder, options.permissions.enforcement()));
  if (sandbox->enforcement != Enforcement::Namespaces)
    for (const char *temporary : temporaryFolders)
      fs::create_directories(standInFor(temporary, folder));
  options.permissions.write.push_back(folder);
  options.visible.emplace_back("/tmp/.X11-unix");
  options.visible.push_back(programFolder().parent_path());
  if (const char *authority = environment.contains("XAUTHORITY") && environment["XAUTHORITY"]
                                  ? environment["XAUTHORITY"]->c_str()
                                  : getenv("XAUTHORITY"))
    options.visible.emplace_back(authority);

  if (const char *outer = getenv(outerFolderVariable); outer && options.rules.empty()) {
    // The outer run's relay is in force already, and the logs and traces belong to that run.
    options.permissions.write.emplace_back(outer);
  } else {
    environment[outerFolderVariable] = folder;
    if (llvm::Error failure =
            addRelay(environment, folder, relayOptions(folder, options, sandbox->enforcement)))
      return failure;
  }
  if (llvm::Error failure = sandbox->startServer(sandbox->enforcement == Enforcement::Namespaces
                                                     ? bubblewrapCommand(options, folder)
                                                 : sandbox->enforcement == Enforcement::Landlock
                                                     ? landlockCommand(options)
                                                     : Words{supervisorProgram(), serveOption}))
    return failure;
  return sandbox;
}

llvm::Error Sandbox::startServer(Words arguments) {
  int sockets[2] = {-1, -1};
  const bool connected = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) == 0;
  requests = Descriptor(sockets[0]);
  const Descriptor errors(memfd_create("errors", MFD_CLOEXEC));
  if (!connected || !errors)
    return makeError("cannot start a sandbox: " + llvm::sys::StrError());
  if (llvm::Error failure = spawnSupervisor(std::move(arguments), {{"LD_PRELOAD", ""}},
                                            Descriptor(sockets[1]), errors)
                                .moveInto(server))
    return failure;
  SupervisorReport ready;
  const bool answered = recv(requests.get(), &ready, sizeof ready, 0) == sizeof ready;
  if (answered && !ready.startError)
    return llvm::Error::success();
  char text[1000] = {};
  const ssize_t length = pread(errors.get(), text, sizeof text, 0);
  return makeError("cannot start a sandbox: " +
                   (answered ? "Landlock: " + llvm::sys::StrError(ready.startError)
                             : llvm::StringRef(text, std::max<ssize_t>(length, 0)).trim().str()) +
                   "; --no-sandbox runs without one, at your own risk");
}

Sandbox::~Sandbox() {
  requests = Descriptor();
  // Its commands have ended. The kernel takes a while to take namespaces down, and nothing needs
  // that.
  if (server > 0)
    std::thread([id = server] {
      llvm::sys::RetryAfterSignal(-1, waitpid, id, nullptr, 0);
    }).detach();
  if (enforcement != Enforcement::Namespaces)
    removeIpcObjects(folder);
}

llvm::Error Sandbox::launch(const Launch &launch, const Descriptor &socket,
                            const Descriptor &output) const {
  std::string text = std::to_string(launch.arguments.size()) + '\0' + launch.folder.native() + '\0';
  const Words variables = variablesWith(launch.environment);
  for (const std::string &word : llvm::concat<const std::string>(launch.arguments, variables))
    text += word + '\0';
  const Descriptor command(memfd_create("command", MFD_CLOEXEC));
  const SupervisorRequest request = {command.get(), socket.get(), output.get()};

  char byte = 0;
  iovec data = {&byte, 1};
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof request)] = {};
  const msghdr message = {nullptr, 0, &data, 1, control, sizeof control, 0};
  *CMSG_FIRSTHDR(&message) = {CMSG_LEN(sizeof request), SOL_SOCKET, SCM_RIGHTS};
  memcpy(CMSG_DATA(CMSG_FIRSTHDR(&message)), &request, sizeof request);
  if (write(command.get(), text.data(), text.size()) != std::ssize(text) ||
      sendmsg(requests.get(), &message, MSG_NOSIGNAL) != 1)
    return makeError("cannot start a process in its sandbox: " + llvm::sys::StrError());
  return llvm::Error::success();
}

Uses Sandbox::uses() const {
  PathRules back;
  for (const char *temporary : temporaryFolders)
    back.push_back({relay::Action::Move, standInFor(temporary, folder), temporary});
  return readUses(folder, back);
}

} // namespace guimut
