#include "Explore/SideEffects.h"

#include "llvm/Support/Regex.h"

namespace guimut {

static std::string withoutUser(llvm::StringRef address) {
  static const llvm::Regex user("^([^/]*//)[^/]*@");
  return user.sub("\\1", address);
}

static bool isLocal(llvm::StringRef address) {
  return address.starts_with_insensitive("file:") || address.starts_with_insensitive("data:");
}

/// The part of an address that stays the same and holds no secret: all before its query, but for a
/// user. Of a local file, that is the scheme alone.
static std::string steadyStartOf(llvm::StringRef address) {
  const std::string open = withoutUser(address);
  return isLocal(open) ? address.split(':').first.str() + ':'
                       : open.substr(0, open.find_first_of("?#"));
}

/// An expectation may stop anywhere after the steady start of the address.
static bool fits(llvm::StringRef address, llvm::StringRef expected) {
  return withoutUser(address).starts_with(withoutUser(expected)) &&
         withoutUser(expected).starts_with(steadyStartOf(address));
}

static GuiEvent expectationOf(GuiEvent effect) {
  if (effect.verb == verb::expectOpened)
    effect.path = steadyStartOf(effect.path);
  return effect;
}

std::vector<GuiEvent> expectedSideEffects(const LiveState &before, const LiveState &after) {
  // An export may write any number of files.
  constexpr size_t most = 4;
  std::vector<GuiEvent> expectations;
  for (const GuiEvent &effect : after.sideEffectsSince(before))
    if (GuiEvent one = expectationOf(effect); expectations.size() < most && !one.path.empty() &&
                                              llvm::json::isUTF8(one.path) &&
                                              !llvm::is_contained(expectations, one))
      expectations.push_back(std::move(one));
  return expectations;
}

std::optional<UnmetValue> unmetSideEffect(const GuiEvent &expectation, const LiveState &state,
                                          const LiveState &before) {
  UnmetValue unmet{expectation.verb, expectation.path, std::nullopt};
  for (const GuiEvent &effect : state.sideEffectsSince(before)) {
    if (effect.verb != expectation.verb)
      continue;
    const bool isAddress = effect.verb == verb::expectOpened;
    if (isAddress ? fits(effect.path, expectation.path) : effect.path == expectation.path)
      return std::nullopt;
    if (isAddress)
      unmet.actual = expectationOf(effect).path;
  }
  return unmet;
}

} // namespace guimut
