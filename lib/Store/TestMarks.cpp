#include "Store/TestMarks.h"

#include "Model/JsonFields.h"
#include "Support/FileTree.h"

namespace guimut {

static constexpr auto flakyFields = [](auto &test, auto field) {
  field("name", test.name);
  field("problem", test.status.reason);
  field("stamp", test.fingerprint);
  field("source_stamp", test.sourceFingerprint);
};

Suite loadSuite(const OutputLayout &layout, llvm::ArrayRef<Test> tests) {
  Suite suite(tests);
  for (const fs::path &path : filesIn(layout.flaky(), ".json")) {
    const std::optional<Test> marked = recall<Test>(path, "guimut-flaky-test", flakyFields);
    const Test *test = marked ? suite.find(marked->name) : nullptr;
    if (test && (test->fingerprint == marked->fingerprint ||
                 test->sourceFingerprint == marked->sourceFingerprint))
      suite = suite.withFlaky(*test, {TestStatus::Flaky, marked->status.reason});
  }
  return suite;
}

llvm::Error markFlaky(const OutputLayout &layout, const Test &test, const TestStatus &status) {
  Test marked = test;
  marked.status = status;
  return writeFile(layout.flaky() / (digest(test.name) + ".json"),
                   formatStored("guimut-flaky-test", writeFields(marked, flakyFields)));
}

TestList loadRechecked(const OutputLayout &layout, llvm::ArrayRef<Test> tests) {
  TestList rechecked;
  for (const Test &test : tests)
    if (fs::exists(layout.rechecked() / digest(test.name)))
      rechecked.push_back(&test);
  return rechecked;
}

llvm::Error markRechecked(const OutputLayout &layout, const Test &test) {
  return writeFile(layout.rechecked() / digest(test.name), "");
}

} // namespace guimut
