// Which editors are password fields, and what they have held. One that has been a password field
// stays one, for "show password" changes only how it looks.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace guimut::probe {

/// Whether a name or a label, such as "newPasswordEdit" or "&Passphrase:", is a password field's.
bool namesPassword(std::string_view name);

/// An editor of one line that is not known to be a password field.
struct PlainEditor {
  const void *handle;
  const void *parent;
  bool isShown;
  std::string text;
};

class PasswordFields {
public:
  static PasswordFields &ofProcess();

  bool contains(const void *handle) const { return fields.contains(handle); }
  /// The editor is a password field, and holds this text now.
  void note(const void *handle, const std::string &text);
  /// As `note`, for the reading that is about to be made.
  void noteForReading(const void *handle, const std::string &text, const void *parent,
                      bool isShown);
  /// A password that no field holds now.
  void noteText(const std::string &text);
  /// Ends the notes for a reading. An editor that has taken a password field's place becomes one.
  void findReplacements(std::span<const PlainEditor> editors);
  void forget(const void *handle);

  /// Something other than typing happens, so what the fields hold is no mere start of a password.
  void finishTyping();
  /// A character is typed into a field, which may yet refuse it.
  void noteKey() { typed = true; }
  /// Whether a field has been typed into since the last call.
  bool takeTyped() { return std::exchange(typed, false); }
  /// What editors held before they turned out to be password fields, since the last call.
  std::unordered_set<std::string> takeExposedTexts() { return std::exchange(exposedTexts, {}); }
  /// guimut types this text into every editor, so it is no secret elsewhere.
  void setPublicText(std::string text) { publicText = std::move(text); }

private:
  struct Field {
    std::string text;
    /// Its text among the masks.
    std::optional<size_t> draft;
    bool hasShrunk = false;
  };
  struct History {
    bool wasShown = false;
    std::unordered_set<std::string> texts;
  };
  /// What password fields were like at a reading, or since.
  struct FieldStates {
    std::unordered_set<std::string> texts;
    /// The shown ones, and their parents.
    std::unordered_map<const void *, const void *> shown;
  };

  std::optional<size_t> addDraft(const std::string &text);
  bool replacesField(const PlainEditor &editor) const;

  std::unordered_map<const void *, Field> fields;
  std::unordered_map<const void *, History> plainEditors;
  FieldStates last, next;
  /// The parents of shown fields that were destroyed since the last reading.
  std::unordered_set<const void *> parentsOfDestroyed;
  std::unordered_set<std::string> exposedTexts, reportedTexts;
  std::string publicText;
  bool typed = false;
};

} // namespace guimut::probe
