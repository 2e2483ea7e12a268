#include "Strengthen/TestIndex.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

TestIndex::TestIndex(std::vector<TestFile> givenFiles,
                     std::vector<std::pair<WindowClass, std::string>> givenWindows)
    : files(std::move(givenFiles)), windows(std::move(givenWindows)) {
  for (const TestFile &file : files)
    for (const TestFunction &function : file.functions) {
      const int first = static_cast<int>(places.size());
      for (const Place &place : function.places) {
        places.push_back(
            {&file, &function, &place, place.earlier < 0 ? -1 : first + place.earlier});
        for (const Variable &variable : place.variables)
          addHandles(variable);
      }
    }
  const int written = static_cast<int>(places.size());
  for (const auto &[window, path] : windows)
    for (int number = 0; number < written; ++number)
      if (const TestPlace host = places[number]; host.file->path == path && canContinue(number)) {
        places.push_back({host.file, host.function, host.place, -1, &window});
        for (const Variable &variable : window.variables)
          addHandles(variable);
        break;
      }
}

void TestIndex::addHandles(const Variable &variable) {
  firstHandles[&variable] = static_cast<int>(handles.size());
  for (const Handle &handle : variable.handles)
    handles.push_back(&handle);
}

std::vector<TestStatement> TestIndex::statementsUpTo(int number) const {
  std::vector<TestStatement> statements;
  if (const TestPlace &place = places[number]; place.window)
    for (const std::string &text : place.window->statements)
      statements.push_back({text});
  else if (place.function->heading)
    for (; number >= 0; number = places[number].earlier)
      if (!places[number].place->statement.text.empty())
        statements.insert(statements.begin(), places[number].place->statement);
  return statements;
}

size_t TestIndex::setUpLines(int number) const {
  size_t lines = 0;
  for (const TestStatement &statement : statementsUpTo(number))
    lines += statement.isPure ? 0 : 1 + llvm::count(statement.text, '\n');
  return lines;
}

bool TestIndex::canContinue(int number) const {
  const TestPlace &place = places[number];
  if (place.function->heading)
    return place.window || (place.place->canBeCopied && !place.place->followsSection);
  // Without a framework, a function that neither checks nor is called a test may be a helper.
  const TestFunction &function = *place.function;
  const bool isTest =
      function.name == "main" || llvm::StringRef(function.name).contains_insensitive("test") ||
      llvm::any_of(function.places, [](const Place &one) { return one.statement.isCheck; });
  return function.framework == TestFramework::Other && isTest && place.place->endsFunction &&
         place.place->nextLine;
}

} // namespace guimut
