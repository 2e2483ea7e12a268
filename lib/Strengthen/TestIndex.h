#pragma once

#include "Scan/Tests/TestCode.h"

namespace guimut {

/// A place, with all that it is in.
struct TestPlace {
  const TestFile *file;
  const TestFunction *function;
  const Place *place;
  /// The number of the place before it, or -1.
  int earlier;
  /// If set, the place is in no test yet: it comes after the statements that make this window,
  /// which a trial runs at `place`.
  const WindowClass *window = nullptr;
};

/// Numbers the places and handles of the tests, as the probe names them.
class TestIndex {
public:
  /// Each window is tried in the file whose path is beside it.
  TestIndex(std::vector<TestFile> files, std::vector<std::pair<WindowClass, std::string>> windows);
  TestIndex(const TestIndex &) = delete;

  /// What a test that is modelled on the place's must do to get there.
  std::vector<TestStatement> statementsUpTo(int place) const;
  /// How many lines of those it cannot do without.
  size_t setUpLines(int place) const;
  /// Whether lines can be added that go on from the place: in a new function, or else at the end.
  bool canContinue(int place) const;

  const std::vector<TestFile> files;
  std::vector<TestPlace> places;
  std::vector<const Handle *> handles;
  std::map<const Variable *, int> firstHandles;

private:
  void addHandles(const Variable &variable);

  const std::vector<std::pair<WindowClass, std::string>> windows;
};

} // namespace guimut
