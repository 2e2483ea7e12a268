#include "Scan/InactiveCode.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

void noteInactiveSites(const std::string &file, unsigned firstLine, llvm::StringRef text,
                       Findings &findings) {
  static const llvm::Regex call(
      "(^|[^[:alnum:]_])((connect|setupUi|add(Widget|Row|Tab|Action|Menu)|"
      "Bind|AddPage|AddTool|EVT_[A-Z_]+) *\\(|[Ss]izer[[:alnum:]_]*->Add\\()");
  unsigned line = firstLine;
  for (const llvm::StringRef code : llvm::split(text, '\n')) {
    if (llvm::SmallVector<llvm::StringRef> parts;
        !code.ltrim().starts_with("#") && call.match(code.split("//").first, &parts)) {
      const unsigned column = parts[2].data() - code.data() + 1;
      FoundSite &found = findings.findings.emplace_back();
      found.site.location = {file, line, column, line, column};
      found.site.roles = Role::Creation;
      found.kind = inactiveKind;
      found.skipReason = "#if leaves it out of this build";
    }
    ++line;
  }
}

} // namespace guimut
