#include "Scan/Exemptions.h"

#include "Support/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

llvm::Expected<std::vector<Exemption>> findExemptions(llvm::StringRef text, llvm::StringRef file) {
  std::vector<Exemption> exemptions;
  if (!text.contains_insensitive("guimut-ignore"))
    return exemptions;
  // Whatever follows the list of operators is the writer's reason.
  const llvm::Regex comment(
      R"(^(.*)(//|/\*|<!--)[ 	]*guimut-ignore(-begin|-end)?[ 	]*(:[ 	]*([a-z]+([ 	]*,[ 	]*[a-z]+)*))?)",
      llvm::Regex::IgnoreCase);
  std::vector<Exemption> open;
  unsigned number = 0;
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    ++number;
    llvm::SmallVector<llvm::StringRef> parts;
    if (!comment.match(line, &parts) ||
        (parts[1].count('"') - parts[1].count("\\\"") - parts[1].count("'\"'")) % 2 == 1)
      continue;
    const Exemption here{number, number, number, parts[5].str()};
    if (parts[3].equals_insensitive("-begin")) {
      open.push_back(here);
    } else if (parts[3].empty()) {
      exemptions.push_back(here);
      // Alone on its line, the comment speaks of the next.
      if (parts[1].trim(" \t/").empty())
        exemptions.back().firstLine = ++exemptions.back().lastLine;
    } else if (open.empty()) {
      return makeError(file + ":" + llvm::Twine(number) +
                       ": guimut-ignore-end has no guimut-ignore-begin");
    } else {
      open.back().lastLine = number;
      exemptions.push_back(open.back());
      open.pop_back();
    }
  }
  if (!open.empty())
    return makeError(file + ":" + llvm::Twine(open.back().commentLine) +
                     ": guimut-ignore-begin has no guimut-ignore-end");
  return exemptions;
}

} // namespace guimut
