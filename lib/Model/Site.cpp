#include "Model/Site.h"

#include "Protocol/Runtime.h"

namespace guimut {

const char *wordsFor(Attribute attribute) {
#define GUIMUT_WORDS(name, stored, words) words,
  static constexpr const char *all[] = {GUIMUT_ATTRIBUTES(GUIMUT_WORDS)};
#undef GUIMUT_WORDS
  return all[static_cast<int>(attribute)];
}

std::string Site::keyOfChange() const { return key + runtime::changeMark; }

} // namespace guimut
