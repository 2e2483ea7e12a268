#include "Baseline/Fingerprints.h"

#include "Config/Properties.h"
#include "Model/JsonFields.h"
#include "Support/FileTree.h"
#include "Support/Installation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/RandomNumberGenerator.h"

namespace guimut {

llvm::Error makeKey(const OutputLayout &layout) {
  std::array<uint8_t, 16> bytes{};
  if (readFileOrEmpty(layout.key()).size() == 2 * bytes.size())
    return llvm::Error::success();
  if (const std::error_code problem = llvm::getRandomBytes(bytes.data(), bytes.size()))
    return llvm::errorCodeToError(problem);
  return writeFile(layout.key(), llvm::toHex(bytes));
}

Fingerprinter::Fingerprinter(const OutputLayout &layout, const Settings &settings,
                             const Workspace &workspace, const FileDigests &files)
    : workspace(workspace), places(layout, workspace),
      sources(layout, settings, workspace, files, places, digester) {
  common = llvm::join_items("\n", readFileOrEmpty(layout.key()), settingsText(settings, ChangesRun),
                            llvm::join(workspace.recipe().permissions.write, "\n"), "");
  // A test that failed for want of these gets another chance once they are installed.
  const Desktop desktop = installedDesktop();
  common += desktop.windowManager + (desktop.sessionBus ? " bus\n" : "\n");
  for (const fs::path &library : filesIn(libraryFolder(), ".so"))
    common += digestOfPath(library);
  common = places.portable(common);
  for (const std::string &file : llvm::make_first_range(files))
    if (isSource(file)) {
      const std::string text = readFileOrEmpty(workspace.unmutated(file));
      variables.merge(InputDigester::variablesNamedIn(text));
      sources.noteSource(text);
    }
}

std::string Fingerprinter::definitionOf(const Test &listed) {
  const auto spell = [&](llvm::StringRef text) { return places.portable(text); };
  const std::string commands =
      jsonText(listed.relocated(workspaceToken, workspace.sources().native()).withPaths(spell));
  std::set<std::string> named = InputDigester::variablesNamedIn(commands + common);
  named.insert(variables.begin(), variables.end());
  return digest(common + commands + digester.ofVariables({}, named, spell));
}

std::string Fingerprinter::fingerprint(const std::string &definition, const Inputs &inputs) {
  const auto spell = [&](llvm::StringRef text) { return places.portable(text); };
  return digest(definition + digester.ofVariables(inputs, {}, spell) +
                digester.ofFiles(inputs, [](const std::string &) { return true; }, spell));
}

void Fingerprinter::stamp(Test &program, const std::string &definition,
                          llvm::ArrayRef<Test> earlier) {
  program.fingerprint = fingerprint(definition, program.inputs);
  program.sourceDigests = sources.digestsOf(program.inputs);
  for (std::string &one : program.sourceDigests)
    one = digest(one.insert(0, definition));
  program.sourceFingerprint = program.sourceDigests.front();
  for (const Test &last : earlier)
    if (last.name == program.name &&
        (last.fingerprint == program.fingerprint ||
         std::ranges::find_first_of(last.sourceDigests, program.sourceDigests) !=
             last.sourceDigests.end()))
      program.sourceFingerprint = last.sourceFingerprint;
}

} // namespace guimut
