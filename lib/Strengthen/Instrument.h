#pragma once

#include "Emit/Emit.h"
#include "Model/Toolkit.h"
#include "Strengthen/TestIndex.h"

namespace guimut {

/// The tests with a call of the probe at each place (Protocol/InspectionCall.h). Clang has seen
/// each handle's function, but the project's compiler or linker may yet refuse it.
class Instrumentation {
public:
  Instrumentation(const TestIndex &index, Toolkit toolkit) : index(index), toolkit(toolkit) {}

  llvm::Expected<Overlay> emit();
  /// Takes out what the output of a failed build blames. False if there is nothing left to blame.
  bool dropBlamed(llvm::StringRef output);

private:
  struct Part {
    int handle = -1, window = -1;
  };

  std::string readerOf(const Variable &variable, const std::string &earlier, Part around);
  std::string callsAt(int number);
  void addLine(std::string &text, const std::string &line, Part part);

  const TestIndex &index;
  Toolkit toolkit;
  std::set<int> droppedHandles, droppedWindows;
  /// The name of the last Handles object at each place.
  std::map<int, std::string> lastHandles;
  /// Each line that stands for a part ends in a comment with its number here.
  std::vector<Part> parts;
  Overlay emitted;
};

/// The lines of the file that a compiler's or a test's output names.
std::set<unsigned> linesNamedIn(llvm::StringRef output, const std::string &file);

} // namespace guimut
