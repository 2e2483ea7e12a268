#include "Suite/Frameworks/Output.h"

#include "Suite/Frameworks/Framework.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

/// lit is a runner, so it has no adapter, but it names what failed.
class LitReader : public OutputReader {
  void readLine(llvm::StringRef line, CaseFindings &findings) override {
    if (line.starts_with("FAIL: ") && line.contains(" :: "))
      findings.addFailure({line.split(" :: ").second.rsplit(" (").first.str()});
  }
};

/// Wrapping a line takes spaces away, and adds a hyphen where it breaks a word.
std::string unwrapped(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '-'; });
  return text;
}

} // namespace

std::string FailedCase::nameAmong(llvm::ArrayRef<std::string> known) const {
  if (llvm::is_contained(known, name))
    return name;
  for (const std::string &other : llvm::reverse(otherNames)) {
    const std::string wanted = unwrapped(validUtf8(other));
    for (const std::string &candidate : known)
      if (unwrapped(candidate) == wanted)
        return candidate;
  }
  return name;
}

std::optional<size_t> CaseFindings::addFailure(FailedCase failure) {
  constexpr size_t mostFailures = 1000;
  failure.name = validUtf8(failure.name);
  if (failure.name.empty() || failures.size() >= mostFailures ||
      llvm::any_of(failures, [&](const FailedCase &earlier) {
        return earlier.name == failure.name && earlier.otherNames == failure.otherNames;
      }))
    return std::nullopt;
  failures.push_back(std::move(failure));
  return failures.size() - 1;
}

void extendMessage(std::string &message, llvm::StringRef line) {
  constexpr size_t longest = 300;
  for (auto [word, rest] = llvm::getToken(line); !word.empty() && message.size() <= longest;
       std::tie(word, rest) = llvm::getToken(rest)) {
    message += (message.empty() ? "" : " ") + word.take_front(longest).str();
    if (message.size() > longest)
      message += "...";
  }
}

std::string shortPlace(llvm::StringRef place) {
  place = place.substr(place.rfind('/') + 1);
  if (!place.consume_back(")"))
    return place.str();
  const auto [file, line] = place.rsplit('(');
  return line == "0" ? "" : (file + ":" + line).str();
}

CaseFinder::CaseFinder() {
  readers.push_back(std::make_unique<LitReader>());
  // Versions of one framework may share a reader.
  std::set<decltype(Framework::makeReader)> made;
  for (const Framework *framework : allFrameworks())
    if (made.insert(framework->makeReader).second)
      readers.push_back(framework->makeReader());
}

void CaseFinder::readLine(llvm::StringRef line) {
  const std::string plain = withoutColours(line);
  for (const std::unique_ptr<OutputReader> &reader : readers)
    reader->readLine(plain, found);
}

CaseFindings findCases(llvm::StringRef output) {
  CaseFinder finder;
  for (const llvm::StringRef line : llvm::split(output, '\n'))
    finder.readLine(line.rtrim('\r'));
  return finder.findings();
}

} // namespace guimut
