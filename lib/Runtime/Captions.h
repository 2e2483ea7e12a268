// Changes to a text that is shown. `&` marks a mnemonic in both toolkits, and a tab starts the
// shortcut of a menu entry.
#ifndef GUIMUT_RUNTIME_CAPTIONS_H
#define GUIMUT_RUNTIME_CAPTIONS_H

#include <string>

namespace guimut {

/// Where the markup that starts here ends: a tag or an entity of rich text, a mnemonic with its
/// letter, or a placeholder such as %1 or [*]. It is `at` if none does.
inline size_t endOfMarkup(const std::wstring &text, size_t at) {
  if (text[at] == L'<' && text.find(L'>', at) != text.npos)
    return text.find(L'>', at) + 1;
  if (text[at] != L'&' && text[at] != L'%')
    return text.compare(at, 3, L"[*]") == 0 ? at + 3 : at;
  const size_t end = text.find_first_not_of(L"#abcdefghijklmnopqrstuvwxyz0123456789", at + 1);
  return text[at] == L'&' && end != text.npos && text[end] == L';' ? end + 1 : at + 2;
}

/// Each letter becomes an x, and each digit a 0 or a 1. That keeps the text's size and its keys,
/// and cannot be undone, for a label may show a secret.
inline std::wstring wrongText(const std::wstring &text) {
  std::wstring wrong = text;
  const size_t end = text.find(L'\t') == text.npos ? text.size() : text.find(L'\t');
  for (size_t at = 0; at < end;) {
    const size_t next = endOfMarkup(text, at);
    const wchar_t letter = text[at];
    if (next == at && letter >= L'0' && letter <= L'9')
      wrong[at] = letter == L'0' ? L'1' : L'0';
    else if (next == at && letter >= L'A' && letter <= L'Z')
      wrong[at] = L'X';
    else if (next == at && ((letter >= L'a' && letter <= L'z') || letter >= 0xC0))
      wrong[at] = L'x';
    at = next == at ? at + 1 : next;
  }
  return wrong == text && end > 0 ? L"?" + text : wrong;
}

inline std::wstring withoutMnemonic(const std::wstring &given) {
  std::wstring text = given;
  for (size_t at = 0; (at = text.find(L'&', at)) != text.npos && at + 1 < text.size(); ++at)
    if (text[at + 1] == L'&')
      ++at;
    else if (text[at + 1] != L' ' && endOfMarkup(text, at) == at + 2)
      text.erase(at, 1);
  return text;
}

/// Without its shortcut too.
inline std::wstring withoutKeys(const std::wstring &text) {
  return withoutMnemonic(text.substr(0, text.find(L'\t')));
}

} // namespace guimut

#endif
