#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace guimut::probe {

/// A widget's properties as JSON members, one to a line. Most widgets do not change from step to
/// step, and so cost one comparison of strings.
class Properties {
public:
  void flag(std::string_view name, bool value);
  void number(std::string_view name, long long value);
  void real(std::string_view name, double value);
  void colour(std::string_view name, uint32_t rgb, uint8_t alpha);
  /// The program's text. Paths become their aliases, secrets are masked, and then a long text is
  /// cut short and ended with its hash.
  void text(std::string_view name, std::string value);
  /// The probe's own text, such as a hash, in which a password can be only by chance.
  void word(std::string_view name, std::string_view value);
  /// The `text` of a password field.
  void password(std::string_view value);
  /// Nothing is recorded for an empty value.
  void optionalText(std::string_view name, std::string value);
  void append(const Properties &more) { lines += more.lines; }

  /// Appends the members that lead from `before` to these, each followed by a comma.
  void appendChanges(const Properties &before, std::string &json) const;

  /// A property's value as JSON, or "".
  std::string_view find(std::string_view name) const;

  bool isOfPasswordField() const { return hasPassword; }
  bool hasLongPassword() const { return passwordIsLong; }
  /// Tells one password from the next. It must never leave the process.
  uint64_t hashOfPassword() const { return passwordHash; }
  /// Whether a secret was masked in what the widget paints.
  bool showsSecret() const { return paintsSecret; }
  bool hasSecretTitle() const { return titleIsSecret; }

  /// Of what may be recorded, so any two passwords are the same.
  bool operator==(const Properties &other) const {
    return lines == other.lines && hasPassword == other.hasPassword &&
           paintsSecret == other.paintsSecret && titleIsSecret == other.titleIsSecret;
  }

private:
  void add(std::string_view name, std::string_view json);

  std::string lines;
  uint64_t passwordHash = 0;
  bool hasPassword = false, passwordIsLong = false, paintsSecret = false, titleIsSecret = false;
};

struct Widget {
  /// The toolkit's object. It may have been destroyed since, so an old snapshot only compares it.
  void *handle = nullptr;
  /// The handle of its parent; null for a window.
  void *owner = nullptr;
  /// A menu entry, an action or a tool, and so no window of the toolkit.
  bool isItem = false;
  /// It is of another toolkit, whose probe extends this one's.
  bool isForeign = false;
  bool mutated = false;
  std::string path;
  std::string className;
  Properties properties;
  /// What is read from pixels, which may come later than the rest or not at all.
  Properties pixelProperties;
  /// A hash of its pixels even where they depend on the focus or the pointer. No trace holds it.
  uint64_t paint = 0;

  bool operator==(const Widget &other) const {
    return path == other.path && className == other.className && properties == other.properties;
  }
};

/// Every widget of a process at one moment, parents first.
using Snapshot = std::vector<Widget>;

const Widget *findWidget(const Snapshot &snapshot, const void *handle);

/// Adds the children of one widget, or all the windows, to a snapshot under distinct paths.
class Siblings {
public:
  explicit Siblings(Snapshot &snapshot) : snapshot(snapshot) {}
  Siblings(Snapshot &snapshot, const Widget &parent)
      : snapshot(snapshot), owner(parent.handle), prefix(parent.path + '/') {}

  /// The result lasts until the snapshot grows again.
  Widget &add(void *handle, std::string name, std::string className);

private:
  Snapshot &snapshot;
  void *owner = nullptr;
  std::string prefix;
  std::unordered_map<std::string, unsigned> uses;
};

/// The `items` of a list, table or tree: rows on lines of their own, cells parted by tabs.
class ItemText {
public:
  static constexpr int mostRows = 200, mostColumns = 16;

  bool isFull() const { return rows >= mostRows; }
  void addRow(int depth = 0);
  void addCell(std::string_view cell);

  std::string text;

private:
  int rows = 0;
  int cells = 0;
};

} // namespace guimut::probe
