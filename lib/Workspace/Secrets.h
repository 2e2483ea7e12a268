#pragma once

#include "Config/Settings.h"

#include <map>

namespace guimut {

/// The values that must not be in what a campaign stores, each with the name that stands for it:
/// those of --environment and -D, and those of variables and cache entries named like a secret.
using SecretValues = std::map<std::string, std::string>;

/// `buildOptions` are all that the copy is configured with, and its variables as NAME=VALUE.
SecretValues findSecrets(const Settings &settings, llvm::ArrayRef<std::string> buildOptions = {});

void addPasswords(SecretValues &secrets, llvm::ArrayRef<std::string> passwords);

std::string maskSecrets(std::string text, const SecretValues &secrets);

} // namespace guimut
