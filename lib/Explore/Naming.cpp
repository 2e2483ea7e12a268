#include "Explore/Selection.h"

#include "Protocol/RemoteControl.h"
#include "Protocol/Words.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

namespace guimut {

/// The first words of a text, between dashes.
static std::string slugOf(llvm::StringRef text, size_t mostWords) {
  const std::string spaced = spacedWords(text);
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(spaced, words, " ");
  // Words that only repeat a widget's class say nothing of it. Any file system takes ASCII.
  llvm::erase_if(words, [&](llvm::StringRef word) {
    constexpr size_t longestWord = 20;
    return !llvm::isASCII(word) || word.size() > longestWord ||
           (words.size() > 1 && llvm::is_contained({"wx", "action", "widget"}, word));
  });
  return llvm::join(llvm::ArrayRef(words).take_front(mostWords), "-");
}

static llvm::StringRef nameIn(llvm::StringRef path) {
  llvm::StringRef name = path.substr(path.rfind('/') + 1);
  if (name.size() > 1 && name[0] == 'Q' && llvm::isUpper(name[1]))
    name = name.drop_front();
  return name;
}

static std::string thingOf(const GuiEvent &event) {
  constexpr size_t mostWords = 3;
  if (const std::string read = slugOf(event.caption, mostWords); !read.empty())
    return read;
  if (event.verb == verb::key || event.verb == verb::answer || event.verb == verb::chooseFile)
    return slugOf(event.value, mostWords);
  if (event.path.ends_with("qt_tabwidget_tabbar"))
    return "tab-" + event.value;
  return slugOf(nameIn(event.path), mostWords);
}

/// What led to the window of one of the test's events, or "" if it was there from the start.
static std::string openerOf(const GuiEvent &event, llvm::ArrayRef<GuiEvent> all) {
  if (event.verb == verb::trigger)
    return "";
  const auto before =
      llvm::reverse(all.take_until([&](const GuiEvent &one) { return one == event; }));
  const auto opener =
      llvm::find_if(before, [&](const GuiEvent &one) { return one.window() != event.window(); });
  const bool wasThere =
      llvm::any_of(llvm::make_range(opener, before.end()),
                   [&](const GuiEvent &one) { return one.window() == event.window(); });
  return opener == before.end() || wasThere ? "" : thingOf(*opener) + '-';
}

static std::string purposeOf(llvm::ArrayRef<GuiEvent> events) {
  std::vector<std::string> things;
  for (const GuiEvent &event : events) {
    constexpr size_t longestCaption = 40;
    const std::string caption = replaced(event.caption, "&", "");
    const std::string thing =
        event.verb + ' ' +
        (event.verb == verb::key || event.verb == verb::answer ? event.value
         : caption.empty() || caption.size() > longestCaption  ? nameIn(event.path).str()
                                                               : '"' + caption + '"');
    if (!llvm::is_contained(things, thing))
      things.push_back(thing);
  }
  return firstFew(things);
}

void nameTests(std::vector<NamedTest> &tests) {
  std::set<GuiEvent> performed;
  std::set<std::string> names;
  for (NamedTest &one : tests) {
    const std::vector<GuiEvent> all = one.test.events();
    std::vector<GuiEvent> first = all;
    llvm::erase_if(first, [&](const GuiEvent &event) { return !performed.insert(event).second; });
    const bool addsEvents = !first.empty() && !one.isWalk;
    const std::vector<GuiEvent> &told = addsEvents ? first : all;
    std::string name = "start";
    one.purpose = "What the program shows at its start.";
    if (!told.empty()) {
      name = one.isWalk ? "walk-" : addsEvents ? "" : "pairs-";
      name += openerOf(told.front(), all) + told.front().verb + '-' + thingOf(told.front());
      if (thingOf(told.back()) != thingOf(told.front()))
        name += "-to-" + thingOf(told.back());
      one.purpose = (one.isWalk   ? "A random walk: "
                     : addsEvents ? "The first test to "
                                  : "Known events in a new order: ") +
                    purposeOf(told) + '.';
    }
    name = llvm::StringRef(name).rtrim('-').str();
    one.name = name;
    for (int number = 2; !names.insert(one.name).second; ++number)
      one.name = name + '-' + std::to_string(number);
  }
}

} // namespace guimut
