#include "Scan/Toolkits.h"

#include "Scan/CompileDatabase.h"
#include "Support/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/StringSaver.h"

namespace guimut {
namespace {

/// What a short-lived tool prints.
llvm::Expected<std::string> toolOutput(llvm::ArrayRef<llvm::StringRef> command) {
  const llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(command.front());
  if (!program)
    return makeError(command.front() + " is not installed");
  llvm::SmallString<128> log;
  if (const std::error_code problem = llvm::sys::fs::createTemporaryFile("guimut", "txt", log))
    return makeError("cannot make a temporary file: " + problem.message());
  const llvm::FileRemover remover(log);
  const int code = llvm::sys::ExecuteAndWait(*program, command, std::nullopt, {{""}, {log}, {log}});
  llvm::Expected<std::string> output = readFile(log.c_str());
  if (!output)
    return output;
  const llvm::StringRef text = llvm::StringRef(*output).trim();
  if (code != 0)
    return makeError(llvm::join(command, " ") + " failed" + (text.empty() ? "" : ": ") + text);
  return text.str();
}

llvm::Expected<std::string> qtVariable(Toolkit toolkit, const std::string &name) {
  return toolOutput(
      {"pkg-config", "--variable=" + name, toolkit == Toolkit::Qt6 ? "Qt6Core" : "Qt5Core"});
}

llvm::Error notInstalled(Toolkit toolkit, llvm::Error cause) {
  static constexpr const char *packages[] = {"qtbase5-dev", "qt6-base-dev", "libwxgtk3.2-dev"};
  return makeError(llvm::Twine("the sources use ") + versionTitle(toolkit) + ", but " +
                   toString(std::move(cause)) + "\ninstall it (Debian: " +
                   packages[static_cast<int>(toolkit)] + "), or give -p BUILD_DIR or -- FLAGS");
}

} // namespace

const char *versionTitle(Toolkit toolkit) {
  return toolkit == Toolkit::Wx ? "wxWidgets" : toolkit == Toolkit::Qt6 ? "Qt 6" : "Qt 5";
}

llvm::Expected<std::vector<std::string>> installedFlags(Toolkit toolkit,
                                                        llvm::StringRef buildFiles) {
  llvm::Expected<std::string> answer = toolkit == Toolkit::Wx
                                           ? toolOutput({"wx-config", "--cxxflags"})
                                           : qtVariable(toolkit, "includedir");
  if (!answer)
    return notInstalled(toolkit, answer.takeError());
  if (toolkit == Toolkit::Wx) {
    llvm::BumpPtrAllocator arena;
    llvm::StringSaver saver(arena);
    llvm::SmallVector<const char *> words;
    llvm::cl::TokenizeGNUCommandLine(*answer, saver, words);
    return parsingFlags(std::vector<std::string>(words.begin(), words.end()), "/");
  }

  std::vector<std::string> flags = {"-isystem", *answer};
  const std::set<fs::path> modules(fs::directory_iterator(*answer), {});
  for (const fs::path &folder : modules) {
    const std::string name = folder.filename();
    if (!name.starts_with("Qt"))
      continue;
    flags.insert(flags.end(), {"-isystem", folder});
    const llvm::StringRef module = llvm::StringRef(name).drop_front(2);
    if (llvm::is_contained({"Core", "Gui", "Widgets"}, module) ||
        buildFiles.contains_insensitive(module))
      flags.insert(flags.end(), {"-D", "QT_" + module.upper() + "_LIB"});
  }
  return flags;
}

std::optional<Toolkit> toolkitOfFlags(llvm::ArrayRef<std::string> flags) {
  for (const fs::path &folder : includeFolders(flags)) {
    std::error_code absent;
    if (fs::exists(folder / "QtCore/qobject.h", absent))
      return fs::exists(folder / "QtCore/qiterable.h", absent) ? Toolkit::Qt6 : Toolkit::Qt5;
    if (fs::exists(folder / "wx/setup.h", absent))
      return Toolkit::Wx;
  }
  return std::nullopt;
}

llvm::Error runUic(Toolkit toolkit, const fs::path &form, const fs::path &header) {
  llvm::Expected<std::string> folder =
      qtVariable(toolkit, toolkit == Toolkit::Qt6 ? "libexecdir" : "host_bins");
  if (!folder)
    return folder.takeError();
  return toolOutput({*folder + "/uic", "-o", header.native(), form.native()}).takeError();
}

} // namespace guimut
