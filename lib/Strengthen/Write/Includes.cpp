#include "Strengthen/Write/Includes.h"

#include "Scan/CompileDatabase.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

struct WrittenInclude {
  llvm::StringRef spelt;
  unsigned begin, end;
  unsigned depth;

  llvm::StringRef name() const { return spelt.drop_front().drop_back(); }
};

/// Those before the first test that no #if is around, other than one around them all.
std::vector<WrittenInclude> leadingIncludes(const TestFile &file) {
  std::vector<WrittenInclude> includes;
  unsigned depth = 0;
  llvm::StringRef head =
      llvm::StringRef(file.text).take_front(file.functions.front().places.front().offset);
  head.consume_front("\xef\xbb\xbf");
  for (const llvm::StringRef line : llvm::split(head, '\n')) {
    llvm::StringRef rest = line.ltrim();
    if (!rest.consume_front("#"))
      continue;
    rest = rest.ltrim();
    depth += rest.starts_with("if");
    depth -= depth > 0 && rest.starts_with("endif");
    if (!rest.consume_front("include"))
      continue;
    rest = rest.ltrim();
    const auto begin = static_cast<unsigned>(line.data() - file.text.data());
    if (const size_t end = rest.find_first_of("\">", 1); end != llvm::StringRef::npos)
      includes.push_back(
          {rest.take_front(end + 1), begin, static_cast<unsigned>(begin + line.size() + 1), depth});
  }
  std::erase_if(includes, [&](const WrittenInclude &one) { return one.depth > depth; });
  return includes;
}

/// Includes are grouped by their brackets, and by their first folder or their library's letter.
int likeness(llvm::StringRef spelt, llvm::StringRef other) {
  if (spelt.front() != other.front())
    return 0;
  auto groupOf = [](llvm::StringRef name) {
    return name.contains('/')                                ? name.split('/').first
           : name.starts_with("<") && llvm::isUpper(name[1]) ? name.take_front(2)
                                                             : "";
  };
  return groupOf(spelt) == groupOf(other) ? 2 : 1;
}

} // namespace

bool canInclude(llvm::StringRef header, const TestFile &file) {
  return header.empty() || !llvm::isUpper(header.front()) ||
         llvm::any_of(includeFolders(file.flags),
                      [&](const fs::path &folder) { return fs::exists(folder / header.str()); });
}

std::string spellOwnHeader(const std::string &header, const TestFile &file) {
  const fs::path path = header, folder = fs::path(file.path).parent_path();
  // As the file includes another header of that folder.
  for (const WrittenInclude &one : leadingIncludes(file)) {
    fs::path name = one.name().str();
    const fs::path sibling = path.parent_path() / name.filename();
    if (fs::exists(file.root / sibling) &&
        ((folder / name).lexically_normal() == sibling ||
         ("/" + sibling.string()).ends_with("/" + name.string())))
      return one.spelt.front() + name.replace_filename(path.filename()).string() + one.spelt.back();
  }
  std::string best = path.lexically_relative(folder);
  for (llvm::StringRef name = header; !name.empty(); name = name.split('/').second)
    if (name.size() < best.size() &&
        llvm::any_of(includeFolders(file.flags),
                     [&](const fs::path &searched) { return fs::exists(searched / name.str()); }))
      best = name;
  return '"' + best + '"';
}

std::vector<std::string> includesFor(const WindowClass &window, const TestFile &file) {
  std::vector<std::string> spelts = {spellOwnHeader(window.header, file)};
  for (const std::string &name : window.undefinedClasses)
    spelts.push_back("<" + name + ">");
  return spelts;
}

std::set<std::string> includedBy(const TestFile &file) {
  std::set<std::string> names;
  for (const WrittenInclude &one : leadingIncludes(file))
    names.emplace(one.name());
  return names;
}

unsigned endOfIncludes(const TestFile &file) {
  const std::vector<WrittenInclude> includes = leadingIncludes(file);
  if (!includes.empty())
    return includes.back().end;
  return llvm::StringRef(file.text).starts_with("\xef\xbb\xbf") ? 3 : 0;
}

unsigned placeOfInclude(llvm::StringRef spelt, const TestFile &file) {
  std::vector<WrittenInclude> alike = leadingIncludes(file);
  if (alike.empty())
    return endOfIncludes(file);
  const unsigned first = alike.front().begin;
  int most = 0;
  for (const WrittenInclude &one : alike)
    most = std::max(most, likeness(spelt, one.spelt));
  std::erase_if(alike,
                [&](const WrittenInclude &one) { return likeness(spelt, one.spelt) < most; });
  // A file's own header stays first, and a macro before that may be meant for it.
  for (const WrittenInclude &one : alike)
    if (most == 2 && spelt < one.spelt && (one.begin != first || spelt.starts_with("<")))
      return one.begin;
  return alike.back().end;
}

} // namespace guimut
