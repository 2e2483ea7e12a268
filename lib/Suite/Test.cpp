#include "Suite/Test.h"

#include "Model/JsonFields.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

bool Test::reaches(llvm::StringRef site) const { return llvm::binary_search(reached, site); }

Test Test::relocated(llvm::StringRef from, llvm::StringRef to) const {
  return withPaths([&](llvm::StringRef text) { return replaced(text, from, to); });
}

Test Test::withPaths(llvm::function_ref<std::string(llvm::StringRef)> change) const {
  auto relocate = [&](Step &moved) {
    for (std::string &argument : moved.arguments)
      argument = change(argument);
    moved.folder = change(moved.folder);
    moved.junit = change(moved.junit);
    for (auto &[variable, value] : moved.environment)
      if (value)
        value = change(*value);
  };
  Test test = *this;
  llvm::for_each(test.setup, relocate);
  relocate(test.step);
  llvm::for_each(test.cleanup, relocate);
  return test;
}

static llvm::json::Value toJSON(TestStatus::Kind kind) { return static_cast<int>(kind); }

static bool fromJSON(const llvm::json::Value &value, TestStatus::Kind &kind, llvm::json::Path) {
  const int64_t number = value.getAsInteger().value_or(-1);
  if (number < 0 || number > TestStatus::LeftOut)
    return false;
  kind = static_cast<TestStatus::Kind>(number);
  return true;
}

static constexpr auto stepFields = [](auto &step, auto field) {
  field("arguments", step.arguments);
  field("folder", step.folder);
  field("environment", step.environment);
  field("pass_patterns", step.passPatterns);
  field("fail_patterns", step.failPatterns);
  field("skip_patterns", step.skipPatterns);
  field("skip_code", step.skipCode);
  field("will_fail", step.willFail);
  field("failing_line", step.failingLine);
  field("junit", step.junit);
};

static constexpr auto summaryFields = [](auto &test, auto field) {
  field("name", test.name);
  field("problem", test.status.reason);
  field("program", test.program);
  field("ordered", test.ordered);
  field("seconds", test.seconds);
  field("reached", test.reached);
  field("traces", test.traces);
  field("stamp", test.fingerprint);
  field("source_stamp", test.sourceFingerprint);
};

static constexpr auto testFields = [](auto &test, auto field) {
  summaryFields(test, field);
  field("status", test.status.kind);
  field("setup", test.setup);
  field("step", test.step);
  field("cleanup", test.cleanup);
  field("locks", test.locks);
  field("serial", test.serial);
  field("time_limit", test.timeLimit);
  field("untraced", test.untraced);
  field("leaves_files", test.leavesFiles);
  field("runs_build", test.runsBuild);
  field("shows_passwords", test.showsPasswords);
  field("inputs", test.inputs);
  field("borrowed", test.borrowed);
  field("lacking", test.lacking);
  field("traces_digest", test.tracesDigest);
};

llvm::json::Value toJSON(const TestSummary &summary) {
  return writeFields(summary.test, summaryFields);
}

bool fromJSON(const llvm::json::Value &value, TestSummary &summary, llvm::json::Path path) {
  TestStatus &status = summary.test.status;
  const bool intact = readFields(value, summary.test, path, summaryFields);
  status.kind = status.reason.empty() ? TestStatus::Usable : TestStatus::LeftOut;
  return intact;
}

llvm::json::Value toJSON(const Step &step) { return writeFields(step, stepFields); }

bool fromJSON(const llvm::json::Value &value, Step &step, llvm::json::Path path) {
  return readFields(value, step, path, stepFields);
}

llvm::json::Value toJSON(const Test &test) {
  llvm::json::Object fields = writeFields(test, testFields);
  if (test.unrepeated)
    fields["unrepeated"] = true;
  if (test.mayBeOrdered)
    fields["may_be_ordered"] = true;
  return fields;
}

bool fromJSON(const llvm::json::Value &value, Test &test, llvm::json::Path path) {
  llvm::json::ObjectMapper fields(value, path);
  return readFields(value, test, path, testFields) &&
         fields.mapOptional("unrepeated", test.unrepeated) &&
         fields.mapOptional("may_be_ordered", test.mayBeOrdered);
}

} // namespace guimut
