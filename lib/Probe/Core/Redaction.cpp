#include "Probe/Core/Redaction.h"

#include "Probe/Core/Pixels.h"
#include "Probe/Core/Text.h"
#include "Protocol/Probe.h"
#include "Protocol/Properties.h"
#include "Protocol/Trace.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <set>

namespace guimut::probe {
namespace {

/// A property with a string for its value, and where that is in the trace.
struct WrittenText {
  long step;
  std::string path, name, value;
  size_t begin, end;
};

} // namespace

/// The probe wrote the trace, so it has no spaces, and a widget's path comes before its properties.
static std::vector<WrittenText> readWrittenTexts(std::string_view trace) {
  std::vector<WrittenText> texts;
  std::string path, name;
  long step = -1;
  int depth = 0;
  for (size_t at = 0; at < trace.size();) {
    if (const char byte = trace[at]; byte != '"') {
      step += byte == '\n';
      depth += (byte == '{') - (byte == '}');
      ++at;
      continue;
    }
    const size_t begin = at;
    std::string text = readQuoted(trace, at);
    if (trace.substr(at).starts_with(':'))
      name = std::move(text);
    else if (depth == 2 && name == traceField::path)
      path = std::move(text);
    else if (depth == 3)
      texts.push_back({step, path, name, std::move(text), begin, at});
  }
  return texts;
}

static bool mayHold(std::string_view trace, const NewSecrets &secrets) {
  for (const Password &password : secrets.passwords)
    for (const std::string &spelling : password.spellings) {
      std::string quoted;
      appendQuoted(quoted, spelling);
      if (memmem(trace.data(), trace.size(), quoted.data() + 1, quoted.size() - 2))
        return true;
    }
  return !secrets.fieldTexts.empty();
}

static bool isProgramsText(const std::string &name) {
  constexpr std::string_view own[] = {
      property::pixels, property::picture,    property::echoMode,   property::style,
      property::font,   property::foreground, property::background, property::selection};
  return std::ranges::count(own, name) == 0;
}

/// Gives the texts that it has changed.
static std::set<WrittenText *> maskTexts(std::vector<WrittenText> &texts,
                                         const NewSecrets &secrets) {
  std::set<WrittenText *> masked;
  // Backwards, what a widget held on the way to a password comes right after that password.
  std::map<std::pair<std::string, std::string>, std::string> laterValues;
  for (auto text = texts.rbegin(); text != texts.rend(); ++text) {
    if (!isProgramsText(text->name))
      continue;
    const auto later = laterValues.extract({text->path, text->name});
    const std::string original = text->value;
    if (text->name == property::text && secrets.fieldPaths.contains(text->path) &&
        secrets.fieldTexts.contains(original)) {
      text->value = secretMask;
    } else if (!Masks::applyToOldText(text->value, secrets.passwords)) {
      if (!later || original.empty() || !later.mapped().starts_with(original) ||
          countCharacters(later.mapped()) != countCharacters(original) + 1)
        continue;
      text->value = secretMask;
    }
    laterValues[{text->path, text->name}] = original;
    masked.insert(&*text);
  }
  return masked;
}

bool redactTrace(std::string &trace, const NewSecrets &secrets,
                 std::span<const SavedPicture> pictures) {
  if (!mayHold(trace, secrets))
    return false;
  std::vector<WrittenText> texts = readWrittenTexts(trace);
  const std::set<WrittenText *> masked = maskTexts(texts, secrets);
  if (masked.empty())
    return false;

  // An item is painted by its parent or a sibling, and an editor's text by a child. So from the
  // step at which a window first showed the text, nothing that was read from its pixels is kept.
  std::map<std::string, long> firstSteps;
  const auto windowOf = [](const std::string &path) { return path.substr(0, path.find('/')); };
  for (const WrittenText *text : masked)
    firstSteps.try_emplace(windowOf(text->path), text->step);
  const auto isExposed = [&](const std::string &path, long step) {
    const auto first = firstSteps.find(windowOf(path));
    return first != firstSteps.end() && step >= first->second;
  };
  for (const SavedPicture &picture : pictures)
    if (isExposed(picture.window, picture.step))
      deletePicture(picture.name);

  std::string redacted;
  size_t done = 0;
  for (WrittenText &text : texts) {
    const bool isFromPixels = text.name == property::pixels || text.name == property::picture;
    if (isFromPixels ? !isExposed(text.path, text.step) : !masked.contains(&text))
      continue;
    redacted.append(trace, done, text.begin - done);
    if (isFromPixels)
      redacted += "null";
    else
      appendQuoted(redacted, text.value);
    done = text.end;
  }
  trace = redacted.append(trace, done);
  return true;
}

} // namespace guimut::probe
