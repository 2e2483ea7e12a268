#include "Baseline/SourceDigests.h"

#include "Model/JsonFields.h"
#include "Platform/FileStatus.h"
#include "Support/Text.h"
#include "Workspace/UserBuild.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/Program.h"

namespace guimut {
namespace {

/// No two builds read quite the same files: a compiler cache spares some, and a configured option
/// some search. So a list is kept of all that any has read, to see whether that has changed.
struct BuildRecord {
  Inputs inProject, outside;
  bool hasRepository = false;
  /// The names of the project's files.
  std::set<std::string> files;
  /// Of the inputs as they were; and what has stood for the build since they last changed.
  std::string digest, stamp;
};

constexpr auto buildRecordFields = [](auto &record, auto field) {
  field("in_project", record.inProject);
  field("outside", record.outside);
  field("repository", record.hasRepository);
  field("files", record.files);
  field("digest", record.digest);
  field("stamp", record.stamp);
};

fs::path buildRecordIn(const OutputLayout &layout) { return layout.campaign() / "build.json"; }

void addInputs(Inputs &inputs, Inputs more) {
  inputs.read.merge(more.read);
  inputs.looked.merge(more.looked);
  inputs.variables.merge(more.variables);
}

bool isCompiled(const fs::path &path) {
  llvm::file_magic type;
  return !llvm::identify_magic(path.native(), type) &&
         llvm::is_contained({llvm::file_magic::elf_executable, llvm::file_magic::elf_shared_object,
                             llvm::file_magic::elf_relocatable, llvm::file_magic::archive},
                            type);
}

/// The relay does not see what such a program reads.
bool isStaticProgram(const fs::path &path) {
  if (const FileStatus status = statusOf(path, Links::Follow);
      !status.isFile() || !status.isExecutable() ||
      llvm::StringRef(path.filename().native()).contains(".so"))
    return false;
  bool isStatic = false;
  consumeError(readInPieces(path, [&](llvm::StringRef start) {
    isStatic = start.starts_with("\177ELF") && !start.contains("/ld-");
    return false;
  }));
  return isStatic;
}

/// What each user has of their own, and what changes no program.
bool isPersonal(const fs::path &path, llvm::StringRef portable) {
  std::error_code absent;
  return llvm::is_contained({".gitconfig", "ccache.conf", "QtProject.conf"},
                            path.filename().native()) ||
         (portable.starts_with("~") && fs::is_directory(path, absent));
}

} // namespace

SourceDigester::SourceDigester(const OutputLayout &layout, const Settings &settings,
                               const Workspace &workspace, const FileDigests &all,
                               const Places &places, InputDigester &digester)
    : layout(layout), workspace(workspace), places(places), digester(digester) {
  const BuildRecipe &recipe = workspace.recipe();
  std::vector<std::string> names;
  llvm::append_range(names, llvm::make_first_range(all));
  if (!recipe.command.empty())
    removeBuildProducts(recipe.root, names);
  for (const std::string &name : names)
    if (!isForGuimut(name))
      files[validUtf8(name)] = all.at(name);

  const BuildSystem *system = buildSystemOf(recipe);
  configuration = llvm::join_items(
      "\n", recipe.sourceFolder, recipe.configuration, llvm::join(settings.cmakeOptions, "\n"),
      system ? system->describeConfiguration(recipe, workspace.buildFolder()) : recipe.command);
  configuration =
      readFileOrEmpty(layout.key()) +
      places.portable(replaced(configuration, workspaceToken, workspace.sources().native()));
  // The graph has only the default target, and a unity build hides who compiles a source.
  if (system == &cmakeSystem() && recipe.usesNinja() && recipe.targets.empty() &&
      llvm::none_of(llvm::make_first_range(workspace.snapshot().entries()),
                    [](llvm::StringRef path) { return path.ends_with(".dir/Unity"); }))
    graph = BuildGraph::read(workspace.buildFolder());
  buildStamp = stampOfBuild();
}

void SourceDigester::noteSource(llvm::StringRef text) {
  for (llvm::StringRef line : llvm::split(text, '\n'))
    if (line.ltrim("# \t").starts_with("include")) {
      line = line.substr(line.find_first_of("\"<")).substr(1);
      const fs::path included = line.substr(0, line.find_first_of("\">")).str();
      if (isTranslationUnit(included) || included.extension() == ".c")
        includedUnits.insert(included.filename());
    }
}

SourceDigester::PortableInputs SourceDigester::makePortable(const Inputs &inputs) {
  PortableInputs portable;
  portable.outside.variables = inputs.variables;
  const fs::path copy = workspace.sources();
  for (const auto paths : {&Inputs::read, &Inputs::looked})
    for (const std::string &path : inputs.*paths) {
      if (path.find("/.git/") != std::string::npos) {
        portable.hasRepository = true;
      } else if (isWithin(path, copy)) {
        // What a link leads to counts as well.
        for (const fs::path &form : {fs::path(path).lexically_normal(), realPath(path)})
          if (isWithin(form, copy))
            (portable.inProject.*paths).insert((form / "").parent_path().lexically_relative(copy));
      } else if (!isWithin(path, workspace.folder()) && !places.leadsToPlace(path)) {
        const std::string spelled = places.portable(path);
        realPaths[spelled].insert(path);
        (portable.outside.*paths).insert(spelled);
      }
    }
  return portable;
}

Inputs SourceDigester::placeHere(const Inputs &portable) const {
  Inputs inputs = {.read = {}, .looked = {}, .variables = portable.variables};
  for (const auto paths : {&Inputs::read, &Inputs::looked})
    for (const std::string &path : portable.*paths)
      if (const auto known = realPaths.find(path); known != realPaths.end())
        (inputs.*paths).insert(known->second.begin(), known->second.end());
      else
        (inputs.*paths).insert(places.here(path));
  return inputs;
}

/// Empty for what is missing, and for what the build has made.
std::string SourceDigester::ofProjectPath(const std::string &path, bool isRead) const {
  if (const auto file = files.find(path); file != files.end()) {
    const fs::path copy = workspace.sources() / path;
    return !isSource(path) && isCompiled(copy) && workspace.hasBuilt(copy) ? "" : file->second;
  }
  const std::string start = path == "." ? "" : path + "/";
  std::set<llvm::StringRef> names;
  for (auto file = files.lower_bound(start); file != files.end() && file->first.starts_with(start);
       ++file) {
    // That a folder of sources is there follows from those.
    if (!isRead && isSource(file->first))
      return "";
    names.insert(llvm::StringRef(file->first).substr(start.size()).split('/').first);
  }
  return isRead || names.empty() ? llvm::join(names, "/") : "folder";
}

/// Two clones of one commit have other files in .git, and give the same answers.
std::string SourceDigester::ofRepository() const {
  const fs::path folder = workspace.folder() / fs::path(workspace.recipe().top).filename() / ".git";
  std::string text = readFileOrEmpty(folder / "HEAD");
  if (llvm::StringRef branch = text; branch.consume_front("ref: "))
    text += readFileOrEmpty(folder / branch.trim().str());
  const std::string references = readFileOrEmpty(folder / "packed-refs");
  for (const llvm::StringRef line : llvm::split(references, '\n'))
    if (line.contains(" refs/tags/"))
      text += line;
  return text + readFileOrEmpty(folder / "shallow");
}

std::string SourceDigester::ofInputs(const PortableInputs &inputs, const Inputs &outside,
                                     const std::set<std::string> &named) {
  const auto spell = [&](llvm::StringRef text) { return places.portable(text); };
  std::string text = digester.ofVariables(outside, named, spell) +
                     digester.ofFiles(outside, [](const std::string &) { return true; }, spell);
  std::set<std::string> paths = inputs.inProject.read;
  paths.insert(inputs.inProject.looked.begin(), inputs.inProject.looked.end());
  for (const std::string &path : paths)
    if (const std::string state = ofProjectPath(path, inputs.inProject.read.contains(path));
        !state.empty()) {
      text.append(path).append(state);
      // Scripts read variables without asking for them.
      if (files.contains(path) && inputs.inProject.read.contains(path))
        text += digester.ofVariablesNamedIn(workspace.unmutated(path), spell);
    }
  return digest(text + (inputs.hasRepository ? ofRepository() : ""));
}

SourceDigester::PortableInputs SourceDigester::inputsOfBuild() {
  PortableInputs inputs = makePortable(workspace.buildInputs());
  // The programs that were found in it count instead.
  inputs.outside.variables.erase("PATH");
  for (const auto paths : {&Inputs::read, &Inputs::looked})
    std::erase_if(inputs.outside.*paths, [&](const std::string &path) {
      return isPersonal(*realPaths.at(path).begin(), path);
    });
  // Make lists the folders that it works in. A file that a pattern finds there is read as well.
  inputs.inProject.read.erase(".");
  for (const std::string &file : llvm::make_first_range(files))
    if (isBuildFile(file))
      inputs.inProject.read.erase(fs::path(file).parent_path());
  return inputs;
}

std::string SourceDigester::ofBuild(const PortableInputs &inputs) {
  const BuildRecipe &recipe = workspace.recipe();
  const Inputs outside = placeHere(inputs.outside);
  std::string text =
      configuration + ofInputs(inputs, outside, InputDigester::variablesNamedIn(configuration));
  auto findsStaticProgram = [](llvm::StringRef name) {
    if (!name.consume_front(relay::searchedPrefix) || name.empty())
      return false;
    const llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(name);
    return program && isStaticProgram(*program);
  };
  if (llvm::any_of(outside.read, isStaticProgram) ||
      llvm::any_of(outside.variables, findsStaticProgram) ||
      llvm::any_of(inputs.inProject.read, [&](const std::string &path) {
        return files.contains(path) && isStaticProgram(fs::path(recipe.root) / path);
      }))
    for (const auto &[file, bytes] : files)
      text.append(file).append(bytes);
  return digest(text);
}

std::string SourceDigester::stampOfBuild() {
  PortableInputs inputs = inputsOfBuild();
  std::string stamp;
  if (std::optional<BuildRecord> last =
          recall<BuildRecord>(buildRecordIn(layout), "guimut-build", buildRecordFields)) {
    const bool readsNewFile = llvm::any_of(
        llvm::concat<const std::string>(inputs.inProject.read, inputs.inProject.looked),
        [&](const std::string &path) {
          return files.contains(path) && !last->files.contains(path) &&
                 !ofProjectPath(path, /*isRead=*/true).empty();
        });
    if (!readsNewFile &&
        last->digest == ofBuild({last->inProject, last->outside, last->hasRepository}))
      stamp = last->stamp;
    // A build of fewer programs reads less, and must not pass for one from before a change.
    addInputs(inputs.inProject, std::move(last->inProject));
    addInputs(inputs.outside, std::move(last->outside));
    inputs.hasRepository |= last->hasRepository;
  }
  BuildRecord record = {inputs.inProject, inputs.outside, inputs.hasRepository, {},
                        ofBuild(inputs),  stamp};
  if (stamp.empty())
    record.stamp = record.digest;
  for (const std::string &file : llvm::make_first_range(files))
    record.files.insert(file);
  // Without the record, a later campaign only keeps fewer results.
  consumeError(writeFile(buildRecordIn(layout),
                         formatStored("guimut-build", writeFields(record, buildRecordFields))));
  return record.stamp;
}

const std::string &SourceDigester::ofSourcesFor(const std::optional<std::set<fs::path>> &used) {
  const auto [entry, isNew] = sourcesByPrograms.try_emplace(used);
  if (!isNew)
    return entry->second;
  const std::set<fs::path> ofOthers =
      used && graph ? graph->keepingOnly(*used).unusedSources : std::set<fs::path>();
  const fs::path copy = workspace.sources();
  std::string text;
  for (const auto &[file, bytes] : files)
    if (isSource(file) &&
        (!ofOthers.contains(copy / file) || includedUnits.contains(fs::path(file).filename())))
      text.append(file).append(bytes);
  return entry->second = digest(text);
}

std::vector<std::string> SourceDigester::digestsOf(const Inputs &inputs) {
  const PortableInputs portable = makePortable(inputs);
  const std::string rest = buildStamp + ofInputs(portable, placeHere(portable.outside), {});
  std::vector<std::string> digests = {rest + ofSourcesFor(std::nullopt)};
  if (graph) {
    std::set<fs::path> used = graph->programs();
    const fs::path copy = workspace.sources();
    std::erase_if(used, [&](const fs::path &program) {
      const std::string path = realPath(program).lexically_relative(copy);
      return !portable.inProject.read.contains(path) && !portable.inProject.looked.contains(path);
    });
    if (!used.empty())
      digests.push_back(rest + ofSourcesFor(used));
  }
  return digests;
}

} // namespace guimut
