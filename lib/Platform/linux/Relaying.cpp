#include "Platform/Relaying.h"

#include "Support/Installation.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>

namespace guimut {
namespace {

fs::path useLogIn(const fs::path &folder) { return folder / "uses"; }
fs::path ipcLogIn(const fs::path &folder) { return folder / "ipc-objects"; }

/// Nine digits, so that it fits a key.
std::string ipcSaltOf(const fs::path &folder) {
  return std::to_string(100'000'000 + llvm::xxh3_64bits(folder.native()) % 900'000'000);
}

void appendTo(Environment &environment, const char *name, const std::string &entry) {
  const std::string old = environment.contains(name) ? environment[name].value_or("")
                                                     : llvm::StringRef(getenv(name)).str();
  if (old.find(entry) == std::string::npos)
    environment[name] = old.empty() ? entry : old + ":" + entry;
}

void readRecords(const fs::path &log, llvm::function_ref<void(relay::Use, llvm::StringRef)> take) {
  const std::string records = readFileOrEmpty(log);
  for (llvm::StringRef record : llvm::split(records, '\0'))
    if (!record.empty())
      take(static_cast<relay::Use>(record.front()), record.drop_front());
}

} // namespace

llvm::Error addRelay(Environment &environment, const fs::path &folder,
                     const RelayOptions &options) {
  std::string entries = formatRules(options.rules);
  auto add = [&](const std::string &name, const std::string &value) {
    entries += name + "=" + value + '\0';
  };
  if (options.notesUses)
    add(relay::useLogEntry, useLogIn(folder));
  if (options.separatesIpc) {
    add(relay::ipcLogEntry, ipcLogIn(folder));
    add(relay::ipcSaltEntry, ipcSaltOf(folder));
  }
  for (const auto &[name, value] : environment)
    if (value && relay::isRelayed(name))
      add(name, *value);
  const fs::path link = folder / relay::libraryName;
  add(relay::linkEntry, link);
  if (llvm::Error failure = writeFile(fs::path(link) += relay::fileSuffix, entries + '\0'))
    return failure;
  fs::create_symlink(libraryFolder() / relay::libraryName, link);
  appendTo(environment, "LD_PRELOAD", link);
  appendTo(environment, "ASAN_OPTIONS", "verify_asan_link_order=0");
  return llvm::Error::success();
}

void Uses::add(Uses more) {
  for (auto set : {&Uses::looked, &Uses::read, &Uses::written, &Uses::loaded, &Uses::variables})
    (this->*set).merge(more.*set);
  network |= more.network;
}

bool Uses::wroteWithin(const std::string &path) const {
  const auto below = written.lower_bound(path + "/");
  return written.contains(path) || (below != written.end() && below->starts_with(path + "/"));
}

Uses readUses(const fs::path &folder, const PathRules &rules) {
  Uses uses;
  readRecords(useLogIn(folder), [&](relay::Use use, llvm::StringRef subject) {
    std::string path = subject.str();
    for (const PathRule &rule : rules)
      if (llvm::StringRef rest = subject; rest.consume_front(rule.from.native() + "/"))
        path = rule.to / rest.str();
    if (use == relay::Use::Network)
      uses.network = true;
    else if (use == relay::Use::Run)
      uses.loaded.insert(fs::path(path).lexically_normal());
    else
      (use == relay::Use::Look    ? uses.looked
       : use == relay::Use::Read  ? uses.read
       : use == relay::Use::Write ? uses.written
                                  : uses.variables)
          .insert(std::move(path));
  });
  return uses;
}

void removeIpcObjects(const fs::path &folder) {
  readRecords(ipcLogIn(folder), [](relay::Use kind, llvm::StringRef number) {
    int id = 0;
    if (number.getAsInteger(10, id))
      return;
    if (kind == relay::Use::SharedMemory)
      shmctl(id, IPC_RMID, nullptr);
    else if (kind == relay::Use::Semaphores)
      semctl(id, 0, IPC_RMID);
    else
      msgctl(id, IPC_RMID, nullptr);
  });
  std::error_code absent;
  for (const fs::path &path : fs::directory_iterator("/dev/shm", absent))
    if (path.filename().native().starts_with("sem." + ipcSaltOf(folder)))
      fs::remove(path, absent);
}

} // namespace guimut
