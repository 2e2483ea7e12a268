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

static constexpr auto optionalStepFields = [](auto &step, auto field) {
  field("time_limit", step.timeLimit);
  field("name", step.name);
  field("optional", step.isOptional);
  field("cases", step.cases);
  field("may_fail", step.mayFail);
  field("preload", step.preload);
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
  field("untraced", test.untraced);
  field("leaves_files", test.leavesFiles);
  field("runs_build", test.runsBuild);
  field("shows_passwords", test.showsPasswords);
  field("inputs", test.inputs);
  field("borrowed", test.borrowed);
  field("lacking", test.lacking);
  field("traces_digest", test.tracesDigest);
};

static constexpr auto optionalSummaryFields = [](auto &test, auto field) {
  field("source_digests", test.sourceDigests);
};

static constexpr auto optionalTestFields = [](auto &test, auto field) {
  optionalSummaryFields(test, field);
  field("unrepeated", test.unrepeated);
  field("may_be_ordered", test.mayBeOrdered);
  field("framework", test.framework);
  field("window_manager", test.desktop.windowManager);
  field("session_bus", test.desktop.sessionBus);
  field("written", test.written);
  field("open_gl", test.desktop.openGl);
  field("lasting_skips", test.lastingSkips);
  field("may_need_window_manager", test.mayNeedWindowManager);
  field("may_need_session_bus", test.mayNeedSessionBus);
};

/// The second fields are stored only where they are set.
template <class Record>
static llvm::json::Value writeRecord(const Record &record, auto fields, auto optionalFields) {
  llvm::json::Object object = writeFields(record, fields);
  optionalFields(record, [&]<class Member>(llvm::StringLiteral name, const Member &member) {
    if (member != Member())
      object[name] = storedValue(member);
  });
  return object;
}

static bool readRecord(const llvm::json::Value &value, auto &record, llvm::json::Path path,
                       auto fields, auto optionalFields) {
  return readFields(value, record, path, [&](auto &read, auto field) {
    fields(read, field);
    optionalFields(read, [&](llvm::StringLiteral name, auto &member) {
      if (value.getAsObject() && value.getAsObject()->get(name))
        field(name, member);
    });
  });
}

llvm::json::Value toJSON(const TestSummary &summary) {
  return writeRecord(summary.test, summaryFields, optionalSummaryFields);
}

bool fromJSON(const llvm::json::Value &value, TestSummary &summary, llvm::json::Path path) {
  TestStatus &status = summary.test.status;
  const bool intact = readRecord(value, summary.test, path, summaryFields, optionalSummaryFields);
  status.kind = status.reason.empty() ? TestStatus::Usable : TestStatus::LeftOut;
  return intact;
}

llvm::json::Value toJSON(const Step &step) {
  return writeRecord(step, stepFields, optionalStepFields);
}

bool fromJSON(const llvm::json::Value &value, Step &step, llvm::json::Path path) {
  return readRecord(value, step, path, stepFields, optionalStepFields);
}

llvm::json::Value toJSON(const Test &test) {
  return writeRecord(test, testFields, optionalTestFields);
}

bool fromJSON(const llvm::json::Value &value, Test &test, llvm::json::Path path) {
  return readRecord(value, test, path, testFields, optionalTestFields);
}

} // namespace guimut
