#include "Scan/InactiveCode.h"

#include "Scan/Vocabulary.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

/// Its second group is the call.
static std::string siteCallPattern() {
  llvm::SmallVector<llvm::StringRef> calls;
  for (const Vocabulary *words : vocabularies())
    if (!words->siteCallPattern.empty())
      calls.push_back(words->siteCallPattern);
  return "(^|[^[:alnum:]_])(" + llvm::join(calls, "|") + ")";
}

void noteInactiveSites(const std::string &file, unsigned firstLine, llvm::StringRef text,
                       ParseResult &result) {
  static const llvm::Regex call(siteCallPattern());
  unsigned line = firstLine;
  for (const llvm::StringRef code : llvm::split(text, '\n')) {
    if (llvm::SmallVector<llvm::StringRef> parts;
        !code.ltrim().starts_with("#") && call.match(code.split("//").first, &parts)) {
      const unsigned column = parts[2].data() - code.data() + 1;
      FoundSite &found = result.sites.emplace_back();
      found.site.location = {file, line, column, line, column};
      found.site.roles = Role::Creation;
      found.kind = inactiveKind;
      found.skipReason = "#if leaves it out of this build";
    }
    ++line;
  }
}

} // namespace guimut
