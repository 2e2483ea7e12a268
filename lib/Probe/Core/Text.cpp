#include "Probe/Core/Text.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdlib>

// Compiled in, so that no further library is loaded into the user's program.
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace guimut::probe {

/// The length of the multi-byte character that starts the text, or 0 if it is not well formed.
static size_t characterLength(std::string_view text) {
  const size_t length = std::countl_one(static_cast<unsigned char>(text[0]));
  if (length < 2 || length > 4 || length > text.size())
    return 0;
  uint32_t code = text[0] & (0x7f >> length);
  for (const char next : text.substr(1, length - 1)) {
    if ((next & 0xc0) != 0x80)
      return 0;
    code = code << 6 | (next & 0x3f);
  }
  constexpr uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xd800 && code <= 0xdfff;
  return code >= smallest[length] && code <= 0x10ffff && !surrogate ? length : 0;
}

void appendQuoted(std::string &json, std::string_view text) {
  json += '"';
  const auto isPlain = [](unsigned char byte) {
    return byte >= 0x20 && byte < 0x80 && byte != '"' && byte != '\\';
  };
  const size_t plain = std::ranges::find_if_not(text, isPlain) - text.begin();
  json.append(text.data(), plain);
  for (size_t at = plain; at < text.size(); ++at) {
    const unsigned char byte = text[at];
    if (byte == '"' || byte == '\\') {
      json += {'\\', text[at]};
    } else if (byte == '\n') {
      json += "\\n";
    } else if (byte < 0x20) {
      json += "\\u" + hexadecimal(byte, 4);
    } else if (byte < 0x80) {
      json += text[at];
    } else if (const size_t length = characterLength(text.substr(at))) {
      json += text.substr(at, length);
      at += length - 1;
    } else {
      json += "\\ufffd";
    }
  }
  json += '"';
}

std::string readQuoted(std::string_view json, size_t &at) {
  std::string text;
  for (++at; at < json.size() && json[at] != '"'; ++at) {
    if (json[at] != '\\' || at + 1 == json.size()) {
      text += json[at];
    } else if (json[++at] != 'u') {
      text += json[at] == 'n' ? '\n' : json[at];
    } else {
      const std::string_view digits = json.substr(at + 1, 4);
      unsigned code = 0;
      std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
      text += code < 0x20 ? std::string(1, static_cast<char>(code)) : "\xef\xbf\xbd";
      at += digits.size();
    }
  }
  at = std::min(at + 1, json.size());
  return text;
}

std::string &appendKey(std::string &json, std::string_view name) {
  return json.append(json.back() == '{' ? "\"" : ",\"").append(name) += "\":";
}

void appendMember(std::string &json, std::string_view name, std::string_view text) {
  appendQuoted(appendKey(json, name), text);
}

void closeWith(std::string &json, char bracket) {
  if (json.back() == ',')
    json.pop_back();
  json += bracket;
}

size_t countCharacters(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

uint64_t hashBytes(std::string_view bytes, uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string hexadecimal(uint64_t number, int digits) {
  std::string text(digits, '0');
  for (; digits-- > 0; number >>= 4)
    text[digits] = "0123456789abcdef"[number & 15];
  return text;
}

std::string variable(const char *name) {
  const char *value = getenv(name);
  return value ? value : "";
}

} // namespace guimut::probe
