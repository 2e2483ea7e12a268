#include "Toolkits/quick/Assertions/TestFiles.h"

#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut::quick {
namespace {

/// A tab stands for one level of the file's indentation.
constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> helpers[] = {
    {"findShown",
     "function findShown(item, type) {\n"
     "\tconst inner = item.children || [item.contentItem.parent || item.contentItem];\n"
     "\tconst own = new RegExp(\"^(QQuick)?\" + type + \"[_(]\").test(item) ? [item] : [];\n"
     "\treturn item.visible ? own.concat(...Array.from(inner).map(child => findShown(child, "
     "type))) : [];\n"
     "}\n"},
    {"liesInside", "function liesInside(item) {\n"
                   "\tconst box = item.mapToItem(item.parent, 0, 0, item.width, item.height);\n"
                   "\treturn box.left > -1 && box.top > -1 && box.right < item.parent.width + 1 && "
                   "box.bottom < item.parent.height + 1;\n"
                   "}\n"},
    {"standsClear", "function standsClear(item) {\n"
                    "\treturn Array.from(item.parent.children).every(other => {\n"
                    "\t\tconst box = other.mapToItem(item, 0, 0, other.width, other.height);\n"
                    "\t\treturn other === item || !other.visible || box.right < 1 || box.bottom < "
                    "1 || box.left > item.width - 1 || box.top > item.height - 1;\n"
                    "\t});\n"
                    "}\n"},
    {"hasRoom",
     "function hasRoom(item) {\n"
     "\treturn item.width > item.implicitWidth - 1 && item.height > item.implicitHeight - 1;\n"
     "}\n"}};

std::string marginAt(const Document &file, unsigned offset) {
  const llvm::StringRef bytes = file.bytes;
  return bytes.substr(bytes.take_front(offset).rfind('\n') + 1)
      .take_while([](char one) { return one == ' ' || one == '\t'; })
      .str();
}

bool endsLine(const Document &file, Span code) {
  const llvm::StringRef rest = file.textOf({code.end, nextLine(file, code.end)}).ltrim("; \t\r");
  return rest == "\n" || rest.starts_with("//");
}

bool isCleanUp(llvm::StringRef statement) {
  statement = statement.rtrim(';');
  return statement.ends_with(".destroy()") || statement.ends_with(".close()");
}

void addPlaces(const Document &file, const Object &object, std::vector<CheckPlace> &places) {
  constexpr size_t mostPerFunction = 4;
  for (const Script &function : object.scripts) {
    if (function.kind != "method" || !function.name.starts_with("test_") ||
        function.name.ends_with("_data"))
      continue;
    size_t count = function.statements.size();
    while (count > 0 && isCleanUp(file.textOf(function.statements[count - 1])))
      --count;
    const size_t stride = (count + mostPerFunction - 1) / mostPerFunction;
    for (size_t before = 1; before <= count; ++before)
      if (const Span statement = function.statements[before - 1];
          (count - before) % stride == 0 && endsLine(file, statement) &&
          !file.textOf(statement).starts_with("return"))
        places.push_back({&file, &object, &function, before, before == count});
    if (count > 0 && (places.empty() || places.back().function != &function) &&
        endsLine(file, function.code) &&
        !file.textOf(function.statements[count - 1]).starts_with("return"))
      places.push_back({&file, &object, &function, count, /*isLast=*/true, /*isInLine=*/true});
  }
  for (const Object &child : object.children)
    addPlaces(file, child, places);
}

/// Those in a Component are not in a test's scope, and so give no value.
void addIds(const Document &file, const Object &object, std::vector<std::string> &names) {
  if (const llvm::StringRef id = file.idOf(object); !id.empty())
    names.push_back(id.str());
  for (const Object &child : object.children)
    addIds(file, child, names);
}

std::string callAt(const CheckPlace &place, size_t number) {
  std::vector<std::string> names = place.function->locals;
  addIds(*place.file, place.file->root, names);
  llvm::append_range(names, place.host->declared);
  llvm::transform(names, names.begin(), scriptLiteral);
  return "; if (GuimutInspector.reach(" + std::to_string(number) +
         (place.isLast ? ", true" : ", false") + ", [" + llvm::join(names, ", ") +
         "], guimutCode => eval(guimutCode))) return;\n";
}

} // namespace

unsigned nextLine(const Document &file, unsigned offset) {
  const size_t end = file.bytes.find('\n', offset);
  return end == std::string::npos ? file.bytes.size() : end + 1;
}

unsigned CheckPlace::offset() const {
  const unsigned end = function->statements[statements - 1].end;
  return isInLine ? end : nextLine(*file, end);
}
std::string CheckPlace::margin() const { return marginAt(*file, function->start.begin); }
std::string CheckPlace::indentation() const {
  const std::string own = marginAt(*file, function->statements[statements - 1].begin);
  return own == margin() ? own + (own.ends_with('\t') ? "\t" : "    ") : own;
}

std::vector<CheckPlace> findPlaces(const Documents &files) {
  std::vector<CheckPlace> places;
  for (const Document &file : llvm::make_second_range(files))
    addPlaces(file, file.root, places);
  return places;
}

std::map<std::string, std::string> helpersFor(llvm::StringRef code, const CheckPlace &place) {
  const std::set<std::string> words = identifiersIn(code);
  std::map<std::string, std::string> needed;
  for (const auto &[name, text] : helpers)
    if (words.contains(name.str()) &&
        llvm::none_of(place.host->scripts, [&](const Script &own) { return own.name == name; }))
      needed.emplace(name, text);
  return needed;
}

Overlay instrument(llvm::ArrayRef<CheckPlace> places) {
  const std::string everyHelper = llvm::join(llvm::make_first_range(helpers), " ");
  std::map<const Document *, std::map<unsigned, std::string, std::greater<>>> insertions;
  for (const auto &[number, place] : llvm::enumerate(places)) {
    auto &inFile = insertions[place.file];
    inFile[place.file->start.begin] = "import \"" + libraryUrl() + "/Guimut\"; ";
    inFile[place.offset()] = callAt(place, number);
    inFile[place.host->brace.end] =
        llvm::join(llvm::make_second_range(helpersFor(everyHelper, place)), "");
  }
  Overlay overlay;
  for (const auto &[file, inFile] : insertions) {
    std::string &text = overlay[file->file] = file->bytes;
    for (const auto &[offset, added] : inFile)
      text.insert(offset, added);
  }
  return overlay;
}

} // namespace guimut::quick
