#include "Explore/SideEffects.h"

#include "llvm/Support/Regex.h"

namespace guimut {

/// The start of an address that stays the same and holds no secret: what comes before its query.
/// Of a local file, or an address with a user in it, that is the scheme alone.
static std::string steadyStartOf(llvm::StringRef address) {
  static const llvm::Regex isPrivate("^(file|data):|^[^/]*//[^/]*@", llvm::Regex::IgnoreCase);
  address = address.substr(0, address.find_first_of("?#"));
  return isPrivate.match(address) ? address.split(':').first.str() + ':' : address.str();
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
    if (isAddress ? effect.path.starts_with(expectation.path) : effect.path == expectation.path)
      return std::nullopt;
    if (isAddress)
      unmet.actual = expectationOf(effect).path;
  }
  return unmet;
}

} // namespace guimut
