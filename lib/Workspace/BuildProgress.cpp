#include "Workspace/BuildProgress.h"

namespace guimut {

void followBuild(llvm::StringRef line, Work &work) {
  size_t done = 0, total = 0;
  if (!line.consume_front("["))
    return;
  line = line.ltrim(' ');
  if (line.consumeInteger(10, done))
    return;
  if (line.starts_with("%]") && done <= 100)
    work.advance(0, std::nullopt, static_cast<double>(done) / 100);
  else if (line.consume_front("/") && !line.consumeInteger(10, total) && line.starts_with("]") &&
           done <= total)
    work.advance(done, total);
}

} // namespace guimut
