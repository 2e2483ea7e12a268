// Takes a password out of the steps that were written before it was known to be one.
#pragma once

#include "Probe/Core/Masks.h"

namespace guimut::probe {

/// What has turned out to be secret.
struct NewSecrets {
  std::vector<Password> passwords;
  /// What editors held before they became password fields, and the paths of such fields.
  std::unordered_set<std::string> fieldTexts, fieldPaths;
};

struct SavedPicture {
  long step;
  std::string window, name;
};

/// Masks the texts in a trace that this process wrote, and takes out the hashes and pictures that
/// may show them. Those pictures are deleted. False if there was nothing to mask.
bool redactTrace(std::string &trace, const NewSecrets &secrets,
                 std::span<const SavedPicture> pictures);

} // namespace guimut::probe
