#include "Campaign/Building/Workspace.h"

#include "Campaign/Disk.h"
#include "Campaign/JsonFields.h"
#include "Campaign/Layout.h"
#include "Emit/Tree.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

constexpr auto manifestFields = [](auto &manifest, auto field) {
  field("copied", manifest.copied);
  field("overlaid", manifest.overlaid);
  field("configuration", manifest.configuration);
};

void touch(const fs::path &path) {
  std::error_code absent;
  fs::last_write_time(path, fs::file_time_type::clock::now(), absent);
}

bool isTranslationUnit(const fs::path &file) {
  return llvm::is_contained({".cpp", ".cc", ".cxx", ".c++", ".C"}, file.extension().native());
}

} // namespace

llvm::Expected<FileDigests> digestProject(const fs::path &root, const fs::path &output) {
  llvm::Expected<std::vector<std::string>> files = listProjectFiles(root, output);
  if (!files)
    return files.takeError();
  FileDigests digests;
  for (const std::string &file : *files) {
    // An object of the user's own build would be taken for that of a mutated source.
    if (llvm::is_contained({".o", ".lo", ".gch"}, fs::path(file).extension().native()))
      continue;
    std::error_code gone;
    const fs::file_status status = fs::status(root / file, gone);
    const bool runs = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
    const std::string target = fs::read_symlink(root / file, gone);
    const std::string bytes = fs::is_directory(status) ? "" : digestOfPath(root / file);
    if (!bytes.empty() || !target.empty())
      digests[file] = digest(bytes + target + (runs ? "x" : ""));
  }
  return digests;
}

Workspace::Workspace(fs::path folder, fs::path root, BuildRecipe recipe, unsigned jobs)
    : folder(std::move(folder)), root(std::move(root)), recipe(std::move(recipe)), jobs(jobs) {}

fs::path Workspace::buildFolder() const {
  return recipe.command.empty() ? realPath(sources() / recipe.buildFolder) : fs::path();
}

Workspace::Manifest Workspace::readManifest() const {
  return recall<Manifest>(folder / ".manifest", "guimut-workspace", manifestFields)
      .value_or(Manifest());
}

llvm::Error Workspace::writeManifest(const Manifest &manifest) const {
  return writeFile(folder / ".manifest",
                   formatStored("guimut-workspace", writeFields(manifest, manifestFields)));
}

/// A Makefile may not know which headers a source includes, and a program that the user built may
/// just have been copied over the mutated one.
void Workspace::touchForHandwrittenBuild(const Manifest &manifest, bool allSources) const {
  if (recipe.command.empty())
    return;
  for (const auto &[file, bytes] : manifest.copied)
    if (allSources ? isTranslationUnit(file) : llvm::is_contained(manifest.overlaid, file))
      touch(sources() / file);
}

llvm::Error Workspace::sync(const FileDigests &files) {
  Manifest manifest = readManifest();
  // A build remembers its place and its options, so new ones mean starting anew.
  const std::string configuration = digest(
      llvm::join_items("\n", sources().native(), recipe.command, recipe.sourceFolder,
                       recipe.buildFolder, recipe.generator, llvm::join(recipe.options, "\n")));
  const bool isNew = manifest.configuration != configuration;
  if (isNew) {
    removeTree(folder);
    manifest = {.copied = {}, .overlaid = {}, .configuration = configuration};
  }
  for (const auto &[file, bytes] : manifest.copied)
    if (!files.contains(file))
      removeTree(sources() / file);
  bool changed = false, headerChanged = false;
  for (const auto &[file, bytes] : files) {
    const bool present = fs::exists(fs::symlink_status(sources() / file));
    if (present &&
        (manifest.copied[validUtf8(file)] == bytes || llvm::is_contained(manifest.overlaid, file)))
      continue;
    if (llvm::Error failure = copyProjectFile(root, file, sources()))
      return failure;
    if (isNew)
      continue;
    touch(sources() / file);
    changed = true;
    headerChanged |= fs::path(file).extension().native().starts_with(".h");
  }
  manifest.copied.clear();
  for (const auto &[file, bytes] : files)
    manifest.copied[validUtf8(file)] = bytes;
  if (changed)
    touchForHandwrittenBuild(manifest, headerChanged);
  return writeManifest(manifest);
}

llvm::Error Workspace::place(const Overlay &overlay, const fs::path &originals) {
  Manifest manifest = readManifest();
  Overlay wanted = overlay;
  for (const std::string &file : manifest.overlaid) {
    if (wanted.contains(file) || !manifest.copied.contains(file))
      continue;
    llvm::Expected<std::string> bytes =
        readFile((fs::exists(originals / file) ? originals : root) / file);
    if (!bytes)
      return bytes.takeError();
    wanted[file] = std::move(*bytes);
  }
  // Noted first, so that a killed campaign leaves no mutated file that the next does not know of.
  manifest.overlaid.clear();
  llvm::append_range(manifest.overlaid, llvm::make_first_range(wanted));
  if (llvm::Error failure = writeManifest(manifest))
    return failure;
  bool headerChanged = false;
  for (const auto &[file, bytes] : wanted) {
    if (expectedToOptional(readFile(sources() / file)) == bytes)
      continue;
    if (llvm::Error failure = writeFile(sources() / file, bytes))
      return failure;
    headerChanged |= manifest.copied.contains(file) && !isTranslationUnit(file);
  }
  if (headerChanged)
    touchForHandwrittenBuild(manifest, /*allSources=*/true);
  std::erase_if(manifest.overlaid,
                [&](const std::string &file) { return !overlay.contains(file); });
  return writeManifest(manifest);
}

llvm::Expected<Ending> Workspace::runTool(std::vector<std::string> arguments) const {
  for (std::string &argument : arguments)
    argument = replaced(argument, workspaceToken, sources().native());
  // Failures are read to find their sites, so they must be whole, in English and without colour.
  llvm::Expected<Ending> ending =
      runProcess({.arguments = std::move(arguments),
                  .folder = sources(),
                  .environment = {{"PWD", sources()},
                                  {"LANGUAGE", "en"},
                                  {"GCC_COLORS", ""},
                                  {"CLICOLOR_FORCE", {}},
                                  {"GUIMUT_MUTANT", {}},
                                  {"CMAKE_BUILD_PARALLEL_LEVEL", std::to_string(jobs)}},
                  .outputLimit = 16 << 20});
  if (ending && !ending->succeeded())
    if (llvm::Error full = checkSpace(sources(), ending->output))
      return full;
  return ending;
}

llvm::Error Workspace::configure() {
  const fs::path done = folder / ".configured";
  if (!recipe.command.empty())
    return llvm::Error::success();
  // Later configurations pick up new files, which a glob or a compile database must know of.
  std::string names;
  for (const auto &[file, bytes] : readManifest().copied)
    names += file + (file.ends_with("CMakeLists.txt") || file.ends_with(".cmake") ? bytes : "");
  if (expectedToOptional(readFile(done)) == digest(names) && fs::exists(buildFolder()))
    return llvm::Error::success();
  std::vector<std::string> arguments = {"cmake",
                                        "-S",
                                        realPath(sources() / recipe.sourceFolder),
                                        "-B",
                                        buildFolder(),
                                        "-G",
                                        recipe.generator,
                                        "--no-warn-unused-cli"};
  llvm::append_range(arguments, recipe.options);
  llvm::Expected<Ending> ending = runTool(std::move(arguments));
  if (!ending)
    return ending.takeError();
  if (!ending->succeeded())
    return makeError("CMake cannot configure the copy of the project in " + sources().string() +
                     ":\n" + summariseBuildFailure(ending->output, sources()));
  return writeFile(done, digest(names));
}

llvm::Expected<Ending> Workspace::build() {
  if (!recipe.command.empty())
    return runTool(shellCommand(recipe.command));
  if (llvm::Error failure = configure())
    return failure;
  std::vector<std::string> arguments = {"cmake", "--build", buildFolder()};
  for (const std::string &target : recipe.targets)
    arguments.insert(arguments.end(), {"--target", target});
  arguments.insert(arguments.end(), {"--", recipe.generator == "Ninja" ? "-k0" : "-k"});
  llvm::Expected<Ending> ending = runTool(arguments);
  // Ninja does not see that AUTOUIC rewrote a header until it starts again.
  if (ending && ending->succeeded() && llvm::StringRef(ending->output).contains("Automatic "))
    return runTool(std::move(arguments));
  return ending;
}

std::string summariseBuildFailure(llvm::StringRef output, const fs::path &sources) {
  constexpr size_t mostLines = 12, longestLine = 300;
  const std::string text = replaced(output.trim(), sources.string() + "/", "");
  llvm::SmallVector<llvm::StringRef> lines;
  llvm::StringRef(text).split(lines, '\n');
  const llvm::Regex linker("(^|/)(ld|ld\\.[a-z]+|mold): ");
  const auto *first = llvm::find_if(lines, [&](llvm::StringRef line) {
    return line.contains("error:") || line.contains("CMake Error") ||
           line.contains("undefined reference") ||
           (linker.match(line) && !line.contains("warning"));
  });
  const llvm::ArrayRef<llvm::StringRef> shown =
      first == lines.end() ? llvm::ArrayRef(lines).take_back(mostLines)
                           : llvm::ArrayRef(first, lines.end()).take_front(mostLines);
  std::string summary;
  for (llvm::StringRef line : shown)
    summary += (summary.empty() ? "  " : "\n  ") + line.take_front(longestLine).str();
  if (summary.find("../") != std::string::npos && summary.find("No ") != std::string::npos)
    summary +=
        "\nOnly the project root is copied. If the build needs files above it, run guimut in "
        "a folder that holds them too.";
  return validUtf8(summary);
}

} // namespace guimut
