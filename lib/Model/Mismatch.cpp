#include "Model/Mismatch.h"

#include "Model/Property.h"
#include "Support/Files.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {

static void addAspects(const std::vector<Mismatch> &mismatches, Aspects &aspects) {
  for (const Mismatch &mismatch : mismatches) {
    if (mismatch.noise)
      continue;
    const PropertyKind kind = kindOfProperty(mismatch.property);
    if (isRendering(kind))
      aspects.visual = true;
    else if (kind <= PropertyKind::Class || kind == PropertyKind::Step)
      aspects.model = true;
    else
      aspects.behavioural = true;
    aspects.visual |= kind == PropertyKind::Visibility || mismatch.shown;
    addAspects(mismatch.consequences, aspects);
  }
}

Aspects differingAspects(const std::vector<Mismatch> &mismatches) {
  Aspects aspects;
  addAspects(mismatches, aspects);
  return aspects;
}

std::string redundancyKey(const std::vector<Mismatch> &mismatches) {
  std::vector<std::string> causes;
  for (const Mismatch &mismatch : mismatches)
    if (!mismatch.noise)
      causes.push_back(llvm::join_items('\0', mismatch.widget, mismatch.property, mismatch.test,
                                        std::to_string(mismatch.step), mismatch.actual));
  llvm::sort(causes);
  return causes.empty() ? "" : digest(llvm::join(causes, "\n"));
}

} // namespace guimut
