#include "Scan/Vocabulary.h"

#include "Scan/ToolkitScanner.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace guimut {

static constexpr Vocabulary standardVocabulary = {
    .forwarders = "move forward as_const",
    .smartPointers = "unique_ptr shared_ptr",
    .pointerMethods = "get release",
    .readOnlyFunctions = "instance get data",
    .wordsBeforeCalls = "return else",
    .valueClasses = "basic_string basic_string_view allocator vector array map set pair optional "
                    "initializer_list",
    .iterators = "iterator const_iterator __normal_iterator",
    .maps = "map",
    .accessors = "begin end at front back",
    .clearingMethods = "clear",
    .pureFunctions = "min max clamp abs fabs round lround floor ceil sqrt pow to_string "
                     "__builtin_expect __assert_fail",
    .textClass = "basic_string",
    .toUtf8 = ".c_str()",
    .testHeaders = "gtest/* gmock/* catch.* catch2/* doctest* cppunit/* boost/test/*",
};

llvm::ArrayRef<const Vocabulary *> vocabularies() {
  static const std::vector<const Vocabulary *> all = [] {
    std::vector<const Vocabulary *> found = {&standardVocabulary};
    for (const ToolkitScanner *scanner : toolkitScanners())
      found.push_back(&scanner->vocabulary());
    return found;
  }();
  return all;
}

bool isListed(llvm::StringRef name, llvm::StringRef list) {
  return !name.empty() && llvm::any_of(llvm::split(list, ' '), [&](llvm::StringRef entry) {
    if (entry.consume_front("*"))
      return entry.consume_back("*") ? name.contains(entry) : name.ends_with(entry);
    return entry.consume_back("*") ? name.starts_with(entry) : name == entry;
  });
}

bool isListed(llvm::StringRef name, NameList Vocabulary::*list) {
  return llvm::any_of(vocabularies(),
                      [&](const Vocabulary *words) { return isListed(name, words->*list); });
}

ClassKind kindOfClassNamed(llvm::StringRef name) {
  static const llvm::StringMap<ClassKind> kinds = [] {
    llvm::StringMap<ClassKind> found;
    for (const Vocabulary *words : vocabularies())
      for (const KnownClass &known : words->classes)
        found[known.name] = known.kind;
    return found;
  }();
  return kinds.lookup(name);
}

} // namespace guimut
