// The workspace's files. Its build is in WorkspaceBuild.cpp.
#include "Workspace/Workspace.h"

#include "Emit/Tree.h"
#include "Model/JsonFields.h"
#include "Support/FileTree.h"
#include "Support/Text.h"
#include "Workspace/BuildSystems/BuildSystem.h"
#include "Workspace/Repository.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

constexpr auto manifestFields = [](auto &manifest, auto field) {
  field("copied", manifest.copied);
  field("overlaid", manifest.overlaid);
  field("amended", manifest.amended);
  field("configuration", manifest.configuration);
  field("configured", manifest.configured);
  field("inputs", manifest.inputs);
  field("input_digest", manifest.inputDigest);
  field("git_digest", manifest.gitDigest);
  field("build_reads_git", manifest.buildReadsGit);
  field("git_objects", manifest.gitObjects);
  field("root", manifest.root);
};

/// Holds the project's own version of each file that an overlay has replaced.
constexpr const char *unmutatedFolder = ".unmutated";

void touch(const fs::path &path) {
  std::error_code absent;
  fs::last_write_time(path, fs::file_time_type::clock::now(), absent);
}

} // namespace

Workspace::Workspace(OutputLayout layout, fs::path folder, BuildRecipe recipe, unsigned jobs)
    : layout(std::move(layout)), top(std::move(folder)), how(std::move(recipe)), jobs(jobs),
      saved(top, top.native() + "-snapshot") {}

fs::path Workspace::sources() const {
  return top / fs::path(how.root).lexically_relative(fs::path(how.top).parent_path());
}

fs::path Workspace::buildFolder() const {
  return how.command.empty() ? realPath(sources() / how.buildFolder) : fs::path();
}

void Workspace::readManifest() {
  manifest =
      recall<Manifest>(top / ".manifest", "guimut-workspace", manifestFields).value_or(Manifest());
}

llvm::Error Workspace::commit() {
  const std::string text = formatStored("guimut-workspace", writeFields(manifest, manifestFields));
  if (expectedToOptional(readFile(top / ".manifest")) != text)
    if (llvm::Error failure = writeFile(top / ".manifest", text))
      return failure;
  return saved.take();
}

llvm::Error Workspace::attach() {
  if (!saved.load())
    return makeError("the workspace in " + top.string() +
                     " is gone or damaged; prepare the campaign again");
  readManifest();
  return llvm::Error::success();
}

bool Workspace::recover() {
  const bool whole = saved.load() && !errorToBool(saved.restore(Snapshot::Scope::All).takeError());
  const bool wasThere = fs::exists(top);
  if (whole)
    readManifest();
  else
    discard();
  return whole || !wasThere;
}

void Workspace::discard() {
  saved.discard();
  manifest = {};
}

/// A Makefile may not know which headers a source includes, and a program that the user built may
/// just have been copied over the mutated one.
void Workspace::touchForHandwrittenBuild(bool allSources) const {
  if (const BuildSystem *system = buildSystemOf(how);
      system && (system->tracksHeaders() || !allSources))
    return;
  for (const auto &[file, bytes] : manifest.copied)
    if (allSources ? isTranslationUnit(file) : llvm::is_contained(manifest.overlaid, file))
      touch(sources() / file);
}

fs::path Workspace::unmutated(const std::string &file) const {
  return (llvm::is_contained(manifest.overlaid, file) ? top / unmutatedFolder : sources()) / file;
}

llvm::Error Workspace::copyFile(const std::string &file, FileDigests &files,
                                const Workspace *model) {
  auto folderOf = [&](const Workspace &workspace) {
    return workspace.unmutated(file) == workspace.sources() / file
               ? workspace.sources()
               : workspace.top / unmutatedFolder;
  };
  if (llvm::Error failure =
          copyProjectFile(model ? folderOf(*model) : fs::path(how.root), file, folderOf(*this)))
    return failure;
  // The user may have saved the file again since its digest was made.
  if (!model && !fs::is_symlink(unmutated(file)))
    files[file] = digestOfProjectFile(folderOf(*this), file);
  return llvm::Error::success();
}

void Workspace::removeFile(const std::string &file) {
  std::error_code notEmpty;
  fs::remove(top / unmutatedFolder / file, notEmpty);
  std::erase(manifest.overlaid, file);
  for (fs::path path = file; !path.empty(); path = path.parent_path())
    if (path == file || !fs::is_directory(how.root / path, notEmpty))
      fs::remove(sources() / path, notEmpty);
}

llvm::Error Workspace::sync(FileDigests &files, const Workspace *model) {
  // A build remembers its place and its options, so new ones mean starting anew.
  const std::string configuration = digest(sources().native() + "\n" + how.summary());
  const bool isNew = manifest.configuration != configuration;
  if (isNew) {
    discard();
    manifest.configuration = configuration;
    fs::create_directories(sources());
  }
  manifest.inputs.move(manifest.root.value_or(how.root), how.root, layout.output);
  manifest.root = validUtf8(how.root);
  isRegenerated = false;
  std::optional<Work> work;
  if (observer)
    work.emplace(*observer, "Copying", "files", files.size());
  for (const auto &[file, bytes] : manifest.copied)
    if (!files.contains(file))
      removeFile(file);
  bool changed = false, headerChanged = false;
  for (const auto &[file, bytes] : files) {
    if (work)
      work->finishItem();
    if (manifest.copied[validUtf8(file)] == bytes &&
        fs::exists(fs::symlink_status(unmutated(file))))
      continue;
    if (llvm::Error failure = copyFile(file, files, model)) {
      // As an editor's temporary file is.
      if (fs::exists(fs::symlink_status(fs::path(how.root) / file)))
        return failure;
      consumeError(std::move(failure));
    }
    if (isNew)
      continue;
    touch(unmutated(file));
    changed = true;
    headerChanged |= fs::path(file).extension().native().starts_with(".h");
  }
  manifest.copied.clear();
  for (const auto &[file, bytes] : files)
    manifest.copied[validUtf8(file)] = bytes;
  if (changed)
    touchForHandwrittenBuild(headerChanged);
  if (llvm::Error failure =
          mirrorRepositories(how.top, top / fs::path(how.top).filename(), how.root, files)
              .moveInto(manifest.gitObjects))
    return failure;
  // Git checks each folder on the way to the user's objects, and the relay leads that into the
  // copy.
  for (const fs::path objects : manifest.gitObjects)
    if (isWithin(objects, how.root))
      fs::create_directories(sources() / objects.parent_path().lexically_relative(how.root));
  // Many projects ask git for their version as they configure. A new commit then spoils no more.
  const bool hasNewCommit = manifest.gitDigest != digestGitInputs();
  if (hasNewCommit)
    manifest.configured.clear();
  if (!manifest.inputDigest.empty() && (manifest.inputDigest != digestInputs() ||
                                        (hasNewCommit && manifest.buildReadsGit != false))) {
    removeProducts(sources());
    manifest.configured = manifest.inputDigest = "";
    if (!how.command.empty())
      manifest.inputs = {};
  }
  return commit();
}

llvm::Error Workspace::place(const Overlay &overlay) {
  Overlay wanted = overlay;
  for (const std::string &file : manifest.overlaid)
    if (!wanted.contains(file) && manifest.copied.contains(file))
      if (llvm::Error failure = readFile(unmutated(file)).moveInto(wanted[file]))
        return failure;
  bool headerChanged = false;
  for (const auto &[file, bytes] : wanted) {
    const bool isOfProject = manifest.copied.contains(file);
    if (isOfProject && !llvm::is_contained(manifest.overlaid, file))
      if (llvm::Error failure = copyProjectFile(sources(), file, top / unmutatedFolder))
        return failure;
    if (expectedToOptional(readFile(sources() / file)) == bytes)
      continue;
    if (llvm::Error failure = writeFile(sources() / file, bytes))
      return failure;
    headerChanged |= isOfProject && !isTranslationUnit(file);
  }
  manifest.overlaid.clear();
  manifest.amended.reset();
  llvm::append_range(manifest.overlaid, llvm::make_first_range(overlay));
  if (headerChanged)
    touchForHandwrittenBuild(/*allSources=*/true);
  return llvm::Error::success();
}

llvm::Error Workspace::amend(const Overlay &tests) {
  Overlay overlay = tests;
  for (const std::string &file : manifest.overlaid)
    if (!manifest.amended || !llvm::is_contained(*manifest.amended, file))
      if (llvm::Error failure = readFile(sources() / file).moveInto(overlay[file]))
        return failure;
  if (llvm::Error failure = place(overlay))
    return failure;
  if (!tests.empty())
    llvm::append_range(manifest.amended.emplace(), llvm::make_first_range(tests));
  return llvm::Error::success();
}

bool Workspace::hasBuilt(const fs::path &path) const {
  if (!isWithin(path, top))
    return false;
  const std::string file = path.lexically_relative(sources());
  const auto copied = manifest.copied.find(file);
  return copied == manifest.copied.end() || copied->second != digestOfProjectFile(sources(), file);
}

/// The user's own cache is written to only with leave.
fs::path Workspace::compilerCache() const {
  const fs::path users = llvm::StringRef(getenv("CCACHE_DIR")).str();
  return how.permissions.letsWrite(users) ? users : layout.compilerCache();
}

SandboxOptions Workspace::confine(Environment &environment, bool forBuild) const {
  SandboxOptions options = {.permissions = how.permissions};
  options.permissions.network = true;
  options.permissions.write.push_back(top);
  // A build may read what only the user's build has. A test would find the leftovers of its own
  // earlier runs there, and programs with no mutant in them.
  options.rules = rulesFor(how.userBuilds, forBuild ? relay::Action::Overlay : relay::Action::Move,
                           sources().native());
  llvm::append_range(options.rules,
                     rulesFor(how.userSources, relay::Action::Move, sources().native()));
  options.rules.push_back({relay::Action::Keep, layout.output, layout.output});
  for (const std::string &folder : how.packageFolders)
    options.rules.push_back({relay::Action::Keep, folder});
  // Git renews the time of an object that it is asked to write again.
  for (const std::string &objects : manifest.gitObjects)
    options.rules.push_back({relay::Action::Overlay, objects, top / ".git-objects"});
  for (const PathRule &rule : options.rules) {
    options.visible.push_back(temporaryEntryOf(rule.from));
    if (rule.action != relay::Action::Keep && !fs::is_symlink(rule.from) &&
        how.permissions.letsWrite(rule.from))
      options.readOnly.push_back(rule.from);
  }
  for (const std::string &path : manifest.inputs.read)
    if (const fs::path entry = temporaryEntryOf(path);
        !forBuild && !entry.empty() && !llvm::is_contained(options.visible, entry))
      options.visible.push_back(entry);

  environment.merge(withoutGitVariables());
  environment.insert({{"GIT_CONFIG_GLOBAL", {}}, {"GIT_CEILING_DIRECTORIES", top}});
  environment["CCACHE_DIR"] = forBuild ? std::optional(compilerCache()) : std::nullopt;
  if (forBuild) {
    fs::create_directories(compilerCache());
    options.permissions.write.push_back(compilerCache());
  }
  return options;
}

} // namespace guimut
