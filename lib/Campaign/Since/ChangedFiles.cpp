#include "Campaign/Since/ChangedFiles.h"

#include "Platform/Process.h"
#include "Platform/TemporaryFolder.h"
#include "Scan/ProjectFiles.h"
#include "Support/Error.h"
#include "Workspace/Digests.h"
#include "Workspace/Repository.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

struct Git {
  fs::path folder;
  Environment environment = {};

  llvm::Expected<std::string> ask(const std::vector<std::string> &words) const {
    llvm::Expected<std::string> answer = askExactly(words);
    if (answer)
      answer->resize(llvm::StringRef(*answer).rtrim('\n').size());
    return answer;
  }

  llvm::Expected<std::string> askExactly(const std::vector<std::string> &words) const {
    // Git would otherwise refresh the user's index, run hooks, and mix warnings into its answer.
    Launch launch = {.arguments = {"git", "--literal-pathspecs"},
                     .folder = folder,
                     .environment = environment,
                     .outputLimit = 1 << 30};
    for (const char *setting :
         {"diff.autoRefreshIndex=false", "diff.relative=false", "core.safecrlf=false",
          "core.warnAmbiguousRefs=false", "core.splitIndex=false", "core.fsmonitor=false",
          "core.hooksPath=/dev/null"})
      launch.arguments.insert(launch.arguments.end(), {"-c", setting});
    llvm::append_range(launch.arguments, words);
    launch.environment["GIT_OPTIONAL_LOCKS"] = "0";
    llvm::Expected<Ending> ending = runProcess(std::move(launch));
    if (!ending)
      return ending.takeError();
    if (!ending->succeeded())
      return makeError(llvm::StringRef(ending->output).split('\n').first);
    return std::move(ending->output);
  }

  bool hasCommit(const std::string &name) const {
    return !errorToBool(
        ask({"rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}"})
            .takeError());
  }
};

/// What a changed path was at the base. The texts are empty for a new one.
struct EarlierEntry {
  std::string path, object, mode;
  bool isDeleted = false;
};

/// Reads `git diff --raw -z`: each change is its details, its path and, if renamed, its new path.
std::map<std::string, EarlierEntry> parseRawDiff(llvm::StringRef text) {
  std::map<std::string, EarlierEntry> changes;
  auto takeField = [&] {
    const llvm::StringRef field = text.split('\0').first;
    text = text.split('\0').second;
    return field;
  };
  while (!(text = text.drop_until([](char letter) { return letter == ':'; })).empty()) {
    llvm::SmallVector<llvm::StringRef> details(llvm::split(takeField(), ' '));
    details.resize(5);
    const std::string old = takeField().str();
    changes[details[4].starts_with("R") ? takeField().str() : old] =
        details[4] == "A"
            ? EarlierEntry()
            : EarlierEntry{old, details[2].str(), details[0].drop_front().str(), details[4] == "D"};
  }
  return changes;
}

/// Git finds no rename to a file that has not been added. So the new files are added to a copy of
/// the index, which has a folder for objects of its own.
llvm::Error addNewFiles(Git &git, const std::set<std::string> &files, const fs::path &scratch) {
  std::string untracked, places;
  if (llvm::Error failure =
          git.ask({"ls-files", "-z", "--others", "--exclude-standard"}).moveInto(untracked))
    return failure;
  std::vector<std::string> command = {"add", "--intent-to-add", "--"};
  const size_t before = command.size();
  for (const llvm::StringRef file : llvm::split(untracked, '\0'))
    if (files.contains(file.str()))
      command.push_back(file.str());
  if (command.size() == before)
    return llvm::Error::success();
  if (llvm::Error failure =
          git.ask({"rev-parse", "--git-path", "index", "--git-path", "objects"}).moveInto(places))
    return failure;
  const auto [index, objects] = llvm::StringRef(places).split('\n');
  if (llvm::Error failure = copyFile(git.folder / index.str(), scratch / "index"))
    return failure;
  // Git reads a file again if it is no older than the index.
  fs::last_write_time(scratch / "index", fs::last_write_time(git.folder / index.str()));
  if (llvm::Error failure = writeFile(scratch / "objects/info/alternates",
                                      (git.folder / objects.str()).native() + "\n"))
    return failure;
  git.environment["GIT_INDEX_FILE"] = scratch / "index";
  git.environment["GIT_OBJECT_DIRECTORY"] = scratch / "objects";
  return git.ask(command).takeError();
}

/// The first folder on the way to the file that has a repository of its own, or nothing.
fs::path innerRepositoryOf(const fs::path &top, const fs::path &file) {
  fs::path folder;
  for (const fs::path &name : file.parent_path()) {
    folder /= name;
    if (std::error_code absent; fs::exists(top / folder / ".git", absent))
      return folder;
  }
  return {};
}

/// Its paths are absolute.
llvm::Expected<ChangedFile> describeChange(const Git &git, const std::string &base,
                                           const std::string &file, const EarlierEntry &earlier,
                                           const fs::path &scratch) {
  ChangedFile change = {.path = earlier.isDeleted ? "" : git.folder / file,
                        .oldPath = earlier.path.empty() ? "" : git.folder / earlier.path};
  // A link or a submodule has no text.
  if (!earlier.mode.starts_with("100"))
    return change;
  if (llvm::Error failure =
          git.askExactly({"cat-file", "blob", earlier.object}).moveInto(change.oldText))
    return failure;
  if (llvm::Error failure = writeFile(scratch / "old", change.oldText))
    return failure;
  fs::permissions(scratch / "old", earlier.mode.ends_with("755")
                                       ? fs::perms::owner_all
                                       : fs::perms::owner_read | fs::perms::owner_write);
  change.oldDigest = digestOfProjectFile(scratch, "old");
  if (earlier.isDeleted || kindOfFile(file) == FileKind::Other) {
    if (change.oldText.find('\0') != std::string::npos)
      change.oldText = std::string();
    return change;
  }
  llvm::Expected<std::string> diff =
      git.ask({"diff", "-U0", "--inter-hunk-context=0", "--text", "--no-color", "--no-ext-diff",
               "--no-textconv", "--diff-algorithm=myers", "--find-renames", base, "--",
               earlier.path, file});
  if (!diff)
    return diff.takeError();
  change.hunks = parseHunks(*diff);
  return change;
}

/// The files are named from the top of the repository.
llvm::Error collectChanges(Git git, const std::string &base, const FileWeights &files,
                           std::vector<ChangedFile> &found) {
  llvm::Expected<TemporaryFolder> scratch = TemporaryFolder::make("guimut-index");
  if (!scratch)
    return scratch.takeError();
  std::map<std::string, FileWeights> bySubmodule;
  std::set<std::string> addable;
  for (const auto &[file, weight] : files)
    if (const fs::path inner = innerRepositoryOf(git.folder, file); !inner.empty())
      bySubmodule[inner][fs::path(file).lexically_relative(inner)] = weight;
    else if (weight != FileWeight::MayBeStray)
      addable.insert(file);
  if (llvm::Error failure = addNewFiles(git, addable, scratch->path()))
    return failure;
  llvm::Expected<std::string> raw = git.ask({"diff", "--raw", "-z", "--no-abbrev", "--find-renames",
                                             "-l0", "--ignore-submodules=none", base, "--"});
  if (!raw)
    return raw.takeError();
  const std::map<std::string, EarlierEntry> changes = parseRawDiff(*raw);
  for (const auto &[file, earlier] : changes)
    if (!bySubmodule.contains(file))
      if (llvm::Error failure = describeChange(git, base, file, earlier, scratch->path())
                                    .moveInto(found.emplace_back()))
        return failure;
  for (const auto &[folder, inner] : bySubmodule) {
    const Git submodule = {git.folder / folder, withoutGitVariables()};
    const auto change = changes.find(folder);
    const std::string commit =
        change != changes.end()
            ? change->second.object
            : expectedToOptional(git.ask({"rev-parse", "--verify", "--quiet", base + ":" + folder}))
                  .value_or("");
    if (commit.empty()) {
      if (errorToBool(git.ask({"--no-literal-pathspecs", "check-ignore", "--quiet", "--", folder})
                          .takeError()))
        for (const std::string &file : llvm::make_first_range(inner))
          found.push_back({.path = submodule.folder / file});
    } else if (submodule.hasCommit(commit)) {
      if (llvm::Error failure = collectChanges(submodule, commit, inner, found))
        return failure;
    } else if (llvm::is_contained(llvm::make_second_range(inner), FileWeight::HasSites)) {
      return makeError(llvm::join_items("", "the submodule ", folder, " lacks the commit ", commit,
                                        " that it had then; get it with `git -C ",
                                        submodule.folder.native(), " fetch origin ", commit, "`"));
    } else {
      found.push_back({.path = submodule.folder, .oldPath = submodule.folder});
    }
  }
  return llvm::Error::success();
}

llvm::Error errorOfSince(const std::string &ref, llvm::Error cause) {
  return makeError("--since " + ref + ": " + toString(std::move(cause)));
}

llvm::Error whyNoMergeBase(const Git &git, const std::string &ref) {
  llvm::Expected<std::string> shallow = git.ask({"rev-parse", "--is-shallow-repository"});
  if (!shallow)
    return shallow.takeError();
  const std::string remotes = expectedToOptional(git.ask({"remote"})).value_or("");
  const auto [remote, branch] = llvm::StringRef(ref).split('/');
  const std::string source =
      !branch.empty() && llvm::is_contained(llvm::split(remotes, '\n'), remote)
          ? (" " + remote + " " + branch + ":refs/remotes/" + ref).str()
          : "";
  const std::string problem =
      git.hasCommit(ref) ? "it has no commit in common with HEAD" : "git knows no commit " + ref;
  if (*shallow == "true")
    return makeError(problem +
                     " in this shallow clone; get the history with `git fetch --unshallow" +
                     source + "`, or give actions/checkout `fetch-depth: 0`");
  if (!git.hasCommit(ref) && !source.empty())
    return makeError(problem + "; get it with `git fetch" + source + "`");
  if (!git.hasCommit(ref) && git.hasCommit("origin/" + ref))
    return makeError(problem + "; did you mean 'origin/" + ref + "'?");
  return makeError(problem);
}

} // namespace

std::vector<Hunk> parseHunks(llvm::StringRef diff) {
  const llvm::Regex header("^@@ -([0-9]+)(,([0-9]+))? \\+([0-9]+)(,([0-9]+))? @@");
  auto readRange = [](llvm::StringRef start, llvm::StringRef length, LineRange &range) {
    unsigned first = 0, count = 1;
    if (start.getAsInteger(10, first) || (!length.empty() && length.getAsInteger(10, count)))
      return false;
    range = count ? LineRange{first, first + count - 1} : LineRange{first + 1, first};
    return true;
  };
  std::vector<Hunk> hunks;
  for (const llvm::StringRef line : llvm::split(diff, '\n')) {
    llvm::SmallVector<llvm::StringRef> parts;
    if (Hunk hunk; line.starts_with("@@") && header.match(line, &parts) &&
                   readRange(parts[1], parts[3], hunk.before) &&
                   readRange(parts[4], parts[6], hunk.after))
      hunks.push_back(hunk);
  }
  return hunks;
}

llvm::Expected<std::string> findMergeBase(const fs::path &root, const std::string &ref) {
  const Git git = {root};
  if (std::optional<std::string> base =
          expectedToOptional(git.ask({"merge-base", "--end-of-options", ref, "HEAD"})))
    return *base;
  return errorOfSince(ref, whyNoMergeBase(git, ref));
}

llvm::Expected<std::vector<ChangedFile>>
filesChangedSince(const fs::path &root, const std::string &ref, const FileWeights &files) {
  llvm::Expected<std::string> base = findMergeBase(root, ref);
  if (!base)
    return base.takeError();
  llvm::Expected<std::string> top = Git{root}.ask({"rev-parse", "--show-toplevel"});
  if (!top)
    return errorOfSince(ref, top.takeError());
  const fs::path realRoot = realPath(root);
  FileWeights fromTop;
  std::map<fs::path, std::string> linkedFrom;
  for (const auto &[file, weight] : files) {
    const fs::path real = realPath(root / file);
    if (!isWithin(real, *top))
      continue;
    FileWeight &known = fromTop[real.lexically_relative(*top)];
    known = std::max(known, weight);
    if (!isWithin(real, realRoot))
      linkedFrom.emplace(real, file);
  }
  std::vector<ChangedFile> found;
  if (llvm::Error failure = collectChanges({*top}, *base, fromTop, found))
    return errorOfSince(ref, std::move(failure));
  for (ChangedFile &change : found)
    for (std::string *path : {&change.path, &change.oldPath})
      if (!path->empty())
        *path = linkedFrom.contains(*path) ? linkedFrom.at(*path)
                                           : fs::path(*path).lexically_relative(realRoot).native();
  return found;
}

llvm::Expected<std::set<std::string>> trackedFiles(const fs::path &root) {
  llvm::Expected<std::string> list = Git{root}.ask({"ls-files", "-z", "--recurse-submodules"});
  if (!list)
    return list.takeError();
  std::set<std::string> files;
  for (const llvm::StringRef file : llvm::split(*list, '\0'))
    files.emplace(file);
  return files;
}

} // namespace guimut
