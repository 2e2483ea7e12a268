#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <yaml-cpp/yaml.h>

namespace guimut {

/// Hands the text's one document to `read`. What is wrong with it, or what `read` refuses, becomes
/// an error that starts with `file:line:column`.
llvm::Error readYaml(llvm::StringRef text, llvm::StringRef file,
                     llvm::function_ref<void(const YAML::Node &)> read);

/// Ends a `read`. It throws, as yaml-cpp itself does.
[[noreturn]] void refuse(const YAML::Mark &where, const std::string &problem);

} // namespace guimut
