#include "Analysis/Read/Readers.h"
#include "Analysis/Read/TraceBuilder.h"
#include "Protocol/Properties.h"
#include "Protocol/Trace.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

#include <simdjson.h>

#include <charconv>
#include <cmath>

// LLVM's JSON parser is several times too slow for millions of values, and its depth is unbounded.

namespace guimut {
namespace {

namespace dom = simdjson::dom;

template <typename Number> void appendNumber(Number number, std::string &json) {
  char digits[32];
  json.append(digits, std::to_chars(digits, std::end(digits), number).ptr);
}

/// Equal values get equal text, however they were spelled: 1.0 is 1, and keys are sorted.
void appendCanonical(dom::element value, std::string &json) {
  switch (value.type()) {
  case dom::element_type::STRING:
    return TraceBuilder::appendQuoted(value.get_string().value_unsafe(), json);
  case dom::element_type::INT64:
    return appendNumber(value.get_int64().value_unsafe(), json);
  case dom::element_type::UINT64:
    return appendNumber(value.get_uint64().value_unsafe(), json);
  case dom::element_type::DOUBLE: {
    const double number = value.get_double().value_unsafe();
    if (number == std::trunc(number) && std::abs(number) < 0x1p63)
      return appendNumber(static_cast<int64_t>(number), json);
    return appendNumber(number, json);
  }
  case dom::element_type::BOOL:
    json += value.get_bool().value_unsafe() ? "true" : "false";
    return;
  case dom::element_type::NULL_VALUE:
    json += "null";
    return;
  case dom::element_type::ARRAY:
    json += '[';
    for (const dom::element item : dom::array(value)) {
      json += json.back() == '[' ? "" : ",";
      appendCanonical(item, json);
    }
    json += ']';
    return;
  case dom::element_type::OBJECT: {
    std::map<std::string_view, dom::element> sorted;
    for (const auto [key, item] : dom::object(value))
      sorted[key] = item;
    json += '{';
    for (const auto &[key, item] : sorted) {
      json += json.back() == '{' ? "" : ",";
      TraceBuilder::appendQuoted(key, json);
      appendCanonical(item, json += ':');
    }
    json += '}';
  }
  }
}

/// Leaves the text alone where the field is absent or null.
llvm::Error readOptionalText(dom::object fields, const char *name, std::string &text) {
  dom::element value;
  if (fields[name].get(value) || value.is_null())
    return llvm::Error::success();
  if (!value.is_string())
    return makeError(llvm::Twine("\"") + name + "\" must be a string");
  text = value.get_string().value_unsafe();
  return llvm::Error::success();
}

class JsonTraceReader {
public:
  JsonTraceReader(std::istream &input, Trace &trace, TracePart part)
      : input(input), trace(trace), part(part) {}

  llvm::Error read(Unfinished unfinished);

  unsigned lineNumber = 0;

private:
  /// False at the end of the file.
  llvm::Expected<bool> nextLine();
  llvm::Error explain(simdjson::error_code problem) const;
  llvm::Error readHeader(dom::element header);
  llvm::Error readStep(dom::element element);
  llvm::Error readWidget(dom::element element);
  llvm::Error readPaths(dom::object fields, const char *name,
                        void (TraceBuilder::*take)(llvm::StringRef));
  llvm::Error set(llvm::StringRef property, dom::element value);

  std::istream &input;
  Trace &trace;
  const TracePart part;
  std::optional<TraceBuilder> builder;
  bool compact = false;
  std::string line;
  std::string json;
};

llvm::Expected<bool> JsonTraceReader::nextLine() {
  ++lineNumber;
  line.clear();
  // In pieces, so that a line past the limit is refused before it fills the memory.
  for (char piece[1 << 16];;) {
    input.getline(piece, sizeof piece);
    if (input.bad())
      return makeError("the file cannot be read");
    line.append(piece, input.gcount() - (input.good() ? 1 : 0));
    if (line.size() > traceLimits::mebibytes << 20)
      return makeError("the line is longer than " + llvm::Twine(traceLimits::mebibytes) + " MiB");
    if (input.good() || input.eof())
      break;
    input.clear();
  }
  if (lineNumber == 1 && (line.starts_with("\xff\xfe") || line.starts_with("\xfe\xff")))
    return makeError("the file is in UTF-16; save it as UTF-8");
  if (lineNumber == 1 && line.starts_with("\xef\xbb\xbf"))
    line.erase(0, 3);
  if (!simdjson::validate_utf8(line))
    line = validUtf8(line);
  return !line.empty() || !input.eof();
}

llvm::Error JsonTraceReader::explain(simdjson::error_code problem) const {
  if (problem == simdjson::DEPTH_ERROR)
    return makeError("values are nested more than " + llvm::Twine(traceLimits::depth) + " deep");
  if (!builder && llvm::StringRef(line).trim().contains('\r'))
    return makeError("lines end in CR alone; save the trace with LF or CRLF");
  if (!builder && line.starts_with("["))
    return makeError("not a guimut trace: this is a JSON array, and a trace has an object a line");
  // Python's json module writes these unless it is told not to.
  if (builder && llvm::Regex("[:,[] *-?(NaN|Infinity) *[],}]").match(line))
    return makeError("JSON has no NaN or Infinity; write such a value as a string");
  if (!builder)
    return makeError("not a guimut trace, or one that is cut off: the first line must be a whole "
                     "JSON object with \"format\": \"guimut-trace\"");
  if (input.eof())
    return makeError("the trace is truncated: its last line is not whole JSON");
  return makeError(llvm::Twine("not valid JSON: ") + simdjson::error_message(problem));
}

llvm::Error JsonTraceReader::read(Unfinished unfinished) {
  dom::parser parser;
  if (parser.allocate(0, traceLimits::depth))
    return makeError("out of memory");
  unsigned lastUsedLine = 1;
  for (;;) {
    llvm::Expected<bool> more = nextLine();
    if (!more)
      return more.takeError();
    if (!*more)
      break;
    if (llvm::StringRef(line).ltrim().empty())
      continue;
    lastUsedLine = lineNumber;
    dom::element element;
    if (const simdjson::error_code problem = parser.parse(line).get(element)) {
      if (input.eof() && unfinished == Unfinished::Accept)
        break;
      return explain(problem);
    }
    if (llvm::Error failure = builder ? readStep(element) : readHeader(element))
      return failure;
  }
  lineNumber = lastUsedLine;
  if (trace.steps.empty() && unfinished == Unfinished::Refuse)
    return makeError(builder ? "the trace is empty: no step follows its header"
                             : "the file is empty");
  if (builder)
    builder->finish();
  return llvm::Error::success();
}

llvm::Error JsonTraceReader::readHeader(dom::element header) {
  dom::object fields;
  std::string_view format;
  if (header.get(fields) || fields[traceField::format].get(format) || format != traceFormat::name)
    return makeError("not a guimut trace: the first line must have \"format\": \"guimut-trace\"");
  dom::element version;
  if (fields[traceField::version].get(version))
    return makeError("the header has no \"version\"");
  if (double number = 0; version.get(number) || number != traceFormat::version)
    return makeError("the trace has version " + simdjson::minify(version).substr(0, 40) +
                     ", and this guimut reads version " + llvm::Twine(traceFormat::version));
  if (!fields[traceField::test].is_string())
    return makeError("the header needs \"test\", a string");

  std::string encoding;
  for (auto [name, text] :
       {std::pair(traceField::test, &trace.test), std::pair(traceField::toolkit, &trace.toolkit),
        std::pair(traceField::hash, &trace.hash), std::pair(traceField::encoding, &encoding)})
    if (llvm::Error failure = readOptionalText(fields, name, *text))
      return failure;
  if (dom::element process; !fields[traceField::process].get(process) && !process.is_null())
    trace.process = process.is_string() ? std::string(process.get_string().value_unsafe())
                                        : simdjson::minify(process);
  if (double seconds = 0; !fields[traceField::time].get(seconds) && seconds > 0 && seconds < 0x1p40)
    trace.started = static_cast<int64_t>(seconds);
  compact = encoding == traceFormat::changesEncoding;
  if (!compact && !encoding.empty())
    return makeError("unknown encoding \"" + encoding + "\"");
  builder.emplace(trace, compact ? TraceBuilder::Listing::Changes : TraceBuilder::Listing::Whole);
  return llvm::Error::success();
}

llvm::Error JsonTraceReader::readPaths(dom::object fields, const char *name,
                                       void (TraceBuilder::*take)(llvm::StringRef)) {
  dom::element paths;
  if (fields[name].get(paths))
    return llvm::Error::success();
  bool valid = paths.is_array();
  if (valid)
    for (const dom::element path : dom::array(paths))
      if (valid &= path.is_string(); valid)
        ((*builder).*take)(path.get_string().value_unsafe());
  return valid ? llvm::Error::success()
               : makeError(llvm::Twine("\"") + name + "\" must be an array of paths");
}

llvm::Error JsonTraceReader::readStep(dom::element element) {
  dom::object fields;
  if (element.get(fields))
    return makeError("a step must be a JSON object");
  double number = 0;
  if (fields[traceField::step].get(number) || number < 0 || number > UINT32_MAX ||
      number != std::trunc(number))
    return makeError(fields[traceField::format].error()
                         ? "a step needs \"step\", a whole number"
                         : "a second header: a file holds one trace");
  TraceStep step;
  step.number = static_cast<unsigned>(number);
  if (!trace.steps.empty() && step.number <= trace.steps.back().number)
    return makeError("step " + llvm::Twine(step.number) + " follows step " +
                     llvm::Twine(trace.steps.back().number) + "; the numbers must rise");
  for (auto [name, text] :
       {std::pair(traceField::event, &step.event), std::pair(traceField::target, &step.target),
        std::pair(traceField::function, &step.function), std::pair(traceField::at, &step.at)})
    if (llvm::Error failure = readOptionalText(fields, name, *text))
      return failure;

  builder->beginStep(std::move(step));
  if (llvm::Error failure = readPaths(fields, traceField::removed, &TraceBuilder::removeWidget))
    return failure;
  if (dom::array widgets; !fields[traceField::widgets].get(widgets)) {
    for (const dom::element widget : widgets)
      if (llvm::Error failure = readWidget(widget))
        return failure;
  } else if (!compact || !fields[traceField::widgets].error()) {
    return makeError("a step needs \"widgets\", an array");
  }
  builder->endStep();
  return readPaths(fields, traceField::mutated, &TraceBuilder::markMutated);
}

llvm::Error JsonTraceReader::set(llvm::StringRef property, dom::element value) {
  json.clear();
  appendCanonical(value, json);
  return builder->set(property, json);
}

llvm::Error JsonTraceReader::readWidget(dom::element element) {
  dom::object fields;
  std::string_view path;
  if (element.get(fields) || fields[traceField::path].get(path))
    return makeError("a widget must be an object with \"path\", a string");
  if (part == TracePart::Outline && fields[traceField::properties][property::picture].error())
    return llvm::Error::success();
  if (llvm::Error failure = builder->beginWidget(path))
    return failure;
  for (const auto [key, value] : fields) {
    if (key == traceField::className) {
      if (!value.is_string())
        return makeError("the \"class\" of " + llvm::Twine(path) + " must be a string");
      if (llvm::Error failure = set(property::className, value))
        return failure;
    } else if (key == traceField::properties) {
      if (!value.is_object())
        return makeError("the \"properties\" of " + llvm::Twine(path) + " must be an object");
      for (const auto [property, content] : dom::object(value))
        if (llvm::Error failure = set(property, content))
          return failure;
    }
  }
  builder->endWidget();
  return llvm::Error::success();
}

} // namespace

llvm::Error readJsonTrace(std::istream &input, Unfinished unfinished, Trace &trace,
                          TracePart part) {
  JsonTraceReader reader(input, trace, part);
  if (llvm::Error failure = reader.read(unfinished))
    return makeError(trace.file.string() + ":" + llvm::Twine(reader.lineNumber) + ": " +
                     toString(std::move(failure)));
  return llvm::Error::success();
}

} // namespace guimut
