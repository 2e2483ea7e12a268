#include "Model/MismatchJson.h"

#include "Support/Text.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

namespace json = llvm::json;

json::Value parseValue(llvm::StringRef text) {
  if (std::optional<json::Value> value = llvm::expectedToStdOptional(json::parse(text)))
    return std::move(*value);
  return validUtf8(text);
}

json::Value toJSON(const Mismatch &mismatch) {
  json::Object fields{{"rank", mismatch.rank},
                      {"widget", validUtf8(mismatch.widget)},
                      {"class", validUtf8(mismatch.widgetClass)},
                      {"property", validUtf8(mismatch.property)},
                      {"test", validUtf8(mismatch.test)},
                      {"step", mismatch.step},
                      {"event", validUtf8(mismatch.event)},
                      {"expected", parseValue(mismatch.expected)},
                      {"actual", parseValue(mismatch.actual)},
                      {"entropy", mismatch.entropy},
                      {"repeat_entropy", mismatch.repeatEntropy},
                      {"noise", mismatch.noise}};
  auto addIfKnown = [&](llvm::StringLiteral name, const std::string &text) {
    if (!text.empty())
      fields[name] = validUtf8(text);
  };
  addIfKnown("process", mismatch.process);
  addIfKnown("function", mismatch.function);
  addIfKnown("at", mismatch.at);
  addIfKnown("reason", mismatch.reason);
  if (mismatch.shown)
    fields["shown"] = true;
  if (!mismatch.consequences.empty())
    fields["consequences"] = mismatch.consequences;
  return fields;
}

bool fromJSON(const json::Value &value, Mismatch &mismatch, json::Path path) {
  json::ObjectMapper fields(value, path);
  auto mapValue = [&](llvm::StringLiteral name, std::string &text) {
    const json::Value *field = value.getAsObject()->get(name);
    if (field)
      text = llvm::formatv("{0}", *field);
    else
      path.field(name).report("missing value");
    return field != nullptr;
  };
  return fields && fields.map("rank", mismatch.rank) && fields.map("widget", mismatch.widget) &&
         fields.mapOptional("class", mismatch.widgetClass) &&
         fields.map("property", mismatch.property) && fields.map("test", mismatch.test) &&
         fields.mapOptional("process", mismatch.process) && fields.map("step", mismatch.step) &&
         fields.mapOptional("event", mismatch.event) &&
         fields.mapOptional("function", mismatch.function) &&
         fields.mapOptional("at", mismatch.at) && mapValue("expected", mismatch.expected) &&
         mapValue("actual", mismatch.actual) && fields.map("entropy", mismatch.entropy) &&
         fields.mapOptional("repeat_entropy", mismatch.repeatEntropy) &&
         fields.map("noise", mismatch.noise) && fields.mapOptional("reason", mismatch.reason) &&
         fields.mapOptional("shown", mismatch.shown) &&
         fields.mapOptional("consequences", mismatch.consequences);
}

} // namespace guimut
