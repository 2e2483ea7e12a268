#include "Model/ResultsJson.h"

#include "Model/MismatchJson.h"
#include "Model/MutantJson.h"
#include "Support/Text.h"

namespace guimut {

namespace json = llvm::json;

static constexpr llvm::StringRef verdictNames[] = {"ignored",  "not-run",       "not-covered",
                                                   "invalid",  "error",         "killed",
                                                   "survived", "not-exercised", "equivalent"};
static constexpr llvm::StringRef killedByNames[] = {"", "test", "crash", "timeout", "state"};
static constexpr llvm::StringRef stateNames[] = {"unknown", "same", "differs"};

llvm::StringRef verdictName(Verdict verdict) { return verdictNames[static_cast<int>(verdict)]; }
llvm::StringRef killedByName(KilledBy by) { return killedByNames[static_cast<int>(by)]; }

static json::Array textArray(const std::vector<std::string> &texts) {
  return json::Array(llvm::map_range(texts, validUtf8));
}

static void addOutcome(const Outcome &outcome, json::Object &fields) {
  const bool killed = outcome.killedBy != KilledBy::Nothing;
  fields["verdict"] = verdictName(outcome.verdict);
  fields["killed_by"] = killed ? json::Value(killedByName(outcome.killedBy)) : nullptr;
  fields["state"] = stateNames[static_cast<int>(outcome.state)];
  fields["tests"] = textArray(outcome.tests);
  fields["mismatches"] = outcome.mismatches;
  fields["seconds"] = outcome.seconds;
  if (!outcome.killingTest.empty())
    fields["killing_test"] = validUtf8(outcome.killingTest);
  if (outcome.killingTests)
    fields["killing_tests"] = textArray(*outcome.killingTests);
  if (outcome.dead)
    fields["dead"] = true;
  if (outcome.bundled)
    fields["bundled"] = true;
  if (!outcome.reason.empty())
    fields["reason"] = validUtf8(outcome.reason);
  if (!outcome.affectedWidgets.empty())
    fields["affected_widgets"] = textArray(outcome.affectedWidgets);
}

json::Value toJSON(const Outcome &outcome) {
  json::Object fields;
  addOutcome(outcome, fields);
  return fields;
}

bool fromJSON(const json::Value &value, Outcome &outcome, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && mapNamed(value, "verdict", outcome.verdict, verdictNames, path) &&
         mapNamed(value, "killed_by", outcome.killedBy, killedByNames, path) &&
         mapNamed(value, "state", outcome.state, stateNames, path) &&
         fields.map("tests", outcome.tests) && fields.map("mismatches", outcome.mismatches) &&
         fields.mapOptional("seconds", outcome.seconds) &&
         fields.mapOptional("killing_test", outcome.killingTest) &&
         fields.mapOptional("killing_tests", outcome.killingTests) &&
         fields.mapOptional("dead", outcome.dead) &&
         fields.mapOptional("bundled", outcome.bundled) &&
         fields.mapOptional("reason", outcome.reason) &&
         fields.mapOptional("affected_widgets", outcome.affectedWidgets);
}

json::Value toJSON(const Result &result) {
  json::Object fields = describeMutant(result.mutant);
  addOutcome(result.outcome, fields);
  if (result.isNew)
    fields["new"] = true;
  return fields;
}

json::Value toJSON(const TestRecord &test) {
  json::Object fields{{"name", validUtf8(test.name)}, {"seconds", test.seconds}};
  if (!test.problem.empty())
    fields["problem"] = validUtf8(test.problem);
  return fields;
}

} // namespace guimut
