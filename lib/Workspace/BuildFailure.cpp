#include "Workspace/BuildFailure.h"

#include "Emit/Emit.h"
#include "Platform/Sandbox.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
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

std::vector<std::string> plainLines(llvm::StringRef output) {
  std::vector<std::string> lines;
  for (const llvm::StringRef line : llvm::split(output, '\n'))
    lines.push_back(withoutColours(line.take_front(1000)));
  return lines;
}

/// Whether the file with which a diagnostic begins is one of the runtime's.
static bool isInRuntime(llvm::StringRef line) {
  return line.split(':').first.contains(std::string(runtimeFolderName) + "/");
}

/// `places` are the line of an error and those that led to it, from the innermost.
static RuntimeFault faultAt(llvm::ArrayRef<std::string> places, bool isIncludedByRuntime) {
  if (places.empty())
    return RuntimeFault::None;
  if (isInRuntime(places.back()) || (places.size() == 1 && isIncludedByRuntime))
    return RuntimeFault::Anywhere;
  return llvm::any_of(places, isInRuntime) ? RuntimeFault::AtSite : RuntimeFault::None;
}

RuntimeFault findRuntimeFault(llvm::StringRef output) {
  const llvm::Regex diagnostic("^[^:]+:[0-9:]+ (fatal error|error|warning|note): ");
  const llvm::Regex includer("^(In file included| +) from ");
  // GCC says what led to a function once, before all its errors. Clang says so after each error.
  const llvm::Regex function("^[^:]+: (In|At) "),
      causeBefore("^[^:]+:[0-9:]+ +.*required (from|by)");
  const llvm::Regex causeAfter(" note: in (instantiation|expansion)");
  RuntimeFault worst = RuntimeFault::None;
  std::vector<std::string> causes, places;
  bool nextIsIncluded = false, isIncluded = false;
  for (const std::string &line : plainLines(output)) {
    llvm::SmallVector<llvm::StringRef> parts;
    if (!diagnostic.match(line, &parts)) {
      nextIsIncluded |= includer.match(line) && isInRuntime(line);
      if (function.match(line))
        causes.clear();
      else if (causeBefore.match(line))
        causes.push_back(line);
      continue;
    }
    if (parts[1] != "note") {
      worst = std::max(worst, faultAt(places, isIncluded));
      isIncluded = nextIsIncluded;
      places.clear();
      if (parts[1] != "warning") {
        places = causes;
        places.insert(places.begin(), line);
      }
    } else if (!places.empty() && causeAfter.match(line)) {
      places.push_back(line);
    }
    nextIsIncluded = false;
  }
  return std::max(worst, faultAt(places, isIncluded));
}

bool runtimeDoesNotLink(llvm::StringRef output) {
  // As GNU ld and gold name the function, and as lld and mold do.
  return output.contains("undefined ") &&
         llvm::Regex("([Ii]n function [`']|:function |:\\()guimut::[^<(\n]*\\(").match(output);
}

llvm::Error runtimeDoesNotBuild(llvm::StringRef output, const fs::path &sources) {
  return makeError("guimut's own code does not build in this project, so its mutants cannot be "
                   "judged:\n" +
                   summariseBuildFailure(output, sources) +
                   "\nThis is a fault of guimut's. If the flags or macros of a few files bring it "
                   "out, --exclude leaves those alone.");
}

} // namespace guimut
