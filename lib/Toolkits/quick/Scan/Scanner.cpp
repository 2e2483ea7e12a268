#include "ProbeHost/ProbeBuild.h"
#include "Protocol/Runtime.h"
#include "Scan/CompileDatabase.h"
#include "Scan/GuessedFlags.h"
#include "Scan/ScriptScanner.h"
#include "Scan/ToolkitScanner.h"
#include "Support/Error.h"
#include "Support/Installation.h"
#include "Toolkits/qt/Host/Layout.h"
#include "Toolkits/quick/Scan/LaterParser.h"
#include "Toolkits/quick/Scan/Sites.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut::quick {
namespace {

/// The copy of Qt that the build compiles with, if it tells.
std::optional<qt::Layout> findQt(const ScanRequest &request) {
  std::vector<ParseCommand> commands = {{{}, {}, parsingFlags(request.flags, fs::current_path())}};
  if (request.database)
    llvm::append_range(
        commands,
        expectedToOptional(readCompileDatabase(request)).value_or(std::vector<ParseCommand>()));
  for (const ParseCommand &command : commands)
    for (const fs::path &folder : includeFolders(command.flags))
      if (std::optional<qt::Layout> layout = qt::Layout::ofHeaders(folder))
        return layout;
  return std::nullopt;
}

/// Only Qt 6 takes an import without a version.
bool wantsQt6(const Documents &documents, const ProjectFiles &project,
              const std::set<std::string> &selected) {
  for (const Document &document : llvm::make_second_range(documents))
    if (llvm::any_of(document.imports, [](const Import &one) {
          return !one.module.empty() && one.version.isEmpty();
        }))
      return true;
  return scannerOf(Toolkit::Qt6).likelyVersions(buildFileText(project, selected)).front() ==
         Toolkit::Qt6;
}

/// Mutants whose plug-in does not load would change nothing, and pass for ones that no test
/// reaches.
llvm::Error checkPlugin(Toolkit version, const std::optional<qt::Layout> &layout) {
  const fs::path plugin = libraryFolder() / (std::string(runtime::effectLibraryPrefix) +
                                             toolkitName(version) + runtime::effectLibrarySuffix);
  if (std::error_code absent; !fs::exists(plugin, absent))
    return makeError(std::string("guimut was built without Qt Quick ") +
                     (version == Toolkit::Quick6 ? "6; install qt6-declarative-dev"
                                                 : "5; install qtdeclarative5-dev") +
                     " and build it again");
  const std::optional<fs::path> library = layout ? layout->library("Qml") : std::nullopt;
  if (layout && (!library || !fits(plugin, *library)))
    return makeError("guimut's plug-in cannot be loaded into the Qt in " + layout->prefix.string() +
                     ", which must be shared, in no namespace, and no older than the one that "
                     "guimut was built with");
  return llvm::Error::success();
}

class Scanner final : public ScriptScanner {
  llvm::StringRef extension() const override { return ".qml"; }

  std::vector<IncludeLine> importsOf(llvm::StringRef text) const override {
    std::vector<IncludeLine> imports;
    for (llvm::StringRef line : llvm::split(text, '\n'))
      if (line = line.ltrim(" \t\xEF\xBB\xBF"); line.consume_front("import "))
        imports.push_back(
            {line.ltrim()
                 .take_until([](char end) { return llvm::isSpace(end) || end == ';'; })
                 .str(),
             /*angled=*/true});
    return imports;
  }

  llvm::Error checkInstalled() const override {
    if (std::error_code absent; !fs::exists(ownParser(), absent))
      return makeError("guimut was built without Qt Quick; install qt6-declarative-private-dev and "
                       "build it again");
    return llvm::Error::success();
  }

  llvm::Expected<std::map<std::string, ParseResult>>
  parse(const ScanRequest &request, ProjectFiles &project,
        const std::set<std::string> &selected) const override {
    // Any other file may be a type that these use.
    std::vector<std::string> files;
    llvm::copy_if(project.all(), std::back_inserter(files),
                  [this](const std::string &file) { return scriptScannerOf(file) == this; });
    llvm::Expected<Documents> documents = parseDocuments(ownParser(), project.root(), files);
    if (!documents)
      return documents.takeError();
    const std::optional<qt::Layout> layout = findQt(request);
    if (layout)
      parseAgainWithLaterQt(*layout, project.root(), selected, *documents);
    const bool isQt6 =
        layout ? layout->version == Toolkit::Qt6 : wantsQt6(*documents, project, selected);
    const Toolkit version = isQt6 ? Toolkit::Quick6 : Toolkit::Quick5;
    const std::string misfit = toString(checkPlugin(version, layout));

    Types types(*documents, project);
    std::map<std::string, ParseResult> results;
    for (const std::string &name : selected) {
      const Document &document = documents->at(name);
      if (!document.errors.empty()) {
        results[name].errors =
            llvm::StringRef(document.bytes).trim().empty() ? "" : name + ":" + document.errors;
        continue;
      }
      FileSites file(document, types, version);
      if (!misfit.empty()) {
        file.skip(file.nodes.front(), document.start, misfit);
        results[name] = std::move(file.result);
        continue;
      }
      addObjectSites(file);
      addListenerSites(file, request.behaviour);
      if (request.behaviour)
        addSettingSites(file);
      if (layout)
        file.result.toolkitHeader = layout->headers / "QtQuick/qquickitem.h";
      results[name] = std::move(file.result);
    }
    return results;
  }
};

} // namespace

const ScriptScanner &scriptScanner() {
  static const Scanner instance;
  return instance;
}

} // namespace guimut::quick
