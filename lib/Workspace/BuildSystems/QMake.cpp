#include "Workspace/BuildSystems/BuildSystem.h"

#include "Model/JsonFields.h"
#include "Support/Error.h"
#include "Support/FileTree.h"
#include "Support/Machine.h"
#include "Support/Text.h"
#include "Workspace/BuildSystems/QMakefile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

/// All that `make` and `make check` lead through.
QMakefiles makefilesOf(const fs::path &build) { return {build / "Makefile", {"first", "check"}}; }

constexpr const char *testSign = "testlib|testcase";

/// A KiCad or IDL file has the same extension.
std::vector<fs::path> projectFilesIn(const fs::path &folder, const char *sign = "") {
  const llvm::Regex assignment(
      *sign ? sign : "(TEMPLATE|SOURCES|SUBDIRS|CONFIG|QT)[ \t]*[+*]?=|include *\\(");
  std::vector<fs::path> files = filesIn(folder, ".pro");
  std::erase_if(files,
                [&](const fs::path &file) { return !assignment.match(readFileOrEmpty(file)); });
  return files;
}

llvm::Expected<std::string> chooseProjectFile(const fs::path &folder) {
  const std::vector<fs::path> files = projectFilesIn(folder),
                              tests = projectFilesIn(folder, testSign);
  std::vector<std::string> names;
  for (const fs::path &file : files)
    if (files == tests || !llvm::is_contained(tests, file))
      names.push_back(file.filename());
  const std::vector<fs::path> tops = projectFilesIn(folder, "TEMPLATE[ \t]*=[ \t]*subdirs");
  if (tops.size() == 1)
    return tops.front().filename();
  if (std::string own = folder.filename().native() + ".pro"; llvm::is_contained(names, own))
    return own;
  if (names.size() == 1)
    return names.front();
  return makeError(folder.string() + " has several qmake projects: " + llvm::join(names, ", ") +
                   "; run qmake on the one to test, and guimut will follow");
}

/// The first that leads to a Qt. A distribution's plain `qmake` may only say that it has none.
std::string findQMake() {
  for (const char *name : {"qmake", "qmake6", "qmake-qt6", "qmake-qt5"})
    if (const std::optional<Ending> answer =
            expectedToOptional(runProcess({.arguments = {name, "-query", "QT_VERSION"}}));
        answer && answer->succeeded() && !answer->output.starts_with("4."))
      return name;
  return "qmake";
}

void adoptArguments(const QMakefile &top, bool isCross, BuildRecipe &recipe) {
  llvm::ArrayRef<std::string> words = top.command();
  if (!isCross && !words.empty() && llvm::sys::fs::can_execute(words.front()))
    recipe.tool = words.front();
  for (size_t at = 1; at < words.size(); ++at)
    if (words[at] == "-o")
      ++at;
    else if (top.pathOf(words[at]) != top.project() &&
             (!isCross || words[at].starts_with("CONFIG")))
      recipe.options.push_back(moveIntoCopy(words[at], recipe));
}

bool hasTests(const QMakefiles &makefiles) {
  return llvm::any_of(makefiles.all, [](const QMakefile &makefile) {
    return !makefile.ruleFor("check").commands.empty() || buildsTestProgram(makefile);
  });
}

/// Those of tests in the top folder, and all in a folder of tests or else in its folders.
std::vector<fs::path> findTestProjects(const fs::path &sources) {
  const llvm::Regex named("^(auto|unit|gui)?[-_]?test(s|ing)?$", llvm::Regex::IgnoreCase);
  std::vector<fs::path> found = projectFilesIn(sources, testSign);
  std::error_code absent;
  for (const fs::path &folder : fs::directory_iterator(sources, absent)) {
    if (!named.match(folder.filename().native()))
      continue;
    std::vector<fs::path> files = projectFilesIn(folder);
    if (files.empty())
      for (const fs::path &inner : fs::directory_iterator(folder, absent))
        llvm::append_range(files, projectFilesIn(inner));
    llvm::append_range(found, files);
  }
  llvm::sort(found);
  return found;
}

std::optional<std::string> databaseOf(const QMakefiles &makefiles) {
  if (makefiles.all.empty() || !makefiles.areComplete)
    return std::nullopt;
  llvm::json::Array entries;
  for (const QMakefile &makefile : makefiles.all)
    for (const QMakefile::Rule &rule : llvm::make_second_range(makefile.rules()))
      for (const llvm::StringRef command : rule.commands)
        if (command.contains("$(CXX) -c ") && !rule.prerequisites.empty())
          entries.push_back(llvm::json::Object{
              {"directory", validUtf8(makefile.folder().native())},
              {"file", validUtf8(rule.prerequisites.front())},
              {"command", validUtf8(makefile.expand(command.substr(command.find("$(CXX)"))))}});
  return jsonText(std::move(entries));
}

/// Whether its folder holds no project, and none of the sources that were written by hand.
bool isShadowBuild(const QMakefile &top) {
  if (isWithin(top.project(), top.folder()) || !projectFilesIn(top.folder()).empty())
    return false;
  const QMakefiles makefiles(top.path(), {"first"});
  for (const QMakefile &makefile : makefiles.all)
    for (const std::string &source : makefile.wordsOf("SOURCES"))
      if (isWithin(makefile.pathOf(source), top.folder()) &&
          makefile.ruleFor(source).commands.empty())
        return false;
  return true;
}

using FileTimes = std::map<fs::path, fs::file_time_type>;

FileTimes timesOfArchives(const QMakefiles &makefiles) {
  FileTimes times;
  for (const QMakefile &makefile : makefiles.all)
    if (const fs::path product = makefile.pathOf(makefile.linkedTarget());
        product.extension() == ".a" && fs::exists(product))
      times[product] = fs::last_write_time(product);
  return times;
}

/// Without PRE_TARGETDEPS, make does not link a program again when its static library changes, so
/// it would keep the mutants of an earlier build. Gives whether there was such a program.
bool removeStalePrograms(const QMakefiles &makefiles, const FileTimes &before) {
  bool removed = false;
  for (const auto &[archive, time] : timesOfArchives(makefiles)) {
    auto isArchive = [name = archive.filename().native()](const std::string &word) {
      return fs::path(word).filename() == name ||
             "lib" + word.substr(word.starts_with("-l") ? 2 : 0) + ".a" == name;
    };
    // A program may have been linked while the library was being made.
    const bool wasReplaced = before.contains(archive) && before.at(archive) != time;
    for (const QMakefile &makefile : makefiles.all) {
      const std::string target = makefile.linkedTarget();
      if (std::error_code absent;
          !target.empty() && llvm::any_of(makefile.wordsOf("LIBS"), isArchive) &&
          llvm::none_of(makefile.ruleFor(target).prerequisites, isArchive) &&
          (wasReplaced || fs::last_write_time(makefile.pathOf(target), absent) < time))
        removed |= fs::remove(makefile.pathOf(target), absent);
    }
  }
  return removed;
}

/// The command that makes a Makefile's targets, with the compiler cache if all use one compiler.
std::vector<std::string> makeCommand(const fs::path &makefile, const QMakefiles &makefiles,
                                     llvm::ArrayRef<std::string> targets) {
  std::vector<std::string> arguments = {
      "make", "-k", "-C", makefile.parent_path(), "-f", makefile.filename()};
  std::set<std::vector<std::string>> compilers;
  for (const QMakefile &one : makefiles.all)
    if (!one.linkedTarget().empty())
      compilers.insert(one.wordsOf("CXX"));
  if (compilers.size() == 1 && compilers.begin()->size() == 1 &&
      llvm::sys::findProgramByName("ccache"))
    arguments.push_back("CXX=ccache " + shellLine(*compilers.begin()));
  llvm::append_range(arguments, targets);
  return arguments;
}

/// Folders that need each other without saying so build only one after the other.
llvm::Expected<Ending> runMake(const BuildPlace &place, std::vector<std::string> arguments) {
  arguments.push_back("-j" + std::to_string(place.jobs));
  llvm::Expected<Ending> ending = place.run(arguments);
  if (!ending || ending->succeeded() || place.jobs == 1)
    return ending;
  arguments.pop_back();
  return place.run(std::move(arguments));
}

class QMake : public BuildSystem {
  const char *name() const override { return "qmake"; }

  bool hasProject(const fs::path &folder) const override { return !projectFilesIn(folder).empty(); }

  std::optional<ConfiguredBuild> examine(const fs::path &folder) const override {
    const QMakefiles makefiles(folder / "Makefile", {"first"});
    if (std::error_code absent;
        makefiles.all.empty() || !fs::exists(makefiles.all.front().project(), absent))
      return std::nullopt;
    const bool isCross = llvm::any_of(makefiles.all, [](const QMakefile &makefile) {
      return otherTargetOf(makefile.expand("$(CXX) $(CXXFLAGS)")).has_value();
    });
    return ConfiguredBuild{
        this,   folder, makefiles.all.front().project().parent_path(), folder, folder / "Makefile",
        isCross};
  }

  std::vector<fs::path> productsRecordedIn(const fs::path &file) const override {
    const std::optional<QMakefile> makefile =
        file.filename().native().starts_with("Makefile") ? QMakefile::read(file) : std::nullopt;
    if (!makefile)
      return {};
    const fs::path folder = makefile->folder();
    if (isShadowBuild(*makefile))
      return {folder};
    std::vector<fs::path> products = {file, folder / ".qmake.stash", folder / "target_wrapper.sh"};
    auto add = [&](llvm::ArrayRef<std::string> names) {
      for (const std::string &name : names)
        products.push_back(makefile->pathOf(name));
    };
    add(makefile->wordsOf("OBJECTS"));
    // What a project's own generators make may be checked in, and then needs no generator.
    for (const char *tool : {"moc_predefs", "moc_header", "moc_source", "uic", "rcc"})
      add(makefile->ruleFor(std::string("compiler_") + tool + "_make_all").prerequisites);
    if (const fs::path target = makefile->linkedTarget(); !target.empty()) {
      add({target});
      for (const char *link : {"TARGET0", "TARGET1", "TARGET2"})
        for (const std::string &name : makefile->wordsOf(link))
          add({target.parent_path() / name});
    }
    return products;
  }

  std::optional<std::string> compileDatabase(const fs::path &build) const override {
    std::optional<std::string> recorded = BuildSystem::compileDatabase(build);
    return recorded ? recorded : databaseOf(makefilesOf(build));
  }

  llvm::Error completeRecipe(BuildRecipe &recipe, const Settings &,
                             const ConfiguredBuild *userBuild) const override {
    recipe.generator = "Unix Makefiles";
    if (const std::optional<QMakefile> top =
            userBuild ? QMakefile::read(userBuild->record) : std::nullopt) {
      recipe.projectFile = top->project().filename();
      adoptArguments(*top, userBuild->isCross, recipe);
    } else if (llvm::Error failure = chooseProjectFile(recipe.root).moveInto(recipe.projectFile)) {
      return failure;
    } else {
      // Many projects find their libraries and data only when they are built among their sources.
      recipe.buildFolder = ".";
    }
    if (recipe.tool.empty())
      recipe.tool = findQMake();
    return llvm::Error::success();
  }

  llvm::Expected<Ending> configure(const BuildPlace &place) const override {
    auto attempt = [&](const fs::path &project) {
      fs::create_directories(place.build);
      removeTree(place.build / ".qmake.stash");
      std::vector<std::string> arguments = shellCommand(R"(cd "$0" && "$@" && make qmake_all)");
      arguments.insert(arguments.end(),
                       {place.build, place.recipe.tool, "-o", "Makefile", project});
      llvm::append_range(arguments, place.recipe.options);
      return place.run(std::move(arguments));
    };
    llvm::Expected<Ending> ending = attempt(place.sources / place.recipe.projectFile);
    if (!ending || !ending->succeeded())
      return ending;
    const QMakefiles makefiles = makefilesOf(place.build);
    std::vector<fs::path> apart = findTestProjects(place.sources);
    for (const QMakefile &makefile : makefiles.all)
      std::erase(apart, makefile.project());
    if (apart.empty() || hasTests(makefiles))
      return ending;
    // The tests are projects of their own, so a project is made that has them all.
    std::string all = "TEMPLATE = subdirs\nCONFIG += ordered\n";
    apart.insert(apart.begin(), place.sources / place.recipe.projectFile);
    for (const fs::path &file : apart)
      all += "SUBDIRS += \"" + file.lexically_relative(place.sources).native() + "\"\n";
    if (llvm::Error failure = writeFile(place.sources / "guimut-all.pro", all))
      return failure;
    return attempt(place.sources / "guimut-all.pro");
  }

  llvm::Expected<Ending> build(const BuildPlace &place,
                               llvm::ArrayRef<std::string> targets) const override {
    const QMakefiles makefiles = makefilesOf(place.build);
    // `make check` also builds the folders that plain `make` leaves out.
    std::vector<fs::path> tops = {place.build / "Makefile"};
    const QMakefiles byDefault(tops.front(), {"first"});
    for (const QMakefile &makefile : makefiles.all)
      if (targets.empty() && !makefile.linkedTarget().empty() &&
          std::ranges::count(byDefault.all, makefile.path(), &QMakefile::path) == 0)
        tops.push_back(makefile.path());
    auto makeAll = [&]() -> llvm::Expected<Ending> {
      for (size_t at = 0;; ++at)
        if (llvm::Expected<Ending> ending =
                runMake(place, makeCommand(tops[at], makefiles, targets));
            !ending || !ending->succeeded() || at + 1 == tops.size())
          return ending;
    };
    const FileTimes before = timesOfArchives(makefiles);
    llvm::Expected<Ending> ending = makeAll();
    if (ending && removeStalePrograms(makefiles, before) && ending->succeeded())
      return makeAll();
    return ending;
  }

  std::string describeConfiguration(const BuildRecipe &recipe,
                                    const fs::path &build) const override {
    // One qmake has several names, and its Makefiles give the real one.
    const std::optional<QMakefile> top = QMakefile::read(build / "Makefile");
    return llvm::join_items("\n", top ? top->expand("$(QMAKE)") : recipe.tool, recipe.projectFile,
                            llvm::join(recipe.options, "\n"));
  }

  bool tracksHeaders() const override { return false; }
};

} // namespace

const BuildSystem &qmakeSystem() {
  static const QMake system;
  return system;
}

} // namespace guimut
