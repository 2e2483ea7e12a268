// Nearly all of a parse is spent in the toolkit's headers. Files that have the same flags and
// include the same big header share one precompiled form of it.
#pragma once

#include "Scan/Ast/Frontend.h"

namespace guimut {

class Preambles {
public:
  /// Guesses from the text which header each file includes. A wrong guess costs only time.
  Preambles(ProjectFiles &project, llvm::ArrayRef<const ParseCommand *> commands);

  /// Null if too few files would share it. The first thread to ask makes it.
  std::shared_ptr<const Preamble> take(const ParseCommand &command, const ParseScope &scope);

private:
  struct Shared {
    fs::path header;
    size_t users = 0;
    std::once_flag made;
    std::shared_ptr<const Preamble> preamble;
  };
  /// Each user holds its group, so the memory goes with the last of them.
  std::map<const ParseCommand *, std::shared_ptr<Shared>> groups;
};

} // namespace guimut
