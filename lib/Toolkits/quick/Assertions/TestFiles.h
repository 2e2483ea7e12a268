// The Qt Quick Test files of a project, and the places in them where a check can go.
#pragma once

#include "Emit/Emit.h"
#include "Toolkits/quick/Scan/Syntax.h"

namespace guimut::quick {

/// The end of a line, after a statement of a test function's own body.
struct CheckPlace {
  const Document *file;
  /// The TestCase.
  const Object *host;
  const Script *function;
  /// How many of the function's statements come before it.
  size_t statements;
  /// Only clean-up follows. So events may be handled here, which earlier could take the frame that
  /// the test goes on to wait for.
  bool isLast;
  /// The function ends on this line, which must stay as it is. So its checks go into a copy.
  bool isInLine = false;

  /// The start of the next line, or else the end of the statement.
  unsigned offset() const;
  /// That of the function, and that of its statements.
  std::string margin() const;
  std::string indentation() const;
};

/// A few for each function, since each costs time in every run.
std::vector<CheckPlace> findPlaces(const Documents &files);

/// The start of the line after the one that has the offset.
unsigned nextLine(const Document &file, unsigned offset);

/// The functions that this code calls and the place's TestCase lacks, by their names.
std::map<std::string, std::string> helpersFor(llvm::StringRef code, const CheckPlace &place);

/// The files with a call of Inspector.qml at each place.
Overlay instrument(llvm::ArrayRef<CheckPlace> places);

} // namespace guimut::quick
