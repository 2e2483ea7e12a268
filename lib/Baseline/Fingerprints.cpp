#include "Baseline/Fingerprints.h"

#include "Config/Properties.h"
#include "Model/JsonFields.h"
#include "Support/FileTree.h"
#include "Support/Installation.h"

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
    : workspace(workspace) {
  common = llvm::join_items("\n", readFileOrEmpty(layout.key()), settingsText(settings, ChangesRun),
                            llvm::join(workspace.recipe().permissions.write, "\n"), "");
  // A test that failed for want of these gets another chance once they are installed.
  const Desktop desktop = installedDesktop();
  common += desktop.windowManager + (desktop.sessionBus ? " bus\n" : "\n");
  for (const fs::path &library : filesIn(libraryFolder(), ".so"))
    common += digestOfPath(library);
  project = workspace.recipe().summary() + workspace.digestOutsideInputs();
  for (const auto &[file, bytes] : files) {
    if (!isForGuimut(file))
      project.append(file).append(bytes);
    if (isSource(file))
      variables.merge(InputDigester::variablesNamedIn(readFileOrEmpty(workspace.unmutated(file))));
  }
  project = digest(project);
}

std::string Fingerprinter::definitionOf(const Test &listed) {
  const std::string commands = jsonText(listed);
  std::set<std::string> named = InputDigester::variablesNamedIn(commands + common);
  named.insert(variables.begin(), variables.end());
  return digest(common + commands + digester.ofVariables({}, named));
}

std::string Fingerprinter::fingerprint(const std::string &definition, const Inputs &inputs) {
  return digest(definition + digester.ofVariables(inputs, {}) +
                digester.ofFiles(inputs, [](const std::string &) { return true; }));
}

std::string Fingerprinter::sourceFingerprint(const std::string &definition, const Inputs &inputs) {
  return digest(definition + project + digester.ofVariables(inputs, {}) +
                digester.ofFiles(inputs, [&](const std::string &path) {
                  return workspace.isBeyondFiles(path);
                }));
}

} // namespace guimut
