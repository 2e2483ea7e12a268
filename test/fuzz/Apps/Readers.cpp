// libFuzzer's entry to the readers written here. GUIMUT_READER chooses one.

#include "Analysis/Read/Readers.h"
#include "Campaign/Since/ChangedFiles.h"
#include "Explore/TestFile.h"
#include "Suite/Frameworks/Framework.h"
#include "Suite/StepResult.h"

#include "llvm/ADT/StringExtras.h"

#include <sstream>

namespace guimut {
namespace {

/// Whatever loads is compared too, since the analysis trusts what the reader lets through.
void readTrace(llvm::StringRef text) {
  Traces halves;
  const auto [baseline, candidate] = text.split("\n\n\n");
  for (const llvm::StringRef half : {baseline, candidate.empty() ? baseline : candidate}) {
    auto trace = std::make_shared<Trace>();
    std::istringstream input(half.str());
    if (errorToBool(half.starts_with("<") ? readGuitarTrace(half, *trace)
                                          : readJsonTrace(input, Unfinished::Refuse, *trace)))
      return;
    findTargets(*trace);
    halves.push_back(std::move(trace));
  }
  Baseline({halves[0], halves[0]}).compare({halves[1]});
}

/// What is read can be written, and read again.
void readTest(llvm::StringRef text) {
  if (const std::optional<SavedTest> saved = expectedToStdOptional(parseTest(text, "fuzzed.yaml")))
    if (llvm::Error failure = parseTest(testToYaml(saved->test, ""), "written.yaml").takeError())
      report_fatal_error(std::move(failure));
}

void readDiff(llvm::StringRef text) { parseHunks(text); }

void readHarnessOutput(llvm::StringRef text) {
  TestStatus::afterRun(TestStatus::Fails, {}, {.status = StepResult::Failed, .output = text.str()},
                       "");
  for (const Framework *framework : allFrameworks()) {
    Step step;
    framework->select(step, framework->parseList(text));
  }
}

} // namespace
} // namespace guimut

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  using namespace guimut;
  static const auto reader = std::map<std::string, void (*)(llvm::StringRef)>{
      {"trace", readTrace},
      {"test", readTest},
      {"diff", readDiff},
      {"harness",
       readHarnessOutput}}.at(getenv("GUIMUT_READER"));
  reader(llvm::toStringRef(llvm::ArrayRef(bytes, size)));
  return 0;
}
