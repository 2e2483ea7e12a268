#include "Campaign/Test.h"

#include "Campaign/JsonFields.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

bool Test::reaches(const std::string &key) const { return llvm::binary_search(reached, key); }

Test Test::relocated(llvm::StringRef from, llvm::StringRef to) const {
  auto relocate = [&](Step &moved) {
    for (std::string &argument : moved.arguments)
      argument = replaced(argument, from, to);
    moved.folder = replaced(moved.folder, from, to);
    for (auto &[variable, value] : moved.environment)
      if (value)
        value = replaced(*value, from, to);
  };
  Test test = *this;
  llvm::for_each(test.setup, relocate);
  relocate(test.step);
  llvm::for_each(test.cleanup, relocate);
  return test;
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

static constexpr auto testFields = [](auto &test, auto field) {
  field("name", test.name);
  field("setup", test.setup);
  field("step", test.step);
  field("cleanup", test.cleanup);
  field("locks", test.locks);
  field("serial", test.serial);
  field("time_limit", test.timeLimit);
  field("problem", test.problem);
  field("program", test.program);
  field("ordered", test.ordered);
  field("untraced", test.untraced);
  field("leaves_files", test.leavesFiles);
  field("seconds", test.seconds);
  field("reached", test.reached);
  field("reads", test.reads);
  field("creates", test.creates);
  field("changes", test.changes);
  field("traces", test.traces);
  field("stamp", test.stamp);
  field("source_stamp", test.sourceStamp);
};

llvm::json::Value toJSON(const Step &step) { return writeFields(step, stepFields); }

bool fromJSON(const llvm::json::Value &value, Step &step, llvm::json::Path path) {
  return readFields(value, step, path, stepFields);
}

llvm::json::Value toJSON(const Test &test) { return writeFields(test, testFields); }

bool fromJSON(const llvm::json::Value &value, Test &test, llvm::json::Path path) {
  return readFields(value, test, path, testFields);
}

} // namespace guimut
