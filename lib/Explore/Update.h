#pragma once

#include "Explore/Replay.h"
#include "Explore/TestFile.h"

namespace guimut {

struct UpdatedTest {
  /// The file's new text. Only the values and the steps that had to change differ from the old.
  std::string yaml;
  GuiTest test;
  /// A line for each change, which starts with the file and the line.
  std::vector<std::string> changes;
};

/// Makes the expectations that failed say what was found. One whose widget is gone is removed.
llvm::Expected<UpdatedTest> updateExpectations(const SavedTest &saved,
                                               llvm::ArrayRef<StepFailure> failures);

/// Writes through a link, and keeps the file's permissions. It refuses a file that has been edited
/// since it was read.
llvm::Error saveUpdate(const SavedTest &saved, const UpdatedTest &updated);

} // namespace guimut
