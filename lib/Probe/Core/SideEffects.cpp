#include "Probe/Core/SideEffects.h"

#include "Probe/Core/Masks.h"
#include "Probe/Core/Text.h"
#include "Protocol/RemoteControl.h"

#include <mutex>
#include <utility>
#include <vector>

namespace guimut::probe {

static std::mutex sideEffectsMutex;
/// Never freed, since a program may open an address while it exits.
static std::vector<std::pair<const char *, std::string>> *sideEffects;

void startNotingSideEffects() {
  const std::lock_guard guard(sideEffectsMutex);
  sideEffects = new std::remove_pointer_t<decltype(sideEffects)>;
}

bool noteSideEffect(const char *verb, std::string subject) {
  const std::lock_guard guard(sideEffectsMutex);
  if (sideEffects)
    sideEffects->emplace_back(verb, std::move(subject));
  return sideEffects;
}

void appendSideEffects(std::string &json) {
  const std::lock_guard guard(sideEffectsMutex);
  appendKey(json, remoteField::sideEffects) += '[';
  for (auto &[verb, subject] : std::exchange(*sideEffects, {})) {
    Masks::ofProcess().applyToText(subject);
    appendMember(json += '{', remoteField::verb, verb);
    appendMember(json, remoteField::path, subject);
    json += "},";
  }
  closeWith(json, ']');
}

} // namespace guimut::probe
