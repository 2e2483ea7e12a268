#include "Strengthen/Instrument.h"

#include "Strengthen/Write/Includes.h"
#include "Support/Installation.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

static constexpr llvm::StringLiteral partMark = " // guimut-part ";

/// The project's own warnings are for its own code.
static std::string silencedWarnings() {
  std::string text;
  for (const llvm::StringRef warning :
       llvm::split("pragmas unknown-warning-option address deprecated-declarations effc++ "
                   "maybe-uninitialized padded shadow sign-conversion switch-default "
                   "uninitialized unused-parameter unused-variable useless-cast",
                   ' '))
    text += "#pragma GCC diagnostic ignored \"-W" + warning.str() + "\"\n";
  return text;
}

void Instrumentation::addLine(std::string &text, const std::string &line, Part part) {
  text += line + partMark.str() + std::to_string(parts.size()) + "\n";
  parts.push_back(part);
}

std::string Instrumentation::readerOf(const Variable &variable, const std::string &earlier,
                                      Part around) {
  static constexpr const char *setters[] = {"setObject", "setFlag", "setNumber", "setNumber",
                                            "setText"};
  const int first = index.firstHandles.at(&variable);
  std::string text = llvm::formatv("auto guimutReader{0} = [&](int guimutNumber, "
                                   "::guimut::inspection::HandleValue &guimutValue) {{\n",
                                   first);
  for (const auto &[at, handle] : llvm::enumerate(variable.handles))
    if (const int number = first + static_cast<int>(at); !droppedHandles.contains(number))
      addLine(text,
              "if (guimutNumber == " + std::to_string(number) +
                  (handle.type == Handle::Call
                       ? " && guimutValue.asksForCall()) " + handle.code + ";"
                       : std::string(") guimutValue.") + setters[handle.type] + "(" +
                             handle.reading + ");"),
              {number, around.window});
  return text + llvm::formatv("};\nconst ::guimut::inspection::Handles guimutHandles{0}("
                              "guimutReader{0}, {0}, {1}, {2}, {3});\n",
                              first, variable.handles.size(), variable.startsWithObject, earlier)
                    .str();
}

std::string Instrumentation::callsAt(int number) {
  const TestPlace &place = index.places[number];
  std::string text = "\n";
  std::string &last = lastHandles[number];
  last = place.earlier < 0 ? "nullptr" : lastHandles[place.earlier];
  const Part part = {.window = place.window ? number : -1};
  if (place.window) {
    text += llvm::formatv("if (::guimut::inspection::isTrial({0})) {{\n", number);
    for (const std::string &statement : place.window->statements)
      addLine(text, statement, part);
  }
  for (const Variable &variable : place.window ? place.window->variables : place.place->variables) {
    text += readerOf(variable, last, part);
    last = "&guimutHandles" + std::to_string(index.firstHandles.at(&variable));
  }
  return text + llvm::formatv("::guimut::inspection::reach(\"{0}\", {1}, {2});{3}\n",
                              toolkitName(toolkit), number, last, place.window ? " }" : "")
                    .str();
}

llvm::Expected<Overlay> Instrumentation::emit() {
  llvm::Expected<std::string> call = readFile(shareFolder() / "lib/Protocol/InspectionCall.h");
  if (!call)
    return call.takeError();
  parts.clear();
  std::map<const TestFile *, std::map<unsigned, std::string>> insertions;
  for (int number = 0; number < static_cast<int>(index.places.size()); ++number) {
    const TestPlace &place = index.places[number];
    if (droppedWindows.contains(number))
      continue;
    insertions[place.file][place.place->offset] += callsAt(number);
    if (!place.window)
      continue;
    for (const std::string &header : includesFor(*place.window, *place.file))
      addLine(insertions[place.file][placeOfInclude(header, *place.file)], "#include " + header,
              {.window = number});
  }
  for (const auto &[file, texts] : insertions) {
    std::string &text = emitted[file->path] = file->text;
    for (const auto &[offset, added] : llvm::reverse(texts))
      text.insert(offset, added);
    text.insert(text.starts_with("\xef\xbb\xbf") ? 3 : 0, silencedWarnings() + *call);
  }
  return emitted;
}

std::set<unsigned> linesNamedIn(llvm::StringRef output, const std::string &file) {
  const std::string name = fs::path(file).filename();
  std::set<unsigned> lines;
  for (size_t at = output.find(name); at != llvm::StringRef::npos; at = output.find(name, at + 1)) {
    llvm::StringRef rest = output.substr(at + name.size());
    if (unsigned line = 0; (at == 0 || (!llvm::isAlnum(output[at - 1]) && output[at - 1] != '_')) &&
                           (rest.consume_front(":") || rest.consume_front("(")) &&
                           !rest.consumeInteger(10, line))
      lines.insert(line);
  }
  return lines;
}

bool Instrumentation::dropBlamed(llvm::StringRef output) {
  const size_t before = droppedHandles.size() + droppedWindows.size();
  auto hasDropped = [&] { return droppedHandles.size() + droppedWindows.size() > before; };
  for (const auto &[file, text] : emitted) {
    const llvm::SmallVector<llvm::StringRef> lines(llvm::split(text, '\n'));
    for (const unsigned line : linesNamedIn(output, file))
      if (size_t part = 0;
          line - 1 < lines.size() && !lines[line - 1].split(partMark).second.getAsInteger(10, part))
        parts[part].handle >= 0 ? droppedHandles.insert(parts[part].handle)
                                : droppedWindows.insert(parts[part].window);
  }
  std::string unlinked;
  for (const llvm::StringRef line : llvm::split(output, '\n'))
    if (line.contains("undefined"))
      unlinked += line.str() + "\n";
  auto isUnlinked = [&](const std::string &name) {
    return llvm::any_of(llvm::StringRef("`' "),
                        [&](char lead) { return llvm::StringRef(unlinked).contains(lead + name); });
  };
  for (const auto &[number, handle] : llvm::enumerate(index.handles))
    if (!handle->callee.empty() &&
        (isUnlinked(handle->callee + "(") || isUnlinked(handle->callee + "[")))
      droppedHandles.insert(static_cast<int>(number));
  for (const auto &[number, place] : llvm::enumerate(index.places)) {
    const std::string name = place.window ? place.window->name : "";
    if (place.window && (isUnlinked(name + "::" + name.substr(name.rfind(':') + 1) + "(") ||
                         isUnlinked(name + "::~") || isUnlinked(name + "'")))
      droppedWindows.insert(static_cast<int>(number));
  }

  // With no better clue, all windows go, and then all accessors.
  if (!hasDropped())
    for (const auto &[number, place] : llvm::enumerate(index.places))
      if (place.window)
        droppedWindows.insert(static_cast<int>(number));
  if (!hasDropped())
    for (const auto &[number, handle] : llvm::enumerate(index.handles))
      if (!handle->callee.empty())
        droppedHandles.insert(static_cast<int>(number));
  return hasDropped();
}

} // namespace guimut
