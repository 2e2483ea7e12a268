#include "Strengthen/Search/Literals.h"

#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/Threading.h"

#include <chrono>
#include <thread>

namespace guimut {

static bool isLetter(char byte) { return llvm::isAlpha(byte) || !llvm::isASCII(byte); }

static std::vector<llvm::StringRef> wordsOf(llvm::StringRef text) {
  std::vector<llvm::StringRef> words;
  for (text = text.drop_until(isLetter); !text.empty(); text = text.drop_until(isLetter)) {
    words.push_back(text.take_while(isLetter));
    text = text.drop_while(isLetter);
  }
  return words;
}

/// The words with a space around each, so that a search finds only whole ones.
static std::string paddedWords(llvm::StringRef text) {
  return " " + llvm::join(wordsOf(replaced(text, "&", "")), " ") + " ";
}

void Literals::addTranslated(llvm::StringRef text) {
  static const llvm::Regex gap("%(L?[0-9]+|[a-z]+)|\\\\.|<[^>]*>");
  for (llvm::SmallVector<llvm::StringRef, 2> found; !text.empty(); found.clear()) {
    const size_t end = gap.match(text, &found) ? found[0].data() - text.data() : text.size();
    if (const std::string piece = paddedWords(text.take_front(end)); piece.size() > 2)
      translatedPieces.insert(piece);
    text = text.substr(end + (found.empty() ? 0 : found[0].size()));
  }
}

void Literals::addPlain(llvm::StringRef text) {
  std::string spaced = replaced(replaced(text, "\\n", " "), "\\t", " ");
  // A label may be read without the mark of its access key.
  spaced += " " + replaced(spaced, "&", "");
  for (const llvm::StringRef word : wordsOf(spaced))
    plainWords.emplace(word);
}

void Literals::addCode(llvm::StringRef code) {
  auto isOfName = [](char letter) { return llvm::isAlnum(letter) || letter == '_'; };
  // For each open parenthesis, whether it is a translator's.
  std::vector<bool> calls;
  llvm::StringRef name;
  while (!code.empty()) {
    size_t size = 1;
    if (code.starts_with("//") || code.starts_with("#include")) {
      size = code.find('\n');
    } else if (code.starts_with("/*")) {
      size = code.find("*/");
    } else if (isOfName(code.front())) {
      name = code.take_while(isOfName);
      size = name.size();
      usesLocale |= name.contains_insensitive("locale") || name.ends_with("NumberFormatter") ||
                    name.ends_with("DoubleSpinBox");
      countsCores |= isListed(
          name, "idealThreadCount hardware_concurrency GetCPUCount _SC_NPROCESSORS* get_nprocs*");
    } else if (code.front() == '(') {
      calls.push_back(isListed(std::exchange(name, ""), translators));
    } else if (code.front() == ')' && !calls.empty()) {
      calls.pop_back();
    } else if (code.front() == '"' || code.front() == '\'') {
      while (size < code.size() && code[size] != code.front() && code[size] != '\n')
        size += code[size] == '\\' ? 2 : 1;
      const llvm::StringRef text = code.slice(1, size++);
      usesLocale |= text.contains("%L");
      if (!calls.empty() && calls.back())
        addTranslated(text);
      else
        addPlain(text);
    }
    code = code.substr(size);
  }
}

void Literals::addForm(llvm::StringRef markup) {
  usesLocale |= markup.contains("DoubleSpinBox");
  for (const llvm::StringRef element : llvm::split(markup, '<'))
    if (const auto [tag, text] = element.split('>');
        isListed(tag.split(' ').first, "string label title value item") && !tag.contains("notr"))
      addTranslated(replaced(text, "&amp;", ""));
}

bool Literals::allows(llvm::StringRef text) const {
  // A number that another country would write in another way, and a key or a hash.
  static const llvm::Regex number("[0-9][.,][0-9]|[0-9]{4}"), token("[A-Za-z0-9+]{16}");
  const std::string spaced = paddedWords(text);
  const bool isKey = token.match(text) && llvm::any_of(text, llvm::isDigit);
  return !mayVary(text) && !isKey && (!usesLocale || !number.match(text)) &&
         !text.contains("\xef\xbf\xbd") &&
         llvm::all_of(
             wordsOf(text),
             [&](llvm::StringRef word) { return plainWords.contains(std::string_view(word)); }) &&
         llvm::none_of(translatedPieces, [&](const std::string &piece) {
           return llvm::StringRef(spaced).contains(piece);
         });
}

bool Literals::mayVary(llvm::StringRef text) const {
  using namespace std::chrono;
  const year_month_day today(floor<days>(system_clock::now()));
  static const llvm::Regex cores(
      "(^|[^0-9])(" + std::to_string(llvm::hardware_concurrency().compute_thread_count()) + "|" +
      std::to_string(std::thread::hardware_concurrency()) + ")($|[^0-9])");
  return text.contains(std::to_string(static_cast<int>(today.year()))) ||
         (countsCores && cores.match(text));
}

} // namespace guimut
