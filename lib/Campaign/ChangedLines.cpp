#include "Campaign/ChangedLines.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

LineRanges changedLines(llvm::StringRef diff) {
  const llvm::Regex hunk("^@@ -[0-9,]+ \\+([0-9]+)(,([0-9]+))? @@");
  LineRanges ranges;
  for (llvm::StringRef line : llvm::split(diff, '\n'))
    if (llvm::SmallVector<llvm::StringRef> parts; hunk.match(line, &parts)) {
      unsigned first = 0, count = 1;
      if (parts[1].getAsInteger(10, first) ||
          (!parts[3].empty() && parts[3].getAsInteger(10, count)))
        continue;
      // A deletion gives the empty range between two lines, which only a site around it overlaps.
      ranges.emplace_back(count ? first : first + 1, count ? first + count - 1 : first);
    }
  return ranges;
}

} // namespace guimut
