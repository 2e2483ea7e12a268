#include "Scan/ToolOutput.h"

#include "Support/Error.h"
#include "Support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

namespace guimut {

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

} // namespace guimut
