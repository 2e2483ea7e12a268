#include "Analysis/Read/Readers.h"
#include "Analysis/Read/TraceBuilder.h"
#include "Model/Property.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

#include <pugixml.hpp>

namespace guimut {
namespace {

std::string joinValues(pugi::xml_node property) {
  std::vector<llvm::StringRef> values;
  for (const pugi::xml_node value : property.children("Value"))
    values.emplace_back(value.text().get());
  return validUtf8(llvm::join(values, "\n"));
}

std::string guitarAttribute(pugi::xml_node element, llvm::StringRef name) {
  for (const pugi::xml_node property : element.child("Attributes").children("Property"))
    if (property.child_value("Name") == name)
      return joinValues(property);
  return "";
}

/// GUITAR spells a few of the shared names with a capital.
llvm::StringRef sharedPropertyName(llvm::StringRef name) {
  return llvm::StringSwitch<llvm::StringRef>(name)
      .Case("Title", property::title)
      .Case("Class", property::className)
      .Case("X", property::x)
      .Case("Y", property::y)
      .Default(name);
}

/// XML has only text, so numbers and truth values are told by their spelling.
std::string guitarValueAsJson(llvm::StringRef property, const std::string &text) {
  int64_t number = 0;
  const bool isNumber =
      !llvm::StringRef(text).getAsInteger(10, number) && std::to_string(number) == text;
  const bool isProse =
      llvm::is_contained({property::title, property::text, "name", property::className}, property);
  if (!isProse && (isNumber || text == "true" || text == "false"))
    return text;
  std::string json;
  TraceBuilder::appendQuoted(text, json);
  return json;
}

std::string escapePathPart(llvm::StringRef name) { return percentEncoded(name, "/#%"); }

class GuitarReader {
public:
  GuitarReader(llvm::StringRef xml, Trace &trace)
      : xml(xml), trace(trace), builder(trace, TraceBuilder::Listing::Whole) {}

  llvm::Error read();

private:
  /// How often each name is used among the children of one widget.
  using NameCounts = llvm::StringMap<unsigned>;

  llvm::Error errorAt(ptrdiff_t offset, const llvm::Twine &message) const;
  llvm::Error readStep(pugi::xml_node structure, const std::string &event);
  llvm::Error readContents(pugi::xml_node element, const std::string &parent, NameCounts &used,
                           unsigned depth);
  llvm::Error readWidget(pugi::xml_node element, const std::string &path);

  const llvm::StringRef xml;
  Trace &trace;
  TraceBuilder builder;
  llvm::StringMap<std::string> pathById;
};

llvm::Error GuitarReader::errorAt(ptrdiff_t offset, const llvm::Twine &message) const {
  const size_t line = 1 + xml.take_front(std::max<ptrdiff_t>(offset, 0)).count('\n');
  return makeError(trace.file.string() + ":" + llvm::Twine(line) + ": " + message);
}

llvm::Error GuitarReader::readWidget(pugi::xml_node element, const std::string &path) {
  llvm::Error failure = builder.beginWidget(path);
  for (const pugi::xml_node property : element.child("Attributes").children("Property")) {
    if (failure)
      break;
    const std::string name = validUtf8(sharedPropertyName(property.child_value("Name")));
    // An ID is a hash of other properties, so it would only repeat their mismatches.
    if (name == "ID")
      pathById[joinValues(property)] = path;
    else
      failure = builder.set(name, guitarValueAsJson(name, joinValues(property)));
  }
  if (failure)
    return errorAt(element.offset_debug(), toString(std::move(failure)));
  builder.endWidget();
  return llvm::Error::success();
}

llvm::Error GuitarReader::readContents(pugi::xml_node element, const std::string &parent,
                                       NameCounts &used, unsigned depth) {
  if (depth >= traceLimits::depth)
    return errorAt(element.offset_debug(),
                   "containers are nested more than " + llvm::Twine(traceLimits::depth) + " deep");
  for (const pugi::xml_node child : element.child("Contents").children()) {
    if (child.type() != pugi::node_element)
      continue;
    if (!child.child("Attributes").child("Property")) {
      if (llvm::Error failure = readContents(child, parent, used, depth + 1))
        return failure;
      continue;
    }
    // Titles follow the text and Swing numbers its names as it goes, so neither names a widget.
    const std::string type = guitarAttribute(child, "Class");
    const std::string stem =
        type.empty() ? child.name() : escapePathPart(type.substr(type.rfind('.') + 1));
    const std::string path = parent + "/" + stem + "#" + std::to_string(used[stem]++);
    NameCounts usedBelow;
    if (llvm::Error failure = readWidget(child, path))
      return failure;
    if (llvm::Error failure = readContents(child, path, usedBelow, depth + 1))
      return failure;
  }
  return llvm::Error::success();
}

llvm::Error GuitarReader::readStep(pugi::xml_node structure, const std::string &event) {
  TraceStep step;
  step.number = trace.steps.size();
  step.event = event;
  builder.beginStep(std::move(step));
  NameCounts titles;
  for (const pugi::xml_node gui : structure.children("GUI")) {
    const std::string title = escapePathPart(guitarAttribute(gui.child("Window"), "Title"));
    std::string path = title.empty() ? "Window" : title;
    if (const unsigned ordinal = titles[path]++; ordinal > 0 || title.empty())
      path += "#" + std::to_string(ordinal);
    NameCounts used;
    if (llvm::Error failure = readWidget(gui.child("Window"), path))
      return failure;
    if (llvm::Error failure = readContents(gui.child("Container"), path, used, 1))
      return failure;
  }
  builder.endStep();
  // The event e123 belongs to the widget w123.
  if (event.starts_with("e"))
    trace.steps.back().target = pathById.lookup("w" + event.substr(1));
  return llvm::Error::success();
}

/// The title of the window that the application starts with.
std::string rootWindowTitle(pugi::xml_node structure) {
  std::vector<std::pair<bool, std::string>> windows;
  for (const pugi::xml_node gui : structure.children("GUI"))
    windows.emplace_back(guitarAttribute(gui.child("Window"), "Rootwindow") != "true",
                         guitarAttribute(gui.child("Window"), "Title"));
  return windows.empty() ? "" : std::ranges::min(windows).second;
}

llvm::Error GuitarReader::read() {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(
      xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (xml.trim().empty())
    return errorAt(0, "the file is empty");
  if (!parsed)
    return errorAt(parsed.offset, llvm::Twine("truncated or not XML: ") + parsed.description());

  trace.toolkit = "guitar";
  const pugi::xml_node top = document.document_element();
  const llvm::StringRef kind = top.name();
  if (kind != "GUIStructure" && kind != "TestCase")
    return errorAt(top.offset_debug(), "not a GUITAR file: its root is <" + kind +
                                           ">, not <GUIStructure> or <TestCase>");
  const pugi::xml_node first = kind == "TestCase" ? top.child("GUIStructure") : top;
  if (first)
    if (llvm::Error failure = readStep(first, "start"))
      return failure;
  std::vector<std::string> events;
  for (const pugi::xml_node step : top.children("Step")) {
    events.push_back(validUtf8(llvm::StringRef(step.child_value("EventId")).trim()));
    if (const pugi::xml_node structure = step.child("GUIStructure"))
      if (llvm::Error failure = readStep(structure, events.back()))
        return failure;
  }
  if (trace.widgets.size() == 1)
    return errorAt(top.offset_debug(), "the trace is empty: it holds no window");
  // The files name no test, so one is known by its events, and a ripped GUI by its main window.
  trace.test = events.empty() ? rootWindowTitle(first) : llvm::join(events, " ");
  builder.finish();
  return llvm::Error::success();
}

} // namespace

llvm::Error readGuitarTrace(llvm::StringRef xml, Trace &trace) {
  return GuitarReader(xml, trace).read();
}

} // namespace guimut
