#include "Scan/CompilerHeaders.h"

#include "Scan/ToolOutput.h"
#include "Support/Machine.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"

namespace guimut {

static bool choosesMachine(llvm::StringRef flag) {
  return flag.starts_with("-m") || flag.starts_with("--target=") || flag.starts_with("-stdlib=");
}

/// Takes out the flags that describe the other machine, and gives those that choose its headers.
static std::vector<std::string> takeMachineFlags(std::vector<std::string> &flags) {
  std::vector<std::string> taken, kept;
  for (size_t at = 0; at < flags.size(); ++at)
    if (llvm::is_contained({"--sysroot", "-isysroot", "-target"}, flags[at]) &&
        at + 1 < flags.size()) {
      taken.insert(taken.end(), {flags[at], flags[at + 1]});
      ++at;
    } else {
      (choosesMachine(flags[at]) ? taken : kept).push_back(flags[at]);
    }
  flags = std::move(kept);
  return taken;
}

const std::vector<std::string> &
CompilerHeaders::askForFolders(const std::vector<std::string> &question) {
  const auto [answer, isNew] = answers.try_emplace(question);
  std::vector<std::string> &folders = answer->second;
  if (!isNew)
    return folders;
  const llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(question.front());
  if (!program || isWithin(realPath(*program), root))
    return folders;
  std::vector<llvm::StringRef> command = {"env", "LC_ALL=C"};
  llvm::append_range(command, question);
  command.insert(command.end(), {"-x", "c++", "-fsyntax-only", "-v", "/dev/null"});
  const std::string output = expectedToOptional(toolOutput(command)).value_or("");
  for (const llvm::StringRef line :
       llvm::split(llvm::StringRef(output).split("#include <...>").second, '\n')) {
    if (line.starts_with("End of search list"))
      break;
    if (line.starts_with(" /"))
      folders.push_back(realPath(line.trim().str()));
  }
  return folders;
}

void CompilerHeaders::adaptToTarget(const std::string &compiler,
                                    llvm::ArrayRef<std::string> command,
                                    std::vector<std::string> &flags) {
  const std::optional<std::string> target = otherTargetOf(shellLine(command));
  if (!target)
    return;
  std::vector<std::string> question = takeMachineFlags(flags);
  question.insert(question.begin(), compiler);
  // These choose among the libraries of one compiler.
  llvm::copy_if(command, std::back_inserter(question), [](llvm::StringRef flag) {
    return flag.starts_with("-mfloat-abi=") || flag.starts_with("-mfpu=");
  });
  std::vector<std::string> folders = askForFolders(question);
  // The compiler's own headers use its built-in functions, and Clang has its own of those.
  llvm::erase_if(folders, [](const fs::path &folder) { return fs::exists(folder / "iso646.h"); });
  if (folders.empty())
    return;
  flags.insert(flags.end(), {"--target=" + *target, "-nostdlibinc"});
  llvm::copy_if(question, std::back_inserter(flags),
                [](llvm::StringRef flag) { return flag.starts_with("-mfloat-abi="); });
  // Clang's own headers must come after the C++ library's, and before the C library's.
  for (const std::string &folder : folders)
    flags.insert(flags.end(),
                 {llvm::StringRef(folder).contains("/c++") ? "-isystem" : "-idirafter", folder});
}

void CompilerHeaders::adapt(llvm::ArrayRef<std::string> command, std::vector<std::string> &flags) {
  const llvm::ArrayRef<std::string> programs =
      command.take_until([](const std::string &word) { return word.starts_with("-"); });
  if (programs.empty())
    return;
  // Launchers such as ccache come before the compiler, and a source may come after it.
  const auto last = llvm::find_if(llvm::reverse(programs), [](const std::string &word) {
    return !llvm::is_contained({".cpp", ".cc", ".cxx", ".C"}, fs::path(word).extension());
  });
  const std::string &compiler = last == programs.rend() ? programs.front() : *last;
  adaptToTarget(compiler, command, flags);
  if (llvm::none_of(command, [](llvm::StringRef flag) { return flag.starts_with("-fopenmp"); }))
    return;
  // GCC's omp.h gives the attribute `__malloc__` arguments, which Clang refuses.
  for (const std::string &folder : askForFolders({compiler}))
    if (fs::exists(fs::path(folder) / "omp.h"))
      flags.insert(flags.end(), {"-idirafter", folder, "-D__malloc__(...)=__malloc__"});
}

} // namespace guimut
