#include "Workspace/Secrets.h"

#include "Config/Properties.h"
#include "Platform/Process.h"
#include "Protocol/Probe.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"

#include <set>

namespace guimut {
namespace {

/// A shorter value is in nearly every text.
constexpr size_t shortestSecret = 4;

bool soundsSecret(llvm::StringRef name) {
  static const llvm::Regex words(
      "TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|(^|_|API)(KEY|PASS|PIN)$", llvm::Regex::IgnoreCase);
  return words.match(name);
}

/// The values of these are common words, such as Release or offscreen.
bool isOfTool(llvm::StringRef name) {
  static const llvm::Regex start("^(CMAKE_|QT_|GTK_|GDK_|XDG_|LC_|LANG|TZ$)");
  return start.match(name) && !soundsSecret(name);
}

void addSecret(SecretValues &secrets, llvm::StringRef name, llvm::StringRef value) {
  value = value.trim("\\\"' ");
  const bool isPath = value.starts_with("/") && llvm::sys::fs::exists(value);
  if (value.size() >= shortestSecret && !isPath && !isOfTool(name) &&
      !llvm::is_contained({"true", "false", "auto", "none"}, value.lower()))
    secrets.emplace(validUtf8(value), "$" + validUtf8(name));
  static const llvm::Regex passwordInUrl("://[^/:@]*:([^/@]+)@");
  if (llvm::SmallVector<llvm::StringRef, 2> parts; passwordInUrl.match(value, &parts))
    addSecret(secrets, name, parts[1]);
}

/// Takes -DNAME[:TYPE]=VALUE or qmake's NAME+=VALUE, and the compiler's definitions in that value.
void addDefinition(SecretValues &secrets, llvm::StringRef option, bool isGiven) {
  option.consume_front("-D");
  const auto [key, value] = option.split('=');
  const auto [name, type] = key.rtrim("+*").split(':');
  if (name.starts_with("-"))
    return;
  // CMake gives this type to what only the command line has set.
  if (isGiven || type == "UNINITIALIZED" || soundsSecret(name))
    addSecret(secrets, name, value);
  for (const std::string &word : shellWords(value))
    if (word.starts_with("-D") || name == "DEFINES")
      addDefinition(secrets, word, isGiven);
}

} // namespace

SecretValues findSecrets(const Settings &settings, llvm::ArrayRef<std::string> buildOptions) {
  SecretValues secrets;
  for (llvm::StringRef entry : settings.environment)
    addSecret(secrets, entry.split('=').first, entry.split('=').second);
  for (const std::string &option : settings.cmakeOptions)
    addDefinition(secrets, option, /*isGiven=*/true);
  for (const std::string &word : compilerFlagWords(settings))
    if (word.starts_with("-D"))
      addDefinition(secrets, word, /*isGiven=*/true);
  for (const std::string &option : buildOptions)
    addDefinition(secrets, option, /*isGiven=*/false);
  for (const std::string &entry : variablesWith({}))
    if (const auto [name, value] = llvm::StringRef(entry).split('='); soundsSecret(name))
      addSecret(secrets, name, value);
  return secrets;
}

void addPasswords(SecretValues &secrets, llvm::ArrayRef<std::string> passwords) {
  for (const std::string &password : passwords)
    if (password.size() >= shortestSecret)
      secrets.emplace(password, probe::secretMask);
}

std::string maskSecrets(std::string text, const SecretValues &secrets) {
  // Test frameworks cut a long value short, so this much of its start gives it away.
  constexpr size_t shortestStart = 12;
  // One value may be a part of another, so the longest comes first.
  std::multimap<size_t, std::pair<std::string, std::string>, std::greater<>> spellings;
  for (const auto &[value, name] : secrets)
    for (const std::string &spelling : spellingsOf(value))
      spellings.emplace(spelling.size(), std::pair(spelling, name));
  for (const auto &[spelling, name] : llvm::make_second_range(spellings))
    for (size_t at = 0;
         (at = text.find(spelling.substr(0, shortestStart), at)) != std::string::npos;
         at += name.size()) {
      const auto end =
          std::mismatch(spelling.begin(), spelling.end(), text.begin() + at, text.end()).first;
      text.replace(at, end - spelling.begin(), name);
    }
  return text;
}

} // namespace guimut
