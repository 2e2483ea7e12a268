// yaml-cpp tells where a value starts but not where it ends, and writes no comments back. So an
// edit tries each place where the value could end, and takes the first that reads back as wanted.
#include "Explore/Update.h"

#include "Protocol/Properties.h"
#include "Support/Error.h"
#include "Support/Text.h"

namespace guimut {
namespace {

struct Editor {
  const SavedTest &saved;
  UpdatedTest updated{saved.yaml, saved.test, {}};

  size_t offsetOf(FilePlace place) const;
  bool takeIfRight(std::string edited);
  bool replaceUpToSomeEnd(size_t start, size_t shortest, const std::string &text);
  bool changeValue(size_t step, const UnmetValue &unmet);
  bool removeStep(size_t step);
};

} // namespace

static bool areSameSteps(const GuiTest &one, const GuiTest &other) {
  return one.quits == other.quits &&
         llvm::equal(one.steps, other.steps, [](const GuiEvent &a, const GuiEvent &b) {
           return a == b && a.to == b.to && a.expected == b.expected;
         });
}

/// Edits go from the end of the file to its start, so a place that is still to come stands.
size_t Editor::offsetOf(FilePlace place) const {
  const llvm::StringRef text = saved.yaml;
  const char lineEnd = text.contains('\n') ? '\n' : '\r';
  size_t offset = text.starts_with("\xef\xbb\xbf") ? 3 : 0;
  for (int line = 1; line < place.line && offset < text.size(); ++line)
    offset = std::min(text.find(lineEnd, offset), text.size() - 1) + 1;
  return std::min(offset + place.column, text.size());
}

bool Editor::takeIfRight(std::string edited) {
  const auto read = expectedToOptional(parseTest(edited, saved.file));
  if (!read || !areSameSteps(read->test, updated.test))
    return false;
  updated.yaml = std::move(edited);
  return true;
}

bool Editor::replaceUpToSomeEnd(size_t start, size_t shortest, const std::string &text) {
  constexpr int mostTries = 400;
  const llvm::StringRef old = updated.yaml;
  int tries = 0;
  for (size_t end = shortest; end <= old.size() && tries < mostTries; ++end) {
    const llvm::StringRef rest = old.substr(end);
    const bool endsLine = rest.empty() || rest.starts_with("\r") || rest.starts_with("\n");
    const llvm::StringRef next = rest.ltrim(" \t");
    if (llvm::StringRef("'\"").contains(old[start]) && old[end - 1] != old[start])
      continue;
    if (end > start && llvm::isSpace(old[end - 1]) && !endsLine)
      continue;
    if (!endsLine && !llvm::StringRef("#,}]\r\n").contains(next.take_front()) &&
        old[end - 1] != ',')
      continue;
    ++tries;
    if (takeIfRight((old.take_front(start) + text + rest).str()))
      return true;
  }
  return false;
}

bool Editor::changeValue(size_t step, const UnmetValue &unmet) {
  GuiEvent &expectation = updated.test.steps[step];
  const std::string actual = unmet.actual.value_or("");
  if (unmet.property == "label")
    expectation.label = actual;
  else if (expectation.isSideEffect())
    expectation.path = actual;
  else
    std::ranges::find(expectation.expected, unmet.property, &ExpectedValue::first)->second = actual;
  const size_t start = offsetOf(saved.places[step].ofValues.at(unmet.property));
  return replaceUpToSomeEnd(start, start + 1, spellValue(unmet.property, actual));
}

bool Editor::removeStep(size_t step) {
  updated.test.steps.erase(updated.test.steps.begin() + static_cast<ptrdiff_t>(step));
  const size_t node = offsetOf(saved.places[step].ofStep);
  const llvm::StringRef before = llvm::StringRef(updated.yaml).take_front(node).rtrim();
  if (!before.ends_with("-"))
    return replaceUpToSomeEnd(before.size() - before.ends_with(","), node + 1, "");
  // With the line's end before it, and with a comment on its last line.
  const size_t lineStart = before.find_last_of("\r\n");
  const size_t start = before.take_front(lineStart).ends_with("\r") ? lineStart - 1 : lineStart;
  const std::string old = updated.yaml;
  for (size_t end = node; end < old.size();) {
    end = std::min(old.find_first_of("\r\n", end + 1), old.size());
    if (takeIfRight(old.substr(0, start) + old.substr(end)))
      return true;
  }
  return false;
}

llvm::Expected<UpdatedTest> updateExpectations(const SavedTest &saved,
                                               llvm::ArrayRef<StepFailure> failures) {
  Editor editor{saved};
  for (const StepFailure &failure : llvm::reverse(failures)) {
    const size_t step = failure.step.value_or(0);
    const StepPlaces &places = saved.places[step];
    const auto isLost = [&](const UnmetValue &unmet) {
      return !unmet.actual || !places.ofValues.contains(unmet.property) ||
             (isFlag(unmet.property) && unmet.actual->empty()) ||
             (unmet.property == property::visible && unmet.actual == "false");
    };
    const bool isRemoved = llvm::any_of(failure.unmet, isLost);
    std::vector<UnmetValue> unmet = failure.unmet;
    if (!isRemoved)
      llvm::sort(unmet, [&](const UnmetValue &one, const UnmetValue &other) {
        return places.ofValues.at(one.property) > places.ofValues.at(other.property);
      });
    const auto change = [&](const UnmetValue &value) { return editor.changeValue(step, value); };
    if (isRemoved ? !editor.removeStep(step) : !llvm::all_of(unmet, change))
      return makeError(saved.placeOf(step) + ": " + failure.problem +
                       "; this step cannot be rewritten as it is spelt, so edit it yourself");
    editor.updated.changes.insert(
        editor.updated.changes.begin(),
        saved.placeOf(step) + ": " + (isRemoved ? "removed " : "updated ") +
            printable(saved.test.steps[step].describe()) + ": " + failure.problem);
  }
  return std::move(editor.updated);
}

llvm::Error saveUpdate(const SavedTest &saved, const UpdatedTest &updated) {
  const fs::path file = realPath(saved.file);
  // The same file may have been named twice.
  if (const std::string now = readFileOrEmpty(file); now != saved.yaml && now != updated.yaml)
    return makeError(saved.file.string() + " has changed while it was replayed, and is left so");
  const fs::perms permissions = fs::status(file).permissions();
  if (llvm::Error error = writeFile(file, updated.yaml))
    return error;
  fs::permissions(file, permissions);
  return llvm::Error::success();
}

} // namespace guimut
