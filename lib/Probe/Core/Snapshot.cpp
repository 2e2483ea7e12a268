#include "Probe/Core/Snapshot.h"

#include "Probe/Core/Masks.h"
#include "Probe/Core/Text.h"
#include "Protocol/Probe.h"
#include "Protocol/Properties.h"
#include "Protocol/Trace.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace guimut::probe {

void Properties::add(std::string_view name, std::string_view json) {
  if (lines.empty())
    lines.reserve(320);
  appendQuoted(lines, name);
  lines.append(1, ':').append(json) += '\n';
}

void Properties::flag(std::string_view name, bool value) { add(name, value ? "true" : "false"); }

// to_chars, unlike printf, ignores the program's locale.
void Properties::number(std::string_view name, long long value) {
  char digits[24];
  add(name, {digits, std::to_chars(digits, std::end(digits), value).ptr});
}

void Properties::real(std::string_view name, double value) {
  char digits[32];
  const std::string_view spelling(digits, std::to_chars(digits, std::end(digits), value).ptr);
  // A PIN may be copied as a number, but a small number is none.
  constexpr double smallestPin = 1000;
  if (std::string masked(spelling);
      value >= smallestPin &&
      (name == property::value || name.starts_with(property::dynamicPrefix)) &&
      Masks::ofProcess().applyToText(masked))
    text(name, std::string(spelling));
  else if (std::isfinite(value))
    add(name, spelling);
  else
    word(name, spelling);
}

void Properties::colour(std::string_view name, uint32_t rgb, uint8_t alpha) {
  add(name, "\"#" + hexadecimal(rgb, 6) + (alpha == 255 ? "" : hexadecimal(alpha, 2)) + '"');
}

void Properties::text(std::string_view name, std::string value) {
  if (Masks::ofProcess().applyToText(value)) {
    paintsSecret |= name == property::text || name == property::items || name == property::value ||
                    name == property::placeholderText;
    titleIsSecret |= name == property::title;
  }
  if (value.size() > traceFormat::longestText)
    value = value.substr(0, traceFormat::longestText) + traceFormat::cutMark +
            hexadecimal(hashBytes(value)) + ")";
  word(name, value);
}

void Properties::password(std::string_view value) {
  word(property::text, value.empty() ? "" : secretMask);
  hasPassword = true;
  constexpr size_t shortestLong = 16;
  passwordIsLong = value.size() >= shortestLong;
  passwordHash = hashBytes(value);
  paintsSecret |= !value.empty();
}

void Properties::word(std::string_view name, std::string_view value) {
  add(name, "");
  lines.pop_back();
  appendQuoted(lines, value);
  lines += '\n';
}

void Properties::optionalText(std::string_view name, std::string value) {
  if (!value.empty())
    text(name, std::move(value));
}

static std::vector<std::string_view> membersOf(std::string_view lines) {
  std::vector<std::string_view> members;
  for (size_t end; (end = lines.find('\n')) != lines.npos; lines.remove_prefix(end + 1))
    members.push_back(lines.substr(0, end));
  return members;
}

/// The quoted name and the colon.
static std::string_view keyOf(std::string_view member) {
  size_t end = 1;
  while (member[end] != '"')
    end += member[end] == '\\' ? 2 : 1;
  return member.substr(0, end + 2);
}

void Properties::appendChanges(const Properties &before, std::string &json) const {
  if (*this == before)
    return;
  const auto old = membersOf(before.lines), now = membersOf(lines);
  for (const std::string_view member : now)
    if (std::find(old.begin(), old.end(), member) == old.end())
      json.append(member) += ',';
  for (const std::string_view member : old) {
    const std::string_view key = keyOf(member);
    if (std::none_of(now.begin(), now.end(), [&](auto kept) { return kept.starts_with(key); }))
      json.append(key) += "null,";
  }
}

std::string_view Properties::find(std::string_view name) const {
  std::string_view rest = lines;
  for (size_t end; (end = rest.find('\n')) != rest.npos; rest.remove_prefix(end + 1))
    if (const std::string_view key = keyOf(rest); key.substr(1, key.size() - 3) == name)
      return rest.substr(key.size(), end - key.size());
  return {};
}

const Widget *findWidget(const Snapshot &snapshot, const void *handle) {
  for (const Widget &widget : snapshot)
    if (widget.handle == handle)
      return &widget;
  return nullptr;
}

static std::string pathSegment(std::string_view name) {
  std::string segment;
  for (const char letter : name) {
    if (letter == '/' || letter == '#' || letter == '%')
      segment += letter == '/' ? "%2F" : letter == '#' ? "%23" : "%25";
    else
      segment += letter;
  }
  return segment;
}

Widget &Siblings::add(void *handle, std::string name, std::string className) {
  Masks::ofProcess().applyToName(name);
  const std::string segment = pathSegment(name.empty() ? className : name);
  const unsigned ordinal = uses[segment]++;
  Widget &widget = snapshot.emplace_back();
  widget.handle = handle;
  widget.owner = owner;
  widget.path = prefix + segment;
  if (name.empty() || ordinal > 0)
    widget.path.append(1, '#') += std::to_string(ordinal);
  widget.className = std::move(className);
  return widget;
}

void ItemText::addRow(int depth) {
  if (rows++ > 0)
    text += '\n';
  text.append(2 * depth, ' ');
  cells = 0;
}

void ItemText::addCell(std::string_view cell) {
  if (cells++ > 0)
    text += '\t';
  text += cell;
}

} // namespace guimut::probe
