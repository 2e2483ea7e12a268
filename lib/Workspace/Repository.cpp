#include "Workspace/Repository.h"

#include "Emit/Emit.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <set>

namespace guimut {
namespace {

/// What a script of git commands prints, or nothing if it fails.
std::optional<std::string> runGit(const fs::path &folder, const std::string &script) {
  Environment environment = withoutGitVariables();
  environment["GIT_OPTIONAL_LOCKS"] = "0";
  const std::optional<Ending> ending = expectedToOptional(runProcess(
      {.arguments = shellCommand(
           "exec 2>/dev/null; git() { command git -c core.fsmonitor=false \"$@\"; }\n" + script),
       .folder = folder,
       .environment = environment,
       .outputLimit = 1 << 30}));
  return ending && ending->succeeded() ? std::optional(ending->output) : std::nullopt;
}

/// What git says of a repository, in the forms that its commands print.
struct RepositoryState {
  std::string top, objects, shallow, exclude, branch, commit, references, settings, index, modified;
};

std::optional<RepositoryState> readRepository(const fs::path &folder) {
  constexpr llvm::StringRef separator("\0\1\0", 3);
  const std::optional<std::string> answer = runGit(folder, R"(
next() { printf '\0\1\0'; }
git rev-parse --show-toplevel --git-path objects --git-path shallow --git-path info/exclude || exit
next; git symbolic-ref -q HEAD
next; git rev-parse -q --verify HEAD
next; git show-ref
next; git config -z --get-regexp '^(core\.(abbrev|autocrlf|eol|filemode|symlinks)|user\.(name|email)|remote\..*\.(url|fetch)|branch\..*\.(remote|merge)|submodule\..*\.(url|active))$'
next; git ls-files -z --stage
next; git ls-files -z --modified)");
  llvm::SmallVector<llvm::StringRef> parts, paths;
  if (answer)
    llvm::StringRef(*answer).split(parts, separator);
  if (parts.size() != 7)
    return std::nullopt;
  parts[0].split(paths, '\n');
  paths.resize(4);
  auto path = [&](size_t index) { return realPath(folder / paths[index].str()); };
  return RepositoryState{path(0),
                         path(1),
                         path(2),
                         path(3),
                         parts[1].rtrim().str(),
                         parts[2].rtrim().str(),
                         parts[3].str(),
                         parts[4].str(),
                         parts[5].str(),
                         parts[6].str()};
}

std::string formatSettings(const RepositoryState &state) {
  constexpr size_t sha256Digits = 64;
  std::string text =
      state.commit.size() == sha256Digits
          ? "[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n"
          : "[core]\nrepositoryformatversion = 0\n";
  text += "[gc]\nauto = 0\n";
  auto quoted = [](llvm::StringRef value) {
    return '"' + replaced(replaced(replaced(value, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") + '"';
  };
  const llvm::Regex password("://[^/]*@");
  for (llvm::StringRef entry : llvm::split(state.settings, '\0')) {
    if (entry.empty())
      continue;
    const auto [key, value] = entry.split('\n');
    const auto [place, name] = key.rsplit('.');
    const auto [section, subsection] = place.split('.');
    text += "[" + section.str() + (subsection.empty() ? "" : " " + quoted(subsection)) + "]\n" +
            name.str() + " = " + quoted(password.sub("://", value)) + "\n";
    if (section == "remote" && name == "url")
      text += "pushurl = /dev/null\n";
  }
  return text;
}

/// A build may watch these files, so one that is right keeps its time.
llvm::Error writeIfChanged(const fs::path &path, const std::string &bytes) {
  return expectedToOptional(readFile(path)) == bytes ? llvm::Error::success()
                                                     : writeFile(path, bytes);
}

/// The mutated sources, and the files that the copy leaves out, must not make it look modified.
llvm::Error writeIndex(const RepositoryState &state, const fs::path &copy) {
  const auto changed = llvm::split(state.modified, '\0');
  const std::set<llvm::StringRef> modified(changed.begin(), changed.end());
  std::string unchanged;
  for (llvm::StringRef entry : llvm::split(state.index, '\0')) {
    const auto [details, file] = entry.split('\t');
    if (std::error_code absent;
        details.ends_with(" 0") && !modified.contains(file) &&
        (isSource(file.str()) || !fs::exists(fs::symlink_status(copy / file.str(), absent))))
      unchanged += file.str() + '\0';
  }
  const fs::path lists = copy / ".git" / "guimut";
  if (expectedToOptional(readFile(lists / "index")) == state.index &&
      expectedToOptional(readFile(lists / "unchanged")) == unchanged)
    return llvm::Error::success();
  if (llvm::Error failure = writeFile(lists / "index", state.index))
    return failure;
  if (llvm::Error failure = writeFile(lists / "unchanged", unchanged))
    return failure;
  removeTree(copy / ".git" / "index");
  if (runGit(copy, R"(export GIT_DIR=.git
git update-index -z --index-info < .git/guimut/index &&
git update-index -z --assume-unchanged --stdin < .git/guimut/unchanged &&
{ git update-index -q --unmerged --refresh; true; })"))
    return llvm::Error::success();
  return makeError("git cannot make an index for the copy of the project in " + copy.string());
}

llvm::Error writeRepository(const RepositoryState &state, const fs::path &copy) {
  const fs::path folder = copy / ".git";
  for (const char *part : {"hooks", "objects/pack", "refs/heads", "refs/tags"})
    fs::create_directories(folder / part);
  const std::string branch = state.commit.empty() ? "refs/heads/main" : state.branch;
  std::map<fs::path, std::string> files = {
      {"HEAD", (branch.empty() ? state.commit : "ref: " + branch) + "\n"},
      {"config", formatSettings(state)},
      {"packed-refs", state.references},
      {"info/exclude", readFileOrEmpty(state.exclude) + "\n/" + runtimeFolderName + "/\n"},
      {"objects/info/alternates", state.objects + "\n"}};
  if (!state.branch.empty() && !state.commit.empty())
    files[state.branch] = state.commit + "\n";
  if (std::optional<std::string> shallow = expectedToOptional(readFile(state.shallow)))
    files["shallow"] = *shallow;
  else
    removeTree(folder / "shallow");
  // The file of an earlier branch would overrule the list.
  for (const fs::directory_entry &entry : fs::recursive_directory_iterator(folder / "refs"))
    if (entry.is_regular_file() && !files.contains(entry.path().lexically_relative(folder)))
      fs::remove(entry);
  for (const auto &[name, bytes] : files)
    if (llvm::Error failure = writeIfChanged(folder / name, bytes))
      return failure;
  return state.top.empty() ? llvm::Error::success() : writeIndex(state, copy);
}

bool isBelowRepository(const fs::path &folder) {
  std::error_code absent;
  return fs::exists(folder / ".git", absent) ||
         (folder.has_relative_path() && isBelowRepository(folder.parent_path()));
}

} // namespace

Environment withoutGitVariables() {
  Environment environment;
  for (const char *name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE",
                           "GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_CONFIG",
                           "GIT_PREFIX", "GIT_NAMESPACE", "GIT_SHALLOW_FILE"})
    environment[name] = std::nullopt;
  return environment;
}

fs::path findWorkTree(const fs::path &root) {
  if (std::error_code absent; fs::exists(root / ".git", absent) || !isBelowRepository(root))
    return root;
  const std::string top =
      runGit(root, "test -n \"$(git ls-files | head -n 1)\" && git rev-parse --show-toplevel")
          .value_or("");
  const fs::path folder = llvm::StringRef(top).rtrim('\n').str();
  return folder.has_relative_path() && isWithin(root, folder) ? folder : root;
}

llvm::Expected<std::vector<std::string>> mirrorRepositories(const fs::path &original,
                                                            const fs::path &copy,
                                                            const fs::path &root,
                                                            const FileDigests &files) {
  std::set<fs::path> folders = {original};
  for (const auto &[file, bytes] : files)
    for (fs::path folder = (root / file).parent_path(); folders.insert(folder).second;)
      folder = folder.parent_path();
  std::vector<std::string> objects;
  for (const fs::path &folder : folders) {
    const fs::path mirror = (copy / folder.lexically_relative(original)).lexically_normal();
    std::error_code absent;
    const bool mayHaveOne =
        folder == original ? isBelowRepository(folder) : fs::exists(folder / ".git", absent);
    std::optional<RepositoryState> state = mayHaveOne ? readRepository(folder) : std::nullopt;
    if (state && (folder == original || state->top == realPath(folder))) {
      objects.push_back(state->objects);
    } else if (folder == original && isBelowRepository(copy.parent_path())) {
      // An empty repository ends git's search.
      state.emplace();
    } else {
      removeTree(mirror / ".git");
      continue;
    }
    if (llvm::Error failure = writeRepository(*state, mirror))
      return failure;
  }
  return objects;
}

} // namespace guimut
