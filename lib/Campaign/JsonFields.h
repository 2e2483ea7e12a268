#pragma once

#include "Model/Json.h"
#include "Support/Error.h"
#include "Support/Files.h"

namespace guimut {

template <class Member> llvm::json::Value storedValue(const Member &member) { return member; }

/// LLVM declares this conversion, but it does not compile.
template <class Element> llvm::json::Value storedValue(const std::map<std::string, Element> &map) {
  llvm::json::Object object;
  for (const auto &[key, element] : map)
    object[key] = element;
  return object;
}

// A stored struct lists its fields once, in a generic lambda `(record, field)` that calls
// `field(name, record.member)` for each. These two use that list to write and to read.

template <class Record, class Fields>
llvm::json::Object writeFields(const Record &record, Fields fields) {
  llvm::json::Object object;
  fields(record,
         [&](llvm::StringLiteral name, const auto &member) { object[name] = storedValue(member); });
  return object;
}

template <class Record, class Fields>
bool readFields(const llvm::json::Value &value, Record &record, llvm::json::Path path,
                Fields fields) {
  llvm::json::ObjectMapper object(value, path);
  bool intact = object;
  fields(record, [&](llvm::StringLiteral name, auto &member) {
    intact = intact && object.map(name, member);
  });
  return intact;
}

inline std::string jsonText(const llvm::json::Value &value) {
  std::string text;
  llvm::raw_string_ostream(text) << value;
  return text;
}

inline constexpr int storedVersion = 1;

inline std::string formatStored(llvm::StringLiteral format, llvm::json::Object fields) {
  fields["format"] = format;
  fields["version"] = storedVersion;
  return jsonText(std::move(fields)) + "\n";
}

/// Reads what formatStored wrote.
template <class Record, class Fields>
llvm::Error parseStored(llvm::StringRef text, llvm::StringRef format, Record &record,
                        Fields fields) {
  llvm::Expected<llvm::json::Value> value = llvm::json::parse(text);
  if (!value)
    return value.takeError();
  const llvm::json::Object *object = value->getAsObject();
  if (!object || object->getString("format") != format ||
      object->getInteger("version") != storedVersion)
    return makeError("not version " + llvm::Twine(storedVersion) + " of the format " + format);
  llvm::json::Path::Root root;
  return readFields(*value, record, root, fields) ? llvm::Error::success() : root.getError();
}

/// For what can be worked out again: a missing or damaged file gives nothing.
template <class Record, class Fields>
std::optional<Record> recall(const fs::path &path, llvm::StringRef format, Fields fields) {
  const std::optional<std::string> text = expectedToOptional(readFile(path));
  if (Record record; text && !errorToBool(parseStored(*text, format, record, fields)))
    return record;
  return std::nullopt;
}

} // namespace guimut
