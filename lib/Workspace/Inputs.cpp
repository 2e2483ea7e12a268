#include "Workspace/Inputs.h"

#include "Model/JsonFields.h"
#include "Platform/FileStatus.h"
#include "Support/FileTree.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Program.h"

namespace guimut {
namespace {

constexpr auto inputFields = [](auto &inputs, auto field) {
  field("read", inputs.read);
  field("looked", inputs.looked);
  field("variables", inputs.variables);
};

bool isInAny(llvm::StringRef path, std::initializer_list<llvm::StringRef> folders) {
  return llvm::any_of(folders, [&](llvm::StringRef folder) {
    llvm::StringRef rest = path;
    return rest.consume_front(folder) && (rest.empty() || rest.starts_with("/"));
  });
}

bool isVolatile(llvm::StringRef path) {
  return llvm::is_contained({"/tmp", "/var/tmp", "/dev/shm"}, path) ||
         (isInAny(path, {"/proc", "/sys", "/dev", "/run", "/var/run", "/var/cache", "/var/lib/dbus",
                         "/etc/machine-id", "/etc/hostname", "/etc/hosts", "/etc/resolv.conf",
                         "/etc/mtab", "/tmp/.X11-unix"}) &&
          !isInAny(path, {"/dev/shm", "/run/media"}));
}

/// Those that guimut replaces, and those that tell one terminal or user from the next.
bool isSessionVariable(llvm::StringRef name) {
  return name.starts_with("SSH_") || name.starts_with("XDG_SESSION_") ||
         llvm::is_contained({"_",
                             "PWD",
                             "OLDPWD",
                             "SHLVL",
                             "TERM",
                             "COLORTERM",
                             "NO_COLOR",
                             "COLUMNS",
                             "LINES",
                             "DISPLAY",
                             "XAUTHORITY",
                             "WAYLAND_DISPLAY",
                             "TMPDIR",
                             "TMP",
                             "TEMP",
                             "XDG_RUNTIME_DIR",
                             "DBUS_SESSION_BUS_ADDRESS",
                             "SESSION_MANAGER",
                             "USER",
                             "USERNAME",
                             "LOGNAME",
                             "MAIL"},
                            name);
}

/// These differ in each job, so they count only where they are named.
bool isOfCiJob(llvm::StringRef name) {
  return llvm::any_of(
      std::array{"GITHUB_", "RUNNER_", "ACTIONS_", "GITLAB_", "CI_", "SLURM_", "HOSTNAME"},
      [&](const char *start) { return name.starts_with(start); });
}

const llvm::StringMap<std::string> &inheritedVariables() {
  static const llvm::StringMap<std::string> variables = [] {
    llvm::StringMap<std::string> found;
    for (const std::string &entry : variablesWith({}))
      if (const auto [name, value] = llvm::StringRef(entry).split('='); !isSessionVariable(name))
        found[name] = value;
    return found;
  }();
  return variables;
}

/// Empty if there is nothing, as for most paths that a build tries.
std::string describeEntry(const std::string &path, FileStatus &status) {
  status = statusOf(path);
  std::error_code gone;
  std::string target = status.isLink() ? fs::read_symlink(path, gone).native() : "";
  if (status.isLink())
    status = statusOf(path, Links::Follow);
  if (!status.exists())
    return target;
  return target + (status.isExecutable() ? " x " : " ") +
         (status.isFile() ? std::to_string(status.size) : "other");
}

} // namespace

bool isSystemPath(llvm::StringRef path) {
  return isInAny(path, {"/usr", "/lib", "/lib64", "/bin", "/sbin"}) &&
         !isInAny(path, {"/usr/local", "/usr/src"});
}

void followSearchPath(Uses &uses) {
  llvm::SmallVector<llvm::StringRef> folders;
  llvm::StringRef(getenv("PATH")).split(folders, ':');
  for (const std::set<std::string> *paths : {&uses.read, &uses.looked})
    for (llvm::StringRef path : *paths)
      if (const auto [folder, name] = path.rsplit('/'); llvm::is_contained(folders, folder))
        uses.variables.insert(std::string(relay::searchedPrefix) += name);
  uses.variables.erase("PATH");
}

void Inputs::add(const Uses &uses, llvm::function_ref<bool(const std::string &)> counts) {
  for (const std::set<std::string> *paths : {&uses.read, &uses.loaded, &uses.looked})
    for (const std::string &path : *paths)
      if (!isVolatile(path) && !uses.written.contains(path) && counts(path))
        (paths == &uses.looked ? looked : read).insert(validUtf8(path));
  for (const std::string &name : uses.variables)
    variables.insert(validUtf8(name));
}

void Inputs::move(const fs::path &from, const fs::path &to, const fs::path &staying) {
  const PathRules rules = {{relay::Action::Move, from, to}, {relay::Action::Keep, staying}};
  for (std::set<std::string> *paths : {&read, &looked})
    for (const std::string &path : std::exchange(*paths, {}))
      paths->insert(movePaths(path, rules));
}

llvm::json::Value toJSON(const Inputs &inputs) { return writeFields(inputs, inputFields); }

bool fromJSON(const llvm::json::Value &value, Inputs &inputs, llvm::json::Path path) {
  return readFields(value, inputs, path, inputFields);
}

std::set<std::string> InputDigester::variablesNamedIn(llvm::StringRef text) {
  const llvm::StringMap<std::string> &variables = inheritedVariables();
  std::set<std::string> named;
  for (size_t at = 0; (at = text.find_first_of("${(\"'", at)) != llvm::StringRef::npos;) {
    const llvm::StringRef name = text.substr(++at).take_while(
        [](char letter) { return llvm::isAlnum(letter) || letter == '_'; });
    if (variables.contains(name))
      named.insert(name.str());
    // The rest of the name may be added to it.
    if (name.size() > 2 && name.ends_with("_"))
      for (llvm::StringRef known : variables.keys())
        if (known.starts_with(name))
          named.insert(known.str());
  }
  return named;
}

const InputDigester::File &InputDigester::fileAt(const std::string &path) {
  constexpr int64_t largestRead = 1 << 30, largestScript = 1 << 20;
  const auto [entry, isNew] = files.try_emplace(path);
  File &file = entry->second;
  FileStatus status;
  if (isNew)
    file.digest = describeEntry(path, status);
  if (!isNew || file.digest.empty())
    return file;
  // A package's files have the same times on every machine, and are many and large.
  if (status.isFile() && (isSystemPath(path) || status.size > largestRead)) {
    file.digest += " " + std::to_string(status.modified / nanosecondsPerSecond);
  } else if (status.isFile() && status.size <= largestScript) {
    const std::string bytes = readFileOrEmpty(path);
    file.digest += digest(bytes);
    if (bytes.find('\0') == std::string::npos)
      file.variables = variablesNamedIn(bytes);
  } else {
    file.digest += digestOfPath(path);
  }
  return file;
}

std::string InputDigester::ofFiles(const Inputs &inputs,
                                   llvm::function_ref<bool(const std::string &)> counts,
                                   Spelling spell) {
  // What is missing adds nothing, since runs differ in the temporary names that they try.
  std::multiset<std::string> entries;
  auto add = [&](const std::string &path, const std::string &state) {
    if (!state.empty())
      entries.insert(spell ? spell(path) + spell(state) : path + state);
  };
  for (const std::string &path : inputs.read)
    if (counts(path))
      add(path, fileAt(path).digest);
  for (const std::string &path : inputs.looked)
    if (FileStatus status; counts(path) && !inputs.read.contains(path))
      add(path, describeEntry(path, status));
  return digest(llvm::join(entries, ""));
}

std::string InputDigester::ofVariablesNamedIn(const std::string &script, Spelling spell) {
  return ofVariables({}, fileAt(script).variables, spell);
}

std::string InputDigester::ofVariables(const Inputs &inputs, const std::set<std::string> &named,
                                       Spelling spell) {
  std::set<std::string> names = inputs.variables;
  names.insert(named.begin(), named.end());
  names.insert({"LD_LIBRARY_PATH", "LD_PRELOAD"});
  for (const std::string &path : inputs.read)
    names.insert(fileAt(path).variables.begin(), fileAt(path).variables.end());
  if (names.contains(allVariables))
    for (llvm::StringRef name : inheritedVariables().keys())
      if (!isOfCiJob(name))
        names.insert(name.str());
  if (!inputs.variables.contains("PATH"))
    names.erase("PATH");
  // A test has a home of its own, and what a build reads in the user's counts by itself.
  if (spell)
    names.erase("HOME");
  std::string text;
  for (llvm::StringRef name : names)
    if (name.consume_front(relay::searchedPrefix)) {
      if (const llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(name))
        text += (spell ? spell(*program) : *program) + '\0';
    } else if (const auto found = inheritedVariables().find(name);
               found != inheritedVariables().end()) {
      text += name.str() + "=" + (spell ? spell(found->second) : found->second) + '\0';
    }
  return digest(text);
}

} // namespace guimut
