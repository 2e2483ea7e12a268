#include "Support/Machine.h"

#include "Support/Text.h"

#include "llvm/Object/ObjectFile.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

namespace guimut {

static llvm::Triple ownTriple() { return llvm::Triple(llvm::sys::getProcessTriple()); }

std::optional<std::string> otherTargetOf(llvm::StringRef commandLine) {
  const std::vector<std::string> words = shellWords(commandLine);
  std::string target;
  bool isPastCompiler = false;
  for (size_t at = 0; at < words.size(); ++at) {
    llvm::StringRef word = words[at];
    isPastCompiler |= word.starts_with("-");
    if (word.consume_front("--target=")) {
      target = word;
    } else if (word == "-target" && at + 1 < words.size()) {
      target = words[++at];
    } else if (!isPastCompiler) {
      const std::string name = fs::path(words[at]).filename();
      for (const char *compiler : {"-g++", "-gcc", "-c++", "-clang"})
        if (const size_t end = name.find(compiler); end != std::string::npos)
          target = name.substr(0, end);
      if (name == "em++" || name == "emcc")
        target = "wasm32-unknown-emscripten";
    }
  }
  const llvm::Triple triple(llvm::Triple::normalize(target));
  const bool isOwn = triple.getArch() == ownTriple().getArch() && !triple.isAndroid() &&
                     triple.getOS() == ownTriple().getOS();
  return isOwn || triple.getArch() == llvm::Triple::UnknownArch ? std::nullopt
                                                                : std::optional(target);
}

bool isForOtherProcessor(const fs::path &file) {
  const auto object = expectedToOptional(llvm::object::ObjectFile::createObjectFile(file.native()));
  return object && object->getBinary()->getArch() != ownTriple().getArch();
}

} // namespace guimut
