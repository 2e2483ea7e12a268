#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace guimut::probe {

/// Appends the text as a JSON string. Bytes that are no UTF-8 become U+FFFD.
void appendQuoted(std::string &json, std::string_view text);

/// Reads back the string that appendQuoted put at that place, and moves past it.
std::string readQuoted(std::string_view json, size_t &at);

/// Appends `"name":`, after a comma unless it opens the object. The name needs no escapes.
std::string &appendKey(std::string &json, std::string_view name);

/// Appends a member whose value is the text.
void appendMember(std::string &json, std::string_view name, std::string_view text);

/// Ends a JSON list or object whose entries were each followed by a comma.
void closeWith(std::string &json, char bracket);

size_t countCharacters(std::string_view text);

/// The hash that traceFormat::hash names. Pass a result as `seed` to go on from it.
uint64_t hashBytes(std::string_view bytes, uint64_t seed = 0);

std::string hexadecimal(uint64_t number, int digits = 16);

/// The value of an environment variable, or "".
std::string variable(const char *name);

} // namespace guimut::probe
