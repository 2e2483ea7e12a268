#include "Probe/Core/PasswordFields.h"

#include "Probe/Core/Masks.h"
#include "Probe/Core/Text.h"
#include "Probe/Problems.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <unistd.h>

namespace guimut::probe {

bool namesPassword(std::string_view name) {
  if (name.empty())
    return false;
  std::string letters;
  for (const char byte : name)
    if (const char lower = static_cast<char>(byte | 0x20); lower >= 'a' && lower <= 'z')
      letters += lower;
  // "passwordHint" and "passwordFile" name something else, so only these may follow.
  constexpr std::string_view endings[] = {
      "again", "box",   "combo", "confirm", "confirmation", "ctrl",  "edit", "entry",
      "field", "input", "line",  "plain",   "repeat",       "shown", "text", "visible"};
  constexpr std::string_view nouns[] = {"password", "passwd", "passphrase",
                                        "passcode", "pwd",    "secret"};
  const auto endsName = [&letters](std::string_view word) { return letters.ends_with(word); };
  for (const std::string_view *ending = nullptr;
       (ending = std::ranges::find_if(endings, endsName)) != std::end(endings);)
    letters.resize(letters.size() - ending->size());
  return std::ranges::any_of(nouns, endsName);
}

static void appendToSecretsFile(const std::string &password) {
  static const std::string &path = *new std::string(variable(secretsVariable));
  if (path.empty())
    return;
  // One write, because processes share the file.
  const int file = open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
  if (file < 0 || write(file, password.c_str(), password.size() + 1) < 0)
    reportProblem("cannot note a password for masking", strerror(errno));
  if (file >= 0)
    close(file);
}

/// Whether putting one character into the first text gives the second.
static bool growsByOne(std::string_view shorter, std::string_view longer) {
  if (countCharacters(longer) != countCharacters(shorter) + 1)
    return false;
  const size_t shared = std::ranges::mismatch(shorter, longer).in1 - shorter.begin();
  return longer.size() > shorter.size() && longer.ends_with(shorter.substr(shared));
}

PasswordFields &PasswordFields::ofProcess() {
  static PasswordFields &only = *new PasswordFields;
  return only;
}

std::optional<size_t> PasswordFields::addDraft(const std::string &text) {
  if (publicText.starts_with(text))
    return std::nullopt;
  if (reportedTexts.insert(text).second)
    appendToSecretsFile(text);
  return Masks::ofProcess().addDraft(text);
}

void PasswordFields::noteText(const std::string &text) {
  if (!Masks::ofProcess().isPassword(text))
    if (const std::optional<size_t> draft = addDraft(text))
      Masks::ofProcess().finish(*draft);
}

void PasswordFields::note(const void *handle, const std::string &text) {
  if (auto plain = plainEditors.extract(handle))
    exposedTexts.merge(plain.mapped().texts);
  Field &field = fields[handle];
  if (!text.empty())
    next.texts.insert(text);
  if (text == field.text)
    return;
  Masks &masks = Masks::ofProcess();
  const bool grows = growsByOne(field.text, text), shrinks = growsByOne(text, field.text);
  // The texts on the way to a password, and back from it, are none themselves.
  if (field.draft && (grows || (shrinks && field.hasShrunk)))
    masks.retire(*field.draft);
  else if (field.draft)
    masks.finish(*field.draft);
  field = {text, addDraft(text), shrinks};
  const bool isByKey = grows || shrinks || countCharacters(text) == 1;
  if (field.draft && !isByKey)
    masks.finish(*field.draft);
  typed = isByKey && !text.empty();
}

void PasswordFields::noteForReading(const void *handle, const std::string &text, const void *parent,
                                    bool isShown) {
  note(handle, text);
  if (isShown)
    next.shown.emplace(handle, parent);
}

bool PasswordFields::replacesField(const PlainEditor &editor) const {
  if (!editor.text.empty())
    return last.texts.contains(editor.text) || next.texts.contains(editor.text);
  // With no text to go by, it must appear as a sibling that is a password field goes.
  return editor.isShown && (parentsOfDestroyed.contains(editor.parent) ||
                            std::ranges::any_of(last.shown, [&](const auto &field) {
                              return field.second == editor.parent &&
                                     !next.shown.contains(field.first);
                            }));
}

void PasswordFields::findReplacements(std::span<const PlainEditor> editors) {
  std::vector<const PlainEditor *> replacements;
  for (const PlainEditor &editor : editors) {
    History &history = plainEditors[editor.handle];
    // One that was in view all along, or had the text before, is another field.
    const bool arrives =
        !history.wasShown && (editor.isShown || !history.texts.contains(editor.text));
    if (arrives && replacesField(editor))
      replacements.push_back(&editor);
    else if (!editor.text.empty())
      history.texts.insert(editor.text);
    history.wasShown = editor.isShown;
  }
  for (const PlainEditor *editor : replacements)
    noteForReading(editor->handle, editor->text, editor->parent, editor->isShown);
  last = std::exchange(next, {});
  parentsOfDestroyed.clear();
}

void PasswordFields::forget(const void *handle) {
  plainEditors.erase(handle);
  if (const auto shown = last.shown.extract(handle))
    parentsOfDestroyed.insert(shown.mapped());
  if (const auto field = fields.extract(handle); field && field.mapped().draft)
    Masks::ofProcess().finish(*field.mapped().draft);
  // Another widget may get this address.
  parentsOfDestroyed.erase(handle);
}

void PasswordFields::finishTyping() {
  for (const auto &[handle, field] : fields)
    if (field.draft)
      Masks::ofProcess().finish(*field.draft);
}

} // namespace guimut::probe
