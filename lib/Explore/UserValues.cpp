#include "Explore/UserValues.h"

#include "Explore/Phrases.h"
#include "Protocol/Probe.h"
#include "Support/Error.h"

#include "llvm/Support/Path.h"

#include <set>

namespace guimut {

bool standsForSecret(const GuiEvent &step) {
  return step.verb == verb::type && step.value.starts_with(std::string(probe::secretMask) + '(') &&
         step.value.ends_with(')');
}

bool namesSecret(llvm::StringRef name) {
  return llvm::any_of(
      std::array{"password", "passwd", "passphrase", "passcode", "pwd", "pin", "secret", "token"},
      [&](const char *word) { return hasPhrase(name, word); });
}

llvm::Expected<UserValues> UserValues::read(llvm::ArrayRef<std::string> given) {
  UserValues values;
  std::map<std::string, int> counts;
  for (const llvm::StringRef text : given) {
    auto [key, value] = text.split('=');
    const int number = ++counts[key.str()];
    Entry entry{key.str(), value.str(),
                (probe::secretMask + ("(" + key)).str() +
                    (number > 1 ? " " + std::to_string(number) : "") + ")",
                namesSecret(key)};
    if (value.consume_front("${") && value.consume_back("}")) {
      const char *fromEnvironment = getenv(value.str().c_str());
      if (!fromEnvironment)
        return makeError("the value of '" + key + "' is the environment variable " + value +
                         ", which is not set");
      entry.value = fromEnvironment;
      entry.isSecret = true;
    }
    values.entries.push_back(std::move(entry));
  }
  return values;
}

void UserValues::supply(Application &application) const {
  for (const Entry &entry : entries) {
    application.secrets[entry.standIn] = entry.value;
    if (entry.isSecret && probe::isUnmistakable(entry.value) && !entry.value.starts_with('/'))
      application.aliases.emplace_back(entry.value, probe::secretMask);
  }
}

/// Of the keys that name the field, the longest; or "".
std::string UserValues::keyFor(const GuiEvent &event) const {
  const std::string path = '/' + event.path;
  const llvm::StringRef name = llvm::StringRef(path).rsplit('/').second;
  std::string best;
  for (const Entry &entry : entries) {
    const bool isPath = llvm::StringRef(entry.key).contains('/') || name.contains('#');
    const bool names = path.ends_with('/' + entry.key) || (!isPath && hasPhrase(name, entry.key)) ||
                       hasPhrase(event.caption, entry.key);
    if (event.verb == verb::type && names && entry.key.size() > best.size())
      best = entry.key;
  }
  return best;
}

/// Fields of one name are parts of a reused widget, such as `editPassword/passwordEdit` and
/// `keyFile/passwordEdit`. If the key names what holds one of them, it does not mean the others.
static bool meansAnotherPart(llvm::StringRef key, const GuiEvent &field,
                             llvm::ArrayRef<GuiEvent> events) {
  const auto nameOf = [](const GuiEvent &event) { return llvm::sys::path::filename(event.path); };
  const auto isMeant = [&](const GuiEvent &event) {
    return hasPhrase(llvm::sys::path::filename(llvm::sys::path::parent_path(event.path)), key);
  };
  return !isMeant(field) && llvm::any_of(events, [&](const GuiEvent &other) {
    return other.verb == verb::type && other.window() == field.window() &&
           nameOf(other) == nameOf(field) && hasPhrase(nameOf(other), key) && isMeant(other);
  });
}

std::vector<GuiEvent> UserValues::applyTo(const std::vector<GuiEvent> &events,
                                          const LiveState &state) const {
  std::vector<GuiEvent> applied;
  std::set<std::string> fields;
  for (const GuiEvent &event : events) {
    std::string key = keyFor(event);
    if (!key.empty() && meansAnotherPart(key, event, events))
      key.clear();
    if (key.empty())
      applied.push_back(event);
    if (key.empty() || !fields.insert(event.path).second)
      continue;
    const WidgetState *field = state.at(event.path);
    const char *role = givenRole;
    for (const Entry &entry : entries)
      if (entry.key == key) {
        applied.push_back(event);
        applied.back().value = entry.isSecret || (field && field->is(remote::PasswordField))
                                   ? entry.standIn
                                   : entry.value;
        applied.back().role = std::exchange(role, remote::role::boundary);
      }
  }
  return applied;
}

std::vector<std::string> UserValues::unusedKeys(llvm::ArrayRef<GuiEvent> events) const {
  std::set<std::string> unused;
  for (const Entry &entry : entries)
    unused.insert(entry.key);
  for (const GuiEvent &event : events)
    unused.erase(keyFor(event));
  return {unused.begin(), unused.end()};
}

} // namespace guimut
