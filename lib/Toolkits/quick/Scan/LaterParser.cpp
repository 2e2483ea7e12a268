#include "Toolkits/quick/Scan/LaterParser.h"

#include "ProbeHost/ProbeBuild.h"
#include "Support/FileTree.h"
#include "Support/Installation.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/VersionTuple.h"

namespace guimut::quick {

/// Qt keeps its private headers in a folder that is named after its release.
static std::optional<std::string> laterRelease(const qt::Layout &layout) {
  llvm::VersionTuple own, other;
  own.tryParse(GUIMUT_QML_PARSER_VERSION);
  std::error_code absent;
  for (const fs::path &folder : fs::directory_iterator(layout.headers / "QtQml", absent))
    if (!other.tryParse(folder.filename().native()) && other > own)
      return folder.filename();
  return std::nullopt;
}

/// Empty if that Qt has no later parser to offer.
static llvm::Expected<fs::path> buildParser(const qt::Layout &layout) {
  const std::optional<std::string> release = laterRelease(layout);
  const std::optional<fs::path> library = layout.library("Qml");
  if (!release || !library)
    return fs::path();
  const fs::path sources = shareFolder() / "lib/Toolkits/quick/Parser";
  const fs::path parser =
      userCacheFolder() / "parsers" /
      digest(digestOfPath(*library) + digestOfTree(sources) + library->string());
  std::vector<std::string> flags = {"-isystem", layout.headers,
                                    "-Wl,-rpath," + library->parent_path().string(),
                                    "-Wl,--allow-shlib-undefined"};
  for (const std::string module : {"Qml", "Core"}) {
    const fs::path folder = layout.headers / ("Qt" + module);
    flags.insert(flags.end(),
                 {"-isystem", folder, "-isystem", folder / *release, "-isystem",
                  folder / *release / folder.filename(),
                  library->parent_path() / replaced(library->filename().native(), "Qml", module)});
  }
  if (std::error_code absent; !fs::exists(parser, absent))
    if (llvm::Error failure = compileProgram(parser, sources / "Main.cpp", flags))
      return failure;
  return parser;
}

void parseAgainWithLaterQt(const qt::Layout &layout, const fs::path &root,
                           const std::set<std::string> &selected, Documents &documents) {
  std::vector<std::string> failed;
  for (const auto &[file, document] : documents)
    if (!document.errors.empty())
      failed.push_back(file);
  if (llvm::none_of(failed, [&](const std::string &file) { return selected.contains(file); }))
    return;
  fs::path parser;
  Documents parsed;
  llvm::Error failure = buildParser(layout).moveInto(parser);
  if (!failure && !parser.empty())
    failure = parseDocuments(parser, root, failed).moveInto(parsed);
  if (const std::string problem = toString(std::move(failure)); !problem.empty())
    for (const std::string &file : failed)
      documents[file].errors += "\nThe parser of the Qt in " + layout.prefix.string() +
                                " could not be used either: " + problem;
  for (auto &[file, document] : parsed)
    documents[file] = std::move(document);
}

} // namespace guimut::quick
