#include "Workspace/BuildFailure.h"

#include "Platform/Sandbox.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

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
  if (summary.find("../") != std::string::npos &&
      llvm::Regex("No |not exist|not an existing|not find").match(summary))
    summary +=
        "\nOnly the project root is copied. If the build needs files above it, run guimut in "
        "a folder that holds them too.";
  return validUtf8(summary) +
         (mayBeRefusal(output) ? std::string("\nThe build ") + refusalAdvice : "");
}

} // namespace guimut
