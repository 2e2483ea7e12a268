#pragma once

#include "Model/Json.h"
#include "Support/Error.h"
#include "Support/Files.h"

#include <set>

namespace guimut {

template <class Member> llvm::json::Value storedValue(const Member &member) { return member; }

/// LLVM declares this conversion, but it does not compile.
template <class Element> llvm::json::Value storedValue(const std::map<std::string, Element> &map) {
  llvm::json::Object object;
  for (const auto &[key, element] : map)
    object[key] = element;
  return object;
}

inline llvm::json::Value storedValue(const std::set<std::string> &set) {
  return llvm::json::Array(set);
}

template <class Member>
bool readStored(llvm::json::ObjectMapper &object, llvm::StringLiteral name, Member &member) {
  return object.map(name, member);
}

inline bool readStored(llvm::json::ObjectMapper &object, llvm::StringLiteral name,
                       std::set<std::string> &set) {
  std::vector<std::string> elements;
  const bool intact = object.map(name, elements);
  set = {elements.begin(), elements.end()};
  return intact;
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
    intact = intact && readStored(object, name, member);
  });
  return intact;
}

inline std::string jsonText(const llvm::json::Value &value) {
  std::string text;
  llvm::raw_string_ostream(text) << value;
  return text;
}

inline std::string formatStored(llvm::StringLiteral format, llvm::json::Object fields,
                                int version = 1) {
  fields["format"] = format;
  fields["version"] = version;
  return jsonText(std::move(fields)) + "\n";
}

/// Reads what formatStored wrote, in any version up to `newest`.
template <class Record, class Fields>
llvm::Error parseStored(llvm::StringRef text, llvm::StringRef format, Record &record, Fields fields,
                        int newest = 1) {
  llvm::Expected<llvm::json::Value> value = llvm::json::parse(text);
  if (!value)
    return value.takeError();
  const llvm::json::Object *object = value->getAsObject();
  const int64_t version = object ? object->getInteger("version").value_or(0) : 0;
  if (version < 1 || version > newest || object->getString("format") != format)
    return makeError("not version " + llvm::Twine(newest) + " of the format " + format);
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
